import { oneLine } from '../../core/text.js';
import { fragmentOf } from './anchors.js';
import { closest, create, type Element, find, findAll, textOf } from './tree.js';

const LABEL = /^[[(]?\s*([\p{L}\p{N}]{1,3}|[\d*†‡]+)\s*[\])]?$/u;
const BACK_ARROW = /^[\s\d↩↑^⤴\p{Variation_Selector}]*$/u;
const HOLDERS = new Set(['li', 'aside', 'div', 'p']);
/** No attribute of a page can have a space in its name. */
export const FOOTNOTE = 'sitewell footnote';

/** Gives each note on the page and its references their label, as the attribute `FOOTNOTE`. */
export function linkFootnotes(root: Element, references: readonly Element[]): void {
  if (references.length === 0) return;
  const holders = new Map<string, Element>();
  find(root, (element) => {
    if (element.id && HOLDERS.has(element.name)) holders.set(element.id.normalize('NFC'), element);
  });
  const labels = new Set<string>();
  for (const reference of references) {
    const note = holders.get(fragmentOf(reference));
    const [, written] = LABEL.exec(oneLine(textOf(reference))) ?? [];
    if (!note || !written || closest(reference, (outer) => outer === note)) continue;
    if (note.get(FOOTNOTE) === undefined) {
      // A page of several articles or tables has several notes "1".
      const label = labels.has(written) || !/^\w+$/.test(written) ? `note-${labels.size + 1}` : written;
      labels.add(label);
      note.set(FOOTNOTE, label);
      dropBacklinks(note, written);
      if (closest(note, ({ name }) => name === 'table')) moveToEnd(note, root);
    }
    reference.set(FOOTNOTE, note.get(FOOTNOTE) as string);
  }
}

/** A table cell cannot hold a note's definition. */
function moveToEnd(note: Element, root: Element): void {
  const moved = create('div', note.children, root);
  moved.attributes = note.attributes;
  moved.holdsBlock = note.holdsBlock;
  note.children = [];
  root.children.push(moved);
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
