import { SitewellError } from '../core/errors.js';
import { matchLanguages } from '../core/language.js';
import { nearest } from '../core/nearest.js';
import type { Page } from '../core/page.js';
import { decodePath, toPagePath } from '../core/paths.js';
import type { Site } from './site.js';

/** The paths that an id may stand for, likeliest first. None for a URL of another site. */
function pathsOf({ snapshot, publicUrl }: Site, id: string): string[] {
  let address = id.replace(/[?#].*/s, '');
  if (/^(?:[a-z][a-z\d+.-]*:)?\/\//i.test(address)) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (![snapshot.siteUrl, publicUrl].some((base) => new URL(base).host === url?.host)) return [];
    address = url?.pathname ?? '';
  }
  const decoded = decodePath(address);
  const bases = [snapshot.siteUrl, publicUrl].map((base) => decodePath(new URL(base).pathname));
  const withoutBase = bases.filter((base) => base !== '/' && `${decoded}/`.startsWith(`${base}/`));
  return [...withoutBase.map((base) => decoded.slice(base.length)), decoded].map(toPagePath);
}

/** The page for any form that the server hands out: a path or URL, with or without `.md`, a slash or a fragment. */
export function findPage(site: Site, id: string): Page | undefined {
  const { snapshot } = site;
  let page = snapshot.page(id);
  if (!page) for (const path of pathsOf(site, id.trim())) page ??= snapshot.page(path);
  return page;
}

/** Like `findPage`, but throws `not_found` with the nearest paths. `searchTool` is named in the advice. */
export function requirePage(site: Site, id: string, searchTool: string): Page {
  const page = findPage(site, id);
  if (page) return page;
  const [path] = pathsOf(site, id.trim());
  const suggestions = path
    ? nearest(
        path,
        site.snapshot.pages.map((known) => known.path),
      )
    : [];
  throw new SitewellError('not_found', {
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
