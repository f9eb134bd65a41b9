import { type Fields, isFields } from '../../core/fields.js';
import { decodePath } from '../../core/paths.js';
import { textOf, unwrap, valueAt } from '../../ingest/lexical/values.js';

const PLACEHOLDER = /\{([\w.]+)\}/g;

export function fieldsIn(pattern: string): string[] {
  return [...pattern.matchAll(PLACEHOLDER)].map(([, field = '']) => field);
}

export type Placement = { address: string } | { problem: 'empty' | 'hidden' | 'malformed'; field: string };

/** Whether the way to a field passes a relation that came as a bare value, since it is not public. */
function passesHidden(document: Fields, field: string): boolean {
  const names = field.split('.');
  return names.slice(1).some((_, index) => {
    const holder = unwrap([valueAt(document, names.slice(0, index + 1).join('.'))].flat()[0]);
    return holder !== undefined && holder !== null && !isFields(holder);
  });
}

/** The decoded address that a pattern gives a document, or the field that stands in the way. */
export function place(pattern: string, document: Fields, locale: string | undefined, homeSlug: string): Placement {
  const values = new Map<string, string>();
  for (const field of fieldsIn(pattern)) {
    const value = field === 'locale' && locale ? locale : textOf(valueAt(document, field)).trim();
    if (!value) return { problem: passesHidden(document, field) ? 'hidden' : 'empty', field };
    const decoded = decodePath(value);
    if (/[\\?#\p{Cc}]|(?:^|\/)\.\.?(?:\/|$)/u.test(decoded)) return { problem: 'malformed', field };
    values.set(field, decoded);
  }
  const isTopLevel = /^\/(?:\{locale\}\/)?\{[\w.]+\}\/?$/.test(pattern) || pattern.startsWith(`/${locale}/{slug}`);
  const last = fieldsIn(pattern).at(-1) ?? '';
  if (isTopLevel && values.get(last)?.replace(/^\//, '') === homeSlug) values.set(last, '');
  const address = decodePath(pattern).replace(PLACEHOLDER, (_, field: string) => values.get(field) ?? '');
  const tidy = address.replace(/\/{2,}/g, '/');
  return { address: pattern.endsWith('/') ? tidy : tidy.replace(/(?<=.)\/$/, '') };
}
