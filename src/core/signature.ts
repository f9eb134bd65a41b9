import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { bytesOf, toUtf8 } from './text.js';

export const TIMESTAMP_HEADER = 'sitewell-timestamp';
export const SIGNATURE_HEADER = 'sitewell-signature';

/** How far a signed time may lie from ours. It bounds a replay, and allows for clocks that differ. */
export const SIGNATURE_TOLERANCE_SECONDS = 300;

function keyOf(secret: string): Promise<CryptoKey> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  return crypto.subtle.importKey('raw', Uint8Array.from(toUtf8(secret)), algorithm, false, ['sign', 'verify']);
}

function signedBytes(timestamp: string, body: string | Uint8Array): Uint8Array<ArrayBuffer> {
  return concatBytes(toUtf8(`${timestamp}.`), bytesOf(body));
}

/** The headers of a webhook: the Unix time, and the HMAC-SHA-256 of `<time>.<body>`. `now` is in epoch milliseconds. */
export async function signBody(
  secret: string,
  body: string | Uint8Array,
  now: number = Date.now(),
): Promise<Record<string, string>> {
  const timestamp = String(Math.floor(now / 1000));
  const mac = await crypto.subtle.sign('HMAC', await keyOf(secret), signedBytes(timestamp, body));
  return { [TIMESTAMP_HEADER]: timestamp, [SIGNATURE_HEADER]: `sha256=${bytesToHex(new Uint8Array(mac))}` };
}

/** Whether `request` carries the headers of `signBody` for this body, made recently. Compares in constant time. */
export async function verifyBody(
  secret: string,
  body: string | Uint8Array,
  request: { header(name: string): string | undefined },
  now: number = Date.now(),
): Promise<boolean> {
  const timestamp = request.header(TIMESTAMP_HEADER) ?? '';
  const mac = /^sha256=([\da-f]{64})$/i.exec(request.header(SIGNATURE_HEADER) ?? '')?.[1];
  const isRecent = /^\d+$/.test(timestamp) && Math.abs(now / 1000 - Number(timestamp)) <= SIGNATURE_TOLERANCE_SECONDS;
  if (!mac || !isRecent) return false;
  return crypto.subtle.verify('HMAC', await keyOf(secret), hexToBytes(mac), signedBytes(timestamp, body));
}
