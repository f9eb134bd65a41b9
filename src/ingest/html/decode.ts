import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';

/** Decodes as browsers do: by byte order mark, `Content-Type`, then `<meta>`. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(bytes) ? 'UTF-8' : 'windows-1252',
  });
  return legacyHookDecode(bytes, encoding);
}
