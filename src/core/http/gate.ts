import type { SitewellError } from '../errors.js';
import type { Handler, Incoming, Reply } from './message.js';

export interface Rate {
  requests: number;
  seconds: number;
}

/** A budget per address. Limits with one name share their counters. */
export interface Limit extends Rate {
  name: string;
  /** The other limits of profiles that share an endpoint. A lower rate over a long window does not imply a short one's. */
  alongside?: readonly Limit[];
}

export interface Policy {
  limit: Limit;
  /**
   * `read` takes tokens, and its limit is replaced by `--rate-limit` and counts toward the ceiling.
   * `form` demands the site's own `Origin` on every method but GET and HEAD.
   */
  kind: 'read' | 'form' | 'identity';
  /** Renders a refusal or a thrown error in the endpoint's protocol. The default is a REST error. */
  refuse?(error: SitewellError, request: Incoming): Reply | Promise<Reply>;
}

/** What the call log may know. Never an address, token, form field or reply body. */
export interface CallNote {
  method?: string;
  tool?: string;
  page?: string;
  course?: string;
  module?: string;
  query?: string;
  results?: number;
  error?: string;
}

/** One admitted request. */
export interface Call {
  /** The registered client, when the request has a valid token. */
  readonly clientId: string | undefined;
  readonly maxBodyBytes: number;
  /** Charges for further elements of a batch. Throws a 429 `SitewellError` over the limit. */
  charge(units: number): Promise<void>;
  /** Adds a line to the call log. */
  note(note: CallNote): void;
  /** Tells the owner of an unexpected error that the caller is not shown. */
  report(error: unknown): void;
}

/** Stands before every API endpoint: `Host`, `Origin`, CORS, tokens, limits and the call log. */
export interface Gate {
  guard(policy: Policy, handle: (request: Incoming, call: Call) => Reply | Promise<Reply>): Handler;
}

export const DEFAULT_READ_RATE: Rate = { requests: 600, seconds: 60 };
