import { type Fields, isFields, parseFields, toFields } from '../core/fields.js';
import { MCP_REVISIONS } from '../core/mcp-revisions.js';
import { VERSION } from '../core/version.js';
import { outcomeOf, quoted } from './findings.js';
import { arrayOf, isHtml } from './reading.js';
import type { Answer, Visitor } from './visitor.js';

const CLIENT = { name: 'sitewell-doctor', version: VERSION };
const ID = 1;

export interface Reply {
  answer: Answer;
  result?: Fields;
  error?: Fields;
}

export type Attempt =
  | { outcome: 'works'; tools: unknown[] }
  /** The server turned the revision down, as it may. */
  | { outcome: 'declined' }
  | { outcome: 'broken'; step: string; reply: Reply };

async function post(visitor: Visitor, url: string, message: object, headers: Record<string, string>): Promise<Reply> {
  const answer = await visitor.ask(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', ...message }),
    isEnough: (event) => replyInStream(event) !== undefined,
  });
  const body = answer.type === 'text/event-stream' ? replyInStream(answer.text) : parseFields(answer.text);
  if (body?.jsonrpc !== '2.0') return { answer };
  const result = body.id === ID && isFields(body.result) ? body.result : undefined;
  return { answer, result, error: isFields(body.error) ? body.error : undefined };
}

function replyInStream(text: string): Fields | undefined {
  for (const event of text.split(/\r?\n\r?\n/)) {
    const data = event.split(/\r?\n/).filter((line) => line.startsWith('data:'));
    const message = data.length > 0 ? parseFields(data.map((line) => line.slice(5)).join('\n')) : undefined;
    if (message && message.method === undefined) return message;
  }
  return undefined;
}

/** Opens a session of the 2025 revisions, lets `use` work in it, and ends it if the server keeps one. */
export async function withSession<Result>(
  visitor: Visitor,
  url: string,
  options: { revision?: string; headers?: Record<string, string> },
  use: (opened: Reply, headers: Record<string, string>) => Result | Promise<Result>,
): Promise<Result> {
  const { revision = MCP_REVISIONS[1], headers: extra = {} } = options;
  const params = { protocolVersion: revision, capabilities: {}, clientInfo: CLIENT };
  const opened = await post(visitor, url, { id: ID, method: 'initialize', params }, extra);
  const session = opened.answer.headers.get('mcp-session-id');
  const headers: Record<string, string> = session ? { 'mcp-session-id': session } : {};
  if (revision !== '2025-03-26') headers['mcp-protocol-version'] = revision;
  const result = await use(opened, headers);
  if (session) await visitor.ask(url, { method: 'DELETE', headers });
  return result;
}

/** Connects as a client of that revision does, and lists the tools. It calls none. */
export async function tryRevision(visitor: Visitor, url: string, revision: string): Promise<Attempt> {
  if (revision === MCP_REVISIONS[0]) return tryStateless(visitor, url, revision);
  return withSession(visitor, url, { revision }, async (opened, headers): Promise<Attempt> => {
    const agreed = opened.result?.protocolVersion;
    if (typeof agreed !== 'string') return refusal('initialize', opened);
    if (agreed !== revision) return { outcome: 'declined' };
    await post(visitor, url, { method: 'notifications/initialized' }, headers);
    return listTools(opened, () => post(visitor, url, { id: ID, method: 'tools/list' }, headers));
  });
}

async function tryStateless(visitor: Visitor, url: string, revision: string): Promise<Attempt> {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': {},
    'io.modelcontextprotocol/clientInfo': CLIENT,
  };
  const call = (method: string): Promise<Reply> =>
    post(
      visitor,
      url,
      { id: ID, method, params: { _meta } },
      { 'mcp-protocol-version': revision, 'mcp-method': method },
    );
  const opened = await call('server/discover');
  if (!opened.result) return refusal('server/discover', opened);
  if (!arrayOf(opened.result.supportedVersions).includes(revision)) return { outcome: 'declined' };
  return listTools(opened, () => call('tools/list'));
}

function refusal(step: string, reply: Reply): Attempt {
  const { status } = reply.answer;
  const isOrderly = reply.error !== undefined && (status === 200 || status === 400 || status === 404);
  return isOrderly ? { outcome: 'declined' } : { outcome: 'broken', step, reply };
}

async function listTools(opened: Reply, list: () => Promise<Reply>): Promise<Attempt> {
  if (!toFields(opened.result?.capabilities).tools) return { outcome: 'works', tools: [] };
  const reply = await list();
  const tools = reply.result?.tools;
  return Array.isArray(tools) ? { outcome: 'works', tools } : { outcome: 'broken', step: 'tools/list', reply };
}

export function describeReply({ answer, error }: Reply): string {
  if (typeof error?.message === 'string') return `${outcomeOf(answer)}, "${quoted(error.message)}"`;
  if (answer.status !== 200) return outcomeOf(answer);
  return isHtml(answer) ? 'an HTML page' : 'no valid result';
}
