import { parseAccept } from 'hono/utils/accept';
import { SitewellError } from '../../core/errors.js';
import { isFields } from '../../core/fields.js';
import type { Limit, Policy } from '../../core/http/gate.js';
import { DEFAULT_READ_RATE } from '../../core/http/gate.js';
import type { Handler, Incoming, Reply } from '../../core/http/message.js';
import { errorReply, isRead, methodNotAllowed } from '../../core/http/replies.js';
import type { FormsSettings } from '../../forms/config.js';
import { TemporaryError } from '../../forms/errors.js';
import type { FormName } from '../../forms/receipt.js';

export const MAX_BODY_BYTES = 16 * 1024;

/** Links are secrets, and every reply is one visitor's. */
export const PRIVATE_HEADERS = {
  'cache-control': 'no-store',
  // With `no-referrer`, a browser would post the form with `Origin: null`.
  'referrer-policy': 'strict-origin',
  'x-robots-tag': 'noindex',
  'x-content-type-options': 'nosniff',
};

export function retryHeader(error: SitewellError): Record<string, string> {
  return error instanceof TemporaryError ? { 'retry-after': String(error.retryAfterSeconds) } : {};
}

export function refuse(error: SitewellError): Reply {
  return errorReply(error, retryHeader(error));
}

export function submissionLimit({ limit }: FormsSettings, form: FormName): Limit {
  return { name: form, ...(limit === 'off' ? { requests: Number.POSITIVE_INFINITY, seconds: 1 } : limit) };
}

export const LINK_POLICY: Policy = { kind: 'read', limit: { name: 'form-links', ...DEFAULT_READ_RATE }, refuse };

/** Turns other methods away before they are counted. A preflight is the gate's to answer. */
export function only(method: 'GET' | 'POST', handle: Handler): Handler {
  return (request) =>
    request.method === 'OPTIONS' || (method === 'GET' ? isRead(request) : request.method === 'POST')
      ? handle(request)
      : methodNotAllowed(method);
}

/** The path's segments below `base`. */
export function segmentsBelow(base: string, { path }: Incoming): string[] {
  return path.slice(base.length).split('/').filter(Boolean);
}

/** Whether `Accept` names this very type. A wildcard does not. */
export function asksFor(type: string, request: Incoming): boolean {
  return parseAccept(request.header('accept') ?? '').some((named) => named.type.toLowerCase() === type && named.q > 0);
}

function invalidBody(expected: string): SitewellError {
  return new SitewellError('invalid_body', {
    message: `The body is not ${expected} in UTF-8.`,
    recovery: `Send the fields as ${expected}, with the matching Content-Type.`,
  });
}

/** The parser's own message would quote the body. */
export function parseJson(body: Uint8Array): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
    if (isFields(value)) return value;
  } catch {}
  throw invalidBody('a JSON object');
}

export async function readJsonOrForm(request: Incoming): Promise<Record<string, unknown>> {
  const body = await request.body(MAX_BODY_BYTES);
  const type = request.header('content-type') ?? '';
  if (!/^\s*(?:application\/x-www-form-urlencoded|multipart\/form-data)/i.test(type)) return parseJson(body);
  const form = await new Response(Uint8Array.from(body), { headers: { 'content-type': type } })
    .formData()
    .catch(() => Promise.reject(invalidBody('a form')));
  // A field sent twice with two values stays a list, which no field takes.
  const entries = [...new Set(form.keys())].map((name) => {
    const values = [...new Set(form.getAll(name))];
    return [name, values.length === 1 ? values[0] : values];
  });
  return Object.fromEntries(entries);
}
