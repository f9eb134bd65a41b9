import { type Fields, isFields } from '../../core/fields.js';
import type { Converted } from '../../core/source.js';
import { oneLine } from '../../core/text.js';
import { toTimestamp } from '../../ingest/dates.js';
import { isForEditors } from '../../ingest/lexical/body.js';
import { isDocument, isRichText, plainText, unwrap, valueAt } from '../../ingest/lexical/values.js';
import type { PageMapping } from './config.js';

const BODY_FIELDS = ['hero', 'content', 'body', 'layout'];
const SUMMARY_FIELDS = ['description', 'summary', 'excerpt', 'shortDefinition', 'meta.description', 'seo.description'];
const AUTHOR_FIELDS = ['author.name', 'authors.name', 'populatedAuthors.name'];
const KEYWORD_FIELDS = ['keywords', 'tags', 'meta.keywords'];

export const bodyFields = ({ body }: PageMapping): string[] => body ?? BODY_FIELDS;
export const titleFields = ({ title }: PageMapping): string[] => (title ? [title] : ['title', 'name']);

export function firstText(document: Fields, fields: string[]): string | undefined {
  return fields.map((field) => oneLine(plainText(valueAt(document, field)))).find(Boolean);
}

/** JSON without Payload's wrappers. Rich text becomes its words, and a related document its own flat fields. */
function plainValue(wrapped: unknown): unknown {
  const value = unwrap(wrapped);
  // In a list, `false` stands for a relation that is not public.
  if (Array.isArray(value)) return value.map(plainValue).filter((entry) => entry !== false);
  if (isRichText(value)) return plainText(value);
  if (!isFields(value)) return value;
  if (!isDocument(value)) return plainFields(value, () => true);
  // Of an account, only the name is anyone's business.
  if ('email' in value) return { name: value.name };
  return plainFields(
    value,
    (name, inner) => !BODY_FIELDS.includes(name) && (typeof inner !== 'object' || isRichText(inner)),
  );
}

function plainFields(fields: Fields, keeps: (name: string, value: unknown) => boolean): Fields {
  const kept = Object.entries(fields).filter(
    ([name, value]) => value !== null && !isForEditors(name) && keeps(name, value),
  );
  return Object.fromEntries(kept.map(([name, value]) => [name, plainValue(value)]));
}

function keywordsOf(document: Fields): string[] | undefined {
  const entries = KEYWORD_FIELDS.flatMap((field) => {
    const value = valueAt(document, field);
    return typeof value === 'string' ? value.split(',') : Array.isArray(value) ? value.map(unwrap) : [];
  });
  const words = entries.map((entry) =>
    isFields(entry)
      ? firstText(entry, ['title', 'name', 'keyword', 'tag'])
      : typeof entry === 'string' && oneLine(entry),
  );
  const found = words.filter((word): word is string => Boolean(word));
  return found.length > 0 ? found : undefined;
}

/** What a document says of itself, apart from its title and body. */
export function factsOf(document: Fields, mapping: PageMapping): Omit<Converted, 'body'> {
  const body = bodyFields(mapping);
  const renamed = Object.entries(mapping.data).map(([name, field]) => [name, plainValue(valueAt(document, field))]);
  const order = valueAt(document, mapping.order);
  return {
    summary: firstText(document, mapping.summary ? [mapping.summary] : SUMMARY_FIELDS),
    modified: toTimestamp(document.updatedAt),
    author:
      firstText(document, AUTHOR_FIELDS) ??
      (typeof document.author === 'string' && /\s/.test(document.author) ? oneLine(document.author) : undefined),
    keywords: keywordsOf(document),
    order: typeof order === 'number' ? order : undefined,
    data: {
      // A list such as `faq` can be both text and data. Rich text and blocks are only text.
      ...plainFields(
        document,
        (name, value) => !body.includes(name) || (!BODY_FIELDS.includes(name) && !isRichText(value)),
      ),
      ...Object.fromEntries(renamed),
    },
  };
}
