import { sha256Hex } from '../core/hash.js';
import type { Database, Queries } from './database.js';
import { keyConflict, keyErased, tooManySignUps } from './errors.js';
import { haveSameValues } from './fields.js';
import type { FormName, JobKind, Receipt, Submission } from './receipt.js';
import { LEASED } from './states.js';

const SIGN_UPS_PER_HOUR = 8;
const HOUR = 3_600_000;
const UNDELIVERED = ['pending', 'uncertain', ...LEASED] as const;

export interface ReceiptFilter {
  id?: string;
  form?: FormName;
  email?: string;
  /** In epoch milliseconds. */
  since?: number;
}

export interface ReceiptQueries {
  /** Stores a submission with its jobs, or finds the one with its key. Throws 409 for other data, 429 over the quota. */
  admit(submission: Submission, jobs: readonly JobKind[]): Promise<{ receipt: Receipt; isNew: boolean }>;
  /** Oldest first, without the erased. */
  list(filter: ReceiptFilter): Promise<Receipt[]>;
  /** Removes all but the key, and cancels work that has not started. Gives the number of receipts. */
  erase(by: 'id' | 'email', value: string): Promise<number>;
  /** Deletes spent quotas, and receipts older than `retentionSeconds` unless they still have to be delivered. */
  expire(retentionSeconds: number | undefined): Promise<void>;
}

export async function selectReceipts(db: Queries, { id, form, email, since }: ReceiptFilter): Promise<Receipt[]> {
  let query = db
    .selectFrom('sitewell_receipts')
    .leftJoin('sitewell_jobs', 'receipt_id', 'id')
    .select(['id', 'form', 'fields', 'created_at', 'kind', 'state', 'attempts', 'detail', 'result'])
    .where('fields', 'is not', null)
    .orderBy('created_at')
    .orderBy('id');
  if (id !== undefined) query = query.where('id', '=', id);
  if (form !== undefined) query = query.where('form', '=', form);
  if (email !== undefined) query = query.where('email', '=', email);
  if (since !== undefined) query = query.where('created_at', '>=', since);

  const receipts = new Map<string, Receipt>();
  for (const row of await query.execute()) {
    const receipt: Receipt = receipts.get(row.id) ?? {
      id: row.id,
      form: row.form,
      createdAt: Number(row.created_at),
      fields: JSON.parse(row.fields ?? '{}'),
      jobs: {},
    };
    receipts.set(row.id, receipt);
    if (!row.kind || !row.state) continue;
    receipt.jobs[row.kind] = {
      state: row.state,
      attempts: Number(row.attempts),
      detail: row.detail ?? undefined,
      result: JSON.parse(row.result ?? '{}'),
    };
  }
  return [...receipts.values()];
}

function quotaSubject(email: string): string {
  return `sign-up:${sha256Hex(email)}`;
}

async function chargeSignUp(db: Queries, email: string, now: number): Promise<void> {
  const subject = quotaSubject(email);
  // The upsert locks the row, so that sign-ups for one address are counted one after another.
  const { uses } = await db
    .insertInto('sitewell_quotas')
    .values({ subject, uses: '[]', expires_at: now + HOUR })
    .onConflict((conflict) => conflict.column('subject').doUpdateSet({ expires_at: now + HOUR }))
    .returning('uses')
    .executeTakeFirstOrThrow();
  const recent = (JSON.parse(uses) as number[]).filter((time) => time > now - HOUR);
  if (recent.length >= SIGN_UPS_PER_HOUR) throw tooManySignUps(Math.ceil((Math.min(...recent) + HOUR - now) / 1000));
  await db
    .updateTable('sitewell_quotas')
    .set({ uses: JSON.stringify([...recent, now]) })
    .where('subject', '=', subject)
    .execute();
}

async function findRepeat(db: Queries, { form, key, fields }: Submission): Promise<Receipt> {
  const { id } = await db
    .selectFrom('sitewell_receipts')
    .select('id')
    .where('form', '=', form)
    .where('idempotency_key', '=', key)
    .executeTakeFirstOrThrow();
  const [receipt] = await selectReceipts(db, { id });
  if (!receipt) throw keyErased();
  if (!haveSameValues(receipt.fields, fields)) throw keyConflict();
  return receipt;
}

export function receiptQueries(database: Database): ReceiptQueries {
  return {
    admit: (submission, kinds) =>
      database.write(async (db) => {
        const { form, key, email, fields } = submission;
        const id = crypto.randomUUID();
        const now = Date.now();
        // Of all requests with one key, one inserts. The others wait here until it commits or rolls back.
        const inserted = await db
          .insertInto('sitewell_receipts')
          .values({ id, form, idempotency_key: key, email, fields: JSON.stringify(fields), created_at: now })
          .onConflict((conflict) => conflict.columns(['form', 'idempotency_key']).doNothing())
          .returning('id')
          .executeTakeFirst();
        if (!inserted) return { receipt: await findRepeat(db, submission), isNew: false };

        if (form === 'checklist') await chargeSignUp(db, email, now);
        const receipt: Receipt = { id, form, createdAt: now, fields, jobs: {} };
        for (const kind of kinds) {
          await db
            .insertInto('sitewell_jobs')
            .values({ receipt_id: id, kind, state: 'pending', attempts: 0, due_at: now })
            .execute();
          receipt.jobs[kind] = { state: 'pending', attempts: 0, detail: undefined, result: {} };
        }
        return { receipt, isNew: true };
      }),

    list: (filter) => database.read((db) => selectReceipts(db, filter)),

    async erase(by, value) {
      const count = await database.write(async (db) => {
        const erased = await db
          .updateTable('sitewell_receipts')
          .set({ email: null, fields: null })
          .where(by, '=', value)
          .where('fields', 'is not', null)
          .returning('id')
          .execute();
        for (const { id } of erased) await db.deleteFrom('sitewell_jobs').where('receipt_id', '=', id).execute();
        if (by === 'email') await db.deleteFrom('sitewell_quotas').where('subject', '=', quotaSubject(value)).execute();
        return erased.length;
      });
      await database.scrub();
      return count;
    },

    async expire(retentionSeconds) {
      const deleted = await database.write(async (db) => {
        const now = Date.now();
        await db.deleteFrom('sitewell_quotas').where('expires_at', '<', now).execute();
        if (retentionSeconds === undefined) return 0;
        const { numDeletedRows } = await db
          .deleteFrom('sitewell_receipts')
          .where('created_at', '<', now - retentionSeconds * 1000)
          .where(({ not, exists, selectFrom }) =>
            not(
              exists(
                selectFrom('sitewell_jobs')
                  .select('kind')
                  .whereRef('receipt_id', '=', 'id')
                  .where('state', 'in', UNDELIVERED),
              ),
            ),
          )
          .executeTakeFirstOrThrow();
        return Number(numDeletedRows);
      });
      if (deleted > 0) await database.scrub();
    },
  };
}
