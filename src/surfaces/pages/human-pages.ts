import { LRUCache } from 'lru-cache';
import { SitewellError } from '../../core/errors.js';
import { sha256Hex } from '../../core/hash.js';
import type { Incoming, Reply } from '../../core/http/message.js';
import { errorReply, HTML_TYPE, isRead, MARKDOWN_TYPE, methodNotAllowed } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import type { Page, SiteFile } from '../../core/page.js';
import { decodePath, encodePath, isWithin, toPagePath } from '../../core/paths.js';
import { toUtf8 } from '../../core/text.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import type { Discovery } from '../discovery/discovery.js';
import { renderNotFound, renderPage, renderSection } from '../html/view.js';
import { type AgentPages, pageAt } from './agent-pages.js';
import type { MarkdownSettings } from './config.js';
import { markdownAsk, negotiates } from './negotiation.js';

const PAGE_CACHE = 'public, max-age=0, must-revalidate';
const RENDERED_CACHE_BYTES = 16_000_000;

/** Reads a file that the Snapshot names by its location. Undefined when it is gone. */
export type FileReader = (
  location: string,
  request: Incoming,
  headHtml: string | undefined,
) => Promise<Reply | undefined>;

interface Context {
  discovery: Discovery;
  agentPages: AgentPages;
  settings: MarkdownSettings;
  readFile: FileReader | undefined;
}

export interface HumanPages {
  /** The site's own file, or a page rendered for a browser. */
  serve(request: Incoming): Promise<Reply | undefined>;
  notFound(request: Incoming): Promise<Reply>;
}

function redirect(path: string, { query }: Incoming): Reply {
  const location = encodePath(path.replace(/^\/+/, '/')) + (query.size > 0 ? `?${query}` : '');
  return { status: 302, headers: { location } };
}

export function createHumanPages(site: Site, { discovery, agentPages, settings, readFile }: Context): HumanPages {
  const { snapshot, publicUrl } = site;
  const { files } = snapshot;
  const basePath = new URL(publicUrl).pathname.replace(/\/$/, '');
  const siteBase = decodePath(new URL(snapshot.siteUrl).pathname).replace(/\/$/, '');
  const rendered = lazy(
    () =>
      new LRUCache<string, { body: Uint8Array; etag: string }>({
        maxSize: RENDERED_CACHE_BYTES,
        sizeCalculation: ({ body }) => body.length,
      }),
  );
  const revisionTag = lazy(() =>
    sha256Hex(JSON.stringify([snapshot.revision, snapshot.title, publicUrl, site.settings])),
  );

  async function sendFile(file: SiteFile, request: Incoming): Promise<Reply | undefined> {
    const { path, type, content } = file;
    const { headers, headHtml } = type.startsWith('text/html')
      ? agentPages.decorate(path)
      : { headers: {}, headHtml: undefined };
    const reply =
      typeof content === 'string'
        ? await readFile?.(content, request, headHtml)
        : { status: 200, headers: {}, body: content };
    if (reply) Object.assign(reply.headers, headers, { 'content-type': type, 'cache-control': PAGE_CACHE });
    return reply;
  }

  async function render(level: Page | TreeNode): Promise<Reply> {
    let made = rendered().get(level.path);
    if (!made) {
      const isPage = 'contentHash' in level;
      const html = await (isPage ? renderPage(site, level, discovery) : renderSection(site, level, discovery));
      const state = `${revisionTag()} ${html.length} ${isPage ? level.contentHash : level.path}`;
      made = { body: toUtf8(html), etag: `"html-${sha256Hex(state).slice(0, 24)}"` };
      rendered().set(level.path, made);
    }
    const { headers } = agentPages.decorate(level.path);
    return {
      status: 200,
      headers: { ...headers, 'content-type': HTML_TYPE, 'cache-control': PAGE_CACHE, etag: made.etag },
      body: made.body,
    };
  }

  /** `base` is the part of the request's path that is not the site's own. */
  async function find(request: Incoming, base: string): Promise<Reply | undefined> {
    const path = request.path.slice(base.length) || '/';
    const exact = files.get(path.endsWith('/') ? `${path}index.html` : path) ?? files.get(`${path}.html`);
    if (exact && !exact.type.startsWith('text/html')) return sendFile(exact, request);
    // Whoever asks for Markdown is an agent, to whom a page left out looks like one that never existed.
    if (markdownAsk(request, settings)) return path === '/' ? redirect(`${basePath}/llms.txt`, request) : undefined;
    if (exact) return sendFile(exact, request);

    // Relative links in built HTML hold only at the file's own level.
    if (files.has(`${path}/index.html`)) return redirect(`${base || basePath}${path}/`, request);
    const page = pageAt(site, path);
    const own = page?.file ? files.get(page.file) : undefined;
    if (own) return redirect((base || basePath) + own.path, request);
    const level = page ?? (/\.x?html?$/.test(path) ? undefined : snapshot.node(toPagePath(path)));
    return level && render(level);
  }

  return {
    async serve(request) {
      // Built HTML names its assets with the base path under which the site is hosted.
      const reply =
        (siteBase && isWithin(request.path, siteBase) && (await find(request, siteBase))) || (await find(request, ''));
      return reply && !isRead(request) ? methodNotAllowed('GET, HEAD') : reply;
    },
    async notFound(request) {
      const headers = { 'cache-control': 'no-store', ...(negotiates(request.path, settings) && { vary: 'Accept' }) };
      const index = `${publicUrl}/llms.txt`;
      if (markdownAsk(request, settings)) {
        const body = `# Not found\n\nThere is no page at this address. [llms.txt](${index}) lists what this site has.\n`;
        return { status: 404, headers: { ...headers, 'content-type': MARKDOWN_TYPE }, body };
      }
      if (!isRead(request) || isWithin(request.path, '/api') || isWithin(request.path, '/.well-known')) {
        const problem = { message: 'Nothing is served at this address.', recovery: `See ${index}.`, status: 404 };
        return errorReply(new SitewellError('not_found', problem));
      }
      return { status: 404, headers: { ...headers, 'content-type': HTML_TYPE }, body: renderNotFound(site, discovery) };
    },
  };
}
