/**
 * The life of a job: the report that a receipt asks for, or the notice that tells the owner of it.
 * The names are stored, so they never change.
 */
export type State = 'pending' | 'sending' | 'running' | 'uncertain' | 'processing' | 'ready' | 'failed';

/** A process is at work on these, and keeps saying so. When it stops saying so, nobody knows what happened. */
export const LEASED = ['sending', 'running'] as const satisfies State[];

const OPEN = ['pending', 'sending', 'running', 'uncertain', 'processing'] as const satisfies State[];

/** Every change of state. Only `defer` and `resend` lead back to `pending`, from which alone work starts. */
export const TRANSITIONS = {
  /** Recorded before the webhook is called. */
  send: { from: ['pending'], to: 'sending' },
  /** Recorded before the built-in processor starts. */
  run: { from: ['pending'], to: 'running' },
  /** No connection was made, so nothing was sent. Only the process that tried can know that. */
  defer: { from: ['sending', 'uncertain'], to: 'pending' },
  doubt: { from: [...LEASED, 'uncertain'], to: 'uncertain' },
  accept: { from: ['pending', 'sending', 'uncertain', 'processing'], to: 'processing' },
  succeed: { from: OPEN, to: 'ready' },
  fail: { from: OPEN, to: 'failed' },
  /** The owner's decision, never the server's. */
  resend: { from: ['uncertain', 'processing', 'failed'], to: 'pending' },
} as const satisfies Record<string, { from: readonly State[]; to: State }>;

export type Transition = keyof typeof TRANSITIONS;

export const STATUSES = ['pending', 'uncertain', 'processing', 'ready', 'failed'] as const;

/** A state as visitors and the owner see it. */
export type Status = (typeof STATUSES)[number];

export function statusOf(state: State): Status {
  if (state === 'sending') return 'pending';
  return state === 'running' ? 'processing' : state;
}
