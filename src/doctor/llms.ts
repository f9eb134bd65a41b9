import type { Finding } from '../core/diagnosis.js';
import { Findings, outcomeOf, pathOf } from './findings.js';
import { isHtml } from './reading.js';
import type { Visitor } from './visitor.js';

/** Some agents cut a longer text short. */
const MAX_CHARACTERS = 50_000;
const LINK = /\]\(<?((?:[^\s()<>]|\([^\s()]{0,200}\)){1,2000})>?(?: "[^"\n]{0,200}")?\)/g;

/** A file that lists a site's pages. */
export interface Listing {
  findings: Finding[];
  /** Absolute, each once. */
  urls: string[];
}

/** Looks beside the examined page first, since docs often live below a path. */
export async function checkLlms(visitor: Visitor, pageUrl: string): Promise<Listing & { text: string }> {
  const found = new Findings('llms-txt');
  const [, folder = ''] = new URL(pageUrl).pathname.split('/');
  let answer = await visitor.ask('/llms.txt');
  if (folder !== '' && !folder.includes('.')) {
    const own = await visitor.ask(`/${folder}/llms.txt`);
    if (own.status === 200 && !isHtml(own)) answer = own;
  }
  const none = (findings: Finding[]): Listing & { text: string } => ({ findings, urls: [], text: '' });
  const create = 'Publish /llms.txt: an H1, a summary, and a list of links to the Markdown of your pages.';
  if (answer.isUnknown) return none(found.unknown(answer));
  if (answer.status === 404 || answer.status === 410) return none(found.advice('There is no /llms.txt.', create));
  if (answer.status !== 200) {
    return none(found.fault(`/llms.txt gives ${outcomeOf(answer)}.`, 'Let everyone read it, or answer 404.'));
  }
  if (isHtml(answer)) {
    return none(
      found.fault('/llms.txt is an HTML page, which agents will take for the index.', `${create} Or answer 404.`),
    );
  }

  const { text } = answer;
  const path = pathOf(answer.url);
  const prose = text.split(/^```/m).filter((_, index) => index % 2 === 0);
  const hrefs = [...prose.join('').matchAll(LINK)].map(([, href = '']) => URL.parse(href, answer.url));
  const urls = [...new Set(hrefs.flatMap((url) => (url?.protocol.startsWith('http') ? url.href.split('#', 1) : [])))];
  if (!/^\s*# +\S/.test(text))
    found.fault(`${path} does not start with an H1.`, 'Start it with "# " and the name of the site.');
  found.charset(answer);
  if (urls.length === 0) found.advice(`${path} has no link.`, 'List your pages as "- [Title](URL): summary".');
  if (text.length > MAX_CHARACTERS) {
    found.advice(
      `${path} is longer than ${MAX_CHARACTERS.toLocaleString('en')} characters, and agents may cut it short.`,
      'Link from it to one llms.txt for each section.',
    );
  }
  if (!found.hasFault && urls.length > 0) found.ok(`${path} is well formed. Links: ${urls.length}.`);
  return { findings: found.all, urls, text };
}
