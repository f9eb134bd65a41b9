import type { IncomingMessage } from 'node:http';
import { SitewellError } from '../../core/errors.js';
import type { Incoming } from '../../core/http/message.js';
import { bodyTooLarge } from '../../core/http/replies.js';
import { decodePath } from '../../core/paths.js';

const BODY_TIMEOUT_MS = 10_000;

function tooSlow(): SitewellError {
  return new SitewellError('body_timeout', {
    message: 'The body took too long to arrive.',
    recovery: 'Send it again.',
    status: 408,
  });
}

/** A body parser earlier in a host app leaves the stream spent, and its result here. */
type Parsed = IncomingMessage & { body?: unknown };

function alreadyRead({ body = '', headers }: Parsed): Buffer {
  if (typeof body === 'string' || body instanceof Uint8Array) return Buffer.from(body);
  const isForm = headers['content-type']?.includes('x-www-form-urlencoded');
  return Buffer.from(isForm ? String(new URLSearchParams(body as Record<string, string>)) : JSON.stringify(body));
}

export class NodeIncoming implements Incoming {
  readonly method: string;
  readonly path: string;
  readonly #message: IncomingMessage;
  readonly #search: string;
  #query: URLSearchParams | undefined;

  constructor(message: IncomingMessage) {
    const target = message.url ?? '/';
    const local = target.startsWith('/') ? target : target.replace(/^(?:https?:\/\/[^/?]*)?\/?/i, '/');
    const mark = local.indexOf('?');
    this.method = message.method ?? 'GET';
    this.path = decodePath(mark < 0 ? local : local.slice(0, mark));
    this.#search = mark < 0 ? '' : local.slice(mark);
    this.#message = message;
  }

  get query(): URLSearchParams {
    this.#query ??= new URLSearchParams(this.#search);
    return this.#query;
  }

  get peer(): string {
    return this.#message.socket.remoteAddress ?? '';
  }

  header(name: string): string | undefined {
    const value = this.#message.headers[name];
    return Array.isArray(value) ? value.join(', ') : value;
  }

  body(maxBytes: number): Promise<Uint8Array> {
    const message = this.#message;
    return new Promise((resolve, reject) => {
      const cutShort = (): void =>
        reject(
          new SitewellError('incomplete_body', { message: 'The body was cut short.', recovery: 'Send it again.' }),
        );
      if (Number(message.headers['content-length']) > maxBytes) return reject(bodyTooLarge(maxBytes));
      if (message.readableEnded) {
        const whole = alreadyRead(message);
        return whole.length > maxBytes ? reject(bodyTooLarge(maxBytes)) : resolve(whole);
      }
      if (message.destroyed) return cutShort();
      const chunks: Buffer[] = [];
      let size = 0;
      message.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= maxBytes) chunks.push(chunk);
        else reject(bodyTooLarge(maxBytes));
      });
      const deadline = setTimeout(() => reject(tooSlow()), BODY_TIMEOUT_MS);
      message.on('end', () => {
        clearTimeout(deadline);
        resolve(chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks));
      });
      message.on('error', () => {
        clearTimeout(deadline);
        cutShort();
      });
    });
  }
}
