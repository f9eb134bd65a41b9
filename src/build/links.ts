import { posix } from 'node:path';
import { MARKDOWN_FILE } from '../core/file-names.js';
import { groupBy } from '../core/group.js';
import { lazy } from '../core/lazy.js';
import { SOURCE_SCHEME } from '../core/marks.js';
import { decodePath, encodePath, toPagePath } from '../core/paths.js';
import type { SourceContent, SourcePage } from '../core/source.js';
import type { Selection, Sourced } from './selection.js';

export interface Target {
  /** Absolute, and safe as a Markdown destination. */
  url: string;
  /** The path of the site's file that it names. */
  file?: string;
  /** The path of the published page that it names. */
  page?: string;
  /** It points into the site, at nothing that is published. */
  broken?: boolean;
}

export interface Links {
  /** What follows the site URL in the page's `url`. */
  addressOf(page: SourcePage): string;
  resolve(href: string, from: Sourced): Target;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;

function asDestination(url: string): string {
  return url.replace(/[\s()<>|\\"`]/g, (found) =>
    found === '(' || found === ')' ? encodePath(found) : encodeURIComponent(found),
  );
}

/** `a/README.md`, `a/_index.md`, `a.mdx` and `a/` are all ways to write one file. */
function fileKey(file: string): string {
  return `/${file}`.replace(MARKDOWN_FILE, '').replace(/\/(?:_?index|readme)?$/i, '');
}

export function createLinks({ published, files }: Selection, siteUrl: string): Links {
  const { origin: siteOrigin } = new URL(siteUrl);
  const filePaths = new Set(files.map(({ path }) => path));
  const tables = new Map<SourceContent, { pages: Map<string, SourcePage>; files: Map<string, string> }>();
  const lowerCasePaths = lazy(() => new Map([...published].map(([path, { page }]) => [path.toLowerCase(), page])));
  // Hugo's `ref` may name a page by its file name alone, where that is unique.
  const byName = lazy(() => groupBy(published.values(), ({ page }) => posix.basename(fileKey(page.origin))));
  // Neighbours link to the same things, and they are resolved one after another.
  let recent = { base: '', targets: new Map<string, Target>() };

  function tablesOf(source: SourceContent): NonNullable<ReturnType<typeof tables.get>> {
    let made = tables.get(source);
    if (!made) {
      const pages = source.pages.filter((page) => published.get(page.path)?.page === page);
      made = {
        pages: new Map(pages.map((page) => [fileKey(page.origin), page])),
        files: new Map(source.files.map(({ origin, path }) => [origin, path])),
      };
      tables.set(source, made);
    }
    return made;
  }

  function ownAddress(page: SourcePage): string {
    return encodePath(page.address ?? page.path);
  }

  /** The decoded path of a URL within the site. */
  function sitePath(url: string): string | undefined {
    return `${url}/`.startsWith(`${siteUrl}/`) ? decodePath(url.slice(siteUrl.length)) || '/' : undefined;
  }

  function absolute(href: string, base: string): string {
    try {
      return new URL(href, base).href;
    } catch {
      return href;
    }
  }

  function addressOf(page: SourcePage): string {
    const own = ownAddress(page);
    const canonical = page.canonical && absolute(page.canonical, siteUrl + own).replace(/#.*/s, '');
    // A theme that names the home page as every page's canonical would have them all cited as the home page.
    if (page.path !== '/' && canonical && !canonical.includes('?') && toPagePath(sitePath(canonical) ?? '') === '/') {
      return own;
    }
    return canonical?.startsWith(`${siteUrl}/`) ? asDestination(canonical.slice(siteUrl.length)) : own;
  }

  function toPage(page: SourcePage | undefined): Target | undefined {
    return page && { url: siteUrl + addressOf(page), page: page.path };
  }

  function toFile(path: string | undefined): Target | undefined {
    return path !== undefined && filePaths.has(path) ? { url: siteUrl + encodePath(path), file: path } : undefined;
  }

  function byFile(file: string, source: SourceContent): Target | undefined {
    const { pages, files } = tablesOf(source);
    return toFile(files.get(file)) ?? toPage(pages.get(fileKey(file)));
  }

  function byPath(path: string | undefined): Target | undefined {
    return path === undefined ? undefined : (toPage(published.get(toPagePath(path))?.page) ?? toFile(path));
  }

  /** A browser's reading of the link, kept as it is written. */
  function asUrl(href: string, base: string): Target {
    const url = absolute(href, base);
    const path = sitePath(url);
    if (path === undefined) return { url, broken: url.startsWith(`${siteOrigin}/`) && !HAS_SCHEME.test(href) };
    const found = byPath(path);
    return { url, page: found?.page, file: toFile(path)?.file, broken: !found && !HAS_SCHEME.test(href) };
  }

  /** Authors write a file, a path or a URL, with or without the slash that the generator adds. Try each reading. */
  function asWritten(href: string, { page, source }: Sourced): Target {
    const fromRoot = href.startsWith(SOURCE_SCHEME);
    const written = fromRoot ? href.slice(SOURCE_SCHEME.length) : href;
    const decoded = decodePath(written);
    const isRooted = fromRoot || decoded.startsWith('/');
    const file = posix.join('/', isRooted ? '' : posix.dirname(page.origin), decoded).slice(1);
    const base = siteUrl + ownAddress(page);
    const named = byFile(file, source);
    if (named && (fromRoot || named.file || MARKDOWN_FILE.test(decoded))) return named;
    const found =
      (isRooted ? byPath(decoded) : undefined) ??
      byPath(sitePath(absolute(written, base))) ??
      named ??
      byPath(sitePath(absolute(written, `${base.replace(/\/$/, '')}/`))) ??
      toPage(lowerCasePaths().get(toPagePath(file).toLowerCase()));
    if (found) return found;
    // Docusaurus also reads a file link from the root of its docs, which is some folder above the page.
    const isFromAbove = !fromRoot && MARKDOWN_FILE.test(decoded) && !decoded.startsWith('.');
    for (
      let folder = posix.dirname(page.origin);
      isFromAbove && /^[^./]/.test(folder);
      folder = posix.dirname(folder)
    ) {
      const above = byFile(posix.join(folder, decoded), source);
      if (above) return above;
    }
    const namesakes = fromRoot ? (byName().get(posix.basename(fileKey(file))) ?? []) : [];
    if (namesakes.length === 1) return toPage(namesakes[0]?.page) as Target;
    const plain = written.replace(MARKDOWN_FILE, '');
    const url = isRooted && sitePath(absolute(plain, base)) === undefined ? siteUrl + plain : absolute(plain, base);
    return { url, broken: true };
  }

  function resolveTarget(href: string, from: Sourced): Target {
    const { page } = from;
    if (href === '') return { url: siteUrl + addressOf(page) };
    const isUrl = href.startsWith('//') || (HAS_SCHEME.test(href) && !href.startsWith(SOURCE_SCHEME));
    if (isUrl && !href.startsWith('//') && !href.startsWith(siteOrigin)) return { url: href };
    if (page.format === 'markdown' && !isUrl) return asWritten(href, from);
    const address = page.address ?? page.path;
    const base = address.slice(0, address.lastIndexOf('/') + 1);
    if (recent.base !== base) recent = { base, targets: new Map() };
    let target = recent.targets.get(href);
    if (!target) {
      target = asUrl(href, siteUrl + encodePath(base));
      recent.targets.set(href, target);
    }
    return target;
  }

  return {
    addressOf,
    resolve(written, from) {
      const href = written.trim();
      const cut = href.search(/[?#]/);
      const target = resolveTarget(cut < 0 ? href : href.slice(0, cut), from);
      return { ...target, url: asDestination(cut < 0 ? target.url : target.url + href.slice(cut)) };
    },
  };
}
