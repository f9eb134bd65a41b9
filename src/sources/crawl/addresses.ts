import { lookup } from 'mrmime';
import { HTML_FILE } from '../../core/file-names.js';
import { decodePath, isWithin, parentPath, parseWebUrl, toPagePath } from '../../core/paths.js';
import type { CrawlSettings } from './config.js';

const MAX_ADDRESS_LENGTH = 1000;
const MAX_SEGMENT_REPEATS = 3;

/** Only what is never a page's name: `/chart.js` and `/v4.2` may be pages, and their type tells. */
const BINARY_TYPE = /^(?:image|video|audio|font)\/(?!mp2t)|^application\/(?:pdf|zip|gzip|octet-stream|msword)/;

/** The part of the web that a crawl may ask for. */
export class Scope {
  readonly origin: string;
  /** The encoded path at which the crawl starts. */
  readonly start: string;
  /** The decoded folder that holds every page. */
  readonly folder: string;
  readonly #hosts: Set<string>;

  /** `aliases` are other URLs of the same site. An address under one is read from the origin, never from there. */
  constructor(url: string, aliases: readonly string[]) {
    const { origin, pathname } = new URL(url);
    this.origin = origin;
    this.start = pathname;
    this.folder = decodePath(HTML_FILE.test(pathname) ? parentPath(pathname) : pathname);
    this.#hosts = new Set([url, ...aliases].map((known) => new URL(known).host));
  }

  /** `href` as seen from the encoded path `from`, if it is an http(s) URL. */
  resolve(href: string, from: string): URL | undefined {
    return parseWebUrl(href, this.origin + from);
  }

  isOnSite(url: URL): boolean {
    return this.#hosts.has(url.host);
  }

  addAlias(url: URL): void {
    this.#hosts.add(url.host);
  }

  /** The encoded path to request, if the URL may be one of this site's pages. A page is named by its path alone. */
  targetOf(url: URL | undefined): string | undefined {
    if (!url || !this.isOnSite(url)) return undefined;
    const target = url.pathname.replace(/;jsessionid=.*/i, '');
    const isBinary = /\.\w+$/.test(target) && BINARY_TYPE.test(lookup(target) ?? '');
    return !isBinary && isWithin(decodePath(target), this.folder) ? target : undefined;
  }
}

/** The decoded path of a target, without its query. */
export function addressOf(target: string): string {
  return decodePath(target.replace(/\?.*/s, ''));
}

export function pathOf(target: string): string {
  return toPagePath(addressOf(target));
}

/** Bounds a space of links that has no end. Gives the reason against following one more, and counts those it allows. */
export function createLinkBudget(settings: CrawlSettings): (target: string, depth: number) => string | undefined {
  const shapes = new Map<string, number>();
  let followed = 0;
  return (target, depth) => {
    const segments = target.split('/').filter(Boolean).sort();
    const repeats = segments.some((segment, index) => segment === segments[index + MAX_SEGMENT_REPEATS]);
    if (repeats || target.length > MAX_ADDRESS_LENGTH) return 'Its address grows without end.';
    if (depth > settings.maxDepth) return `It is more than ${settings.maxDepth} links deep (maxDepth).`;
    if (followed >= settings.maxLinked) return `Links led to more than ${settings.maxLinked} addresses (maxLinked).`;
    const shape = target.replace(/[\da-f]{8,}|%[\da-f]{2}|\d+/gi, (found) => (found.startsWith('%') ? found : '#'));
    const similar = shapes.get(shape) ?? 0;
    if (similar >= settings.maxSimilar) {
      return `More than ${settings.maxSimilar} addresses differ from it only in their numbers (maxSimilar).`;
    }
    shapes.set(shape, similar + 1);
    followed++;
    return undefined;
  };
}
