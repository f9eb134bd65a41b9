import { OwnerError } from '../core/errors.js';
import type { JobId, Outcome } from './job-queries.js';
import { LEASED, type State, type Status, statusOf, TRANSITIONS } from './states.js';
import type { Store } from './store.js';

export const DECISIONS = ['resend', 'delivered', 'ready', 'failed'] as const;
export type Decision = (typeof DECISIONS)[number];

function transitionOf(decision: Decision, { kind }: JobId): Outcome['transition'] {
  // A notice has no work after its delivery.
  if (decision === 'delivered') return kind === 'notice' ? 'succeed' : 'accept';
  return ({ resend: 'resend', ready: 'succeed', failed: 'fail' } as const)[decision];
}

/** Records what the owner found out, or decided, about a job. Gives its new status. */
export async function resolveJob(store: Store, job: JobId, decision: Decision, reportUrl?: string): Promise<Status> {
  const [receipt] = await store.list({ id: job.id });
  if (!receipt) throw new OwnerError('There is no submission with that id. `sitewell forms list` shows them.');
  const state = receipt.jobs[job.kind]?.state;
  if (!state) {
    const advice = receipt.jobs.notice ? ' Add --notice to resolve its notice.' : '';
    throw new OwnerError(`That submission has no ${job.kind}.${advice}`);
  }
  if ((LEASED as readonly State[]).includes(state)) {
    throw new OwnerError(`A server is at work on that ${job.kind}, or was a moment ago. Try again in a few seconds.`);
  }
  const transition = transitionOf(decision, job);
  const detail = decision === 'failed' ? 'The owner gave it up.' : undefined;
  if (await store.settle(job, { transition, detail, result: { reportUrl } }))
    return statusOf(TRANSITIONS[transition].to);
  throw new OwnerError(`That ${job.kind} is ${statusOf(state)}, so "${decision}" does not apply. Nothing was changed.`);
}
