import { primaryLanguage, toLanguageTag } from '../../core/language.js';
import { nearest } from '../../core/nearest.js';
import type { Page } from '../../core/page.js';

/** Lower case and without Latin accents. Stored ids depend on it, so it does not follow the search's analysis. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Folded words joined by hyphens, in any script. */
export function toSlug(text: string): string {
  return /^[a-z\d]+(?:-[a-z\d]+){0,64}$/.test(text) ? text : wordsOf(fold(text)).join('-');
}

export function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** `/de` for a German page under it, else empty. */
export function languagePrefix({ path, language }: Page): string {
  const [first = ''] = segmentsOf(path);
  return primaryLanguage(toLanguageTag(first) ?? '') === primaryLanguage(language) ? `/${first}` : '';
}

const UNIT = 'module?|m[óo]dulo|lesson|li[çc][ãa]o|aula|lektion|lekcia|chapter|cap[íi]tulo|kapitel|unit|part|week';
const NUMBER = new RegExp(`^(?:(?:${UNIT})[-_ ]?)?\\d+(?:\\.\\d+|[-_]\\d{1,2}(?=[-_ ])){0,4}(?:[-_.)–\\s]+|$)`, 'i');

/** Whether a name starts with its position, as `02-intro`, `1.3 Risk` and `lesson-4` do. */
export function isNumbered(name: string): boolean {
  return NUMBER.test(name);
}

/** A name that is only a number stays as it is. */
export function withoutNumber(name: string): string {
  return name.replace(NUMBER, '') || name;
}

/** Advice for a name that does not exist: the nearest that do, then the tool that lists them all. */
export function adviseOn(
  wrong: string,
  names: Iterable<string>,
  listing: string,
): { recovery: string; details: { suggestions: string[] } } {
  const suggestions = nearest(wrong, names);
  const opening = suggestions.length > 0 ? `Try ${suggestions.join(' or ')}, or call` : 'Call';
  return { recovery: `${opening} ${listing}.`, details: { suggestions } };
}
