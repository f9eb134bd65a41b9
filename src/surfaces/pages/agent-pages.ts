import { LRUCache } from 'lru-cache';
import { sha256Hex } from '../../core/hash.js';
import type { Incoming, Reply } from '../../core/http/message.js';
import { isRead, MARKDOWN_TYPE } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import type { Page } from '../../core/page.js';
import { countCodePoints, estimateTokens, toUtf8 } from '../../core/text.js';
import { findPage } from '../../operations/lookup.js';
import type { Site } from '../../operations/site.js';
import type { Discovery } from '../discovery/discovery.js';
import type { MarkdownSettings } from './config.js';
import { markdownPreamble } from './markdown.js';
import { markdownAsk, negotiates } from './negotiation.js';

const SHARED_CACHE = 'public, s-maxage=3600, stale-while-revalidate=86400';

/** What HTML served by anyone else should carry, so that agents and caches learn of the Markdown. */
export interface Decoration {
  headers: Record<string, string>;
  headHtml?: string | undefined;
}

export interface AgentPages {
  /** The page's Markdown, when that is what the request asks for. */
  markdown(request: Incoming): Reply | undefined;
  decorate(path: string): Decoration;
}

/** The page at a request's decoded path, in which `%`, `?` and `#` are plain characters. */
export function pageAt(site: Site, path: string): Page | undefined {
  return site.snapshot.page(path) ?? findPage(site, path.replace(/^\/+/, '/').replace(/[%?#]/g, encodeURIComponent));
}

export function createAgentPages(site: Site, discovery: Discovery, settings: MarkdownSettings): AgentPages {
  const prepared = lazy(
    () =>
      new LRUCache<Page, { preamble: Uint8Array; headers: Record<string, string> }>({
        max: 2000,
        memoMethod(page) {
          const preamble = markdownPreamble(site, page);
          const headers = {
            'content-type': MARKDOWN_TYPE,
            'content-language': page.language,
            'access-control-allow-origin': '*',
            vary: 'Accept',
            link: `<${page.url}>; rel="canonical", ${discovery.linkHeader(page)}`,
            etag: `"md-${sha256Hex(preamble + page.contentHash).slice(0, 24)}"`,
            'x-markdown-tokens': String(estimateTokens(countCodePoints(preamble) + page.length)),
            'x-markdown-tokens-method': 'characters/4',
          };
          return { preamble: toUtf8(preamble), headers };
        },
      }),
  );

  return {
    markdown(request) {
      const ask = isRead(request) ? markdownAsk(request, settings) : undefined;
      const page = ask && pageAt(site, request.path);
      if (!page) return undefined;
      const { preamble, headers } = prepared().memo(page);
      const caching = ask === 'suffix' || settings.sharedCache ? SHARED_CACHE : 'private, no-cache';
      return { status: 200, headers: { ...headers, 'cache-control': caching }, body: [preamble, page.bytes] };
    },
    decorate(path) {
      const page = pageAt(site, path);
      const headers: Record<string, string> = { link: discovery.linkHeader(page) };
      if (page && negotiates(path, settings)) headers.vary = 'Accept';
      return { headers, headHtml: discovery.headHtml(page) };
    },
  };
}
