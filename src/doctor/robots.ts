import robotsParser from 'robots-parser';
import type { Finding } from '../core/diagnosis.js';
import { listed } from '../core/wording.js';
import { Findings, outcomeOf, pathOf } from './findings.js';
import type { Listing } from './llms.js';
import { isHtml, tagsOf } from './reading.js';
import type { Visitor } from './visitor.js';

/** They fetch a page because a person asked. To turn away crawlers that collect training data is no fault. */
const ASSISTANTS = ['ChatGPT-User', 'Claude-User', 'Perplexity-User'];
const SEARCHERS = ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot'];
/** What RFC 9309 has crawlers read at the least. */
const MAX_ROBOTS_LENGTH = 500 * 1024;

/** The package's own types are not callable under `nodenext`. */
const parse = robotsParser as unknown as typeof robotsParser.default;

export interface Robots {
  findings: Finding[];
  /** For a robot that has no group of its own. */
  allows(url: string): boolean;
  sitemaps: string[];
}

export async function checkRobots(visitor: Visitor, pageUrl: string): Promise<Robots> {
  const found = new Findings('robots');
  const answer = await visitor.ask('/robots.txt');
  const isFile = answer.status === 200 && !isHtml(answer);
  const rules = parse(`${visitor.origin}/robots.txt`, isFile ? answer.text.slice(0, MAX_ROBOTS_LENGTH) : '');
  const refused = (names: string[]): string[] => names.filter((name) => rules.isDisallowed(pageUrl, name));
  const [assistants, searchers] = [refused(ASSISTANTS), refused(SEARCHERS)];
  const mend = 'If you want agents to read the site, remove that Disallow rule or give them a group with "Allow: /".';

  if (answer.isUnknown) found.unknown(answer);
  else if (answer.status === 0 || answer.status >= 500) {
    found.fault(
      `/robots.txt gives ${outcomeOf(answer)}, which tells robots to read nothing.`,
      'Serve it, or answer 404.',
    );
  } else if (!isFile) {
    found.advice(
      'There is no /robots.txt.',
      'Publish one with a Sitemap line, and a Content-Signal line for your terms.',
    );
  } else if (assistants.length > 0) {
    found.fault(`robots.txt keeps ${listed([...assistants, ...searchers])} from ${pathOf(pageUrl)}.`, mend);
  } else if (searchers.length > 0) found.advice(`robots.txt keeps ${listed(searchers)} from ${pathOf(pageUrl)}.`, mend);
  else found.ok('robots.txt lets assistants and their search crawlers in.');
  return { findings: found.all, allows: (url) => !rules.isDisallowed(url, '*'), sitemaps: rules.getSitemaps() };
}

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
