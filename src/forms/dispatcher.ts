import type { Claim, JobId, Outcome } from './job-queries.js';
import type { Processor } from './processors.js';
import type { JobKind } from './receipt.js';
import type { Store } from './store.js';

const ROUND_MS = 1500;
const EXPIRY_INTERVAL_MS = 60_000;
const ATTEMPTS_AT_ONCE = 4;
const GRACE_MS = 3000;

export interface DispatcherOptions {
  store: Store;
  /** Jobs of a kind without a processor are left for a process that has one. */
  processors: Partial<Record<JobKind, Processor>>;
  retentionSeconds: number | undefined;
  /** Runs queries, and tells the owner when the database goes or comes back. */
  watch<T>(queries: () => Promise<T>): Promise<T>;
  warn(message: string): void;
}

export interface Dispatcher {
  /** Looks for work now, instead of at the next round. */
  wake(): void;
  /** Starts nothing more, and gives running attempts a moment to end. */
  stop(): Promise<void>;
}

interface Attempt {
  claim: Claim;
  abort: AbortController;
  ended: Promise<void>;
  /** Kept until the database has it, since this process alone knows it. */
  outcome?: Outcome;
}

/** Works off the jobs in the store. Any number of processes may do so at once: the store decides who gets each. */
export function startDispatcher({ store, processors, retentionSeconds, watch, warn }: DispatcherOptions): Dispatcher {
  const attempts = new Set<Attempt>();
  let isStopping = false;
  let isWanted = false;
  let rounds: Promise<void> | undefined;
  let nextExpiry = 0;

  function needsOwner({ id, kind }: JobId, status: string, detail = ''): void {
    const command = `sitewell forms resolve ${id}${kind === 'notice' ? ' --notice' : ''}`;
    warn(`The ${kind} ${id} is ${status}. ${detail} It is not sent again until you say so: see \`${command} --help\`.`);
  }

  function begin(claim: Claim, processor: Processor): void {
    const abort = new AbortController();
    const ended = processor
      .attempt(claim, abort.signal)
      // What was thrown may quote the submission, so it goes no further.
      .catch((): Outcome => ({ transition: 'doubt', detail: 'The attempt was cut short.' }))
      .then((outcome) => {
        attempt.outcome = outcome;
        wake();
      });
    const attempt: Attempt = { claim, abort, ended };
    attempts.add(attempt);
  }

  async function recordOutcomes(): Promise<void> {
    for (const attempt of [...attempts]) {
      const { claim, outcome } = attempt;
      if (!outcome) continue;
      const counted = await store.settle(claim, outcome);
      attempts.delete(attempt);
      if (!counted) continue;
      const { transition, detail } = outcome;
      if (transition === 'doubt') needsOwner(claim, 'uncertain', detail);
      if (transition === 'fail' && processors[claim.kind]?.start === 'send') needsOwner(claim, 'failed', detail);
      if (transition === 'defer' && claim.receipt.jobs[claim.kind]?.attempts === 1) {
        warn(`The ${claim.kind} ${claim.id} is waiting. ${detail} Nothing was sent, so it will be tried again.`);
      }
    }
  }

  async function startDue(kind: JobKind, processor: Processor): Promise<void> {
    const room = ATTEMPTS_AT_ONCE - [...attempts].filter(({ claim }) => claim.kind === kind).length;
    for (const job of room > 0 ? await store.due(kind, room) : []) {
      if (isStopping) return;
      const claim = await store.claim(job, processor.start);
      if (claim) begin(claim, processor);
    }
  }

  async function round(): Promise<void> {
    await recordOutcomes();
    await store.renew([...attempts].map(({ claim }) => claim));
    if (isStopping) return;
    for (const job of await store.lapse()) needsOwner(job, 'uncertain', 'A server stopped during the attempt.');
    for (const [kind, processor] of Object.entries(processors)) await startDue(kind as JobKind, processor);
    if (Date.now() < nextExpiry) return;
    nextExpiry = Date.now() + Math.min(EXPIRY_INTERVAL_MS, (retentionSeconds ?? Number.POSITIVE_INFINITY) * 1000);
    await store.expire(retentionSeconds);
  }

  async function runRounds(): Promise<void> {
    while (isWanted) {
      isWanted = false;
      // `watch` has told the owner, and the next round tries again.
      await watch(round).catch(() => {});
    }
    rounds = undefined;
  }

  function wake(): void {
    isWanted = true;
    rounds ??= runRounds();
  }

  const timer = setInterval(wake, ROUND_MS);
  wake();

  return {
    wake,
    async stop() {
      isStopping = true;
      isWanted = false;
      clearInterval(timer);
      await rounds;
      const grace = setTimeout(() => {
        for (const { abort } of attempts) abort.abort();
      }, GRACE_MS);
      await Promise.all([...attempts].map(({ ended }) => ended));
      clearTimeout(grace);
      if (attempts.size > 0) wake();
      await rounds;
    },
  };
}
