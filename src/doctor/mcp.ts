import type { Finding } from '../core/diagnosis.js';
import { parseFields, toFields } from '../core/fields.js';
import { MCP_REVISIONS } from '../core/mcp-revisions.js';
import { listed } from '../core/wording.js';
import { Findings, pathOf, quoted } from './findings.js';
import { type Attempt, describeReply, type Reply, tryRevision, withSession } from './mcp-session.js';
import { checkOauth } from './oauth.js';
import { arrayOf, isLoopback } from './reading.js';
import type { Answer, Visitor } from './visitor.js';

const USUAL_PATHS = ['/mcp', '/api/mcp'];
const MAX_ENDPOINTS = 3;

interface Endpoint {
  url: string;
  /** The server card or the user says that it is one. Any other is only a guess. */
  isNamed?: boolean;
  /** The revisions that its server card promises. */
  promised: unknown[];
}

/** `given` is the examined address, when that may be an endpoint itself. */
export async function checkMcp(visitor: Visitor, llmsText: string, given?: string): Promise<Finding[]> {
  const found = new Findings('mcp');
  const endpoints = await findEndpoints(visitor, llmsText, given);
  const open: string[] = [];
  for (const endpoint of endpoints.filter(({ url }) => visitor.owns(url)).slice(0, MAX_ENDPOINTS)) {
    if (await checkEndpoint(visitor, endpoint, found)) open.push(endpoint.url);
  }
  const elsewhere = endpoints.find(({ url }) => !visitor.owns(url));
  if (elsewhere && isLoopback(elsewhere.url) && !isLoopback(visitor.origin)) {
    found.fault(
      `The server card names ${quoted(elsewhere.url)}, which only the server itself can reach.`,
      'Name the public address: for sitewell, with --public-url.',
    );
  } else if (elsewhere) {
    found.advice(`The server card names ${quoted(elsewhere.url)}, on another origin.`, 'Examine that address too.');
  }
  if (found.all.length === 0) {
    found.advice(
      `No MCP server was found at ${USUAL_PATHS.join(' or ')}, in a server card or in llms.txt.`,
      'Offer search and reading over MCP, so that an assistant finds a passage in one call.',
    );
  }
  return open.length > 0 ? [...found.all, ...(await checkOauth(visitor, open))] : found.all;
}

