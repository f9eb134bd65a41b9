import picomatch from 'picomatch';
import { decodePath } from '../core/paths.js';

/** A page's address as a browser shows it, which names the page whatever file it comes from. */
const HTML_ADDRESS = /(?<=(?:^|\/)(?!index\.)[^/*]+)\.html?$/i;

function asPattern(written: string): string {
  const glob = written
    .replaceAll('\\', '/')
    .replace(/(?<=.)\/+$/, '')
    .replace(/[()|]/g, '\\$&');
  return glob.includes('/') ? glob.replace(/^\.?\//, '') || 'index' : `**/${glob}`;
}

/**
 * The owner's `exclude` globs as a test of a file name or, with a leading slash, a page path. They read as in
 * `.gitignore`: a folder takes all that is in it, and a name with no slash matches at any depth. Letter case and
 * percent-encoding never let a page through, and a path may be written with the site URL's base path.
 */
export function createExclusion(given: readonly string[], siteUrl = ''): (path: string) => boolean {
  if (given.length === 0) return () => false;
  const base = decodePath(URL.parse(siteUrl)?.pathname ?? '').replace(/\/$/, '');
  const globs = given.flatMap((glob) => (base && glob.startsWith(`${base}/`) ? [glob, glob.slice(base.length)] : glob));
  const patterns = [...new Set(globs.flatMap((glob) => [glob.normalize('NFC'), decodePath(glob)]))].map(asPattern);
  const matcherOf = (some: string[]): picomatch.Matcher => picomatch(some, { dot: true, nocase: true, nonegate: true });
  const matches = matcherOf(patterns.flatMap((pattern) => [pattern, `${pattern}/**`]));
  const matchesPage = matcherOf(patterns.map((pattern) => pattern.replace(HTML_ADDRESS, '')));
  return (path) => {
    const name = path.normalize('NFC').replace(/^\//, '') || 'index';
    return matches(name) || (path.startsWith('/') && matchesPage(name));
  };
}
