import type { Finding, Report } from '../core/diagnosis.js';
import { Findings, outcomeOf, pathOf, quoted } from './findings.js';
import { checkListedPages } from './listed-pages.js';
import { checkLlms } from './llms.js';
import { checkMcp } from './mcp.js';
import { checkMarkdownUrl, checkNegotiation, checkNotFound } from './negotiation.js';
import { isHtml, isLoopback, isMarkdown } from './reading.js';
import { checkRobots } from './robots.js';
import { checkSitemap } from './sitemap.js';
import { type Answer, BROWSER, type Fetch, Visitor } from './visitor.js';

export interface ExamineOptions {
  /** Makes every request, with `redirect: 'manual'`, so that it can guard each address. It must honour `signal`. */
  fetch: Fetch;
}

/** Examines a site from outside, starting at one of its pages or at its MCP endpoint. It only reads. */
export async function examine(url: string, { fetch }: ExamineOptions): Promise<Report> {
  const visitor = new Visitor(new URL(url).origin, fetch);
  const reachable = new Findings('reachable');
  let page = await visitor.ask(url, { headers: BROWSER, mayMove: true });
  const examined = page.url;
  const isEndpoint = page.status > 0 && !isPage(page) && (page.status === 405 || /\/mcp\b/.test(pathOf(examined)));
  if (isEndpoint) page = await visitor.ask('/', { headers: BROWSER });
  if (page.status === 200) reachable.ok(`${quoted(page.url)} answers.`);
  else if (!isEndpoint) reachable.fault(`${quoted(page.url)} cannot be read: ${outcomeOf(page)}.`, remedyFor(page));
  // A site without a home page may still have all the rest.
  if (page.status !== 200 && page.status !== 404 && !isEndpoint) return { url: examined, findings: reachable.all };
  if (visitor.origin.startsWith('http:') && !isLoopback(visitor.origin)) {
    reachable.advice(
      'The site is served without HTTPS.',
      'Serve it over HTTPS: hosted assistants connect to nothing else.',
    );
  }

  const [llms, robots] = await Promise.all([checkLlms(visitor, page.url), checkRobots(visitor, page.url)]);
  const sitemap = await checkSitemap(visitor, robots.sitemaps);
  const [formats, listedPages, mcp] = await Promise.all([
    checkFormats(visitor, page),
    checkListedPages(visitor, { 'llms.txt': llms.urls, [sitemap.name ?? 'sitemap']: sitemap.urls }, robots),
    checkMcp(visitor, llms.text, isEndpoint ? examined : undefined),
  ]);
  const findings = [reachable.all, formats, llms.findings, robots.findings, sitemap.findings, listedPages, mcp];
  return { url: examined, findings: findings.flat() };
}

function isPage(answer: Answer): boolean {
  return answer.status === 200 && (isHtml(answer) || isMarkdown(answer));
}

async function checkFormats(visitor: Visitor, page: Answer): Promise<Finding[]> {
  if (!isPage(page)) return [];
  // A Markdown file is rightly Markdown for browsers too.
  const isFile = /\.(?:md|txt)$/.test(new URL(page.url).pathname);
  const formats = isFile
    ? []
    : [...(await checkNegotiation(visitor, page)), ...(await checkMarkdownUrl(visitor, page))];
  return [...formats, ...(await checkNotFound(visitor))];
}

function remedyFor({ status }: Answer): string {
  if (status === 0) return 'Check the address, its DNS, its certificate and its redirects.';
  if (status === 401 || status === 403)
    return 'Let clients without a login or a browser in: a bot challenge stops agents too.';
  if (status === 429 || status === 503)
    return 'Run this again later. If it stays so, look at the rate limits and the server.';
  return status === 404 ? 'Give the address of a page that exists.' : "Look in the server's log.";
}
