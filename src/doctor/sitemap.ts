import { parseSitemap } from '../ingest/crawling/sitemap.js';
import { Findings, outcomeOf, pathOf } from './findings.js';
import type { Listing } from './llms.js';
import type { Visitor } from './visitor.js';

/** Reads the first sitemap on the site's own origin and, of an index, its first part. */
export async function checkSitemap(
  visitor: Visitor,
  declared: readonly string[],
): Promise<Listing & { name?: string }> {
  const found = new Findings('sitemap');
  const named = declared.find((url) => visitor.owns(url));
  let url = named ?? '/sitemap.xml';
  for (let depth = 0; ; depth++) {
    const answer = await visitor.ask(url);
    const path = pathOf(answer.url);
    if (answer.isUnknown) return { findings: found.unknown(answer), urls: [] };
    if (answer.status === 200 && /gzip/.test(answer.type + (path.endsWith('.gz') ? 'gzip' : ''))) {
      return { findings: found.ok(`${path} is there. It is compressed, so its pages were not checked.`), urls: [] };
    }
    const sitemap = answer.status === 200 ? parseSitemap(answer.text) : undefined;
    if (!sitemap) {
      const outcome = answer.status === 200 ? 'something else' : outcomeOf(answer);
      if (named || depth > 0) found.fault(`The sitemap ${path} gives ${outcome}.`, 'Serve it, or stop naming it.');
      else found.advice('There is no sitemap on this origin.', 'Publish /sitemap.xml and name it in robots.txt.');
      return { findings: found.all, urls: [] };
    }
    const urls = sitemap.entries.flatMap(({ loc }) => URL.parse(loc)?.href ?? []);
    if (!sitemap.isIndex) return { findings: found.ok(`${path} lists the site's pages.`), urls, name: path };
    if (!urls[0] || depth > 0) return { findings: found.ok(`${path} is an index of sitemaps.`), urls: [] };
    url = urls[0];
  }
}
