import { countIn } from '../../core/group.js';
import { MAX_PAGE_BYTES } from '../../core/limits.js';
import { encodePath } from '../../core/paths.js';
import type { SourceFile, SourcePage } from '../../core/source.js';
import { FetchFailure } from '../origin-client.js';
import { getFile, type Origin } from './get-file.js';

/** The discovery files that sitewell would generate, and the OAuth metadata that it would otherwise deny. */
const PATHS = [
  '/robots.txt',
  '/llms.txt',
  '/llms-full.txt',
  '/sitemap.xml',
  '/sitemap.md',
  '/feed.json',
  '/schemamap.xml',
  '/feeds/public-pages.jsonl',
  '/index.json',
  '/openapi.json',
  '/server.json',
  '/server-card',
  '/skill.md',
  '/agents.md',
  '/auth.md',
  '/connect.md',
  '/webmcp.js',
  '/.well-known/api-catalog',
  '/.well-known/ai-catalog.json',
  '/.well-known/ard.json',
  '/.well-known/agent-card.json',
  '/.well-known/agent-skills/index.json',
  '/.well-known/mcp/server-card.json',
  '/.well-known/jwks.json',
  '/.well-known/oauth-authorization-server',
  '/.well-known/oauth-protected-resource',
];

/** Generated in every section too. A site has its own, if anywhere, in a language's or a large section's folder. */
const SECTION_FILES = ['index.json', 'llms.txt', 'sitemap.md'];
const MAX_SECTIONS = 20;

/** An address that no site has. A 200 for it shows the site's catch-all page. */
const NOWHERE = '/sitewell-no-such-page';

/** The keys of a JSON object or array. Undefined for any other text. */
function jsonKeys(text: string): string[] | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value instanceof Object ? Object.keys(value) : undefined;
  } catch {
    return undefined;
  }
}

function isJsonDocument(text: string): boolean {
  return jsonKeys(text) !== undefined;
}

/** A catch-all reply may quote the address that was asked for, and one in JSON may hold a time or a request id. */
function isCatchAll(path: string, body: Buffer, catchAll: Buffer | undefined): boolean {
  if (!catchAll) return false;
  const [text, sample] = [body.toString(), catchAll.toString()];
  const keys = jsonKeys(sample);
  return keys
    ? keys.join() === jsonKeys(text)?.join()
    : text === sample.replaceAll(NOWHERE.slice(1), () => path.slice(1));
}

/** Judged by content, since static hosts send these files under all sorts of types. */
function isRightType(path: string, type: string, body: Buffer): boolean {
  const text = body.toString().trim();
  if (/^<(?:!doctype html|html)/i.test(text) || text === '') return false;
  if (path.endsWith('.xml')) return /<(?:\w+:)?(?:urlset|sitemapindex)\b/.test(text);
  if (path.endsWith('.jsonl')) return isJsonDocument(text.split('\n', 1)[0] ?? '');
  if (path.endsWith('.js')) return type.includes('javascript');
  if (/\.(?:txt|md)$/.test(path)) return /^(?:text\/(?:plain|(?:x-)?markdown)|application\/octet-stream|)$/.test(type);
  return isJsonDocument(text);
}

function sectionFiles(pages: readonly SourcePage[]): string[] {
  const sizes = new Map<string, number>();
  for (const { path } of pages) {
    const folder = /^\/[^/]+\//.exec(path)?.[0];
    if (folder) countIn(sizes, folder);
  }
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, MAX_SECTIONS);
  return largest.flatMap(([folder]) => SECTION_FILES.map((name) => folder + name));
}

/** The body with which the origin answers 200 for anything at all, if it does. */
export async function findCatchAll({ client }: Origin): Promise<Buffer | undefined> {
  const answer = await client.get(NOWHERE, { maxBytes: MAX_PAGE_BYTES, isProbe: true }).catch(() => undefined);
  return answer?.status === 200 && answer.body !== 'too-large' ? answer.body : undefined;
}

/** The origin's own discovery files. One that cannot be asked for just now stays as it was `before`. */
export async function readSiteFiles(
  origin: Origin & { catchAll: Buffer | undefined; allows(path: string): boolean },
  pages: readonly SourcePage[],
  before: readonly SourceFile[],
): Promise<SourceFile[]> {
  async function probe(path: string): Promise<SourceFile | undefined> {
    try {
      const options = { maxBytes: MAX_PAGE_BYTES, isProbe: true, wants: (type: string) => type !== 'text/html' };
      const { body, type, headers } = await getFile(origin, encodePath(path), options);
      if (body === 'too-large' || !isRightType(path, type, body)) return undefined;
      if (isCatchAll(encodePath(path), body, origin.catchAll)) return undefined;
      const content = new Uint8Array(body);
      return { origin: origin.scope.origin + path, path, type: headers('content-type')[0] ?? 'text/plain', content };
    } catch (error) {
      if (error instanceof FetchFailure) return before.find((file) => file.path === path);
      throw error;
    }
  }
  const paths = [...PATHS, ...sectionFiles(pages)].filter(
    (path) => path === '/robots.txt' || origin.allows(encodePath(path)),
  );
  const files = await Promise.all(paths.map(probe));
  return files.filter((file) => file !== undefined);
}
