import { type Fields, isFields } from '../../core/fields.js';
import type { Incoming } from '../../core/http/message.js';
import type { McpRevision } from '../../core/mcp-revisions.js';
import { CODES, MODERN, OLDEST, type RequestId, RpcError } from './rpc.js';

const MAX_BATCH = 50;
const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';
const NAME_PARAMS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A request, or without `id` a notification or a client's response, which need no answer. */
export interface Message {
  id: RequestId | undefined;
  method: string;
  params: Fields;
}

function badRequest(code: number, message: string, data?: Fields): RpcError {
  return new RpcError(code, message, { status: 400, data });
}

export function parseBody(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw badRequest(CODES.parseError, 'The body is not JSON in UTF-8.');
  }
}

export function idOf(body: unknown): RequestId | undefined {
  const id = isFields(body) ? body.id : undefined;
  return typeof id === 'string' || Number.isSafeInteger(id) ? (id as RequestId) : undefined;
}

export function readMessage(body: unknown): Message {
  if (isFields(body) && body.jsonrpc === '2.0') {
    const { method, params = {} } = body;
    const id = idOf(body);
    if (typeof method === 'string' && isFields(params) && id === body.id) return { id, method, params };
    if (method === undefined && ('result' in body ? id !== undefined : isFields(body.error))) {
      return { id: undefined, method: '', params: {} };
    }
  }
  throw badRequest(
    CODES.invalidRequest,
    'Not a JSON-RPC message. Send {"jsonrpc": "2.0", "id": a string or integer, "method": a string, "params": an object}.',
  );
}

function claimsModern({ params: { _meta } }: Message): boolean {
  return isFields(_meta) && VERSION_KEY in _meta;
}

function unsupported(requested: string, supported: readonly McpRevision[], message?: string): RpcError {
  return badRequest(CODES.unsupportedVersion, message ?? 'Unsupported protocol version.', { supported, requested });
}

function headerRevision(header: string | undefined, supported: readonly McpRevision[]): McpRevision {
  const revision = (header ?? OLDEST) as McpRevision;
  if (supported.includes(revision)) return revision;
  throw unsupported(revision, supported, header ? undefined : 'The MCP-Protocol-Version header is required.');
}

/** Undefined for a value that is marked as base64 and is not. */
function decodeHeader(value: string | undefined): string | undefined {
  if (!value?.startsWith('=?base64?') || !value.endsWith('?=')) return value;
  const encoded = value.slice(9, -2);
  try {
    const bytes = atob(encoded);
    return btoa(bytes) === encoded ? utf8.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))) : undefined;
  } catch {
    return undefined;
  }
}

function mismatch(header: string, mirrored: string): RpcError {
  return badRequest(CODES.headerMismatch, `The ${header} header must be present and equal ${mirrored}.`);
}

function checkModern({ method, params }: Message, request: Incoming, supported: readonly McpRevision[]): void {
  const meta = isFields(params._meta) ? params._meta : {};
  const version = meta[VERSION_KEY];
  if (typeof version !== 'string' || !isFields(meta[CAPABILITIES_KEY])) {
    throw badRequest(CODES.invalidParams, `params._meta needs "${VERSION_KEY}" and "${CAPABILITIES_KEY}".`);
  }
  if (request.header('mcp-protocol-version') !== version) throw mismatch('MCP-Protocol-Version', 'the one in _meta');
  if (version !== MODERN || !supported.includes(MODERN)) throw unsupported(version, supported);
  if (request.header('mcp-method') !== method) throw mismatch('Mcp-Method', 'the method');
  const nameParam = NAME_PARAMS.get(method);
  if (nameParam && decodeHeader(request.header('mcp-name')) !== params[nameParam]) {
    throw mismatch('Mcp-Name', `params.${nameParam}`);
  }
}

/** The revision that a single message speaks. For `initialize` it is the one to answer with. */
export function revisionOf(message: Message, request: Incoming, supported: readonly McpRevision[]): McpRevision {
  const header = request.header('mcp-protocol-version');
  if (header === MODERN || claimsModern(message)) {
    if (message.id !== undefined) checkModern(message, request, supported);
    return MODERN;
  }
  if (message.method !== 'initialize') return headerRevision(header, supported);
  const asked = message.params.protocolVersion;
  const legacy = supported.filter((revision) => revision !== MODERN);
  const agreed = legacy.find((revision) => revision === asked) ?? legacy[0];
  if (!agreed) throw unsupported(typeof asked === 'string' ? asked : OLDEST, supported);
  return agreed;
}

export function readBatch(body: unknown[], request: Incoming, supported: readonly McpRevision[]): Message[] {
  const refuse = (message: string): RpcError => badRequest(CODES.invalidRequest, message);
  if (!supported.includes(OLDEST) || (request.header('mcp-protocol-version') ?? OLDEST) !== OLDEST) {
    throw refuse(`Only revision ${OLDEST} has batches. Send each message in a request of its own.`);
  }
  if (body.length === 0 || body.length > MAX_BATCH) throw refuse(`A batch holds 1 to ${MAX_BATCH} messages.`);
  const messages = body.map(readMessage);
  if (messages.some((message) => message.method === 'initialize' || claimsModern(message))) {
    throw refuse(`Neither initialize nor a message of revision ${MODERN} can be batched.`);
  }
  return messages;
}
