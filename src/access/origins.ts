import { SitewellError } from '../core/errors.js';
import type { Policy } from '../core/http/gate.js';
import type { Incoming, Reply } from '../core/http/message.js';
import { isRead } from '../core/http/replies.js';

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;
const ALLOWED_HEADERS =
  'Content-Type, Authorization, MCP-Protocol-Version, Mcp-Method, Mcp-Name, Mcp-Session-Id, Last-Event-ID, ' +
  'Idempotency-Key, If-None-Match';
const EXPOSED_HEADERS =
  'WWW-Authenticate, Retry-After, RateLimit, RateLimit-Policy, RateLimit-Limit, RateLimit-Remaining, ' +
  'RateLimit-Reset, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, X-Agent-Client, Server-Timing, ' +
  'Location, ETag, Content-Disposition';

function hostnameOf(host: string): string {
  return host.toLowerCase().replace(/\.?(?::\d*)?$/, '');
}

function forbidden(code: string, message: string, recovery: string): SitewellError {
  return new SitewellError(code, { message, recovery, status: 403 });
}

/** Makes the check of `Host` and `Origin`, which keeps other sites' pages and rebound DNS names away. */
export function provenanceCheck(
  ownUrls: readonly string[],
  configured: readonly string[],
): (request: Incoming, kind: Policy['kind']) => SitewellError | undefined {
  const hostnames = new Set(ownUrls.map((url) => hostnameOf(new URL(url).host)));
  const ownOrigins = new Set(ownUrls.map((url) => new URL(url).origin));
  const otherOrigins = new Set(configured.map((url) => (url === '*' ? url : new URL(url).origin)));
  let lastAccepted: string | undefined;

  return (request, kind) => {
    const host = request.header('host');
    if (host !== undefined && host !== lastAccepted) {
      const hostname = hostnameOf(host);
      if (!hostnames.has(hostname) && !LOOPBACK.test(hostname)) {
        const recovery = 'Use its public address. The owner names that with --public-url.';
        return forbidden('host_not_allowed', 'This server is not set up for that Host.', recovery);
      }
      lastAccepted = host;
    }
    const origin = request.header('origin');
    if (origin === undefined ? kind !== 'form' || isRead(request) : ownOrigins.has(origin)) return undefined;
    // A page that this server itself gave out under another loopback name.
    if (host !== undefined && origin === `http://${host}` && LOOPBACK.test(hostnameOf(host))) return undefined;
    if (kind === 'form') {
      return forbidden('origin_not_allowed', "A form needs the site's own Origin.", "Submit it from the site's page.");
    }
    if (otherOrigins.has('*') || otherOrigins.has(origin ?? '')) return undefined;
    const recovery = 'Call it without an Origin header. The owner allows other origins under `origins` in the config.';
    return forbidden('origin_not_allowed', 'That Origin may not call this server.', recovery);
  };
}

export function preflightReply(): Reply {
  const headers = {
    'access-control-allow-methods': 'GET, HEAD, POST',
    'access-control-allow-headers': ALLOWED_HEADERS,
    'access-control-max-age': '7200',
  };
  return { status: 204, headers };
}

/** For a request whose `Origin` passed the check. */
export function addCorsHeaders(headers: Record<string, string>, request: Incoming): void {
  const origin = request.header('origin');
  if (origin !== undefined) {
    headers['access-control-allow-origin'] = origin;
    headers['access-control-expose-headers'] = EXPOSED_HEADERS;
  }
  if (origin !== undefined || isRead(request)) headers.vary = headers.vary ? `${headers.vary}, Origin` : 'Origin';
}
