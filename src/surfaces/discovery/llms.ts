import type { Chunk } from '../../core/http/message.js';
import { shorten } from '../../core/text.js';
import { counted } from '../../core/wording.js';
import { creditOf } from '../../operations/credit.js';
import type { Site } from '../../operations/site.js';
import {
  fileUrl,
  mainEndpoint,
  markdownUrl,
  type Offer,
  PATHS,
  restOperation,
  serverUrl,
  siteSummary,
  siteTitle,
} from './offer.js';
import type { IndexFormat } from './page-index.js';
import { blocks, creditLine, destination, link, plain } from './prose.js';

function heading(site: Site): string {
  return blocks(`# ${plain(siteTitle(site))}`, `> ${plain(siteSummary(site))}`);
}

function extent({ snapshot }: Site): string {
  return `${counted(snapshot.pages.length, 'page')} (${shorten(snapshot.languages.join(', '), 200)})`;
}

/** Its links are pages and indexes only: readers take every link of an llms.txt for a document. */
function llmsOpening(offer: Offer): string {
  const { site } = offer;
  const endpoint = mainEndpoint(offer);
  const search = restOperation(offer, 'search');
  const sentences = [
    `This is an index of ${extent(site)}, each served as Markdown.`,
    search && `To find a passage in one request, GET \`${destination(serverUrl(site, search.path))}?query=WORDS\`.`,
    endpoint && `The MCP server is at ${destination(serverUrl(site, endpoint.path))} and needs no login.`,
    `How to cite, and every other interface: ${fileUrl(offer, PATHS.agents)}`,
  ];
  const { license, attribution } = creditOf(site);
  const credit = creditLine({ license: license && { name: license.name }, attribution });
  return blocks(heading(site), sentences.filter(Boolean).join(' '), credit);
}

export function llmsFormat(offer: Offer): IndexFormat {
  return {
    name: 'llms',
    extension: 'txt',
    opening: () => llmsOpening(offer),
    pageUrl: (page) => markdownUrl(offer.site, page),
    pageNote: ({ summary }) => summary,
  };
}

export function sitemapFormat(offer: Offer): IndexFormat {
  const { site } = offer;
  return {
    name: 'sitemap',
    extension: 'md',
    opening: () =>
      blocks(
        heading(site),
        `A map of ${extent(site)}. ${link('llms.txt', fileUrl(offer, PATHS.llms))} links to their Markdown.`,
      ),
    pageUrl: ({ url }) => url,
    pageNote: ({ modified, published }) => (modified ?? published ?? '').slice(0, 10),
  };
}

/** Every document, byte for byte, each after the address to cite. */
export function* llmsFull({ site }: Offer): Generator<Chunk> {
  const siteCredit = creditOf(site);
  yield `${blocks(heading(site), `The full text of ${extent(site)}.`, creditLine(siteCredit))}\n`;
  for (const page of site.snapshot.pages) {
    const { license } = creditOf(site, page);
    const ownLicense = license !== siteCredit.license && creditLine({ license });
    yield `\n\n---\n\n${blocks(`Source: ${destination(page.url)}`, ownLicense)}\n\n`;
    yield page.bytes;
  }
}
