import { createHash } from 'node:crypto';
import { toLanguageTag } from '../../core/language.js';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../../core/limits.js';
import { type Converted, GapError, type Rule, type SourcePage } from '../../core/source.js';
import { readRobotsHeader } from '../../ingest/crawling/robots-header.js';
import type { SitemapEntry } from '../../ingest/crawling/sitemap.js';
import { toTimestamp } from '../../ingest/dates.js';
import type { HtmlSettings } from '../../ingest/html/config.js';
import { convertHtml } from '../../ingest/html/page.js';
import { type Answer, FetchFailure, type OriginClient } from '../origin-client.js';
import { addressOf, pathOf, type Scope } from './addresses.js';
import { leavesOrigin, locationOf } from './redirects.js';

/** Some servers leave `X-Robots-Tag` out of a 304, so every page is asked for in full once a day. */
const MAX_CONDITIONAL_MS = 24 * 3600 * 1000;

const ABSENT: Record<number, Rule> = {
  401: 'private',
  403: 'private',
  404: 'error-page',
  410: 'error-page',
  451: 'error-page',
};

/** What is kept of a page from one crawl to the next. */
export interface Known {
  page: SourcePage;
  converted: Converted;
  /** The targets of its links, when links were being followed. */
  links: string[] | undefined;
  nofollow: boolean;
  digest: string;
  /** What the headers and the sitemap added to the conversion, as JSON. */
  additions: string;
  headerFacts: Pick<Converted, 'language' | 'canonical'>;
  conditions: Record<string, string>;
  fetchedAt: number;
}

export type Outcome =
  | { kind: 'page'; known: Known }
  | { kind: 'redirect'; location: URL; isOffOrigin: boolean }
  | { kind: 'withheld'; rule: Rule; detail?: string }
  | { kind: 'not-a-page' }
  | { kind: 'gap'; reason: string }
  /** It may pass: the origin gave no answer, or a 5xx. */
  | { kind: 'failure'; how: string };

export interface Visitor {
  client: OriginClient;
  scope: Scope;
  html: HtmlSettings;
  followsLinks: boolean;
  catchAll: Buffer | undefined;
}

export interface Visit {
  target: string;
  /** The home page may be the catch-all page. No other can. */
  isHome: boolean;
  entry: SitemapEntry | undefined;
  before: Known | undefined;
}

/** The page at an address: as it is now or, while it fails, as it was `before`. */
export function pageOf(outcome: Outcome, before: Known | undefined): Known | undefined {
  if (outcome.kind === 'page') return outcome.known;
  return outcome.kind === 'failure' ? before : undefined;
}

const isHtmlType = (type: string): boolean => type === 'text/html' || type === 'application/xhtml+xml';

function conditionsOf({ headers }: Answer): Record<string, string> {
  // A 304 could not tell that the header has gone.
  if (/noindex|none|unavailable_after|nofollow/i.test(headers('x-robots-tag').join())) return {};
  const [etag] = headers('etag');
  if (etag) return { 'if-none-match': etag };
  // A page changed in the second in which it was read may change again under the same date.
  const [modified] = headers('last-modified');
  return modified && modified !== headers('date')[0] ? { 'if-modified-since': modified } : {};
}

function headerFactsOf({ headers }: Answer): Known['headerFacts'] {
  return {
    language: toLanguageTag(headers('content-language').join()),
    canonical: /<([^<>]*)>\s*;\s*rel="?canonical\b/i.exec(headers('link').join())?.[1],
  };
}

