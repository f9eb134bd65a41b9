import { type Fields, isFields } from '../../core/fields.js';
import { isRichText, textOf, valueAt } from '../../ingest/lexical/values.js';
import type { PayloadApi } from './api.js';
import type { PageMapping, PayloadSettings } from './config.js';
import { bodyFields, titleFields } from './fields.js';
import { fieldsIn } from './path-pattern.js';

/** A collection or a global that the owner publishes. */
export interface Shelf {
  kind: 'collection' | 'global';
  slug: string;
  /** Begins the origin of each of its pages. */
  name: string;
  mapping: PageMapping;
}

/** One document in one locale. */
export interface Edition {
  shelf: Shelf;
  id: string;
  locale: string | undefined;
  pattern: string;
  document: Fields;
}

export function shelvesOf({ collections, globals }: PayloadSettings): Shelf[] {
  return [
    ...Object.entries(collections).map(([slug, mapping]): Shelf => ({ kind: 'collection', slug, name: slug, mapping })),
    ...Object.entries(globals).map(
      ([slug, mapping]): Shelf => ({ kind: 'global', slug, name: `globals/${slug}`, mapping }),
    ),
  ];
}

/** Each dot may pass a relation. The last field of a body may hold uploads, which are one level further. */
function depthOf({ mapping }: Shelf, pattern: string, { blocks }: PayloadSettings): number {
  const levels = (fields: string[]): number => Math.max(1, ...fields.map((field) => field.split('.').length));
  const inBody = levels(bodyFields(mapping)) + levels(Object.values(blocks).flat()) - 1;
  const elsewhere = [...titleFields(mapping), mapping.summary ?? '', ...fieldsIn(pattern)];
  return Math.max(inBody, levels(Object.values(mapping.data)), levels(elsewhere) - 1);
}

function holdsLocale(root: unknown, locale: string): boolean {
  const waiting = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null || isRichText(value)) continue;
    // A row has an `id`, and a map of locales has none.
    if (isFields(value) && value[locale] && !('id' in value && locale !== 'id')) return true;
    for (const inner of Object.values(value)) waiting.push(inner);
  }
  return false;
}

/**
 * Whether a document, as `locale=all` gives it, has text of its own in a locale. Asking for the locale cannot tell:
 * Payload lists every document under each, and answers for a code that it does not know in the default.
 */
function isWrittenIn(document: Fields, mapping: PageMapping, locale: string, locales: string[]): boolean {
  const title = titleFields(mapping)
    .map((field) => valueAt(document, field))
    .find(Boolean);
  if (isFields(title) && !isRichText(title)) return Boolean(title[locale]);
  const body = bodyFields(mapping).map((field) => document[field.split('.')[0] ?? '']);
  const written = locales.filter((code) => holdsLocale(body, code));
  return written.length > 0 ? written.includes(locale) : locale === locales[0];
}

/** Every document of a shelf, in each locale in which it is written. */
export async function readEditions(api: PayloadApi, shelf: Shelf, settings: PayloadSettings): Promise<Edition[]> {
  const { kind, slug, mapping } = shelf;
  const { locales } = settings;
  const inAll = locales.length > 0 ? await api[kind](slug, { locale: 'all', depth: 0 }) : [];
  const editions: Edition[] = [];
  for (const locale of locales.length > 0 ? locales : [undefined]) {
    const pattern = typeof mapping.path === 'string' ? mapping.path : mapping.path[locale ?? ''];
    const written = new Set(
      inAll.filter((all) => locale && isWrittenIn(all, mapping, locale, locales)).map(({ id }) => id),
    );
    if (!pattern || (locale && written.size === 0)) continue;
    for (const document of await api[kind](slug, { locale, depth: depthOf(shelf, pattern, settings) })) {
      const id = kind === 'global' ? '' : textOf(document.id);
      if (!locale || written.has(document.id)) editions.push({ shelf, id, locale, pattern, document });
    }
  }
  return editions;
}
