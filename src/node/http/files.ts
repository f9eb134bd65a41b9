import { createReadStream } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { sha256Hex } from '../../core/hash.js';
import type { Reply } from '../../core/http/message.js';
import type { FileReader } from '../../surfaces/pages/human-pages.js';

/** Up to here a file is read whole, so that its compressed form can be kept. */
const WHOLE_FILE_BYTES = 2_000_000;

/** Opens the file only when its first byte is wanted, so a 304 or a HEAD leaves nothing open. */
async function* stream(location: string, start: number, end: number): AsyncGenerator<Uint8Array> {
  yield* createReadStream(location, { start, end });
}

function withHeadHtml(html: Buffer, headHtml: string): Uint8Array[] {
  const at = html.toString('latin1').search(/<\/head\s*>|<body[\s>]|$/i);
  return [html.subarray(0, at), Buffer.from(headHtml), html.subarray(at)];
}

/** One byte range, which media players need. Any other form gets the whole file, as RFC 9110 allows. */
function partial(location: string, size: number, range: string, headers: Reply['headers']): Reply | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!first && !last) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  if (start > end) return { status: 416, headers: { 'content-range': `bytes */${size}` } };
  const described = {
    ...headers,
    'content-range': `bytes ${start}-${end}/${size}`,
    'content-length': String(end - start + 1),
  };
  return { status: 206, headers: described, body: stream(location, start, end) };
}

export const readSiteFile: FileReader = async (location, request, headHtml) => {
  // The Snapshot holds real paths: one that now resolves elsewhere was swapped for a link after the build.
  const [real, stats] = await Promise.all([realpath(location), stat(location)]).catch(() => []);
  if (real !== location || !stats?.isFile()) return undefined;
  const { size, mtimeMs } = stats;
  const etag = `"${size.toString(36)}-${mtimeMs.toString(36)}${headHtml ? `-${sha256Hex(headHtml).slice(0, 8)}` : ''}"`;
  if (headHtml) return { status: 200, headers: { etag }, body: withHeadHtml(await readFile(location), headHtml) };

  const headers = { etag, 'accept-ranges': 'bytes' };
  const range = (request.header('if-range') ?? etag) === etag ? request.header('range') : undefined;
  const part = range && partial(location, size, range, headers);
  if (part) return part;
  if (size <= WHOLE_FILE_BYTES) return { status: 200, headers, body: await readFile(location) };
  return { status: 200, headers: { ...headers, 'content-length': String(size) }, body: stream(location, 0, size - 1) };
};
