import { Findings, outcomeOf, pathOf } from './findings.js';
import type { Listing } from './llms.js';
import { tagsOf } from './reading.js';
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
    const kind = answer.status === 200 ? /<(urlset|sitemapindex)\b|^https?:/.exec(answer.text.slice(0, 8192)) : null;
    if (!kind) {
      const outcome = answer.status === 200 ? 'something else' : outcomeOf(answer);
      if (named || depth > 0) found.fault(`The sitemap ${path} gives ${outcome}.`, 'Serve it, or stop naming it.');
      else found.advice('There is no sitemap on this origin.', 'Publish /sitemap.xml and name it in robots.txt.');
      return { findings: found.all, urls: [] };
    }
    const written = kind[1] ? tagsOf(answer.text, ['loc'], true).map(({ text }) => text) : answer.text.split('\n');
    const urls = written.flatMap((text) => URL.parse(text.trim())?.href ?? []);
    if (kind[1] !== 'sitemapindex') return { findings: found.ok(`${path} lists the site's pages.`), urls, name: path };
    if (!urls[0] || depth > 0) return { findings: found.ok(`${path} is an index of sitemaps.`), urls: [] };
    [url] = urls as [string];
  }
}
