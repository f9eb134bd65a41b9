import sax from 'sax';
import { MAX_NESTING } from '../../core/limits.js';

/** The parser cannot be stopped, so it is fed in pieces of this length. */
const PIECE = 4096;

export interface SitemapEntry {
  loc: string;
  lastmod?: string;
  /** `hreflang` to href. */
  alternates?: Record<string, string>;
}

export interface Sitemap {
  /** An index lists further sitemaps; any other lists pages. */
  isIndex: boolean;
  entries: SitemapEntry[];
  /** False when the XML stops before its end. */
  isWhole: boolean;
}

/** Reads an XML or plain-text sitemap. Undefined for anything else, such as a catch-all page. */
export function parseSitemap(text: string): Sitemap | undefined {
  const trimmed = text.trim();
  if (/^https?:\/\//i.test(trimmed)) {
    return { isIndex: false, entries: trimmed.split(/[\r\n]+/).map((line) => ({ loc: line.trim() })), isWhole: true };
  }
  const root = /<((?:[\w-]{1,40}:)?)(urlset|sitemapindex)[\s>/]/i.exec(trimmed.slice(0, 8192));
  if (!root) return undefined;
  // Images and videos have a `loc` too, under their own prefix.
  const named = (name: string): string => `${root[1]}${name}`.toLowerCase();
  const sitemap: Sitemap = { isIndex: root[2]?.toLowerCase() === 'sitemapindex', entries: [], isWhole: false };
  const entryName = named(sitemap.isIndex ? 'sitemap' : 'url');
  let entry: SitemapEntry = { loc: '' };
  let content = '';
  let depth = 0;

  const parser = sax.parser(false, { lowercase: true, position: false });
  const collect = (part: string): void => {
    content += part;
  };
  parser.ontext = collect;
  parser.oncdata = collect;
  parser.onerror = () => parser.resume();
  parser.onopentag = ({ name, attributes }) => {
    depth++;
    content = '';
    const { rel, hreflang, href } = attributes as Record<string, string | undefined>;
    if (name.endsWith('link') && rel === 'alternate' && hreflang && href) {
      entry.alternates ??= {};
      entry.alternates[hreflang] = href;
    }
  };
  parser.onclosetag = (name) => {
    depth--;
    if (name === named('loc')) entry.loc = content.trim();
    else if (name === named('lastmod')) entry.lastmod = content.trim();
    else if (name === named(root[2] ?? '')) sitemap.isWhole = true;
    else if (name === entryName) {
      if (entry.loc) sitemap.entries.push(entry);
      entry = { loc: '' };
    }
  };
  // Each stray end tag costs the parser a walk over all that is open.
  for (let at = root.index; at < trimmed.length && depth <= MAX_NESTING; at += PIECE)
    parser.write(trimmed.slice(at, at + PIECE));
  return sitemap;
}
