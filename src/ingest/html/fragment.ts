import { DomUtils, parseDocument } from 'htmlparser2';
import { escapeMarkdown } from '../../core/escape.js';

/** Marked Markdown of all of a fragment, with no search for main content. */
export function convertHtmlFragment(html: string): string {
  return escapeMarkdown(DomUtils.innerText(parseDocument(html).children));
}
