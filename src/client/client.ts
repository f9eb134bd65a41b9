import { parseObject, requestJson, SiteError, type TransportOptions } from './transport.js';
import type { Citation, Fields, Fragment, SearchResult, SiteDescription, Tool, WholeDocument } from './types.js';

export interface ClientOptions extends TransportOptions {
  /** Another address of the same site. */
  baseUrl?: string | undefined;
}

export interface Client {
  /** The MCP tools that `call` takes. */
  tools: Tool[];
  search(query: string, options?: { language?: string; section?: string; limit?: number }): Promise<SearchResult>;
  /** A whole page, checked against its hash, or with `#anchor` one section. */
  read(id: string): Promise<WholeDocument>;
  /** A whole level of the site's tree. */
  browse(path?: string, options?: { language?: string }): Promise<Fields>;
  /** Whether the page still says exactly this at this range. */
  verify(citation: Citation): Promise<boolean>;
  /** One call of a REST operation or MCP tool, with no cursor followed. */
  call<Result = Fields>(name: string, input?: Fields): Promise<Result>;
}

const LARGEST_FRAGMENT = 40_000;
const FIRST_STATELESS_REVISION = '2026-07-28';

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function callTool(
  url: string,
  revision: string,
  name: string,
  input: Fields,
  options: TransportOptions,
): Promise<Fields> {
  const headers: Record<string, string> = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    'mcp-protocol-version': revision,
  };
  const params: Fields = { name, arguments: input };
  if (revision >= FIRST_STATELESS_REVISION) {
    Object.assign(headers, { 'mcp-method': 'tools/call', 'mcp-name': name });
    params._meta = {
      'io.modelcontextprotocol/protocolVersion': revision,
      'io.modelcontextprotocol/clientCapabilities': {},
    };
  }
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
  const reply = await requestJson(url, { method: 'POST', headers, body }, options);
  const result = reply.result as { isError?: boolean; content?: { text?: string }[] } | undefined;
  const value = parseObject(result?.content?.[0]?.text ?? '');
  if (!value) throw new SiteError({ error: 'The reply holds no tool result.', code: 'bad_reply' });
  if (result?.isError) throw new SiteError(value);
  return value;
}

export function connectTo(site: SiteDescription, options: ClientOptions = {}): Client {
  const base = (options.baseUrl ?? site.url).replace(/\/+$/, '');
  const tools = site.endpoints.flatMap((endpoint) => endpoint.tools);

  async function call<Result = Fields>(name: string, input: Fields = {}): Promise<Result> {
    if (Object.hasOwn(site.rest, name)) {
      const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== null);
      const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
      return (await requestJson(`${base}${site.rest[name]}?${query}`, {}, options)) as Result;
    }
    const endpoint = site.endpoints.find((candidate) => candidate.tools.some((tool) => tool.name === name));
    if (endpoint) return (await callTool(base + endpoint.path, endpoint.revision, name, input, options)) as Result;
    const recovery = `Use one of: ${tools.map((tool) => tool.name).join(', ')}.`;
    throw new SiteError({ error: `There is no tool named ${name}.`, code: 'unknown_tool', recovery });
  }

  /** Every part of a result. Starts again, twice at most, when the content changes between two parts. */
  async function allParts<Part extends { nextCursor?: unknown }>(
    name: string,
    input: Fields,
    restarts = 2,
  ): Promise<[Part, ...Part[]]> {
    const parts: [Part, ...Part[]] = [await call<Part>(name, input)];
    const seen = new Set<unknown>();
    try {
      for (let cursor = parts[0].nextCursor; cursor; cursor = parts.at(-1)?.nextCursor) {
        if (seen.has(cursor)) throw new SiteError({ error: 'The site repeated a cursor.', code: 'bad_reply' });
        seen.add(cursor);
        parts.push(await call<Part>(name, { ...input, cursor }));
      }
      return parts;
    } catch (error) {
      const changed = error instanceof SiteError && error.code === 'invalid_cursor';
      if (changed && restarts > 0) return allParts(name, input, restarts - 1);
      throw error;
    }
  }

  async function read(id: string): Promise<WholeDocument> {
    const parts = await allParts<Fragment>('fetch', { id, maxChars: LARGEST_FRAGMENT });
    const { id: path, title, url, contentHash, metadata, range: first } = parts[0];
    const text = parts.map((part) => part.text).join('');
    const verified = (await sha256(text)) === contentHash;
    if (!verified && !/#./.test(id)) {
      throw new SiteError({
        error: `The text of ${path} does not match its contentHash.`,
        code: 'hash_mismatch',
        recovery: 'Do not quote it: something between you and the site changed it. Read it again.',
      });
    }
    const range = { start: first.start, end: parts.at(-1)?.range.end ?? first.end };
    return { id: path, title, url, text, contentHash, range, metadata, verified };
  }

  async function browse(path?: string, { language }: { language?: string } = {}): Promise<Fields> {
    const parts = await allParts<Fields>('browse', { path, language });
    return { ...parts[0], entries: parts.flatMap((part) => part.entries), nextCursor: null };
  }

  async function verify({ id, text, range, contentHash }: Citation): Promise<boolean> {
    const page = await read(id.replace(/#.*/s, ''));
    return page.contentHash === contentHash && [...page.text].slice(range.start, range.end).join('') === text;
  }

  return { tools, search: (query, rest) => call('search', { ...rest, query }), read, browse, verify, call };
}
