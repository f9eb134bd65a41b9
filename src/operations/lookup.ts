import { SitewellError } from '../core/errors.js';
import { matchLanguages } from '../core/language.js';
import { nearest } from '../core/nearest.js';
import type { Page } from '../core/page.js';
import { decodePath, parentPath, toPagePath } from '../core/paths.js';
import type { Snapshot, TreeNode } from '../snapshot/snapshot.js';
import type { Site } from './site.js';

const MAX_COMPARED = 3000;

/** The paths that an id may stand for, likeliest first. None for a URL of another site. */
function pathsOf({ snapshot, publicUrl }: Site, id: string): string[] {
  let address = id.replace(/[?#].*/s, '');
  if (/^(?:[a-z][a-z\d+.-]*:)?\/\//i.test(address)) {
    const url = URL.parse(address);
    if (![snapshot.siteUrl, publicUrl].some((base) => new URL(base).host === url?.host)) return [];
    address = url?.pathname ?? '';
  }
  const decoded = decodePath(address);
  const bases = [snapshot.siteUrl, publicUrl].map((base) => decodePath(new URL(base).pathname));
  const withoutBase = bases.filter((base) => base !== '/' && `${decoded}/`.startsWith(`${base}/`));
  return [...withoutBase.map((base) => decoded.slice(base.length)), decoded].map(toPagePath);
}

function queryOf(url: string): string {
  return /^[^?#]*(\?[^#]*)/.exec(url)?.[1] ?? '';
}

const movedPages = new WeakMap<Snapshot, Map<string, Page>>();

/** The pages whose `url` is not their path, as a canonical link can make it, by that URL's path and query. */
function movedIn(snapshot: Snapshot): Map<string, Page> {
  let moved = movedPages.get(snapshot);
  if (!moved) {
    moved = new Map();
    for (const page of snapshot.pages) {
      const [address = ''] = page.url.slice(snapshot.siteUrl.length).split('?');
      const key = toPagePath(decodePath(address)) + queryOf(page.url);
      if (key !== page.path && !moved.has(key)) moved.set(key, page);
    }
    movedPages.set(snapshot, moved);
  }
  return moved;
}

/** The page for any form that the server hands out: a path or URL, with or without `.md`, a slash or a fragment. */
export function findPage(site: Site, id: string): Page | undefined {
  const { snapshot } = site;
  let page = snapshot.page(id);
  if (page) return page;
  const paths = pathsOf(site, id.trim());
  const query = queryOf(id.trim());
  if (query) for (const path of paths) page ??= movedIn(snapshot).get(path + query);
  for (const path of paths) page ??= snapshot.page(path);
  for (const path of paths) page ??= movedIn(snapshot).get(path);
  return page;
}

/** The level of the tree for such an id, whether or not a page stands there. */
export function findNode(site: Site, id: string): TreeNode | undefined {
  const { snapshot } = site;
  return [id, ...pathsOf(site, id.trim())].map((path) => snapshot.node(path)).find(Boolean);
}

/** Like `findPage`, but throws `pageNotFound`. */
export function requirePage(site: Site, id: string, searchTool: string): Page {
  const page = findPage(site, id);
  if (!page) throw pageNotFound(site, id, searchTool);
  return page;
}

/** The paths worth comparing with a wrong one. On a large site, only those near it in the tree, so that a miss stays cheap. */
function candidatesFor({ snapshot }: Site, path: string): string[] {
  if (snapshot.pages.length <= MAX_COMPARED) return snapshot.pages.map((page) => page.path);
  let level = path.slice(0, 1000);
  while (!snapshot.node(level)) level = parentPath(level);
  const siblings = snapshot.node(level)?.children.slice(0, MAX_COMPARED) ?? [];
  return siblings.flatMap(({ page }) => page?.path ?? []);
}

/** `not_found` with the nearest paths. `searchTool` is named in the advice. */
export function pageNotFound(site: Site, id: string, searchTool: string): SitewellError {
  const [path] = pathsOf(site, id.trim());
  const suggestions = path ? nearest(path, candidatesFor(site, path)) : [];
  return new SitewellError('not_found', {
    message: path ? 'There is no page at that path.' : 'That URL is not on this site.',
    recovery: `${suggestions.length > 0 ? `Try ${suggestions.join(' or ')}, or find` : 'Find'} the page with ${searchTool}.`,
    status: 404,
    details: { suggestions },
  });
}

/** The site's languages that answer `asked`. Throws `language_not_found`, with those that exist, when none does. */
export function requireLanguages({ snapshot: { languages } }: Site, asked: string): string[] {
  const matching = matchLanguages(asked, languages);
  if (matching.length > 0) return matching;
  throw new SitewellError('language_not_found', {
    message: 'This site has no pages in that language.',
    recovery: `Use one of: ${languages.join(', ')}.`,
    details: { languages },
  });
}
