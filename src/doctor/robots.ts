import type { Finding } from '../core/diagnosis.js';
import { listed } from '../core/wording.js';
import { readRobots } from '../ingest/crawling/robots.js';
import { Findings, outcomeOf, pathOf } from './findings.js';
import { isHtml } from './reading.js';
import type { Visitor } from './visitor.js';

/** They fetch a page because a person asked. To turn away crawlers that collect training data is no fault. */
const ASSISTANTS = ['ChatGPT-User', 'Claude-User', 'Perplexity-User'];
const SEARCHERS = ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot'];
/** What RFC 9309 has crawlers read at the least. */
const MAX_ROBOTS_LENGTH = 500 * 1024;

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
  const rules = readRobots(isFile ? answer.text.slice(0, MAX_ROBOTS_LENGTH) : '');
  function allows(url: string, robot: string): boolean {
    const { pathname, search } = new URL(url);
    return rules.allowsRobot(robot, pathname + search);
  }
  const refused = (names: string[]): string[] => names.filter((name) => !allows(pageUrl, name));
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
  return { findings: found.all, allows: (url) => allows(url, '*'), sitemaps: rules.sitemaps };
}
