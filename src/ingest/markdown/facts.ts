import { isFields, toList } from '../../core/fields.js';
import type { Converted, Rule } from '../../core/source.js';
import { field, foldKeys, isOff, isOn, toText, toTexts } from '../data/fields.js';
import type { FrontMatter } from '../data/front-matter.js';
import { dateReadings, toTimestamp } from '../dates.js';
import { languageNamed } from '../generators/languages.js';
import { ruleAgainst } from '../publication.js';
import { toPlainText } from './plain-text.js';

export type Facts = Converted & { signs: Rule[]; losses: string[] };

const PUBLISHED = [
  'publishdate',
  'pubdate',
  'publishedat',
  'publishedon',
  'publisheddate',
  'datepublished',
  'published',
  'date',
];
const EXPIRES = ['expirydate', 'expiredate', 'expirationdate', 'unpublishdate', 'expiresat', 'expires', 'expiry'];
const MODIFIED = [
  'lastmod',
  'lastmodified',
  'lastmodifiedat',
  'lastupdated',
  'lastupdate',
  'modified',
  'datemodified',
  'updated',
  'updatedat',
  'updateddate',
];
const DATE_KEYS = [...PUBLISHED, ...EXPIRES];
const ORDER = ['sidebarposition', 'weight', 'navorder', 'order', 'position'];

/** What front matter says of a page, under the names that the generators give each fact. */
export function readFacts({ data, fault }: Omit<FrontMatter, 'body'>, dateInName?: string): Facts {
  const facts: Facts = { body: '', data, signs: [], losses: [] };
  if (fault) {
    facts.signs.push('unreadable-front-matter');
    facts.losses.push(`The front matter cannot be read: ${fault}.`);
  }
  const fields = foldKeys(data);
  if (fields.size === 0 && !dateInName) return facts;
  const first = (...keys: string[]): unknown => fields.get(keys.find((key) => (fields.get(key) ?? '') !== '') ?? '');

  facts.title = toPlainText(toText(first('title')));
  facts.summary = toPlainText(toText(first('description', 'summary', 'excerpt')));
  facts.language = languageNamed(toText(first('lang', 'language', 'locale')));
  facts.translationKey = toText(first('translationkey'));
  facts.canonical = toText(first('canonical', 'canonicalurl'));
  const authors = toList(first('author', 'authors')).flatMap(
    (author) => toPlainText(toText(author) ?? toText(field(author, 'name'))) ?? [],
  );
  facts.author = authors.join(', ') || undefined;
  const keywords = ['keywords', 'tags']
    .flatMap((key) => toTexts(fields.get(key)))
    .flatMap((list) => toTexts(list.split(',')));
  if (keywords.length > 0) facts.keywords = [...new Set(keywords)];
  const order = Number(toText(first(...ORDER) ?? field(fields.get('sidebar'), 'order')));
  if (Number.isFinite(order)) facts.order = order;

  const modified = first(...MODIFIED);
  facts.modified = toTimestamp(field(modified, 'date') ?? modified ?? field(fields.get('date'), 'updated'));
  if (dateInName || DATE_KEYS.some((key) => fields.has(key))) readDates(fields, dateInName, facts);
  facts.signs.push(...signsOf(fields));
  return facts;
}

/** A date that might keep the page unpublished does so, however it is read. */
function readDates(fields: Map<string, unknown>, dateInName: string | undefined, facts: Facts): void {
  const now = new Date().toISOString();
  const dated = (keys: string[]): [string, unknown][] =>
    keys
      .map((key): [string, unknown] => [key, field(fields.get(key), 'created') ?? fields.get(key)])
      .filter(([, value]) => (toText(value) ?? isFields(value)) && !isOn(value) && !isOff(value));
  const doubt = (key: string, value: unknown, withholds: boolean): void => {
    const advice = `The ${key} ${JSON.stringify(value)} is unreadable or ambiguous: write it as YYYY-MM-DD.`;
    facts.losses.push(advice);
    if (withholds) facts.signs.push('unreadable-front-matter');
  };

  for (const [key, value] of dated(PUBLISHED)) {
    const readings = dateReadings(value);
    const latest = readings.at(-1);
    if (readings.length === 1 || (latest && latest > now)) facts.published ??= latest;
    // `Spring 2019` names no day, but is past on any reading.
    const year = /\b[12]\d{3}\b/.exec(String(value))?.[0];
    const isPast =
      (year !== undefined && year < now.slice(0, 4)) || /^(?:git )?(?:last modified|created)$/i.test(String(value));
    if (readings.length !== 1) doubt(key, value, readings.length === 0 && !isPast);
    if (readings.length > 0) break;
  }
  facts.published ??= toTimestamp(dateInName);
  for (const [key, value] of dated(EXPIRES)
    .filter(([, value]) => !/^never$/i.test(String(value)))
    .slice(0, 1)) {
    const readings = dateReadings(value);
    facts.expires = readings[0];
    if (readings.length !== 1) doubt(key, value, readings.length === 0);
  }
}

function signsOf(fields: Map<string, unknown>): Rule[] {
  const signs: Rule[] = [];
  const head = ['head', 'meta', 'seo'].map((key) => fields.get(key)).filter(Boolean);
  const metaTags = (head.length > 0 && JSON.stringify(head).match(/\{[^{}]*\}/g)) || [];
  if (
    metaTags.some((tag) =>
      /"(?:robots|sitewell)".*\b(?:noindex|none)\b|\b(?:noindex|none)\b.*"robots"|"noindex":true/i.test(tag),
    )
  )
    signs.push('noindex');
  const isRedirect =
    metaTags.some((tag) => /"http-equiv":"refresh"/i.test(tag)) ||
    ['redirectto', 'redirect', 'redirecturl'].some((key) =>
      /^(?:\/|https?:|\.\.\/)/.test(toTexts(fields.get(key))[0] ?? ''),
    ) ||
    fields.get('layout') === 'redirect';
  if (isRedirect) signs.push('redirect');
  // Hugo keeps what it does not know itself, such as `private`, under `params`.
  const params = fields.get('params');
  const rule = isFields(params) && ruleAgainst({ data: params }, { now: 0 });
  if (rule) signs.push(rule);
  if (toText(fields.get('password'))) signs.push('private');
  return signs;
}
