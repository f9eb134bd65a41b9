import { type Fields, isFields } from '../../core/fields.js';
import type { Converted, Rule } from '../../core/source.js';
import { toTimestamp } from '../../ingest/dates.js';
import { checkNesting, isDocument } from '../../ingest/lexical/values.js';
import { ruleAgainst } from '../../ingest/publication.js';

const PUBLISHED_FIELDS = ['publishedAt', 'publishedDate', 'publishedOn', 'publishDate', 'publishAt'];
const EXPIRY_FIELDS = ['expiresAt', 'expiryDate', 'expires', 'unpublishAt'];

/** Payload's own status. A collection without drafts has none. */
export function isDraft(document: Fields): boolean {
  return ('_status' in document && document._status !== 'published') || Boolean(document.deletedAt);
}

/** All that the publication rule needs to know of a document. */
export function publicationFacts(document: Fields, now: number): Pick<Converted, 'published' | 'expires' | 'signs'> {
  const dateIn = (names: string[]): string | undefined =>
    names.map((name) => toTimestamp(document[name])).find(Boolean);
  // SEO fields usually sit in a group.
  const grouped = [document, document.meta, document.seo]
    .filter(isFields)
    .map((data) => ruleAgainst({ data }, { now }));
  const signs: Rule[] = grouped.filter((rule) => rule !== undefined);
  if (isDraft(document)) signs.unshift('draft');
  return { published: dateIn(PUBLISHED_FIELDS), expires: dateIn(EXPIRY_FIELDS), signs };
}

/** The rule that keeps a document from the public altogether. People can still open a `noindex` page. */
export function ruleHiding(document: Fields, now: number): Rule | undefined {
  return ruleAgainst(publicationFacts(document, now), { now, ignoreNoindex: true });
}

/** Stands for a related document that is not public. Payload, too, gives a bare value for one that may not be read. */
const HIDDEN = false;

/** A copy in which nothing is left of related documents that are not public. */
export function withoutHiddenRelations(document: Fields, now: number): Fields {
  function clean(value: unknown, depth: number): unknown {
    // One level of rich text is an object and an array.
    checkNesting(depth / 2);
    if (Array.isArray(value)) return value.map((entry) => clean(entry, depth + 1));
    if (!isFields(value)) return value;
    if (depth > 0 && isDocument(value) && ruleHiding(value, now)) return HIDDEN;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, clean(inner, depth + 1)]));
  }
  return clean(document, 0) as Fields;
}
