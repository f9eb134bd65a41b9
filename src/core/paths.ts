const PAGE_EXTENSION = /(?:\.(?:x?html?))?(?:\.(?:mdx?|markdown))?$/i;

/** Percent-decodes a URL's path or fragment. A stray `%` stands for itself, as it does in browsers. */
export function decodePath(path: string): string {
  if (!path.includes('%')) return path.normalize('NFC');
  try {
    return decodeURIComponent(path).normalize('NFC');
  } catch {
    return path.normalize('NFC');
  }
}

/** A decoded path as it goes into a URL, a header or a Markdown link. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[?#()]/g, (found) => `%${found.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The page path of a decoded address or file name: `docs/a.md`, `/docs/a.html` and `/docs/a/` are all `/docs/a`. */
export function toPagePath(address: string): string {
  const segments = address.normalize('NFC').split('/').filter(Boolean);
  const last = segments.pop() ?? '';
  const name = last.replace(PAGE_EXTENSION, '');
  if (name !== '' && !(name !== last && name.toLowerCase() === 'index')) segments.push(name);
  return `/${segments.join('/')}`;
}

export function parentPath(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

/** Whether `path` is `section` or lies below it. */
export function isWithin(path: string, section: string): boolean {
  return (
    section === '/' || (path.startsWith(section) && (path.length === section.length || path[section.length] === '/'))
  );
}

/** Where a page's Markdown is served, encoded. */
export function markdownPath(path: string): string {
  return `${encodePath(path === '/' ? '/index' : path)}.md`;
}

export function withAnchor(url: string, anchor: string | undefined): string {
  return anchor ? `${url}#${encodePath(anchor)}` : url;
}

/** A name for a page or folder that has no title: `/docs/getting-started` is "Getting started". */
export function titleOfPath(path: string): string {
  const words = path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/[-_]+/g, ' ')
    .trim();
  return words.replace(/^./u, (first) => first.toUpperCase()) || 'Home';
}

/** Undefined for anything but an http(s) URL. */
export function parseWebUrl(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** An http(s) URL without a trailing slash, so that a path can be appended. */
export function parseBaseUrl(text: string): string | undefined {
  const url = parseWebUrl(text);
  return url && url.origin + url.pathname.replace(/\/+$/, '');
}
