import http, {
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { readAtMost } from '../../core/http/bounded.js';
import { TEXT_TYPE } from '../../core/http/replies.js';
import { decodePath } from '../../core/paths.js';
import { applyDecoration, type Decoration, editableEncoding, mayWantPage } from './decoration.js';
import { bareHostname, createTranslator, type HostChoice } from './headers.js';
import { isFalseOAuthMetadata, isMetadata, MAX_METADATA_BYTES, METADATA_DOCUMENT } from './oauth-metadata.js';

export interface ProxyOptions {
  /** The only place that is ever connected to. A path in it is ignored. */
  origin: string;
  publicUrl: string;
  /** The `Host` to send. By default a domain gets its own name, and an address or one-word name the public one. */
  host?: HostChoice;
  /** How long the origin may stay silent before its reply starts. The default allows for long polling. */
  timeoutSeconds?: number;
  /** Takes the decoded path of a GET or HEAD request. Applied when the reply is HTML. */
  decorate?(path: string): Decoration | undefined;
}

export interface ReverseProxy {
  forward(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

const REFUSALS = {
  404: 'Not found.',
  502: 'The site cannot be reached.',
  504: 'The site did not answer in time.',
  508: 'The site sends its requests back to this server. Point sitewell at the origin, not at the public address.',
};
type Refusal = keyof typeof REFUSALS;

class SilenceError extends Error {}

const refusalFor = (error: unknown): Refusal => (error instanceof SilenceError ? 504 : 502);

function refuse(response: ServerResponse, status: Refusal): void {
  if (response.headersSent) return;
  response.writeHead(status, { 'content-type': TEXT_TYPE, 'cache-control': 'no-store' }).end(`${REFUSALS[status]}\n`);
}

function responseHead(status: number, headers: OutgoingHttpHeaders): Buffer {
  const lines = Object.entries(headers).flatMap(([name, value]) => [value].flat().map((one) => `${name}: ${one}\r\n`));
  return Buffer.from(`HTTP/1.1 ${status} ${http.STATUS_CODES[status] ?? ''}\r\n${lines.join('')}\r\n`, 'latin1');
}

/** The path and query. A request line may name another host, which is never used or passed on. */
function targetOf({ url = '/' }: IncomingMessage): string {
  return url === '*' ? url : url.replace(/^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*)?\/?/i, '/');
}

/** Stands in front of one site, which works as before. */
export function createProxy(options: ProxyOptions): ReverseProxy {
  const origin = new URL(options.origin);
  const hostname = bareHostname(origin);
  const transport = origin.protocol === 'https:' ? https : http;
  const agent = new transport.Agent({ keepAlive: true });
  const translator = createTranslator(origin, options.publicUrl, options.host);
  const tunnels = new Set<Duplex>();

  function open(request: IncomingMessage, headers: OutgoingHttpHeaders): ClientRequest {
    const upstream = transport.request({
      agent,
      hostname,
      port: origin.port,
      // The certificate is the origin's, whichever `Host` is sent.
      servername: isIP(hostname) ? '' : hostname,
      method: request.method,
      path: targetOf(request),
      headers,
      timeout: (options.timeoutSeconds ?? 120) * 1000,
      maxHeaderSize: 128 * 1024,
    });
    upstream.once('timeout', () => upstream.destroy(new SilenceError()));
    // An event stream may rest for as long as it likes.
    upstream.once('response', () => upstream.setTimeout(0));
    return upstream;
  }

  function relay(request: IncomingMessage, response: ServerResponse): void {
    const path = decodePath(targetOf(request).replace(/\?.*/s, ''));
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const decoration = isRead && mayWantPage(request) ? options.decorate?.(path) : undefined;
    const headers = translator.toOrigin(request);
    if (decoration?.headHtml) headers['accept-encoding'] = editableEncoding(request);
    const wantsMetadata = request.method === 'GET' && METADATA_DOCUMENT.test(path);
    if (wantsMetadata) headers['accept-encoding'] = 'identity';
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    const upstream = open(request, headers);

    async function answer(reply: IncomingMessage): Promise<void> {
      if (isFalseOAuthMetadata(path, reply)) {
        upstream.destroy();
        refuse(response, 404);
        return;
      }
      const replyHeaders = translator.toVisitor(reply);
      if (wantsMetadata && reply.statusCode === 200) {
        const body = await readAtMost(reply, MAX_METADATA_BYTES);
        if (body && isMetadata(body)) response.writeHead(200, replyHeaders).end(body);
        else refuse(response, 404);
        return;
      }
      const edits = decoration ? applyDecoration(decoration, reply, replyHeaders) : [];
      response.writeHead(reply.statusCode ?? 502, reply.statusMessage, replyHeaders);
      if (!reply.headers['content-length']) response.flushHeaders();
      const isEmpty = request.method === 'HEAD' || reply.statusCode === 304;
      // On a failure the pipeline cuts the connection, so that a part is never taken for the whole.
      if (edits.length > 0 && !isEmpty) pipeline([reply, ...edits, response], () => {});
      else reply.on('error', () => response.destroy()).pipe(response);
    }

    // Node reads some status lines that it refuses to write.
    upstream.once('response', (reply) => answer(reply).catch(() => response.destroy()));
    upstream.on('error', (error: NodeJS.ErrnoException) => {
      // The origin may close an idle connection just as it is used again. Only a read is safe to repeat.
      const wasStale = upstream.reusedSocket && error.code === 'ECONNRESET' && isRead && !hasBody;
      if (wasStale && !response.headersSent && !response.destroyed) relay(request, response);
      else refuse(response, refusalFor(error));
    });
    response.once('close', () => {
      if (!response.writableFinished || !upstream.writableFinished) upstream.destroy();
    });
    if (!hasBody) upstream.end();
    // What the origin no longer wants is discarded, so that the visitor gets to read its reply.
    else request.pipe(upstream).once('close', () => request.unpipe().resume());
  }

  function tunnel(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    refuseUpgrade: (status: Refusal) => void,
  ): void {
    const { 'content-length': _length, 'transfer-encoding': _framing, ...headers } = translator.toOrigin(request);
    // Any other protocol, such as HTTP/2, would carry requests that this proxy never sees.
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    const upstream = open(request, isWebSocket ? { ...headers, connection: 'Upgrade', upgrade: 'websocket' } : headers);
    socket.once('close', () => upstream.destroy());
    upstream.on('error', (error) => refuseUpgrade(refusalFor(error)));
    upstream.once('response', (reply) => {
      socket.write(responseHead(reply.statusCode ?? 502, { ...translator.toVisitor(reply), connection: 'close' }));
      pipeline(reply, socket, () => socket.destroy());
    });
    upstream.once('upgrade', (reply, far, farHead) => {
      far.setTimeout(0).setNoDelay().setKeepAlive(true, 60_000);
      socket.write(responseHead(101, { ...translator.toVisitor(reply), connection: 'Upgrade', upgrade: 'websocket' }));
      socket.write(farHead);
      far.write(head);
      socket.pipe(far).pipe(socket);
      far.on('error', () => socket.destroy()).once('close', () => socket.end(() => socket.destroy()));
      socket.once('close', () => far.destroy());
    });
    upstream.end();
  }

  return {
    forward(request, response) {
      if (translator.isLoop(request)) refuse(response, 508);
      else relay(request, response);
    },

    upgrade(request, socket, head) {
      tunnels.add(socket);
      socket.on('error', () => socket.destroy()).once('close', () => tunnels.delete(socket));
      const refuseUpgrade = (status: Refusal): void => {
        socket.end(responseHead(status, { connection: 'close', 'content-length': 0 }), () => socket.destroy());
      };
      if (translator.isLoop(request)) refuseUpgrade(508);
      else tunnel(request, socket, head, refuseUpgrade);
    },

    async close() {
      for (const socket of tunnels) socket.destroy();
      agent.destroy();
    },
  };
}
