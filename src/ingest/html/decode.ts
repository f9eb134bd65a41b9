import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { fromUtf8 } from '../../core/text.js';

const MAX_HEAD_BYTES = 64 * 1024;

/** Decodes as browsers do: by byte order mark, `Content-Type`, then `<meta>`. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: labelIn(contentType),
    defaultEncoding: isUtf8(bytes) ? 'UTF-8' : legacyEncoding(bytes),
  });
  return legacyHookDecode(bytes, encoding);
}

/** The sniffer reads only the first 1,024 bytes and no XML declaration. Browsers honour both. */
function legacyEncoding(bytes: Uint8Array): string {
  const head = fromUtf8(bytes.subarray(0, MAX_HEAD_BYTES));
  const declarations = head.match(/<(?:meta|\?xml)\s[^<>]*/gi) ?? [];
  return normalizeEncoding(declarations.map(labelIn).find(Boolean) ?? '') ?? 'windows-1252';
}

function labelIn(declaration: string): string | undefined {
  return /(?:charset|encoding)\s*=\s*["']?([\w:.-]+)/i.exec(declaration)?.[1];
}
