import { type Fields, isFields } from '../../core/fields.js';
import type { Call } from '../../core/http/gate.js';
import type { Chunk } from '../../core/http/message.js';
import type { McpRevision } from '../../core/mcp-revisions.js';

export const MODERN: McpRevision = '2026-07-28';
/** The only revision with batches, and the one that a request without a version header speaks. */
export const OLDEST: McpRevision = '2025-03-26';

export const CODES = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  legacyResourceNotFound: -32002,
  headerMismatch: -32020,
  unsupportedVersion: -32022,
} as const;

export type RequestId = string | number;

/** Answers with the members of the result as JSON, without the braces, so that the dispatcher can add its own. */
export type Method = (params: Fields, revision: McpRevision, call: Call) => Chunk;

export class RpcError extends Error {
  override readonly name = 'RpcError';
  readonly code: number;
  readonly status: number;
  readonly data: Fields | undefined;

  constructor(code: number, message: string, { status = 200, data }: { status?: number; data?: Fields } = {}) {
    super(message);
    this.code = code;
    this.status = status;
    this.data = data;
  }

  /** The whole response. Without an `id` it has none, which is how an unreadable one is answered. */
  serialise(id: RequestId | undefined): string {
    return JSON.stringify({ jsonrpc: '2.0', id, error: { code: this.code, message: this.message, data: this.data } });
  }
}

export function invalidParams(message: string, data?: Fields): RpcError {
  return new RpcError(CODES.invalidParams, message, { data });
}

/** What a `Method` returns for this result, which must not be empty. */
export function members(result: Fields): string {
  return JSON.stringify(result).slice(1, -1);
}

export function stringParam(params: Fields, name: string): string {
  const value = params[name];
  if (typeof value !== 'string') throw invalidParams(`${name} must be a string.`);
  return value;
}

/** An absent or null one is empty. */
export function objectParam(params: Fields, name: string): Fields {
  const value = params[name] ?? {};
  if (!isFields(value)) throw invalidParams(`${name} must be an object.`);
  return value;
}
