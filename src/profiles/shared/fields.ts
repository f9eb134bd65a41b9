import { type Fields, isFields, toList } from '../../core/fields.js';
import { oneLine } from '../../core/text.js';
import { fold, wordsOf } from './names.js';

const KEPT_KEYS = 4096;
const plainKeys = new Map<string, string>();

/** A site repeats a few keys on every page, so each is folded once. */
function plainKey(key: string): string {
  let plain = plainKeys.get(key);
  if (plain === undefined) {
    plain = wordsOf(fold(key)).join('');
    if (plainKeys.size < KEPT_KEYS) plainKeys.set(key, plain);
  }
  return plain;
}

/** The value under the first of `names` that is set. Case, accents and separators in a key do not count. */
export function field(data: Fields, ...names: string[]): unknown {
  const keys = Object.keys(data).filter((key) => data[key] !== null && data[key] !== '');
  const plain = keys.map(plainKey);
  for (const name of names) {
    const place = plain.indexOf(plainKey(name));
    if (place >= 0) return data[keys[place] ?? ''];
  }
  return undefined;
}

/** A text or a number as one line. Anything else, and a blank, is absent. */
export function asText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? oneLine(String(value)) || undefined : undefined;
}

/** A list entry's text. A CMS wraps each entry in a row: an `id` and the owner's own field. */
export function entryText(entry: unknown, ...names: string[]): string | undefined {
  if (!isFields(entry)) return asText(entry);
  const own = Object.keys(entry).filter((key) => key !== 'id');
  return asText(field(entry, ...names)) ?? (own.length === 1 ? asText(field(entry, ...own)) : undefined);
}

export function textList(value: unknown, ...names: string[]): string[] | undefined {
  const texts = toList(value).flatMap((entry) => entryText(entry, ...names) ?? []);
  return texts.length > 0 ? texts : undefined;
}
