import { lookup } from 'mrmime';
import type { SourceFile } from '../../core/source.js';
import { assetPath, type Layout } from '../../ingest/generators/layout.js';
import { PAGE_FILE } from './walk.js';

const STYLE = /\.(?:css|m?js|woff2?|[ot]tf|eot)$/i;
const WEB_ASSET =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|og[gv]|m4a|wav|vtt|pdf|epub|zip|csv|ics|txt|xml|xsl|rss|atom|json|webmanifest|wasm|pagefind|pf_\w+)$/i;

/** Files that no page links to, since clients know their paths. */
const BY_CONVENTION =
  /^\/(?:\.well-known\/.+|favicon\.\w+|robots\.txt|llms(?:-full)?\.txt|(?:site|schema)map\.xml|(?:feed|openapi)\.json)$/;

/** Drafts, page sources under another name, and a project's own tooling. */
const NEVER_SERVED =
  /(?:^|\/)(?:_drafts\/|\.vitepress\/|(?:package(?:-lock)?|[jt]sconfig|composer)\.json$|[^/]+\.config\.m?js$)|\.(?:mdx?|markdown)\.\w+$/i;

const MORE_TYPES: Record<string, string> = { ico: 'image/x-icon', sh: 'text/plain', py: 'text/plain' };

function typeOf(file: string): string {
  const type =
    lookup(file) ?? MORE_TYPES[file.slice(file.lastIndexOf('.') + 1).toLowerCase()] ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

export function isWellKnown(path: string): boolean {
  return path.startsWith('/.well-known/');
}

/**
 * How a file that is not a page is served. Built HTML needs its assets whether or not the text names them;
 * beside Markdown, only what a published page refers to is public.
 */
export function describeAsset(
  file: string,
  location: string,
  { layout, htmlPages, markdownPages }: { layout: Layout; htmlPages: number; markdownPages: number },
): SourceFile | undefined {
  const path = assetPath(file, layout);
  if (NEVER_SERVED.test(file) || (PAGE_FILE.test(file) && !isWellKnown(path))) return undefined;
  const unasked =
    BY_CONVENTION.test(path) ||
    (htmlPages > 0 && STYLE.test(file)) ||
    (htmlPages > markdownPages && WEB_ASSET.test(file));
  return { origin: file, path, type: typeOf(file), content: location, onlyIfLinked: !unasked };
}
