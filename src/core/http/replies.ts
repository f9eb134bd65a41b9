import { SitewellError } from '../errors.js';
import type { Incoming, Reply } from './message.js';

export const JSON_TYPE = 'application/json';
export const MARKDOWN_TYPE = 'text/markdown; charset=utf-8';
export const HTML_TYPE = 'text/html; charset=utf-8';
export const TEXT_TYPE = 'text/plain; charset=utf-8';

export function jsonReply(value: unknown, status = 200, headers: Record<string, string> = {}): Reply {
  return { status, headers: { 'content-type': JSON_TYPE, ...headers }, body: JSON.stringify(value) };
}

/** A REST error: `{error, code, status, recovery}`. */
export function errorReply(error: SitewellError, headers: Record<string, string> = {}): Reply {
  return jsonReply({ ...error.toJSON(), status: error.status }, error.status, {
    'cache-control': 'no-store',
    ...headers,
  });
}

export function methodNotAllowed(allowed: string): Reply {
  const problem = { message: 'This method is not served here.', recovery: `Use ${allowed}.`, status: 405 };
  return errorReply(new SitewellError('method_not_allowed', problem), { allow: allowed });
}

export function bodyTooLarge(maxBytes: number): SitewellError {
  return new SitewellError('body_too_large', {
    message: `The body is larger than ${maxBytes} bytes.`,
    recovery: 'Send a smaller request.',
    status: 413,
  });
}

export function isRead({ method }: Incoming): boolean {
  return method === 'GET' || method === 'HEAD';
}
