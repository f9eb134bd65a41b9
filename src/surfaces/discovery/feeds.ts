import type { Page } from '../../core/page.js';
import { creditOf } from '../../operations/credit.js';
import { findPage } from '../../operations/lookup.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import { fileUrl, inSection, markdownUrl, type Offer, PATHS, siteSummary, siteTitle } from './offer.js';
import { pagesUnder } from './tree-walk.js';

export const FEED_SIZE = 500;
export const SECTION_INDEX_SIZE = 1000;

const TRACKING =
  /^(?:utm_\w+|(?:g|d|fb|tt|tw|y)clid|msclkid|[gw]braid|mc_[ce]id|igshid|_ga|_gl|_hs\w+|mkt_tok)(?:=|$)/i;

function withoutTracking(address: string): string {
  if (!address.includes('?')) return address;
  const url = new URL(address);
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !TRACKING.test(pair))
    .join('&');
  return url.href;
}

/** Undated pages come last, in reading order. */
export function newestFirst(pages: readonly Page[]): Page[] {
  return pages
    .map((page) => ({ page, time: Date.parse(page.published ?? page.modified ?? '') || Number.MIN_SAFE_INTEGER }))
    .sort((a, b) => b.time - a.time)
    .map(({ page }) => page);
}

function authorsOf(name: string | undefined): { name: string }[] | undefined {
  return name ? [{ name }] : undefined;
}

/** JSON Feed 1.1. `part` counts from 1. */
export function feed(offer: Offer, ordered: readonly Page[], part: number): string {
  const { site } = offer;
  const end = part * FEED_SIZE;
  return JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title: siteTitle(site),
    description: siteSummary(site),
    home_page_url: `${site.snapshot.siteUrl}/`,
    feed_url: fileUrl(offer, PATHS.feed),
    next_url: end < ordered.length ? fileUrl(offer, `/feed-${part + 1}.json`) : undefined,
    language: site.snapshot.languages[0],
    authors: authorsOf(site.settings.author),
    items: ordered.slice(end - FEED_SIZE, end).map((page) => ({
      // Readers drop an item whose id they have seen, and several pages may name one canonical URL.
      id: findPage(site, page.url) === page ? withoutTracking(page.url) : markdownUrl(site, page),
      url: withoutTracking(page.url),
      title: page.title,
      summary: page.summary || undefined,
      content_text: page.summary || page.title,
      date_published: page.published,
      date_modified: page.modified,
      authors: authorsOf(page.author),
      tags: page.keywords,
      language: page.language,
      _markdown: { url: markdownUrl(site, page), content_hash: page.contentHash },
    })),
  });
}

type Thing = Record<string, unknown>;

/** The typed objects of a JSON-LD value, which may be one, a list or a graph. */
function thingsOf(value: unknown, context: unknown): Thing[] {
  if (Array.isArray(value)) return value.flatMap((item) => thingsOf(item, context));
  if (typeof value !== 'object' || value === null) return [];
  const thing = value as Thing;
  return thing['@type'] ? [{ '@context': context, ...thing }] : thingsOf(thing['@graph'], thing['@context'] ?? context);
}

/** A page's own JSON-LD, else a minimal `WebPage`. Each object has `@context`, `@type` and an absolute `@id`. */
export function structuredDataOf(site: Site, page: Page): Thing[] {
  const context = 'https://schema.org';
  const own = thingsOf(page.jsonLd, context).map((thing, index) => {
    const id = typeof thing['@id'] === 'string' ? thing['@id'] : index === 0 ? '' : `#item-${index + 1}`;
    return { ...thing, '@id': URL.parse(id, page.url)?.href ?? id };
  });
  if (own.length > 0) return own;
  const { license } = creditOf(site, page);
  const webPage = {
    '@context': context,
    '@type': 'WebPage',
    '@id': page.url,
    url: page.url,
    name: page.title,
    description: page.summary || undefined,
    inLanguage: page.language,
    datePublished: page.published,
    dateModified: page.modified,
    license: license && (license.url ?? { '@type': 'CreativeWork', name: license.name }),
  };
  return [webPage];
}

export function* structuredDataFeed({ site }: Offer): Generator<string> {
  for (const page of site.snapshot.pages) {
    for (const thing of structuredDataOf(site, page)) yield `${JSON.stringify(thing)}\n`;
  }
}

export function sectionIndexPath(section: string, part = 1): string {
  return inSection(section, part === 1 ? 'index.json' : `index-${part}.json`);
}

/** The pages at and below a section, and the subsections that start among them. `part` counts from 1. */
export function sectionIndex(offer: Offer, node: TreeNode, part: number): string {
  const { site } = offer;
  const start = (part - 1) * SECTION_INDEX_SIZE;
  const end = start + SECTION_INDEX_SIZE;

  const pages: Thing[] = [];
  for (const page of pagesUnder(node, start)) {
    const { path, title, summary, url, language, published, modified, contentHash } = page;
    const { license } = creditOf(site, page);
    const entry = { path, title, summary, url, markdownUrl: markdownUrl(site, page), language, published, modified };
    if (pages.push({ ...entry, contentHash, license }) === SECTION_INDEX_SIZE) break;
  }

  const sections: Thing[] = [];
  let position = node.page ? 1 : 0;
  for (const { path, title, pageCount, children } of node.children) {
    if (children.length > 0 && position >= start && position < end) {
      sections.push({ path, title, pageCount, indexUrl: fileUrl(offer, sectionIndexPath(path)) });
    }
    position += pageCount;
  }

  return JSON.stringify({
    path: node.path,
    title: node.title,
    revision: site.snapshot.revision,
    pageCount: node.pageCount,
    attribution: site.settings.attribution,
    sections,
    pages,
    nextUrl: end < node.pageCount ? fileUrl(offer, sectionIndexPath(node.path, part + 1)) : null,
  });
}
