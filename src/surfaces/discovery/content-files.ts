import { JSON_TYPE, MARKDOWN_TYPE, TEXT_TYPE } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import { parentPath } from '../../core/paths.js';
import { FEED_SIZE, feed, newestFirst, SECTION_INDEX_SIZE, sectionIndex, structuredDataFeed } from './feeds.js';
import { llmsFormat, llmsFull, sitemapFormat } from './llms.js';
import { type GeneratedFile, type Offer, PATHS } from './offer.js';
import { PageIndex } from './page-index.js';
import { robots, schemamap, sitemap, sitemapParts, urlSet } from './sitemap.js';

const XML_TYPE = 'application/xml; charset=utf-8';
const FEED_TYPE = 'application/feed+json';

const NESTED_INDEX = /\/(llms|sitemap)(?:\.([a-z][\w-]{1,20}))?(?:\.([1-9]\d{0,6})-([1-9]\d{0,6}))?\.(txt|md)$/;
const SECTION_INDEX = /\/index(?:-([2-9]|[1-9]\d{1,6}))?\.json$/;
const FEED_PART = /^\/feed-([2-9]|[1-9]\d{1,6})\.json$/;
const SITEMAP_PART = /^\/sitemap-pages-([1-9]\d{0,6})\.xml$/;

export interface ContentFiles {
  fixed: [string, GeneratedFile][];
  /** The files whose number grows with the site: those of a section, and further parts of a long one. */
  find(path: string): GeneratedFile | undefined;
}

export function contentFiles(offer: Offer): ContentFiles {
  const { snapshot } = offer.site;
  const llms = new PageIndex(offer, llmsFormat(offer));
  const map = new PageIndex(offer, sitemapFormat(offer));
  const parts = lazy(() => sitemapParts(snapshot));
  const dated = lazy(() => newestFirst(snapshot.pages));
  const root = snapshot.node('/') ?? { path: '/', title: snapshot.title, page: undefined, children: [], pageCount: 0 };

  function nestedIndex(path: string, [, name, language, first, last, extension]: string[]): GeneratedFile | undefined {
    const isLlms = name === 'llms';
    if (extension !== (isLlms ? 'txt' : 'md')) return undefined;
    const range = first ? { start: Number(first) - 1, end: Number(last) } : undefined;
    const make = (isLlms ? llms : map).find({ path: parentPath(path), language, range });
    return make && { type: isLlms ? TEXT_TYPE : MARKDOWN_TYPE, make };
  }

  function sectionPart(path: string, [, number]: string[]): GeneratedFile | undefined {
    const node = snapshot.node(parentPath(path));
    const part = Number(number ?? 1);
    if (!node?.children.length || (part - 1) * SECTION_INDEX_SIZE >= node.pageCount) return undefined;
    return { type: JSON_TYPE, make: () => sectionIndex(offer, node, part) };
  }

  function feedPart(_: string, [, number]: string[]): GeneratedFile | undefined {
    const part = Number(number);
    if ((part - 1) * FEED_SIZE >= snapshot.pages.length) return undefined;
    return { type: FEED_TYPE, make: () => feed(offer, dated(), part) };
  }

  function sitemapPart(_: string, [, number]: string[]): GeneratedFile | undefined {
    const pages = parts().length > 1 ? parts()[Number(number) - 1] : undefined;
    return pages && { type: XML_TYPE, stream: () => urlSet(snapshot, pages) };
  }

  const families = [
    [NESTED_INDEX, nestedIndex],
    [SECTION_INDEX, sectionPart],
    [FEED_PART, feedPart],
    [SITEMAP_PART, sitemapPart],
  ] as const;

  return {
    fixed: [
      [PATHS.llms, { type: TEXT_TYPE, make: () => llms.root() }],
      [PATHS.llmsFull, { type: TEXT_TYPE, stream: () => llmsFull(offer) }],
      [PATHS.sitemap, { type: XML_TYPE, stream: () => sitemap(offer, parts()) }],
      [PATHS.sitemapMarkdown, { type: MARKDOWN_TYPE, make: () => map.root() }],
      [PATHS.robots, { type: TEXT_TYPE, make: () => robots(offer) }],
      [PATHS.feed, { type: FEED_TYPE, make: () => feed(offer, dated(), 1) }],
      [PATHS.schemamap, { type: XML_TYPE, make: () => schemamap(offer) }],
      [PATHS.structuredData, { type: 'application/x-ndjson', stream: () => structuredDataFeed(offer) }],
      [PATHS.index, { type: JSON_TYPE, make: () => sectionIndex(offer, root, 1) }],
    ],
    find(path) {
      for (const [pattern, make] of families) {
        const match = pattern.exec(path);
        if (match) return make(path, match);
      }
      return undefined;
    },
  };
}