function convert(
  { scope, html, followsLinks }: Visitor,
  { target, before }: Visit,
  body: Buffer,
  contentType: string,
): Pick<Known, 'converted' | 'links' | 'digest'> {
  const digest = createHash('sha256').update(contentType).update(body).digest('base64');
  if (before?.digest === digest) return before;
  const address = target.replace(/\?.*/s, '');
  const { links = [], ...converted } = convertHtml(body, {
    address,
    contentType,
    settings: html,
    collectLinks: followsLinks,
  });
  const hrefs = new Set(links.map((href) => href.replace(/#.*/s, '')));
  const targets = new Set([...hrefs].map((href) => scope.targetOf(scope.resolve(href, address))));
  return { converted, digest, links: followsLinks ? [...targets].filter((link) => link !== undefined) : undefined };
}

/** Joins the conversion with what the headers and the sitemap say. An unchanged page stays the same object. */
function toKnown(
  scope: Scope,
  { target, entry, before }: Visit,
  answer: Answer,
  read: Omit<Known, 'page' | 'additions' | 'nofollow'>,
): Known {
  const robots = readRobotsHeader(answer.headers('x-robots-tag'));
  const { converted, links, digest, headerFacts, conditions, fetchedAt } = read;
  const added = {
    language: converted.language ?? headerFacts.language,
    canonical: converted.canonical ?? headerFacts.canonical,
    modified: converted.modified ?? toTimestamp(entry?.lastmod),
    alternates: converted.alternates ?? entry?.alternates,
    expires: [converted.expires, robots.expires].sort()[0],
    signs: robots.noindex ? [...(converted.signs ?? []), 'noindex' as const] : converted.signs,
  };
  const additions = JSON.stringify(added);
  const place = { origin: scope.origin + target, path: pathOf(target), address: addressOf(target) };
  const isUnchanged = before?.converted === converted && before.additions === additions;
  const page: SourcePage = isUnchanged ? before.page : { ...converted, ...added, ...place, format: 'html' };
  return { page, converted, links, digest, additions, headerFacts, conditions, fetchedAt, nofollow: robots.nofollow };
}

function judge(visitor: Visitor, visit: Visit, answer: Answer): Outcome {
  const { scope } = visitor;
  const { status, body } = answer;
  if (status === 304 && visit.before) {
    const conditions = answer.headers('x-robots-tag').length > 0 ? conditionsOf(answer) : visit.before.conditions;
    return { kind: 'page', known: toKnown(scope, visit, answer, { ...visit.before, conditions }) };
  }
  const location = locationOf(answer, visit.target, scope);
  if (location) return { kind: 'redirect', location, isOffOrigin: leavesOrigin(location, visit.target, scope) };
  const rule = ABSENT[status];
  if (rule) return { kind: 'withheld', rule, detail: `HTTP ${status}` };
  if (status !== 200) return { kind: 'gap', reason: `The site answered ${status}.` };
  if (!isHtmlType(answer.type)) return { kind: 'not-a-page' };
  if (body === 'too-large') return { kind: 'gap', reason: `It is ${TOO_LARGE}.` };
  if (!visit.isHome && visitor.catchAll?.equals(body)) {
    return { kind: 'withheld', rule: 'error-page', detail: "the site's catch-all page" };
  }
  const read = convert(visitor, visit, body, answer.headers('content-type')[0] ?? '');
  const fresh = { headerFacts: headerFactsOf(answer), conditions: conditionsOf(answer), fetchedAt: Date.now() };
  return { kind: 'page', known: toKnown(scope, visit, answer, { ...read, ...fresh }) };
}

/** Asks the origin for one address, as an anonymous visitor, and says what is there. */
export async function visitAddress(visitor: Visitor, visit: Visit): Promise<Outcome> {
  const before = visitor.followsLinks && !visit.before?.links ? undefined : visit.before;
  const conditions = before && Date.now() - before.fetchedAt < MAX_CONDITIONAL_MS ? before.conditions : {};
  try {
    const answer = await visitor.client.get(visit.target, {
      headers: { accept: 'text/html, application/xhtml+xml, */*;q=0.1', ...conditions },
      maxBytes: MAX_PAGE_BYTES,
      wants: isHtmlType,
    });
    return judge(visitor, { ...visit, before }, answer);
  } catch (error) {
    if (error instanceof FetchFailure) return { kind: 'failure', how: error.message };
    if (error instanceof GapError) return { kind: 'gap', reason: error.message };
    throw error;
  }
}
