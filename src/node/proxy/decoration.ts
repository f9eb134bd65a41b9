import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { Transform } from 'node:stream';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { insertInHead } from './head-insert.js';
import { appendHeader } from './headers.js';

/** What sitewell adds to one of the origin's pages. */
export interface Decoration {
  /** Appended to the origin's headers of the same name. */
  headers: Record<string, string>;
  /** Goes at the end of the head. */
  headHtml?: string;
}

/** They describe the origin's bytes, which are no longer the ones sent. */
const BYTE_HEADERS = ['content-length', 'accept-ranges', 'content-md5', 'content-digest', 'repr-digest', 'digest'];

/** Browsers say when they want an asset, which then keeps its compression and validators. */
export function mayWantPage({ headers }: IncomingMessage): boolean {
  return /^(?:document|i?frame|empty)$/.test(headers['sec-fetch-dest'] ?? 'empty');
}

/** The `Accept-Encoding` for a page that will be edited: only what can be undone here. */
export function editableEncoding(request: IncomingMessage): string {
  return /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(request.headers['accept-encoding'] ?? '')
    ? 'gzip'
    : 'identity';
}

/** Adds to the `headers` of an HTML reply, and returns the steps that its body must pass through. */
export function applyDecoration(
  { headers: added, headHtml }: Decoration,
  reply: IncomingMessage,
  headers: OutgoingHttpHeaders,
): Transform[] {
  const isHtml = /^text\/html\b/i.test(reply.headers['content-type'] ?? '');
  // A 304 has no type, and its headers replace those that a cache holds.
  if (!(reply.statusCode === 200 && isHtml) && reply.statusCode !== 304) return [];
  for (const [name, value] of Object.entries(added)) appendHeader(headers, name, value);

  const encoding = reply.headers['content-encoding']?.toLowerCase() ?? 'identity';
  const mayEdit = !/no-transform/i.test(reply.headers['cache-control'] ?? '') && /^(?:gzip|identity)$/.test(encoding);
  if (!headHtml || !mayEdit) return [];
  for (const name of BYTE_HEADERS) delete headers[name];
  if (reply.headers.etag?.startsWith('"')) headers.etag = `W/${reply.headers.etag}`;
  if (encoding === 'identity') return [insertInHead(headHtml)];
  // Flushing after each piece keeps a page that is rendered bit by bit arriving so.
  return [createGunzip(), insertInHead(headHtml), createGzip({ flush: constants.Z_SYNC_FLUSH })];
}
