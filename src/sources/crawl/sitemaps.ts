import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { MAX_PAGES } from '../../core/limits.js';
import type { Gap } from '../../core/page.js';
import { encodePath } from '../../core/paths.js';
import { parseSitemap, type Sitemap, type SitemapEntry } from '../../ingest/crawling/sitemap.js';
import { decompress, FetchFailure } from '../origin-client.js';
import type { Scope } from './addresses.js';
import { getFile, type Origin } from './get-file.js';

/** The protocol's own limit on one file. */
const MAX_SITEMAP_BYTES = 50 * 1024 * 1024;
const MAX_SITEMAPS = 2000;
const USUAL_NAMES = ['sitemap.xml', 'sitemap_index.xml', 'sitemap-index.xml', 'sitemap.xml.gz'];

/** Parameters that count visits and choose no content. */
const TRACKING = /^(?:utm_\w+|ref|gclid|fbclid)$/;

export interface Listing {
  /** By encoded path. */
  entries: Map<string, SitemapEntry>;
  gaps: Gap[];
  /** Sitemaps that the origin failed to send, and how. */
  failures: Map<string, string>;
  /** False when a sitemap could not be read, so that pages may be missing. */
  isWhole: boolean;
}

async function getSitemap(origin: Origin, target: string): Promise<Sitemap | undefined> {
  const { body } = await getFile(origin, target, { maxBytes: MAX_SITEMAP_BYTES });
  const isGzip = body !== 'too-large' && body[0] === 0x1f && body[1] === 0x8b;
  const bytes = isGzip ? await decompress(body, 'gzip', MAX_SITEMAP_BYTES) : body;
  if (bytes === 'too-large') return { isIndex: false, entries: [], isWhole: false };
  return parseSitemap(legacyHookDecode(bytes, 'utf-8'));
}

/** A site behind a proxy lists its pages under its public name. That shows when it lists none under ours. */
function listPages(scope: Scope, found: SitemapEntry[], listing: Listing): void {
  const located = found.flatMap((entry) => {
    const url = scope.resolve(entry.loc, '/');
    return url ? [{ entry, url }] : [];
  });
  if (located[0] && !located.some(({ url }) => scope.isOnSite(url))) scope.addAlias(located[0].url);
  for (const { entry, url } of located) {
    const target = scope.targetOf(url);
    if (target === undefined) continue;
    if ([...url.searchParams.keys()].every((key) => TRACKING.test(key))) listing.entries.set(target, entry);
    else listing.gaps.push({ origin: url.href, reason: 'Its address has a query, and a page is named by its path.' });
  }
}

/** The pages in the sitemaps that robots.txt `declared`, else in the first one found under a usual name. */
export async function readSitemaps(origin: Origin, declared: readonly string[]): Promise<Listing> {
  const { scope } = origin;
  const listing: Listing = { entries: new Map(), gaps: [], failures: new Map(), isWhole: true };
  const found: SitemapEntry[] = [];
  const seen = new Set<string>();

  function lose(target: string, reason: string): void {
    listing.isWhole = false;
    listing.gaps.push({ origin: scope.origin + target, reason });
  }

  async function read(href: string, isExpected: boolean): Promise<void> {
    // Whatever host it names, only the origin is asked.
    const url = scope.resolve(href, '/');
    const target = url ? url.pathname + url.search : '';
    if (!url || seen.has(target)) return;
    if (seen.size >= MAX_SITEMAPS || found.length > MAX_PAGES) return lose(target, 'The sitemaps list too much.');
    seen.add(target);
    try {
      const sitemap = await getSitemap(origin, target);
      if (sitemap ? !sitemap.isWhole : isExpected) lose(target, 'A sitemap is missing or incomplete.');
      for (const entry of sitemap?.entries ?? []) {
        if (sitemap?.isIndex) await read(entry.loc, true);
        else found.push(entry);
      }
    } catch (error) {
      if (!(error instanceof FetchFailure)) throw error;
      listing.isWhole = false;
      listing.failures.set(target, error.message);
    }
  }

  for (const href of declared) await read(href, scope.resolve(href, '/')?.origin === scope.origin);
  const folders = new Set([encodePath(scope.folder).replace(/\/?$/, '/'), '/']);
  for (const target of [...folders].flatMap((folder) => USUAL_NAMES.map((name) => folder + name))) {
    if (found.length === 0 && listing.failures.size === 0) await read(target, false);
  }
  listPages(scope, found, listing);
  return listing;
}
