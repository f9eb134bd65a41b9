import { concatBytes } from '@noble/hashes/utils.js';
import { LRUCache } from 'lru-cache';
import { sha256Hex } from '../../core/hash.js';
import type { Chunk, Handler, Reply } from '../../core/http/message.js';
import { isRead } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import { bytesOf } from '../../core/text.js';
import { VERSION } from '../../core/version.js';
import type { FileSet } from './file-set.js';
import type { GeneratedFile, Offer } from './offer.js';

const CACHE_BYTES = 16 * 1024 * 1024;
const BATCH_BYTES = 64 * 1024;

const OPEN_CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'GET',
  'access-control-allow-headers': 'Content-Type, If-None-Match',
  'access-control-expose-headers': 'ETag',
};

/** Joins small chunks, since each costs a write. */
export function* batched(chunks: Iterable<Chunk>): Generator<Uint8Array> {
  let batch: Chunk[] = [];
  let size = 0;
  for (const chunk of chunks) {
    const last = batch.at(-1);
    if (typeof chunk === 'string' && typeof last === 'string') batch[batch.length - 1] = last + chunk;
    else batch.push(chunk);
    size += chunk.length;
    if (size < BATCH_BYTES) continue;
    yield concatBytes(...batch.map(bytesOf));
    batch = [];
    size = 0;
  }
  if (size > 0) yield concatBytes(...batch.map(bytesOf));
}

/** Stands for the content of streamed files. A revision that the owner named can outlive a change, so it is not trusted. */
function streamTag({ site: { snapshot, settings, publicUrl } }: Offer): string {
  const content = settings.revision ? crypto.randomUUID() : snapshot.revision;
  return sha256Hex(
    JSON.stringify([VERSION, content, snapshot.title, snapshot.description, snapshot.siteUrl, publicUrl, settings]),
  );
}

/** Answers for the generated files, and passes every other request on. */
export function serveFiles({ at, offer }: FileSet, link: () => string): Handler {
  const cache = lazy(
    () =>
      new LRUCache<string, { body: Uint8Array; tag: string }>({
        maxSize: CACHE_BYTES,
        sizeCalculation: ({ body }) => body.length + 1,
      }),
  );
  const tagOfStreams = lazy(() => streamTag(offer));

  async function contentOf(key: string, file: GeneratedFile): Promise<{ body: Reply['body']; tag: string }> {
    if ('stream' in file) return { body: batched(file.stream()), tag: sha256Hex(tagOfStreams() + key) };
    let made = cache().get(key);
    if (!made) {
      const body = bytesOf(await file.make());
      made = { body, tag: sha256Hex(body) };
      cache().set(key, made);
    }
    return made;
  }

  async function replyWith(key: string, file: GeneratedFile): Promise<Reply> {
    const { body, tag } = await contentOf(key, file);
    const headers = {
      'content-type': file.type,
      // Short, since these files hold the titles of pages that may be withdrawn.
      'cache-control': 'public, max-age=300',
      // By this a crawl knows its own output when the site routes these paths here.
      'x-generator': 'sitewell',
      etag: `"${tag.slice(0, 32)}"`,
      link: link(),
      ...OPEN_CORS,
      ...file.headers,
    };
    return { status: 200, headers, body };
  }

  return (request) => {
    const path = request.path.length > 1 && request.path.endsWith('/') ? request.path.slice(0, -1) : request.path;
    const file = at(path);
    if (!file) return undefined;
    if (request.method === 'OPTIONS') return { status: 204, headers: { ...OPEN_CORS } };
    if (!isRead(request)) return undefined;
    const variant = file.variant?.(request);
    return replyWith(variant ? `${path}?${variant.key}` : path, variant?.file ?? file);
  };
}
