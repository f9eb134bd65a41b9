import { messageOf, OwnerError, SitewellError } from '../core/errors.js';
import { verifyBody } from '../core/signature.js';
import type { FormsSettings } from './config.js';
import { startDispatcher } from './dispatcher.js';
import { reportNotFound, storeUnavailable } from './errors.js';
import { toUuid } from './fields.js';
import { createLinks, type Links } from './links.js';
import {
  builtInReport,
  type Inspect,
  noticeWebhook,
  type Post,
  type Processor,
  reportWebhook,
  type Webhook,
} from './processors.js';
import { type JobKind, type Receipt, receiptStatus, type Submission } from './receipt.js';
import type { Store } from './store.js';

const MIN_SECRET_LENGTH = 16;

export interface Callback {
  reportId: string;
  status: 'processing' | 'ready' | 'failed';
  reportUrl?: string;
}

/** The forms of one process. They outlive every Snapshot. What needs the store throws 503 while it is down. */
export interface Forms {
  readonly settings: FormsSettings;
  readonly links: Links;
  /** Resolves once the receipt is durable. */
  submit(submission: Submission): Promise<Receipt>;
  /** Throws 404 for an id that is not a report's. */
  report(id: string): Promise<Receipt>;
  isFromProcessor(body: Uint8Array, request: { header(name: string): string | undefined }): Promise<boolean>;
  /** Takes the processor's word. Throws 409 when the report has already ended otherwise. */
  callBack(callback: Callback): Promise<void>;
  warn(message: string): void;
  close(): Promise<void>;
}

export interface FormsParts {
  settings: FormsSettings;
  store: Store;
  publicUrl: string;
  /** Signs download links, and never leaves the server. */
  linkSecret: string;
  /** Shared with the owner's webhooks. */
  webhookSecret: string | undefined;
  post: Post;
  inspect: Inspect;
  warn(message: string): void;
}

function processorsOf(parts: FormsParts): Partial<Record<JobKind, Processor>> {
  const { settings, webhookSecret: secret = '', post } = parts;
  function webhook(url: string): Webhook {
    if (secret.length >= MIN_SECRET_LENGTH) return { url, secret, post };
    throw new OwnerError(
      `A form webhook needs SITEWELL_FORMS_SECRET, of at least ${MIN_SECRET_LENGTH} characters, to sign with. ` +
        'Make one with `openssl rand -hex 32` and give it to the receiver too.',
    );
  }
  const processors: Partial<Record<JobKind, Processor>> = {};
  if (settings.report?.webhook) processors.report = reportWebhook(webhook(settings.report.webhook), parts.publicUrl);
  else if (settings.report) processors.report = builtInReport(parts.inspect);
  if (settings.notify) processors.notice = noticeWebhook(webhook(settings.notify));
  return processors;
}

/** A database's words on a failure. The rest of such an error can quote the row. */
export function describeFailure(error: unknown): string {
  return messageOf(error) || String((error as { code?: unknown }).code);
}

export function createForms(parts: FormsParts): Forms {
  const { settings, store, webhookSecret, warn } = parts;
  const processors = processorsOf(parts);
  let isDown = false;

  async function watch<T>(queries: () => Promise<T>): Promise<T> {
    try {
      const value = await queries();
      if (isDown) warn('The forms database answers again.');
      isDown = false;
      return value;
    } catch (error) {
      if (error instanceof SitewellError) throw error;
      if (!isDown) warn(`The forms database cannot be used, so forms answer 503: ${describeFailure(error)}`);
      isDown = true;
      throw storeUnavailable();
    }
  }

  async function report(text: string): Promise<Receipt> {
    const id = toUuid(text);
    const [receipt] = id ? await watch(() => store.list({ id, form: 'report' })) : [];
    if (!receipt) throw reportNotFound();
    return receipt;
  }

  const dispatcher = startDispatcher({ store, processors, retentionSeconds: settings.retention, watch, warn });

  return {
    settings,
    links: createLinks(parts.linkSecret),
    report,
    warn,

    async submit(submission) {
      const jobs: JobKind[] = submission.form === 'report' ? ['report'] : [];
      if (processors.notice) jobs.push('notice');
      const { receipt, isNew } = await watch(() => store.admit(submission, jobs));
      if (isNew && jobs.length > 0) dispatcher.wake();
      return receipt;
    },

    async isFromProcessor(body, request) {
      return !!settings.report?.webhook && !!webhookSecret && verifyBody(webhookSecret, body, request);
    },

    async callBack({ reportId, status, reportUrl }) {
      const { id } = await report(reportId);
      const transition = ({ processing: 'accept', ready: 'succeed', failed: 'fail' } as const)[status];
      const result = status === 'ready' ? { reportUrl } : undefined;
      if (await watch(() => store.settle({ id, kind: 'report' }, { transition, result }))) return;
      const settled = receiptStatus(await report(id));
      if (settled === status) return;
      throw new SitewellError('report_settled', {
        message: `This report is already ${settled}.`,
        recovery: 'Do not send this callback again.',
        status: 409,
      });
    },

    async close() {
      await dispatcher.stop();
      await store.close();
    },
  };
}
