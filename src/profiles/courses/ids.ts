import { HTML_FILE, MARKDOWN_FILE } from '../../core/file-names.js';
import { groupBy } from '../../core/group.js';
import { sha256Hex } from '../../core/hash.js';
import type { Page } from '../../core/page.js';
import { lastSegment, segmentsOf, toSlug } from '../shared/names.js';

const SPELLED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

/** Letters that have no ASCII form leave a digest of the name, so that two such names stay apart. */
export function asciiSlug(name: string): string {
  const slug = toSlug(name).replace(/[ßæœøłđðþı]/g, (letter) => SPELLED[letter] ?? letter);
  if (/^[a-z\d-]+$/.test(slug)) return slug;
  return [...(slug.match(/[a-z\d]+/g) ?? []), sha256Hex(slug || name).slice(0, 8)].join('-');
}

/** The name of a page's file, which a `slug` in its front matter does not change. A CMS record has only its path. */
export function fileNameOf({ origin, path, language }: Page): string {
  if (origin.includes('://') || !(MARKDOWN_FILE.test(origin) || HTML_FILE.test(origin))) return lastSegment(path);
  const [file = '', folder] = segmentsOf(origin).reverse();
  const parts = file.split('.').slice(0, -1);
  if (parts.length > 1 && parts.at(-1)?.toLowerCase() === language.toLowerCase()) parts.pop();
  const name = parts.join('.');
  return /^(?:_?index|readme)$/i.test(name) ? (folder ?? name) : name;
}

export interface Naming<Item> {
  names: Map<Item, string>;
  /** Items that wanted a name that was not theirs alone, by that name. */
  collisions: Map<string, Item[]>;
}

/**
 * Gives each item the first of its candidates that no other item wants. All who want one name move on
 * together: were it left to the first, a reordering would hand a stored name to another module.
 */
export function settleNames<Item>(
  items: readonly Item[],
  candidates: readonly ((item: Item) => string)[],
  isReserved: (name: string, item: Item) => boolean = () => false,
): Naming<Item> {
  const naming: Naming<Item> = { names: new Map(), collisions: new Map() };
  const closed = new Set<string>();
  let waiting = items;
  for (const [round, candidate] of candidates.entries()) {
    const isLast = round === candidates.length - 1;
    for (const [name, rivals] of groupBy(waiting, candidate)) {
      const isFree = rivals.length === 1 && !closed.has(name) && !rivals.some((item) => isReserved(name, item));
      if (isFree || isLast) for (const item of rivals) naming.names.set(item, name);
      else if (round === 0) naming.collisions.set(name, rivals);
      closed.add(name);
    }
    waiting = waiting.filter((item) => !naming.names.has(item));
  }
  return naming;
}
