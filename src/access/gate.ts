import { messageOf, SitewellError } from '../core/errors.js';
import type { Call, CallNote, Gate, Policy } from '../core/http/gate.js';
import type { Incoming, Reply } from '../core/http/message.js';
import { errorReply } from '../core/http/replies.js';
import { type CallRecord, timestamp, toRecord } from './call-record.js';
import type { Caller } from './callers.js';
import type { AccessSettings } from './config.js';
import type { Counters, Tally } from './counters.js';
import { type Allowance, addLimitHeaders, allowanceOf, overLimit } from './limits.js';
import { authPagePath, BODY_BYTES, BODY_BYTES_WITH_TOKEN, type GuardedSite } from './oauth-terms.js';
import { addCorsHeaders, preflightReply, provenanceCheck } from './origins.js';

const BEARER = /^bearer(?: +|$)/i;

export interface Tokens {
  /** The client that a token stands for at this path, if it is valid there. */
  clientOf(token: string, path: string): Promise<string | undefined>;
  /** The `WWW-Authenticate` header for a bad token. */
  challenge(path: string): string;
}

/** What outlives a Snapshot. */
export interface GateServices {
  settings: AccessSettings;
  counters: Counters;
  findCaller(request: Incoming): Caller;
  record: ((call: CallRecord) => void) | undefined;
  warn(message: string): void;
}

class GatedCall implements Call {
  readonly maxBodyBytes: number;
  readonly notes: CallNote[] = [];
  tally: Tally | undefined;

  constructor(
    readonly clientId: string | undefined,
    readonly allowance: Allowance | undefined,
    private readonly services: GateServices,
  ) {
    this.maxBodyBytes = clientId === undefined ? BODY_BYTES : BODY_BYTES_WITH_TOKEN;
  }

  async charge(units: number): Promise<void> {
    if (!this.allowance) return;
    this.tally = await this.services.counters.take(this.allowance.quotas, units);
    if (this.tally.refusedBy >= 0) throw overLimit(this.allowance, this.tally);
  }

  note(note: CallNote): void {
    this.notes.push(note);
  }

  report(error: unknown): void {
    this.services.warn(`A request failed: ${(error instanceof Error && error.stack) || messageOf(error)}`);
  }
}

function invalidToken(site: GuardedSite): SitewellError {
  return new SitewellError('invalid_token', {
    message: 'The token is invalid or has expired.',
    recovery: `Get a new one as ${authPagePath(site)} describes, or send none: anonymous access is complete.`,
    status: 401,
  });
}

export function createGate(site: GuardedSite, tokens: Tokens | undefined, services: GateServices): Gate {
  const { settings, counters, findCaller, record } = services;
  const checkProvenance = provenanceCheck([site.publicUrl, site.siteUrl], settings.origins);

  function guard(policy: Policy, handle: Parameters<Gate['guard']>[1]): (request: Incoming) => Promise<Reply> {
    const endpoint = policy.limit.name;
    const takesTokens = tokens !== undefined && policy.kind === 'read';
    const anonymous = new WeakMap<Caller, Allowance | undefined>();
    const render = policy.refuse ?? ((error: SitewellError): Reply => errorReply(error));

    function allowanceFor(caller: Caller, clientId: string | undefined): Allowance | undefined {
      if (clientId !== undefined) return allowanceOf(settings.limits, policy, caller, clientId);
      if (!anonymous.has(caller)) anonymous.set(caller, allowanceOf(settings.limits, policy, caller, undefined));
      return anonymous.get(caller);
    }

    function turnAway(error: SitewellError, request: Incoming): Reply | Promise<Reply> {
      record?.({ time: timestamp(), endpoint, status: error.status, error: error.code, durationMs: 0, refused: true });
      return render(error, request);
    }

    function log(request: Incoming, call: GatedCall, caller: Caller, status: number, start: number): void {
      const facts = {
        endpoint,
        httpMethod: request.method,
        status,
        durationMs: performance.now() - start,
        userAgent: request.header('user-agent'),
        client: call.clientId,
        address: caller.address,
      };
      if (call.notes.length === 0) call.note({});
      for (const note of call.notes) {
        // Whatever else a form or a registration noted may have come from its fields.
        const kept = policy.kind === 'read' ? note : { method: note.method, tool: note.tool, error: note.error };
        record?.(toRecord(kept, facts));
      }
    }

    return async (request) => {
      const start = record ? performance.now() : 0;
      const foreign = checkProvenance(request, policy.kind);
      if (foreign) return turnAway(foreign, request);
      if (request.method === 'OPTIONS') {
        const reply = preflightReply();
        addCorsHeaders(reply.headers, request);
        return reply;
      }

      // Other schemes belong to something else, such as a password in front of a staging site.
      const authorization = takesTokens ? request.header('authorization') : undefined;
      const token = authorization && BEARER.test(authorization) ? authorization.replace(BEARER, '') : undefined;
      const clientId = token ? await tokens?.clientOf(token, request.path) : undefined;
      const caller = findCaller(request);
      const allowance = allowanceFor(caller, clientId);
      const call = new GatedCall(clientId, allowance, services);
      if (allowance) {
        const tally = counters.take(allowance.quotas, 1);
        call.tally = tally instanceof Promise ? await tally : tally;
      }

      let reply: Reply;
      if (allowance && call.tally && call.tally.refusedBy >= 0) {
        reply = await turnAway(overLimit(allowance, call.tally), request);
      } else {
        const hasBadToken = token !== undefined && clientId === undefined;
        let status = 500;
        try {
          if (hasBadToken) throw invalidToken(site);
          reply = await handle(request, call);
          status = reply.status;
        } catch (error) {
          if (!(error instanceof SitewellError)) throw error;
          call.note({ ...call.notes.pop(), error: error.code });
          reply = await render(error, request);
          status = reply.status;
        } finally {
          if (record) log(request, call, caller, status, start);
        }
        if (hasBadToken && tokens) reply.headers['www-authenticate'] = tokens.challenge(request.path);
      }

      const { headers } = reply;
      if (allowance && call.tally) addLimitHeaders(headers, allowance, call.tally);
      if (clientId !== undefined) {
        headers['x-agent-client'] = clientId;
        // A shared cache would hand this client's name to the next caller.
        if (headers['cache-control'] !== 'no-store') headers['cache-control'] = 'private, no-cache';
      }
      addCorsHeaders(headers, request);
      return reply;
    };
  }

  return { guard };
}
