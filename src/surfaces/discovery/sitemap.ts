import { escapeMarkup } from '../../core/escape.js';
import type { Page } from '../../core/page.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { fileUrl, type Offer, PATHS, serverUrl } from './offer.js';
import { lines } from './prose.js';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
/** The protocol allows 50,000 URLs and 50 MB in a file. Sizes are estimated, hence the margin. */
const MAX_URLS = 50_000;
const MAX_BYTES = 25_000_000;
const MARKUP_PER_LINK = 80;

/** The pages of each file of the sitemap. Of those that name one canonical URL, only the first is listed. */
export function sitemapParts(snapshot: Snapshot): Page[][] {
  let part: Page[] = [];
  let bytes = 0;
  const parts = [part];
  const listed = new Set<string>();
  for (const page of snapshot.pages) {
    if (listed.has(page.url)) continue;
    listed.add(page.url);
    if (part.length === MAX_URLS || bytes > MAX_BYTES) {
      part = [];
      bytes = 0;
      parts.push(part);
    }
    part.push(page);
    bytes += (page.url.length + MARKUP_PER_LINK) * (snapshot.translations(page).length + 2);
  }
  return parts;
}

function lastmod(date: string | undefined): string {
  return date ? `<lastmod>${escapeMarkup(date)}</lastmod>` : '';
}

export function* urlSet(snapshot: Snapshot, pages: readonly Page[]): Generator<string> {
  yield `${DECLARATION}<urlset ${NAMESPACE} xmlns:xhtml="http://www.w3.org/1999/xhtml">\n`;
  for (const page of pages) {
    const translations = snapshot.translations(page);
    const alternates = (translations.length > 0 ? [page, ...translations] : []).map(
      ({ language, url }) => `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeMarkup(url)}"/>`,
    );
    yield `<url><loc>${escapeMarkup(page.url)}</loc>${lastmod(page.modified ?? page.published)}${alternates.join('')}</url>\n`;
  }
  yield '</urlset>\n';
}

export function sitemap(offer: Offer, parts: readonly Page[][]): Iterable<string> {
  if (parts.length === 1) return urlSet(offer.site.snapshot, parts[0] ?? []);
  const urls = parts.map((_, index) => escapeMarkup(fileUrl(offer, `/sitemap-pages-${index + 1}.xml`)));
  const entries = urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>\n`);
  return [`${DECLARATION}<sitemapindex ${NAMESPACE}>\n`, ...entries, '</sitemapindex>\n'];
}

export function schemamap(offer: Offer): string {
  return `${DECLARATION}<urlset ${NAMESPACE} xmlns:sf="http://schema.org/schemas/schemafeed/0.1">
<url><loc>${escapeMarkup(fileUrl(offer, PATHS.structuredData))}</loc>${lastmod(offer.site.snapshot.lastModified)}<sf:contentType>structuredData/schema.org</sf:contentType></url>
</urlset>
`;
}

export function robots(offer: Offer): string {
  const { search, aiInput, aiTrain } = offer.settings.contentSignals;
  const signals = Object.entries({ search, 'ai-input': aiInput, 'ai-train': aiTrain })
    .filter(([, allowed]) => allowed !== undefined)
    .map(([use, allowed]) => `${use}=${allowed ? 'yes' : 'no'}`);
  // The site's own sitemap, where it has one, may list more than the pages.
  const sitemaps = new Set([serverUrl(offer.site, PATHS.sitemap), fileUrl(offer, PATHS.sitemap)]);
  return lines(
    `# An index for agents: ${fileUrl(offer, PATHS.llms)}`,
    'User-agent: *',
    signals.length > 0 && `Content-Signal: ${signals.join(', ')}`,
    'Allow: /\n',
    ...[...sitemaps].map((url) => `Sitemap: ${url}`),
    `Schemamap: ${fileUrl(offer, PATHS.schemamap)}`,
    `Agentmap: ${fileUrl(offer, PATHS.ard)}\n`,
  );
}
