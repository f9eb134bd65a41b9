import type { Report } from '../core/diagnosis.js';
import { signBody } from '../core/signature.js';
import type { Claim, Outcome } from './job-queries.js';
import { callbackPath } from './paths.js';

const WEBHOOK_TIMEOUT_MS = 10_000;
const REPORT_TIMEOUT_MS = 120_000;
const MAX_BACKOFF_MS = 300_000;

/** Makes one attempt at a job. One that throws has an unknown outcome. */
export interface Processor {
  start: 'send' | 'run';
  attempt(claim: Claim, stop: AbortSignal): Promise<Outcome>;
}

/** `unsent` promises that no connection was made; `unanswered` promises nothing. */
export type Answer = { status: number } | { unsent: string } | { unanswered: string };

/** Sends one POST, once: no retry, no redirect, no reused connection. */
export type Post = (url: string, headers: Record<string, string>, body: string, stop: AbortSignal) => Promise<Answer>;

/** Examines a site by its public addresses. Undefined when it cannot be reached. */
export type Inspect = (domain: string, stop: AbortSignal) => Promise<Report | undefined>;

export interface Webhook {
  url: string;
  secret: string;
  post: Post;
}

/** Runs `work` with a signal that fires on `stop` or after `ms`. */
async function within<T>(ms: number, stop: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  // AbortSignal.any() is no use here: Node 20 may collect a timeout signal that only it refers to.
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, ms);
  stop.addEventListener('abort', abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}

function webhookProcessor(
  { url, secret, post }: Webhook,
  delivered: 'accept' | 'succeed',
  message: (claim: Claim) => Record<string, unknown>,
): Processor {
  return {
    start: 'send',
    async attempt(claim, stop) {
      const { receipt, kind, id } = claim;
      const createdAt = new Date(receipt.createdAt).toISOString();
      const body = JSON.stringify({ ...message(claim), createdAt, ...receipt.fields });
      const headers = {
        'content-type': 'application/json',
        'idempotency-key': `"${kind}-${id}"`,
        ...(await signBody(secret, body)),
      };
      const answer = await within(WEBHOOK_TIMEOUT_MS, stop, (signal) => post(url, headers, body, signal));
      if ('unsent' in answer) {
        const delayMs = Math.min(MAX_BACKOFF_MS, 1000 * 2 ** (receipt.jobs[kind]?.attempts ?? 0));
        return { transition: 'defer', detail: `No connection to the webhook (${answer.unsent}).`, delayMs };
      }
      if ('unanswered' in answer) {
        return { transition: 'doubt', detail: `No answer from the webhook (${answer.unanswered}).` };
      }
      if (answer.status < 300) return { transition: delivered };
      // A 4xx is a refusal. A 5xx or a redirect may come after the work was begun, and to an Idempotency-Key a 409
      // says that it is still running: a report that had failed would turn its result away.
      const isRefusal = answer.status >= 400 && answer.status < 500 && answer.status !== 409;
      return { transition: isRefusal ? 'fail' : 'doubt', detail: `The webhook answered ${answer.status}.` };
    },
  };
}

export function reportWebhook(webhook: Webhook, publicUrl: string): Processor {
  return webhookProcessor(webhook, 'accept', ({ id }) => ({
    event: 'report.requested',
    reportId: id,
    callbackUrl: publicUrl + callbackPath(id),
  }));
}

export function noticeWebhook(webhook: Webhook): Processor {
  return webhookProcessor(webhook, 'succeed', ({ id, receipt }) => ({
    event: 'lead.created',
    receiptId: id,
    form: receipt.form,
  }));
}

export function builtInReport(inspect: Inspect): Processor {
  return {
    start: 'run',
    async attempt({ receipt }, stop) {
      const report = await within(REPORT_TIMEOUT_MS, stop, (signal) => inspect(receipt.fields.domain ?? '', signal));
      if (report) return { transition: 'succeed', result: { report } };
      stop.throwIfAborted();
      return { transition: 'fail', detail: 'The domain did not answer at a public address.' };
    },
  };
}
