import { HEADING_MARK, LINK_MARK } from '../../core/marks.js';
import { convertHtmlFragment } from '../html/fragment.js';
import { printDestination } from './print.js';

const LINK = new RegExp(`${LINK_MARK}([^${LINK_MARK}]*)${LINK_MARK}`, 'g');
const HEADING = new RegExp(`${HEADING_MARK}([^ ${HEADING_MARK}]*)[^${HEADING_MARK}]*${HEADING_MARK}`, 'g');
// biome-ignore lint/suspicious/noControlCharactersInRegex: an entity must not forge a token of held text
const HELD_MARKS = /[\u0003\u0004]/g;

/** HTML as ordinary Markdown, which is marked later with the rest of the page. */
export function fromHtml(html: string): string {
  return convertHtmlFragment(html)
    .replace(HELD_MARKS, '')
    .replace(LINK, (_, href: string) => printDestination(href))
    .replace(HEADING, (_, id: string) => id && ` {#${id}}`)
    .trim();
}
