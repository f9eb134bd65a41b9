import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import { parseAccept } from 'hono/utils/accept';
import { LRUCache } from 'lru-cache';
import type { Chunk, Incoming, Reply } from '../../core/http/message.js';
import { isRead } from '../../core/http/replies.js';

const COMPRESSIBLE = /^text\/|json|xml|javascript/;
const MIN_COMPRESSED_BYTES = 1024;

/** By path and ETag, so each version of a page is compressed once. */
const compressed = new LRUCache<string, Buffer>({
  maxSize: 16_000_000,
  sizeCalculation: (bytes) => bytes.length + 200,
});

function acceptsGzip(request: Incoming): boolean {
  return parseAccept(request.header('accept-encoding') ?? '').some(
    ({ type, q }) => q > 0 && type.toLowerCase() === 'gzip',
  );
}

function sendChunks(response: ServerResponse, { status, headers }: Reply, chunks: readonly Chunk[]): void {
  let length = 0;
  for (const chunk of chunks) length += typeof chunk === 'string' ? Buffer.byteLength(chunk) : chunk.length;
  if (status !== 204 && status !== 304) headers['content-length'] = String(length);
  response.writeHead(status, headers);
  // Corked, the header and every chunk leave in one system call, with no copy.
  response.cork();
  for (let at = 0; at < chunks.length - 1; at++) response.write(chunks[at]);
  response.end(chunks.at(-1));
}

function markCompressed({ headers }: Reply): void {
  headers['content-encoding'] = 'gzip';
  delete headers['content-length'];
  if (headers.etag?.startsWith('"')) headers.etag = `W/${headers.etag}`;
}

async function sendCompressed(
  request: Incoming,
  response: ServerResponse,
  reply: Reply,
  chunks: readonly Chunk[],
): Promise<void> {
  const key = `${request.path} ${reply.headers.etag}`;
  let bytes = compressed.get(key);
  if (!bytes) {
    bytes = await promisify(gzip)(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))));
    compressed.set(key, bytes);
  }
  markCompressed(reply);
  sendChunks(response, reply, [bytes]);
}

async function sendStream(
  response: ServerResponse,
  reply: Reply,
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>,
  compress: boolean,
): Promise<void> {
  if (compress) markCompressed(reply);
  response.writeHead(reply.status, reply.headers);
  if (response.req.method === 'HEAD') return void response.end();
  const source = Readable.from(chunks, { objectMode: false });
  // A caller that hangs up ends the pipeline, and there is nobody left to tell.
  await (compress ? pipeline(source, createGzip({ level: 1 }), response) : pipeline(source, response)).catch(() => {});
}

/**
 * Writes a reply. Pages and files are compressed for those who accept it; API results are not, since
 * compressing one costs many times what making it does.
 */
export function send(request: Incoming, response: ServerResponse, reply: Reply): void | Promise<void> {
  const { status, headers, body = [] } = reply;
  // A body that was refused or never asked for is not waited for: a slow one would hold the connection.
  const isSending =
    !response.req.complete && (request.header('transfer-encoding') || Number(request.header('content-length')) > 0);
  if (status === 413 || isSending) headers.connection = 'close';
  const chunks: readonly Chunk[] | undefined =
    typeof body === 'string' || body instanceof Uint8Array ? [body] : Array.isArray(body) ? body : undefined;
  const varies =
    isRead(request) &&
    (status === 200 || status === 304) &&
    (!chunks || 'etag' in headers) &&
    COMPRESSIBLE.test(headers['content-type'] ?? '');
  if (varies) headers.vary = headers.vary ? `${headers.vary}, Accept-Encoding` : 'Accept-Encoding';
  const compress = varies && acceptsGzip(request);
  if (!chunks) return sendStream(response, reply, body as Iterable<Chunk>, compress);
  const isWorthIt = compress && chunks.reduce((sum, { length }) => sum + length, 0) >= MIN_COMPRESSED_BYTES;
  return isWorthIt ? sendCompressed(request, response, reply, chunks) : sendChunks(response, reply, chunks);
}
