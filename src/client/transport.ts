import type { Fields } from './types.js';

export interface TransportOptions {
  /** A bearer token, where the site offers agent identity. */
  token?: string | undefined;
  /** How often to wait and try again after a 429 or 503. Default 3. */
  retries?: number | undefined;
  /** The longest `Retry-After` to wait for, in seconds. A longer one is thrown at once. Default 60. */
  maxWaitSeconds?: number | undefined;
  /** For one request. Default 30. */
  timeoutSeconds?: number | undefined;
  /** Called before each wait. */
  onWait?(seconds: number): void;
  fetch?: typeof fetch;
}

/** A refusal by the site, or a reply that cannot be trusted. */
export class SiteError extends Error {
  override readonly name = 'SiteError';
  readonly code: string;
  /** The next thing to try. */
  readonly recovery: string | undefined;
  /** The other fields of the refusal, such as `status`, `suggestions` and `retryAfterSeconds`. */
  readonly details: Fields;

  constructor({ error, code, recovery, ...details }: Fields) {
    super(String(error));
    this.code = String(code);
    this.recovery = typeof recovery === 'string' ? recovery : undefined;
    this.details = details;
  }

  toJSON(): Fields {
    return { error: this.message, code: this.code, recovery: this.recovery, ...this.details };
  }
}

/** `Retry-After` holds seconds or an HTTP date. */
function secondsToWait(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export function parseObject(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? (value as Fields) : undefined;
  } catch {
    return undefined;
  }
}

/** A REST error as it is, a JSON-RPC error in the same form, or what is known of a reply from something in between. */
function refusal(reply: Fields | undefined, details: Fields): SiteError {
  if (typeof reply?.error === 'string') return new SiteError({ code: 'refused', ...details, ...reply });
  const { message, code, data } = (reply?.error ?? {}) as { message?: string; code?: number; data?: Fields };
  if (message) return new SiteError({ code: 'rpc_error', ...details, ...data, error: message, rpcCode: code });
  return new SiteError({ error: `Unexpected reply (HTTP ${details.status}).`, code: 'bad_reply', ...details });
}

interface JsonRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/** Every request only reads, so each is safe to repeat. */
export async function requestJson(url: string, request: JsonRequest, options: TransportOptions): Promise<Fields> {
  const { token, retries = 3, maxWaitSeconds = 60, timeoutSeconds = 30, fetch: send = fetch } = options;
  const headers = {
    accept: 'application/json',
    ...request.headers,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  for (let attempt = 0; ; attempt++) {
    const response = await send(url, { ...request, headers, signal: AbortSignal.timeout(timeoutSeconds * 1000) });
    const reply = parseObject(await response.text());
    if (response.ok && reply && !reply.error) return reply;

    const { status } = response;
    const retryAfterSeconds = secondsToWait(response.headers.get('retry-after'));
    const wait = retryAfterSeconds ?? 2 ** attempt;
    if ((status !== 429 && status !== 503) || attempt >= retries || wait > maxWaitSeconds) {
      throw refusal(reply, { status, retryAfterSeconds });
    }
    options.onWait?.(wait);
    await new Promise((resolve) => setTimeout(resolve, wait * 1000));
  }
}
