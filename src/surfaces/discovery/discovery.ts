import type { Chunk, Route } from '../../core/http/message.js';
import type { Page } from '../../core/page.js';
import { isWithin } from '../../core/paths.js';
import type { Site } from '../../operations/site.js';
import type { Skill } from '../mcp/skills.js';
import type { DiscoverySettings } from './config.js';
import { createFileSet } from './file-set.js';
import { createLinks } from './links.js';
import type { DiscoveryContext, Offer } from './offer.js';
import { REFUGE } from './placement.js';
import { batched, serveFiles } from './serving.js';

export interface Discovery {
  offer: Offer;
  routes: Route[];
  skills(): readonly Skill[];
  /** For the `Link` header of a page. It holds no canonical link. */
  linkHeader(page: Page | undefined): string;
  /** The links and the script for the head of a page. */
  head(page: Page | undefined): string;
  /** The same for HTML from a folder or the proxy: undefined unless `injectHead` is on. */
  headHtml(page: Page | undefined): string | undefined;
  /** For the owner: a sentence on each generated file that gave way to the site's own. */
  displaced(): string[];
}

/** The access layer's files give way in the same manner, and show it only by where they are. */
function movedRoutes(routes: readonly Route[]): [usual: string, real: string][] {
  return ['/auth.md', '/.well-known/jwks.json'].flatMap((usual) => {
    const name = usual.slice(usual.lastIndexOf('/'));
    const moved = routes.find(({ path }) => isWithin(path, REFUGE) && path.endsWith(name));
    return moved ? [[usual, moved.path]] : [];
  });
}

export function createDiscovery(site: Site, context: DiscoveryContext): Discovery {
  const files = createFileSet(site, context);
  const links = createLinks(files.offer);
  const handle = serveFiles(files, () => links.header(undefined));
  return {
    offer: files.offer,
    routes: [...files.fixed.keys(), '/*'].map((path) => ({ path, handle })),
    skills: () => [files.skill()],
    linkHeader: links.header,
    head: links.head,
    headHtml: (page) => (context.settings.injectHead ? links.head(page) : undefined),
    displaced: () =>
      [...files.moved, ...movedRoutes(context.routes)].map(
        ([usual, real]) => `${usual} is the site's own, so the generated one is at ${real}.`,
      ),
  };
}

/**
 * The discovery files of a host that has only files, which name no API. `holds` says where the owner keeps one.
 * Read each body before taking the next file: the files that it links to follow it.
 */
export async function* staticFiles(
  site: Site,
  settings: DiscoverySettings,
  holds: (path: string) => boolean,
): AsyncGenerator<{ path: string; usualPath: string; body: Iterable<Uint8Array> }> {
  const paths = new Set<string>();
  const context = { settings, endpoints: [], rest: [], routes: [] };
  const files = createFileSet(site, context, { holds, linked: (path) => paths.add(path) });
  for (const path of files.fixed.keys()) paths.add(path);
  for (const path of paths) {
    const file = files.at(path);
    if (!file) continue;
    const chunks: Iterable<Chunk> = 'stream' in file ? file.stream() : [await file.make()];
    const usualPath = files.moved.find(([, real]) => real === path)?.[0] ?? path;
    yield { path, usualPath, body: batched(chunks) };
  }
}
