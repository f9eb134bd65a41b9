import { HEADING_MARK, MARKED_LINKS } from '../../../core/marks.js';
import { convertHtmlFragment } from '../../html/fragment.js';
import { printDestination } from '../print.js';

const HEADING = new RegExp(`${HEADING_MARK}([^ ${HEADING_MARK}]*)[^${HEADING_MARK}]*${HEADING_MARK}`, 'g');
// biome-ignore lint/suspicious/noControlCharactersInRegex: an entity must not forge a token of held text
const HELD_MARKS = /[\u0003\u0004]/g;

/** HTML as ordinary Markdown, which is marked later with the rest of the page. */
export function fromHtml(html: string): string {
  return convertHtmlFragment(html)
    .replace(HELD_MARKS, '')
    .replace(MARKED_LINKS, (_, href: string) => printDestination(href))
    .replace(HEADING, (_, id: string) => id && ` {#${id}}`)
    .trim();
}
