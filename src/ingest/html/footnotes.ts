import { decodePath } from '../../core/paths.js';
import { oneLine } from '../../core/text.js';
import { closest, type Element, find, findAll, textOf } from './tree.js';

const LABEL = /^[[(]?\s*([\p{L}\p{N}]{1,3}|[\d*†‡]+)\s*[\])]?$/u;
const BACK_ARROW = /^[\s\d↩↑^⤴\p{Variation_Selector}]*$/u;
const HOLDERS = new Set(['li', 'aside', 'div', 'p']);
/** No attribute of a page can have a space in its name. */
export const FOOTNOTE = 'sitewell footnote';

/** Gives each note on the page and its references their number, as the attribute `FOOTNOTE`. */
export function linkFootnotes(root: Element, references: readonly Element[]): void {
  if (references.length === 0) return;
  const holders = new Map<string, Element>();
  find(root, (element) => {
    if (element.id && HOLDERS.has(element.name)) holders.set(element.id.normalize('NFC'), element);
  });
  let count = 0;
  for (const reference of references) {
    const note = holders.get(decodePath(reference.get('href')?.slice(1) ?? ''));
    const [, written] = LABEL.exec(oneLine(textOf(reference))) ?? [];
    if (!note || !written || closest(reference, (outer) => outer === note)) continue;
    if (note.get(FOOTNOTE) === undefined) {
      // Numbered anew, since a page of several articles has several notes "1".
      note.set(FOOTNOTE, String(++count));
      dropBacklinks(note, written);
    }
    reference.set(FOOTNOTE, note.get(FOOTNOTE) as string);
  }
}

function dropBacklinks(note: Element, label: string): void {
  let isFirst = true;
  const isBacklink = (element: Element): boolean => {
    if (element.size > 12 || !/^(?:a|sup|span)$/.test(element.name)) return false;
    const text = oneLine(textOf(element));
    const isLabel = isFirst && LABEL.exec(text)?.[1] === label && (element.name !== 'span' || element.className !== '');
    if (text !== '') isFirst = false;
    if (isLabel || element.get('role') === 'doc-backlink' || /back-?(?:ref|link)/.test(element.className)) return true;
    return (element.get('href')?.startsWith('#') ?? false) && BACK_ARROW.test(text) && !/^\d+$/.test(text);
  };
  for (const backlink of findAll(note, isBacklink)) {
    backlink.rename('span');
    backlink.children = [];
  }
}