async function findEndpoints(visitor: Visitor, llmsText: string, given?: string): Promise<Endpoint[]> {
  const card = await visitor.ask('/.well-known/mcp/server-card.json');
  const remotes = arrayOf(card.status === 200 && parseFields(card.text)?.remotes).map(toFields);
  const carded = remotes.flatMap((remote): Endpoint[] => {
    const url = typeof remote.url === 'string' && remote.type !== 'sse' && URL.parse(remote.url, card.url)?.href;
    return url ? [{ url, isNamed: true, promised: arrayOf(remote.supportedProtocolVersions) }] : [];
  });
  // A page about MCP may have such an address too, so these are only tried.
  const mentioned = (llmsText.match(/https?:\/\/[^\s<>()`"]{1,200}\/mcp(?![\w./-])/g) ?? []).filter((url) =>
    visitor.owns(url),
  );
  const others = [...USUAL_PATHS.map((path) => visitor.origin + path), ...mentioned];
  const all = [
    ...(given ? [carded.find(({ url }) => url === given) ?? { url: given, isNamed: true, promised: [] }] : []),
    ...carded,
    ...others.map((url) => ({ url, promised: [] })),
  ].slice(0, 20);
  return all.filter(({ url }, index) => all.findIndex((other) => other.url === url) === index);
}

/** True when it serves anonymous clients. */
async function checkEndpoint(visitor: Visitor, endpoint: Endpoint, found: Findings): Promise<boolean> {
  const { url, promised } = endpoint;
  const path = pathOf(url);
  const attempts = new Map<string, Attempt>();
  for (const revision of MCP_REVISIONS) {
    attempts.set(revision, await tryRevision(visitor, url, revision));
    // Neither era answers in JSON-RPC: the other revisions would fare no better.
    const tried = [...attempts.values()];
    if (tried.length === 2 && tried.every((attempt) => attempt.outcome === 'broken' && attempt.step !== 'tools/list')) {
      explainSilence(endpoint, (tried[1] as Attempt & { reply: Reply }).reply, found);
      return false;
    }
  }
  const having = (outcome: Attempt['outcome']): string[] =>
    MCP_REVISIONS.filter((name) => attempts.get(name)?.outcome === outcome);
  const [working, declined] = [having('works'), having('declined')];
  for (const [revision, attempt] of attempts) {
    if (attempt.outcome !== 'broken') continue;
    if (attempt.reply.answer.isUnknown) found.unknown(attempt.reply.answer);
    else if (
      attempt.step === 'server/discover' &&
      attempt.reply.answer.status < 500 &&
      attempt.reply.answer.status >= 400
    ) {
      // Servers from before that revision refuse it in many ways, and clients then fall back.
      declined.unshift(revision);
    } else {
      found.fault(
        `${path} fails ${attempt.step} in ${revision}: ${describeReply(attempt.reply)}.`,
        attempt.reply.answer.status === 404
          ? 'Keep no sessions, or send all requests of a session to one replica.'
          : "Look in the server's log, and let the CDN pass POST bodies and the Mcp-* headers unchanged.",
      );
    }
  }
  const unkept = declined.filter((revision) => promised.includes(revision));
  if (unkept.length > 0) {
    found.fault(
      `${path} refuses ${listed(unkept)}, which its server card promises.`,
      'Let the CDN pass the MCP-Protocol-Version and Mcp-* headers, or correct the card.',
    );
  } else if (declined.length === MCP_REVISIONS.length) {
    found.fault(`${path} accepts no current revision of MCP.`, 'Update its MCP library, and use Streamable HTTP.');
  } else if (declined.length > 0) {
    found.advice(
      `${path} does not speak ${listed(declined)}.`,
      'Serve those too: some clients know only one revision.',
    );
  }
  const works = [...attempts.values()].find((attempt) => attempt.outcome === 'works');
  if (!works) return false;
  found.ok(`${path} works in ${listed(working)}. Tools: ${works.tools.length}.`);
  checkSchemas(path, works.tools, found);
  const revision = working.find((name) => name !== MCP_REVISIONS[0]);
  if (revision) await checkLeniency(visitor, url, revision, found);
  return true;
}

function explainSilence({ url, isNamed }: Endpoint, reply: Reply, found: Findings): void {
  const { answer } = reply;
  const path = pathOf(url);
  if (answer.isUnknown && (isNamed || answer.status === 429)) found.unknown(answer);
  else if (answer.status === 401 && answer.headers.has('www-authenticate')) {
    found.advice(`${path} asks for a login, so it was not examined.`, 'Let agents read public content without one.');
  } else if (isNamed || reply.error) {
    found.fault(`${path} does not answer as an MCP server: ${describeReply(reply)}.`, remedyForSilence(answer));
  }
}

function remedyForSilence({ status }: Answer): string {
  if (status >= 300 && status < 400)
    return 'Answer at this very address: clients drop the body of a POST at such a redirect.';
  if (status !== 403) return 'Route POST requests for it to the MCP server, or stop naming it.';
  return "Exempt it from the CDN's bot challenge, and have the server accept this host (for sitewell, --public-url).";
}

function checkSchemas(path: string, tools: unknown[], found: Findings): void {
  const rejected = tools.map(toFields).filter((tool) => {
    const schema = toFields(tool.inputSchema);
    return schema.type !== 'object' || ['anyOf', 'oneOf', 'allOf', '$defs', '$ref'].some((key) => key in schema);
  });
  if (rejected.length === 0) return;
  const names = rejected.map((tool) => (typeof tool.name === 'string' ? quoted(tool.name) : 'one without a name'));
  found.advice(
    `Some clients skip these tools of ${path} for their input schemas: ${listed(names)}.`,
    'Give each a flat schema of type "object", without $ref, $defs or a union.',
  );
}

async function checkLeniency(visitor: Visitor, url: string, revision: string, found: Findings): Promise<void> {
  const isRefused = ({ result, answer }: Reply): boolean => !result && !answer.isUnknown;
  if (await withSession(visitor, url, { revision, headers: { accept: '*/*' } }, isRefused)) {
    found.advice(`${pathOf(url)} refuses "Accept: */*", which some clients send.`, 'Do not enforce the Accept header.');
  }
  const twin = new URL(url);
  twin.pathname = twin.pathname.endsWith('/') ? twin.pathname.slice(0, -1) : `${twin.pathname}/`;
  if (await withSession(visitor, twin.href, { revision }, isRefused)) {
    found.advice(
      `${pathOf(twin.href)} does not work.`,
      'Answer with and without the trailing slash: people type both.',
    );
  }
}
