import { LINK_MARK } from '../core/marks.js';
import type { SiteFile } from '../core/page.js';
import { toPagePath } from '../core/paths.js';
import { staysForBrowsers } from '../ingest/publication.js';
import type { Links } from './links.js';
import type { Selection, SelectionOptions } from './selection.js';

/** The files that may be served, given the paths that published pages refer to. */
export function publicFiles(
  { files, refused }: Selection,
  linked: ReadonlySet<string>,
  { links, excluded }: { links: Links } & Pick<SelectionOptions, 'excluded'>,
): SiteFile[] {
  const hiddenOrigins = new Set<string>();
  const linkedByHidden = new Set<string | undefined>();
  for (const hidden of files.length > 0 ? refused : []) {
    if (hidden.page.format === 'html' && staysForBrowsers(hidden.rule)) continue;
    hiddenOrigins.add(hidden.page.origin);
    const hrefs = hidden.page.body.split(LINK_MARK).filter((_, index) => index % 2 === 1);
    for (const href of hrefs) linkedByHidden.add(links.resolve(href, hidden).file);
  }

  const chosen = new Map<string, SiteFile>();
  for (const { origin, path, type, content, onlyIfLinked } of files) {
    const isHtml = type.startsWith('text/html');
    if (chosen.has(path) || hiddenOrigins.has(origin) || excluded(isHtml ? toPagePath(path) : path)) continue;
    // A draft's picture is as private as the draft, even in a folder whose assets are served as they are.
    const needsLink = onlyIfLinked || (!isHtml && linkedByHidden.has(path));
    if (!needsLink || linked.has(path)) chosen.set(path, { path, type, content });
  }
  return [...chosen.values()];
}
