import { MAX_PAGE_BYTES } from '../../core/limits.js';
import { GapError } from '../../core/source.js';
import type { Metadata } from './metadata.js';
import { destinationOf, type Resolve } from './phrasing.js';
import { detach, type Element, find } from './tree.js';

/** Stands for the page's own origin while a relative `<base>` is resolved. Nothing is fetched from it. */
const OWN_ORIGIN = 'http://page.invalid';
const OTHER_SCHEME = /^(?!https?:)[a-z][a-z\d+.-]*:/i;

export function resolverFor(base: string | undefined, address: string): Resolve {
  const page = `${OWN_ORIGIN}/${address.replace(/^\/+/, '')}`;
  if (!base || OTHER_SCHEME.test(base) || !URL.canParse(base, page)) return (href) => href;
  const baseUrl = new URL(base, page).href;
  let length = 0;
  return (href) => {
    length += baseUrl.length;
    if (length > MAX_PAGE_BYTES) throw new GapError('Its <base> makes its links too long.');
    // Browsers would leave the page, but no author means that.
    if (href.startsWith('#') || href.startsWith('//')) return href;
    const url = URL.parse(href, baseUrl)?.href ?? href;
    return url.startsWith(`${OWN_ORIGIN}/`) ? url.slice(OWN_ORIGIN.length) : url;
  };
}

/** Every href by which a crawler may reach another page, once each. */
export function followableLinks(body: Element, metadata: Metadata, resolve: Resolve): string[] {
  const hrefs = new Set([metadata.redirect]);
  if (!metadata.forbids('nofollow')) {
    find(body, (element) => {
      const href = hrefOf(element);
      if (href && !/\bnofollow\b/.test(element.keyword('rel'))) hrefs.add(href);
    });
  }
  return [...hrefs].flatMap((href) =>
    href && !href.startsWith('#') && !OTHER_SCHEME.test(href) ? detach(resolve(href)) : [],
  );
}

function hrefOf(element: Element): string | undefined {
  const { name } = element;
  if (name === 'a' || name === 'area') return destinationOf(element);
  if (name === 'frame' || name === 'iframe') return element.get('src')?.trim();
  const isPage = name === 'link' && (element.get('hreflang') || /^(?:next|prev)$/.test(element.keyword('rel')));
  return isPage ? destinationOf(element) : undefined;
}
