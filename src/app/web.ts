import { concatBytes } from '@noble/hashes/utils.js';
import { readAtMost } from '../core/http/bounded.js';
import type { Chunk, Incoming, Reply } from '../core/http/message.js';
import { bodyTooLarge } from '../core/http/replies.js';
import { decodePath } from '../core/paths.js';
import { bytesOf } from '../core/text.js';

/** `peer` is the caller's address, which a `Request` does not carry. */
export function fromWebRequest(request: Request, peer: string): Incoming {
  const url = new URL(request.url);
  return {
    method: request.method,
    path: decodePath(url.pathname),
    query: url.searchParams,
    peer,
    header: (name) => request.headers.get(name) ?? (name === 'host' ? url.host : undefined),
    async body(maxBytes) {
      if (Number(request.headers.get('content-length')) > maxBytes) throw bodyTooLarge(maxBytes);
      const bytes = await readAtMost(request.body, maxBytes);
      if (!bytes) throw bodyTooLarge(maxBytes);
      return bytes;
    },
  };
}

function toBody(body: NonNullable<Reply['body']>): Chunk | ReadableStream<Uint8Array> {
  if (typeof body === 'string' || body instanceof Uint8Array) return body;
  if (Array.isArray(body)) return concatBytes(...body.map(bytesOf));
  const chunks = (async function* (): AsyncGenerator<Chunk> {
    yield* body;
  })();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(bytesOf(value));
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
}

export function toWebResponse({ status, headers, body }: Reply, method: string): Response {
  const content = body === undefined || method === 'HEAD' || status === 204 ? null : toBody(body);
  return new Response(content as BodyInit | null, { status, headers });
}
