import { sha256Hex } from '../core/hash.js';
import type { Route } from '../core/http/message.js';
import { isRead, methodNotAllowed } from '../core/http/replies.js';
import { lazy } from '../core/lazy.js';

/** A document that anyone may read, from any origin and with no limit. */
export function documentRoute(path: string, type: string, body: string): Route {
  const open = { 'access-control-allow-origin': '*', 'cache-control': 'public, max-age=300' };
  const etag = lazy(() => `"${sha256Hex(body).slice(0, 32)}"`);
  return {
    path,
    handle(request) {
      // Browser clients send MCP-Protocol-Version with these requests, which takes a preflight.
      if (request.method === 'OPTIONS')
        return { status: 204, headers: { ...open, 'access-control-allow-headers': '*' } };
      if (!isRead(request)) return methodNotAllowed('GET, HEAD');
      // Without `x-generator`, a crawl through a front server would take it for the site's own, and keep it for ever.
      return { status: 200, headers: { ...open, 'content-type': type, etag: etag(), 'x-generator': 'sitewell' }, body };
    },
  };
}
