import { messageOf } from '../core/errors.js';
import { parseWebUrl } from '../core/paths.js';
import { VERSION } from '../core/version.js';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface Answer {
  /** After redirects. */
  url: string;
  /** 0 when there was no answer: `failure` then says why. */
  status: number;
  failure?: string;
  headers: Headers;
  /** The media type, in lower case and without parameters. */
  type: string;
  /** At most the first `MAX_BODY_BYTES`. */
  text: string;
  /** The site did not fail: the examination was rate-limited, ran out, or would have had to leave the site. */
  isUnknown: boolean;
}

export interface Asking {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** Gets each event of a stream, which the server may keep open, and ends its reading. */
  isEnough?(event: string): boolean;
  /** Where this request ends is the site from then on. */
  mayMove?: boolean;
}

export const BROWSER = { accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' };
export const MAX_REQUESTS = 150;
const MAX_BODY_BYTES = 1024 * 1024;
const MAX_REDIRECTS = 5;
const REQUEST_MS = 10_000;
const TOTAL_MS = 60_000;
const EVENT_END = /\n\r?\n/;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Makes every request of an examination: to one origin, and within bounds of time, size and number. */
export class Visitor {
  origin: string;
  private readonly fetch: Fetch;
  private readonly deadline = Date.now() + TOTAL_MS;
  private requests = 0;

  constructor(origin: string, fetch: Fetch) {
    this.origin = origin;
    this.fetch = fetch;
  }

  owns(url: string): boolean {
    return URL.parse(url)?.origin === this.origin;
  }

  /** Never throws. A redirect that would turn a POST into a GET is the answer. */
  async ask(address: string, asking: Asking = {}): Promise<Answer> {
    let url = parseWebUrl(address, this.origin);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (!url) return failed(address, 'a redirect to no web address');
      url.hash = url.username = url.password = '';
      if (!asking.mayMove && url.origin !== this.origin) return failed(address, `it leads to ${url.origin}`, true);
      const answer = await this.send(url.href, asking);
      const location = answer.headers.get('location');
      const keepsMethod = asking.body === undefined || answer.status >= 307;
      if (location === null || !REDIRECTS.has(answer.status) || !keepsMethod) {
        if (asking.mayMove) this.origin = url.origin;
        return answer;
      }
      url = parseWebUrl(location, url.href);
    }
    return failed(address, `more than ${MAX_REDIRECTS} redirects`);
  }

  private async send(url: string, { method = 'GET', headers, body, isEnough }: Asking): Promise<Answer> {
    const left = this.deadline - Date.now();
    if (++this.requests > MAX_REQUESTS || left <= 0) return failed(url, 'the examination reached its limit', true);
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), Math.min(left, REQUEST_MS));
    try {
      const response = await this.fetch(url, {
        method,
        body,
        headers: { accept: '*/*', 'user-agent': `sitewell-doctor/${VERSION}`, ...headers },
        redirect: 'manual',
        signal: controller.signal,
      });
      const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
      const { status } = response;
      const text = REDIRECTS.has(status) ? '' : await readText(response, type === 'text/event-stream' && isEnough);
      return { url, status, headers: response.headers, type, text, isUnknown: status === 429 };
    } catch (error) {
      if (!controller.signal.aborted) return failed(url, reasonOf(error));
      return left < REQUEST_MS
        ? failed(url, 'the examination reached its limit', true)
        : failed(url, `no answer in ${REQUEST_MS / 1000} s`);
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  }
}

async function readText({ body }: Response, isEnough: Asking['isEnough'] | false): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  let unseen = '';
  let tail = '';
  for await (const chunk of body ?? []) {
    const part = decoder.decode(chunk.subarray(0, MAX_BODY_BYTES - bytes), { stream: true });
    text += part;
    bytes += chunk.length;
    if (bytes >= MAX_BODY_BYTES) break;
    if (!isEnough) continue;
    unseen += part;
    tail = tail.slice(-2) + part;
    if (!EVENT_END.test(tail)) continue;
    const events = unseen.split(EVENT_END);
    unseen = events.pop() ?? '';
    if (events.some(isEnough)) break;
  }
  return text;
}

function failed(url: string, failure: string, isUnknown = false): Answer {
  return { url, status: 0, failure, headers: new Headers(), type: '', text: '', isUnknown };
}

/** `fetch` says only that it failed, and keeps the reason in the cause. */
function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  return messageOf(cause) || messageOf(error);
}
