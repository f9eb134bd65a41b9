import type { IncomingMessage } from 'node:http';
import { parseFields } from '../../core/fields.js';
import { fromUtf8 } from '../../core/text.js';

/** MCP clients take any 200 at these paths for a demand to log in, and a catch-all page gives one. */
export function isFalseOAuthMetadata(path: string, { statusCode = 0, headers }: IncomingMessage): boolean {
  if (!/^\/\.well-known\/(?:oauth-|openid-configuration)/.test(path) || statusCode === 304) return false;
  const leadsToMetadata =
    statusCode < 300 ? headers['content-type']?.includes('json') : headers.location?.includes('/.well-known/');
  return statusCode < 400 && statusCode !== 204 && !leadsToMetadata;
}

export const MAX_METADATA_BYTES = 256 * 1024;
export const METADATA_DOCUMENT = /^\/\.well-known\/oauth-(?:authorization-server|protected-resource)(?:\/|$)/;

/** An API's catch-all is JSON too. Real metadata names its issuer (RFC 8414) or its resource (RFC 9728) by a URL. */
export function isMetadata(body: Uint8Array): boolean {
  const { issuer, resource } = parseFields(fromUtf8(body)) ?? {};
  return URL.canParse(String(issuer ?? resource));
}
