import { decodePath } from '../core/paths.js';
import type { App } from './app.js';
import { fromWebRequest, toWebResponse } from './web.js';

export interface Caller {
  /** The address of the connection. Without it, all callers share one rate limit. */
  address?: string | null | undefined;
}

/** sitewell as a Web-standard request handler. */
export interface SitewellHandler {
  /** Answers sitewell's own requests: MCP, REST, Markdown and discovery. Undefined for any other, whose body is untouched. */
  handle(request: Request, caller?: Caller): Promise<Response | undefined>;
  /** Answers every request: also pages for browsers, the site's files and 404. */
  fetch(request: Request, caller?: Caller): Promise<Response>;
  /** `Vary` and `Link`, for HTML that your app serves at this URL. Without them a cache may mix HTML and Markdown. */
  pageHeaders(url: string): Record<string, string>;
}

export function createHandler(current: () => App): SitewellHandler {
  return {
    async handle(request, caller) {
      const reply = await current().handle(fromWebRequest(request, caller?.address ?? ''));
      return reply && toWebResponse(reply, request.method);
    },
    async fetch(request, caller) {
      const app = current();
      const incoming = fromWebRequest(request, caller?.address ?? '');
      return toWebResponse((await app.handle(incoming)) ?? (await app.fallback(incoming)), request.method);
    },
    pageHeaders: (url) => current().decorate(decodePath(url.replace(/^https?:\/\/[^/]*|[?#].*/gs, '') || '/')).headers,
  };
}
