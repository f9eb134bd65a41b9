import { SitewellError } from '../core/errors.js';
import type { Policy } from '../core/http/gate.js';
import type { Caller } from './callers.js';
import type { AccessSettings } from './config.js';
import type { Quota, Tally } from './counters.js';

const ADDRESS_SHARE = 0.1;

export interface NamedQuota extends Quota {
  /** Its name in the headers, quoted. */
  label: string;
  scope: 'address' | 'budget' | 'global';
}

/** The quotas that a caller's requests are charged to, and their `RateLimit-Policy`. */
export interface Allowance {
  quotas: NamedQuota[];
  policy: string;
}

function quote(name: string): string {
  return `"${name.replace(/[^\w./:-]+/g, '-')}"`;
}

/** Undefined when nothing limits the caller. A token changes nothing unless the owner gave its client a budget. */
export function allowanceOf(
  { read, ceiling, budgets }: AccessSettings['limits'],
  { limit, kind }: Policy,
  caller: Caller,
  clientId: string | undefined,
): Allowance | undefined {
  const isRead = kind === 'read';
  if (isRead && read === 'off') return undefined;
  const ofClient = clientId === undefined ? undefined : budgets.find(({ clients }) => clients.includes(clientId));
  const budget = isRead ? (ofClient ?? caller.budget) : undefined;
  const who = budget ? `budget:${budget.name}` : caller.key;
  const scope = budget ? 'budget' : 'address';
  const own = budget?.limit ?? ((isRead && read) || limit);

  const quotas: NamedQuota[] = [];
  if (own !== 'off' && Number.isFinite(own.requests)) {
    const { requests, seconds } = own;
    const key = budget ? who : `${limit.name}:${seconds}:${who}`;
    quotas.push({ key, requests, seconds, label: quote(budget?.name ?? limit.name), scope });
  }
  for (const { name, requests, seconds } of (own === limit && limit.alongside) || []) {
    quotas.push({ key: `${name}:${seconds}:${who}`, requests, seconds, label: quote(name), scope });
  }
  if (isRead && ceiling && ceiling !== 'off') {
    const { requests, seconds } = ceiling;
    const share = Math.max(1, Math.floor(requests * (budget?.ceilingShare ?? ADDRESS_SHARE)));
    quotas.push(
      { key: 'global', requests, seconds, label: '"global"', scope: 'global' },
      { key: `share:${who}`, requests: share, seconds, isShare: true, label: '"global-share"', scope },
    );
  }
  if (quotas.length === 0) return undefined;
  return {
    quotas,
    policy: quotas.map(({ label, requests, seconds }) => `${label};q=${requests};w=${seconds}`).join(', '),
  };
}

/** The quota that a caller should heed: the one that refused, else the one with the least left. */
function standing(
  { quotas }: Allowance,
  { refusedBy, usage }: Tally,
): { quota: NamedQuota; left: number; reset: number } {
  let chosen = { quota: quotas[0] as NamedQuota, left: Number.POSITIVE_INFINITY, reset: 0 };
  for (let index = 0; index < quotas.length; index++) {
    const quota = quotas[index] as NamedQuota;
    const { used = 0, resetMs = 0 } = usage[index] ?? {};
    const left = Math.max(0, quota.requests - used);
    if (refusedBy < 0 ? left < chosen.left : index === refusedBy) {
      chosen = { quota, left, reset: Math.max(1, Math.ceil(resetMs / 1000)) };
    }
  }
  return chosen;
}

/** Every form in use: both spellings of the IETF draft, its older triple, and the `X-` triple. */
export function addLimitHeaders(headers: Record<string, string>, allowance: Allowance, tally: Tally): void {
  const { quota, left, reset } = standing(allowance, tally);
  const [limit, remaining, seconds] = [`${quota.requests}`, `${left}`, `${reset}`];
  headers['ratelimit-policy'] = allowance.policy;
  headers.ratelimit = `${quota.label};a=${remaining};w=${seconds};r=${remaining};t=${seconds}`;
  headers['ratelimit-limit'] = limit;
  headers['ratelimit-remaining'] = remaining;
  headers['ratelimit-reset'] = seconds;
  headers['x-ratelimit-limit'] = limit;
  headers['x-ratelimit-remaining'] = remaining;
  headers['x-ratelimit-reset'] = seconds;
  if (tally.refusedBy >= 0) headers['retry-after'] = seconds;
}

export function overLimit(allowance: Allowance, tally: Tally): SitewellError {
  const { quota, reset } = standing(allowance, tally);
  const whose = { address: 'one address', budget: 'your budget', global: 'all clients together' }[quota.scope];
  return new SitewellError('rate_limited', {
    message: `Rate limit exceeded: ${quota.requests} requests in ${quota.seconds} seconds for ${whose}.`,
    recovery: `Wait ${reset} seconds, then try again.`,
    status: 429,
    details: { retryAfterSeconds: reset, scope: quota.scope },
  });
}
