import type { Finding } from '../core/diagnosis.js';
import { listed } from '../core/wording.js';
import { Findings, outcomeOf, pathOf, quoted, sampleOf } from './findings.js';
import { isHtml, isLoopback, isNoindex, linkOf } from './reading.js';
import type { Robots } from './robots.js';
import { type Answer, BROWSER, type Visitor } from './visitor.js';

const SAMPLE_SIZE = 15;

/** Follows a sample of what llms.txt and the sitemap list: it must be there, and meant to be found. */
export async function checkListedPages(
  visitor: Visitor,
  listings: Record<string, readonly string[]>,
  robots: Robots,
): Promise<Finding[]> {
  const links = new Findings('links');
  const noindex = new Findings('noindex');
  const asked = new Map<string, Promise<Answer>>();
  function visit(url: string): Promise<Answer> {
    const answer = asked.get(url) ?? visitor.ask(url, { headers: BROWSER });
    asked.set(url, answer);
    return answer;
  }
  let pages = 0;

  for (const [name, urls] of Object.entries(listings)) {
    const local = isLoopback(visitor.origin) ? undefined : urls.find(isLoopback);
    if (local) {
      links.fault(
        `${name} links to ${quoted(local)}, which only the server itself can reach.`,
        'Tell the generator the public address: for sitewell, --public-url and --site-url.',
      );
    }
    const own = urls.filter((url) => visitor.owns(url));
    const dead: string[] = [];
    const hidden: string[] = [];
    const barred: string[] = [];
    let checked = 0;
    for (const url of sampleOf(own, SAMPLE_SIZE)) {
      const answer = await visit(url);
      if (answer.isUnknown) continue;
      checked++;
      const isMarkdownUrl = /\.md$/.test(new URL(url).pathname);
      if (isDead(answer)) dead.push(`${pathOf(url)} (${outcomeOf(answer)})`);
      else if (isMarkdownUrl && isHtml(answer)) dead.push(`${pathOf(url)} (HTML in place of Markdown)`);
      else if (isMarkdownUrl || isHtml(answer)) {
        // A Markdown copy is often noindex only so that it does not compete with its page. The page decides.
        const pageUrl = isMarkdownUrl
          ? (linkOf(answer, 'canonical') ?? url.replace(/(?:index)?\.md(?:\?.*)?$/, ''))
          : url;
        const page = await visit(pageUrl);
        if (page.status !== 200) continue;
        pages++;
        if (isNoindex(page)) hidden.push(pathOf(pageUrl));
        if (!robots.allows(pageUrl)) barred.push(pathOf(pageUrl));
      }
    }
    const unlist = 'Take them off that list and stop serving their Markdown, or lift the rule if they are public.';
    if (hidden.length > 0) noindex.fault(`${name} lists pages that are noindex: ${listed(hidden)}.`, unlist);
    if (barred.length > 0) noindex.fault(`${name} lists pages that robots.txt excludes: ${listed(barred)}.`, unlist);
    if (dead.length > 0)
      links.fault(`${name} has dead links: ${listed(dead)}.`, 'Mend them, or generate the list anew.');
    else if (checked > 0) links.ok(`The links of ${name} work (${checked} of ${urls.length} tried).`);
    else if (urls.length > 0 && !local) {
      links.advice(
        `No link of ${name} could be tried${own.length === 0 ? `: they lead to other origins, such as ${quoted(urls[0] ?? '')}` : ''}.`,
        own.length === 0 ? 'Examine that origin too.' : 'Run this again later.',
      );
    }
  }
  if (!noindex.hasFault && pages > 0) noindex.ok('No listed page that was tried is noindex or excluded by robots.txt.');
  return [...links.all, ...noindex.all];
}

/** An API endpoint refuses a bare GET, and is there all the same. */
function isDead({ status }: Answer): boolean {
  return status === 0 || (status >= 400 && status !== 400 && status !== 405 && status !== 406);
}
