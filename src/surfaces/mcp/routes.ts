import { SitewellError } from '../../core/errors.js';
import type { Call, Gate } from '../../core/http/gate.js';
import type { Handler, Incoming, Reply, Route } from '../../core/http/message.js';
import { errorReply, isRead, jsonReply, MARKDOWN_TYPE, methodNotAllowed } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { markdownBody } from '../pages/markdown.js';
import { createDispatcher, rpcReply, toRpcError } from './dispatcher.js';
import { idOf, parseBody } from './envelope.js';
import { answerPlainCall, isPlainCall, metadataCard } from './plain-rest.js';
import { CODES, RpcError } from './rpc.js';
import type { Skill } from './skills.js';

/** How much of a refused request is read to find its `id`. */
const REFUSED_BODY_BYTES = 16 * 1024;

function timed(handle: Handler): Handler {
  return async (request) => {
    const start = performance.now();
    const reply = await handle(request);
    if (reply) reply.headers['server-timing'] = `mcp;dur=${Math.round((performance.now() - start) * 100) / 100}`;
    return reply;
  };
}

/** One MCP endpoint: stateless Streamable HTTP in every revision that it speaks. */
export function mcpRoutes(
  site: Site,
  endpoint: Endpoint,
  { gate, skills }: { gate: Gate; skills: () => readonly Skill[] },
): Route[] {
  const { path, limit, plainRest } = endpoint;
  const dispatcher = lazy(() => createDispatcher(site, endpoint, skills));
  const card = lazy(() => metadataCard(site, endpoint));

  /** A refusal below the protocol, such as a limit or a foreign origin, in the form that the caller spoke. */
  function refusal(error: SitewellError, request: Incoming, body: unknown): Reply {
    if (plainRest && (isRead(request) || isPlainCall(body))) return errorReply(error);
    const code = error.status === 429 ? endpoint.limitErrorCode : CODES.invalidRequest;
    const { error: _, ...data } = error.toJSON();
    return rpcReply(
      error.status,
      new RpcError(code, `${error.message} ${error.recovery}`, { data }).serialise(idOf(body)),
    );
  }

  async function refuse(error: SitewellError, request: Incoming): Promise<Reply> {
    const read = request.method === 'POST' ? request.body(REFUSED_BODY_BYTES).then(parseBody) : undefined;
    return refusal(error, request, await read?.catch(() => undefined));
  }

  function answerOtherMethod(request: Incoming): Reply {
    if (plainRest && isRead(request) && !request.header('accept')?.includes('text/event-stream')) {
      return jsonReply(card(), 200, { vary: 'Accept' });
    }
    const message = 'This is an MCP endpoint without sessions or streams. Connect an MCP client, or POST JSON-RPC.';
    const reply = rpcReply(405, new RpcError(CODES.invalidRequest, message).serialise(undefined));
    reply.headers.allow = 'POST';
    return reply;
  }

  async function answer(request: Incoming, call: Call): Promise<Reply> {
    if (request.method !== 'POST') return answerOtherMethod(request);
    let body: unknown;
    try {
      body = parseBody(await request.body(call.maxBodyBytes));
      if (plainRest && isPlainCall(body)) return answerPlainCall(endpoint, body, call);
      const reply = dispatcher()(body, request, call);
      return reply instanceof Promise ? await reply : reply;
    } catch (thrown) {
      if (thrown instanceof SitewellError) return refusal(thrown, request, body);
      if (plainRest && isPlainCall(body)) throw thrown;
      const error = toRpcError(thrown, call);
      call.note({ error: String(error.code) });
      return rpcReply(error.status, error.serialise(idOf(body)));
    }
  }

  function homeMarkdown(request: Incoming, call: Call): Reply {
    if (!isRead(request)) return methodNotAllowed('GET, HEAD');
    const { snapshot } = site;
    const [language = ''] = snapshot.languages;
    const page = snapshot.page('/') ?? snapshot.page(`/${language}`) ?? snapshot.page(`/${language.toLowerCase()}`);
    if (!page) {
      const problem = { message: 'This site has no home page.', recovery: 'Start at /llms.txt.', status: 404 };
      throw new SitewellError('not_found', problem);
    }
    call.note({ page: page.path });
    const headers = { 'content-type': MARKDOWN_TYPE, link: `<${page.url}>; rel="canonical"` };
    return { status: 200, headers, body: markdownBody(site, page) };
  }

  const handle = timed(gate.guard({ limit, kind: 'read', refuse }, answer));
  if (!plainRest) return [{ path, handle }];
  return [
    { path, handle },
    { path: `${path}/markdown`, handle: timed(gate.guard({ limit, kind: 'read' }, homeMarkdown)) },
  ];
}
