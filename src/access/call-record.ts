import { escapeTerminal } from '../core/escape.js';
import type { CallNote } from '../core/http/gate.js';
import { shorten } from '../core/text.js';

const MAX_TEXT = 1000;
const MAX_USER_AGENT = 200;
/** Tokens, client secrets and e-mail addresses, which callers sometimes paste where they do not belong. */
const PRIVATE = /eyJ[\w-]{8,}(?:\.[\w-]*){0,2}|sws_[\w-]+|[\p{L}\p{N}.+_-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.)+\p{L}{2,}/gu;
const MAYBE_PRIVATE = /eyJ|sws_|@/;

/** One line of the call log. */
export interface CallRecord extends CallNote {
  time: string;
  /** The name of the endpoint's limit. A request's path is never kept, since a form's holds its key. */
  endpoint: string;
  status: number;
  durationMs: number;
  userAgent?: string;
  client?: string;
  /** Turned away before any limit was charged. It is counted but not logged, so a flood cannot fill a disk. */
  refused?: true;
}

let stamp = { second: 0, text: '' };

/** Now, to the second. */
export function timestamp(): string {
  const second = Math.floor(Date.now() / 1000);
  if (second !== stamp.second) stamp = { second, text: new Date(second * 1000).toISOString().replace('.000', '') };
  return stamp.text;
}

function scrub(text: string | undefined, address: string, max: number): string | undefined {
  if (text === undefined) return undefined;
  let kept = text.length > max ? shorten(text, max) : text;
  if (MAYBE_PRIVATE.test(kept)) kept = kept.replace(PRIVATE, '[removed]');
  return address && kept.includes(address) ? kept.replaceAll(address, '[removed]') : kept;
}

export interface CallFacts {
  endpoint: string;
  httpMethod: string;
  status: number;
  durationMs: number;
  userAgent: string | undefined;
  client: string | undefined;
  /** Known here only so that it can be taken out of the caller's own words. */
  address: string;
}

/** Copies field by field, so that nothing else a note may hold reaches the log. */
export function toRecord(note: CallNote, facts: CallFacts): CallRecord {
  const { address } = facts;
  return {
    time: timestamp(),
    endpoint: facts.endpoint,
    method: note.method ?? facts.httpMethod,
    tool: note.tool,
    page: scrub(note.page, address, MAX_TEXT),
    course: scrub(note.course, address, MAX_TEXT),
    module: scrub(note.module, address, MAX_TEXT),
    query: scrub(note.query, address, MAX_TEXT),
    results: note.results,
    error: note.error,
    status: facts.status,
    durationMs: Math.round(facts.durationMs * 100) / 100,
    userAgent: scrub(facts.userAgent, address, MAX_USER_AGENT),
    client: facts.client,
  };
}

/** Escapes the characters that JSON leaves as they are, though a terminal or an editor acts on them. */
export function inertJson(json: string): string {
  return json.replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, escapeTerminal);
}
