import { MCP_REVISIONS } from '../../src/core/mcp-revisions.js';

export const MODERN = MCP_REVISIONS[0];

/** A home page, a guide and a course whose modules fill more than one page of a list. */
export const MCP_FILES: Record<string, string> = {
  'index.md': '# Harbour school\n\nLearn to sail.\n',
  'guide/knots.md': '# Knots\n\nA bowline makes a fixed loop. "Größe" \\ 𝄞 \u2028 stays as it is.\n',
  ...Object.fromEntries(
    Array.from({ length: 105 }, (_, index) => [
      `courses/sailing/${index + 1}-lesson-${index + 1}.md`,
      `# Lesson ${index + 1}\n\nTrim the mainsail.\n`,
    ]),
  ),
};

export const MCP_CONFIG = { limits: { read: 'off' }, profiles: { courses: { root: '/courses' }, website: {} } };

/** A request as a client of that revision sends it. */
export function mcpRequest(revision: string, method: string, params: Record<string, unknown> = {}) {
  const headers: Record<string, string> = { 'content-type': 'application/json', 'mcp-protocol-version': revision };
  if (revision !== MODERN) return { headers, body: { jsonrpc: '2.0', id: 7, method, params } };
  const name = params.name ?? params.uri;
  if (typeof name === 'string') headers['mcp-name'] = `=?base64?${Buffer.from(name).toString('base64')}?=`;
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return {
    headers: { ...headers, 'mcp-method': method },
    body: { jsonrpc: '2.0', id: 7, method, params: { ...params, _meta } },
  };
}

/** A header set to undefined is left out. Text and bytes are sent as they are. */
export async function post(
  url: string,
  { body, headers = {} }: { body: unknown; headers?: Record<string, string | undefined> },
) {
  const response = await fetch(url, {
    method: 'POST',
    headers: Object.entries(headers).filter(([, value]) => value !== undefined) as [string, string][],
    body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, json: text ? JSON.parse(text) : undefined };
}
