import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate } from 'node:zlib';
import PQueue from 'p-queue';
import { type Dispatcher, Pool } from 'undici';
import { messageOf } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { ROBOT_NAME } from '../ingest/crawling/robots.js';

/** The waits before each further attempt, when the origin names none. */
const BACKOFF_MS = [200, 800];
const MAX_ATTEMPTS_WHEN_ASKED_TO_WAIT = 8;
/** A longer `Retry-After` ends this reading, and no other starts before it is over. */
const MAX_WAIT_MS = 120_000;

const DECODERS = { gzip: promisify(gunzip), br: promisify(brotliDecompress), deflate: promisify(inflate) };

export interface Answer {
  status: number;
  /** The media type in lower case, without parameters. */
  type: string;
  /** Every value of a header, by its name in lower case. */
  headers(name: string): string[];
  /** Empty unless the status is 200 and the type was wanted. */
  body: Buffer | 'too-large';
}

export interface GetOptions {
  headers?: Record<string, string>;
  maxBytes: number;
  /** Whether to download a body of this media type. */
  wants?(type: string): boolean;
  /** For a file that may well not exist: a failure is not tried again, and the pace of pages does not hold it back. */
  isProbe?: boolean;
}

/** The origin gave no usable answer, even when asked again. The message completes "It …" and names no address. */
export class FetchFailure extends Error {
  override readonly name = 'FetchFailure';
}

export interface OriginClient {
  /** `target` is an encoded path with its query. Follows no redirect and keeps no cookie. Throws `FetchFailure`. */
  get(target: string, options: GetOptions): Promise<Answer>;
  /** From now on, one request at a time and this many seconds between them. */
  pace(seconds: number): void;
  close(): Promise<void>;
}

export interface ClientOptions {
  concurrency: number;
  timeoutSeconds: number;
  /** Outlives the client: before this time, in epoch milliseconds, the origin asked not to be called. */
  quiet: { until: number };
}

/** Undoes a compression without ever holding more than `maxBytes`. */
export async function decompress(bytes: Buffer, encoding: string, maxBytes: number): Promise<Buffer | 'too-large'> {
  if (!Object.hasOwn(DECODERS, encoding)) return bytes;
  try {
    return await DECODERS[encoding as keyof typeof DECODERS](bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return 'too-large';
    throw new FetchFailure('sent damaged compressed data');
  }
}

async function readAnswer(reply: Dispatcher.ResponseData, { maxBytes, wants }: GetOptions): Promise<Answer> {
  const headers = (name: string): string[] => [reply.headers[name] ?? []].flat();
  const type = headers('content-type')[0]?.replace(/;.*/s, '').trim().toLowerCase() ?? '';
  const answer = { status: reply.statusCode, type, headers };
  const isWanted = reply.statusCode === 200 && (wants?.(type) ?? true);
  if (!isWanted || Number(headers('content-length')[0]) > maxBytes) {
    // A short body is drained to keep the connection. It is not awaited: it may never end.
    reply.body.dump({ limit: 64 * 1024, signal: AbortSignal.timeout(1000) }).catch(() => {});
    return { ...answer, body: isWanted ? 'too-large' : Buffer.alloc(0) };
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply.body) {
    size += chunk.length;
    if (size > maxBytes) return { ...answer, body: 'too-large' };
    chunks.push(chunk);
  }
  const encoding = headers('content-encoding')[0]?.toLowerCase() ?? '';
  return { ...answer, body: await decompress(Buffer.concat(chunks), encoding, maxBytes) };
}

/** Milliseconds from `Retry-After`, in seconds or as a date on the origin's clock. */
function askedWait({ headers }: Answer): number | undefined {
  const value = headers('retry-after')[0]?.trim() ?? '';
  const now = Date.parse(headers('date')[0] ?? '') || Date.now();
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(0, wait), 86_400_000);
}

/** A polite reader of one origin, for the length of one reading. It cannot be made to connect anywhere else. */
export function createOriginClient(
  origin: string,
  { concurrency, timeoutSeconds, quiet }: ClientOptions,
): OriginClient {
  const pool = new Pool(origin, { maxHeaderSize: 128 * 1024, headersTimeout: 0, bodyTimeout: 0 });
  const queue = new PQueue({ concurrency });
  const closing = new AbortController();
  setMaxListeners(concurrency, closing.signal);
  const rest = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { signal: closing.signal });
  let gapMs = 0;
  let lastStart = 0;

  async function waitForTurn({ isProbe }: GetOptions): Promise<void> {
    const left = (): number => Math.max(quiet.until, isProbe ? 0 : lastStart + gapMs) - Date.now();
    while (left() > 0) {
      if (quiet.until - Date.now() > MAX_WAIT_MS) {
        throw new FetchFailure(`asked not to be called before ${new Date(quiet.until).toISOString()}`);
      }
      await rest(Math.min(left(), MAX_WAIT_MS));
    }
    lastStart = Date.now();
  }

  async function attempt(path: string, options: GetOptions): Promise<Answer | FetchFailure> {
    const headers = {
      'user-agent': `${ROBOT_NAME}/${VERSION} (crawler)`,
      'accept-encoding': 'gzip, br',
      ...options.headers,
    };
    // One deadline for all of it: a body that drips in would never trip an idle timer.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
    try {
      return await readAnswer(await pool.request({ method: 'GET', path, headers, signal: deadline.signal }), options);
    } catch (error) {
      if (error instanceof FetchFailure) return error;
      if (deadline.signal.aborted)
        return new FetchFailure(`did not answer within ${timeoutSeconds} s`, { cause: 'timeout' });
      return new FetchFailure(`could not be reached (${(error as NodeJS.ErrnoException).code ?? messageOf(error)})`);
    } finally {
      clearTimeout(timer);
    }
  }

  async function getWithRetries(path: string, options: GetOptions): Promise<Answer> {
    for (let attempts = 1; ; attempts++) {
      await waitForTurn(options);
      const result = await attempt(path, options);
      const isAnswer = !(result instanceof FetchFailure);
      if (isAnswer && result.status < 500 && result.status !== 429 && result.status !== 408) return result;
      const failure = isAnswer ? new FetchFailure(`answered ${result.status}`) : result;
      const wait = isAnswer ? (askedWait(result) ?? (result.status === 429 ? attempts * 1000 : undefined)) : undefined;
      if (wait !== undefined) {
        // The origin speaks of itself, not of one page: every request waits, and fewer follow.
        quiet.until = Math.max(quiet.until, Date.now() + wait);
        queue.concurrency = Math.ceil(queue.concurrency / 2);
        const isOverloaded = isAnswer && result.status === 429;
        if (attempts > (isOverloaded ? MAX_ATTEMPTS_WHEN_ASKED_TO_WAIT : BACKOFF_MS.length)) throw failure;
      } else {
        const backoff = BACKOFF_MS[attempts - 1];
        if (backoff === undefined || options.isProbe || failure.cause === 'timeout') throw failure;
        await rest(backoff);
      }
    }
  }

  return {
    get: (target, options) => queue.add(() => getWithRetries(target, options)),
    pace(seconds) {
      queue.concurrency = 1;
      gapMs = seconds * 1000;
    },
    async close() {
      queue.clear();
      closing.abort();
      await pool.destroy();
    },
  };
}
