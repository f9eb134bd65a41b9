import { escapeMarkup } from '../../core/escape.js';
import { lazy } from '../../core/lazy.js';
import type { Page } from '../../core/page.js';
import { fileUrl, fromRoot, markdownUrl, type Offer, offersScripts, PATHS } from './offer.js';

type Link = [url: string, rel: string, type: string];

export interface Links {
  /** The value of a `Link` header. */
  header(page: Page | undefined): string;
  /** The same links for the head of an HTML page, and the WebMCP script. */
  head(page: Page | undefined): string;
}

export function createLinks(offer: Offer): Links {
  const { site } = offer;
  const siteLinks = (): Link[] => [
    [fileUrl(offer, PATHS.llms), 'describedby', 'text/plain'],
    [fileUrl(offer, PATHS.agents), 'service-doc', 'text/markdown'],
    [fileUrl(offer, PATHS.openapi), 'service-desc', 'application/json'],
    [fileUrl(offer, PATHS.apiCatalog), 'api-catalog', 'application/linkset+json'],
    [fileUrl(offer, PATHS.ard), 'ard', 'application/json'],
  ];
  const alternate = (page: Page): Link => [markdownUrl(site, page), 'alternate', 'text/markdown'];
  const field = ([url, rel, type]: Link): string => `<${url}>; rel="${rel}"; type="${type}"`;
  const tag = ([url, rel, type]: Link): string => `<link rel="${rel}" type="${type}" href="${escapeMarkup(url)}">`;

  const siteHeader = lazy(() => siteLinks().map(field).join(', '));
  const siteHead = lazy(() => {
    const feed: Link = [fileUrl(offer, PATHS.feed), 'alternate', 'application/feed+json'];
    const source = escapeMarkup(fromRoot(site, fileUrl(offer, PATHS.webmcp)));
    return (
      [...siteLinks(), feed].map(tag).join('') + (offersScripts(offer) ? `<script defer src="${source}"></script>` : '')
    );
  });
  return {
    header: (page) => (page ? `${field(alternate(page))}, ${siteHeader()}` : siteHeader()),
    head: (page) => (page ? tag(alternate(page)) : '') + siteHead(),
  };
}
