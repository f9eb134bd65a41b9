import type { Finding } from '../core/diagnosis.js';
import { Findings, outcomeOf, pathOf } from './findings.js';
import { isHtml, isMarkdown, linkOf } from './reading.js';
import { type Answer, BROWSER, type Visitor } from './visitor.js';

const AGENT = { accept: 'text/markdown' };
/** What Claude Code sends: a tie, which the order decides. */
const TIE = { accept: 'text/markdown, text/html, */*' };
const REFUSAL = { accept: 'text/markdown;q=0, text/html' };
const MEND_CACHE =
  'Add the Accept header to the cache key of the CDN, or let requests that name text/markdown bypass it, and purge it.';

/** `page` is what a browser got a moment ago, so a cache in front of the site now holds the HTML. */
export async function checkNegotiation(visitor: Visitor, page: Answer): Promise<Finding[]> {
  const found = new Findings('negotiation');
  const cache = new Findings('cache');
  const path = pathOf(page.url);
  const agent = await visitor.ask(page.url, { headers: AGENT });
  if (agent.isUnknown) return found.unknown(agent);
  // Markdown is asked for first only at an address that no visitor uses, so that no cache is poisoned for them.
  const unused = new URL(page.url);
  unused.searchParams.set('sitewell-doctor', crypto.randomUUID());
  const agentFirst = await visitor.ask(unused.href, { headers: AGENT });
  const markdown = [agent, agentFirst].find(isMarkdown);

  if (isMarkdown(page)) {
    return cache.fault(
      `A browser gets Markdown at ${path}.`,
      `Serve HTML unless Accept prefers Markdown. ${MEND_CACHE}`,
    );
  }
  if (!markdown) {
    if (agent.status === 0 || agent.status >= 500) {
      return found.fault(
        `${path} fails when Markdown is asked for: ${outcomeOf(agent)}.`,
        'Answer "Accept: text/markdown" with Markdown, or else with the HTML.',
      );
    }
    return found.advice(
      `${path} does not answer "Accept: text/markdown" with Markdown.`,
      'Serve the main content as text/markdown when Accept prefers it: agents then read far fewer tokens.',
    );
  }

  if (isHtml(markdown)) found.fault(`The Markdown of ${path} is HTML under another type.`, 'Convert the body too.');
  found.charset(markdown);
  if (isMarkdown(await visitor.ask(unused.href, { headers: BROWSER }))) {
    cache.fault(
      `A browser gets Markdown at ${path} once an agent has asked for it.`,
      `Send negotiated Markdown with "Cache-Control: private". ${MEND_CACHE}`,
    );
  }
  if (!isMarkdown(agent)) cache.fault(`An agent gets the cached HTML of ${path} in place of its Markdown.`, MEND_CACHE);
  if (!cache.hasFault) await checkWeights(visitor, unused.href, found);
  checkHeaders(page, markdown, cache);
  if (!found.hasFault) found.ok(`${path} answers "Accept: text/markdown" with Markdown.`);
  if (!cache.hasFault) cache.ok('Browsers and agents each get their own format, in either order.');
  return [...found.all, ...cache.all];
}

async function checkWeights(visitor: Visitor, url: string, found: Findings): Promise<void> {
  if (isMarkdown(await visitor.ask(url, { headers: REFUSAL }))) {
    found.fault(
      `A client that refuses Markdown ("${REFUSAL.accept}") gets it.`,
      'Parse Accept and compare the weights. Do not search it for a substring.',
    );
  }
  const tie = await visitor.ask(url, { headers: TIE });
  if (tie.status === 200 && !isMarkdown(tie)) {
    found.advice(
      `"Accept: ${TIE.accept}", which coding agents send, gets HTML.`,
      'On equal weights, serve the type that is listed first.',
    );
  }
}

function checkHeaders(html: Answer, markdown: Answer, cache: Findings): void {
  const varies = ({ headers }: Answer): boolean => /(?:^|,)\s*(?:accept|\*)\s*(?:,|$)/i.test(headers.get('vary') ?? '');
  const unvaried = [...(varies(html) ? [] : ['HTML']), ...(varies(markdown) ? [] : ['Markdown'])];
  if (unvaried.length > 0) {
    cache.fault(
      `"Vary: Accept" is missing on the ${unvaried.join(' and the ')}, so a cache may hand out the wrong format.`,
      'Send "Vary: Accept" with both formats.',
    );
  }
  const [htmlTag, markdownTag] = [html, markdown].map(({ headers }) => headers.get('etag')?.replace(/^W\//, ''));
  if (htmlTag && htmlTag === markdownTag) {
    cache.fault('The HTML and the Markdown have the same ETag.', 'Give each format an ETag of its own.');
  }
  const control = markdown.headers.get('cache-control') ?? '';
  if (!cache.hasFault && /public|max-?age=0*[1-9]/i.test(control) && !/private|no-store|no-cache/i.test(control)) {
    cache.advice(
      'Shared caches may store the negotiated Markdown, and common CDNs ignore "Vary".',
      'Send it with "Cache-Control: private", unless your CDN has Accept in its cache key.',
    );
  }
}

/** An address of its own, which needs no header and which any cache can hold. */
export async function checkMarkdownUrl(visitor: Visitor, page: Answer): Promise<Finding[]> {
  const found = new Findings('markdown-url');
  const announced = linkOf(page, 'alternate', 'text/markdown');
  const { pathname } = new URL(page.url);
  const guessed = `${visitor.origin}${pathname.replace(/(?:\.html?|\/)$/, '') || '/index'}.md`;
  const answer = await visitor.ask(announced ?? guessed);
  if (answer.isUnknown) return found.unknown(answer);
  const path = pathOf(announced ?? guessed);
  if (answer.status !== 200 || isHtml(answer)) {
    const outcome = answer.status === 200 ? 'HTML' : outcomeOf(answer);
    return announced
      ? found.fault(`The page names ${path} as its Markdown, which gives ${outcome}.`, 'Serve it, or remove the link.')
      : found.advice(`There is no Markdown at ${path}.`, 'Serve each page as Markdown at its path with ".md" added.');
  }
  found.charset(answer);
  if (!announced) {
    found.advice(
      'The page does not point to its Markdown.',
      `Add <link rel="alternate" type="text/markdown" href="${path}"> to its head, or the same as a Link header.`,
    );
  }
  return found.hasFault ? found.all : found.ok(`The page's Markdown is at ${path}.`);
}

export async function checkNotFound(visitor: Visitor): Promise<Finding[]> {
  const found = new Findings('not-found');
  const answer = await visitor.ask(`/sitewell-doctor-${crypto.randomUUID()}`, { headers: BROWSER });
  if (answer.isUnknown) return found.unknown(answer);
  if (answer.status === 404 || answer.status === 410) return found.ok(`A missing page gives HTTP ${answer.status}.`);
  return found.advice(
    `A missing page gives ${outcomeOf(answer)}, so agents cannot tell it from a real one.`,
    'Answer unknown addresses with HTTP 404.',
  );
}
