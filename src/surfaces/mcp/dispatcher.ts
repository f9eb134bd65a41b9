import { SitewellError } from '../../core/errors.js';
import type { Call } from '../../core/http/gate.js';
import type { Chunk, Incoming, Reply } from '../../core/http/message.js';
import { JSON_TYPE } from '../../core/http/replies.js';
import type { McpRevision } from '../../core/mcp-revisions.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { type Message, readBatch, readMessage, revisionOf } from './envelope.js';
import { createMethods } from './methods.js';
import { CODES, invalidParams, MODERN, members, OLDEST, RpcError } from './rpc.js';
import { serverInfo } from './server-info.js';
import type { Skill } from './skills.js';

/** Answers a parsed body. Throws when the whole of it is refused, which the caller renders with `toRpcError`. */
export type Dispatcher = (body: unknown, request: Incoming, call: Call) => Reply | Promise<Reply>;

export function rpcReply(status: number, body: Reply['body']): Reply {
  return { status, headers: { 'content-type': JSON_TYPE }, body };
}

/** An unexpected error goes to the owner, and the caller gets a fixed message. */
export function toRpcError(error: unknown, call: Call): RpcError {
  if (error instanceof RpcError) return error;
  if (error instanceof SitewellError) return invalidParams(`${error.message} ${error.recovery}`, error.toJSON());
  call.report(error);
  return new RpcError(CODES.internalError, 'Internal error.');
}

export function createDispatcher(site: Site, endpoint: Endpoint, skills: () => readonly Skill[]): Dispatcher {
  const { modern, legacy } = createMethods(site, endpoint, skills);
  const modernMeta = members({ 'io.modelcontextprotocol/serverInfo': serverInfo(site) });
  const modernEnd = `,"resultType":"complete","_meta":{${modernMeta}}}}`;

  /** What follows the method's own members. Only results that no cache shares name the client. */
  function resultEnd(method: string, isModern: boolean, clientId: string | undefined): string {
    if (clientId === undefined || (method !== 'tools/call' && method !== 'initialize')) {
      return isModern ? modernEnd : '}}';
    }
    const client = members({ client_id: clientId });
    return isModern ? `,"resultType":"complete","_meta":{${modernMeta},${client}}}}` : `,"_meta":{${client}}}}`;
  }

  function answer({ id, method, params }: Message, revision: McpRevision, call: Call): [number, Chunk[]] {
    const isModern = revision === MODERN;
    const run = (isModern ? modern : legacy).get(method);
    try {
      if (!run) throw new RpcError(CODES.methodNotFound, 'Method not found.', { status: isModern ? 404 : 200 });
      const start = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{`;
      return [200, [start, run(params, revision, call), resultEnd(method, isModern, call.clientId)]];
    } catch (thrown) {
      const error = toRpcError(thrown, call);
      const uri = error.data?.uri;
      const fault = typeof uri === 'string' ? { page: uri, error: 'not_found' } : { error: String(error.code) };
      call.note({ method: run ? method : 'unknown', ...fault });
      return [error.status, [error.serialise(id)]];
    }
  }

  async function answerBatch(messages: Message[], call: Call): Promise<Reply> {
    if (messages.length > 1) await call.charge(messages.length - 1);
    const chunks = messages
      .filter(({ id }) => id !== undefined)
      .flatMap((message, index) => [index === 0 ? '[' : ',', ...answer(message, OLDEST, call)[1]]);
    return chunks.length > 0 ? rpcReply(200, [...chunks, ']']) : { status: 202, headers: {} };
  }

  return (body, request, call) => {
    if (Array.isArray(body)) return answerBatch(readBatch(body, request, endpoint.revisions), call);
    const message = readMessage(body);
    const revision = revisionOf(message, request, endpoint.revisions);
    if (message.id !== undefined) return rpcReply(...answer(message, revision, call));
    call.note({ method: 'notification' });
    return { status: 202, headers: {} };
  };
}
