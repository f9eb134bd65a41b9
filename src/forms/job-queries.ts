import type { Database } from './database.js';
import type { JobKind, Receipt, Result } from './receipt.js';
import { selectReceipts } from './receipt-queries.js';
import { LEASED, TRANSITIONS, type Transition } from './states.js';

/** How long a process may be silent before its attempts count as uncertain. */
export const LEASE_MS = 6000;

export interface JobId {
  id: string;
  kind: JobKind;
}

/** The right to attempt a job once. */
export interface Claim extends JobId {
  holder: string;
  receipt: Receipt;
}

export interface Outcome {
  transition: Exclude<Transition, 'send' | 'run'>;
  detail?: string;
  result?: Result;
  /** How long a job that goes back to `pending` waits. */
  delayMs?: number;
}

export interface JobQueries {
  /** Pending jobs whose time has come, oldest first. */
  due(kind: JobKind, limit: number): Promise<JobId[]>;
  /** Undefined when another process was first. */
  claim(job: JobId, transition: 'send' | 'run'): Promise<Claim | undefined>;
  renew(claims: readonly Claim[]): Promise<void>;
  /** Makes uncertain the attempts whose lease ran out, and names them. */
  lapse(): Promise<JobId[]>;
  /**
   * False when the job's state does not allow it. With a `holder` it is that attempt's outcome, which counts only
   * until someone who knows better has spoken; without, it is the word of the processor or the owner.
   */
  settle(job: JobId & { holder?: string }, outcome: Outcome): Promise<boolean>;
}

export function jobQueries(database: Database): JobQueries {
  return {
    due: (kind, limit) =>
      database.read((db) =>
        db
          .selectFrom('sitewell_jobs')
          .select(['receipt_id as id', 'kind'])
          .where('due_at', '<=', Date.now())
          .where('state', '=', 'pending')
          .where('kind', '=', kind)
          .orderBy('due_at')
          .limit(limit)
          .execute(),
      ),

    claim: ({ id, kind }, transition) =>
      database.write(async (db) => {
        const { from, to } = TRANSITIONS[transition];
        const holder = crypto.randomUUID();
        const { numUpdatedRows } = await db
          .updateTable('sitewell_jobs')
          .set((eb) => ({ state: to, holder, due_at: Date.now() + LEASE_MS, attempts: eb('attempts', '+', 1) }))
          .where('receipt_id', '=', id)
          .where('kind', '=', kind)
          .where('state', 'in', from)
          .where('due_at', '<=', Date.now())
          .executeTakeFirstOrThrow();
        const [receipt] = numUpdatedRows > 0 ? await selectReceipts(db, { id }) : [];
        return receipt && { id, kind, holder, receipt };
      }),

    async renew(claims) {
      if (claims.length === 0) return;
      const [ids, holders] = [claims.map(({ id }) => id), claims.map(({ holder }) => holder)];
      await database.write((db) =>
        db
          .updateTable('sitewell_jobs')
          .set({ due_at: Date.now() + LEASE_MS })
          .where('receipt_id', 'in', ids)
          .where('holder', 'in', holders)
          .where('state', 'in', LEASED)
          .execute(),
      );
    },

    async lapse() {
      const now = Date.now();
      // Looking first spares an idle server the write lock.
      const any = await database.read((db) =>
        db
          .selectFrom('sitewell_jobs')
          .select('kind')
          .where('due_at', '<', now)
          .where('state', 'in', LEASED)
          .limit(1)
          .executeTakeFirst(),
      );
      if (!any) return [];
      // The holder stays: a process that was only slow can still say what happened.
      return database.write((db) =>
        db
          .updateTable('sitewell_jobs')
          .set({ state: TRANSITIONS.doubt.to, due_at: null, detail: 'The server stopped during the attempt.' })
          .where('due_at', '<', now)
          .where('state', 'in', LEASED)
          .returning(['receipt_id as id', 'kind'])
          .execute(),
      );
    },

    settle: ({ id, kind, holder }, { transition, detail, result, delayMs = 0 }) =>
      database.write(async (db) => {
        const { from, to } = TRANSITIONS[transition];
        let update = db
          .updateTable('sitewell_jobs')
          .set({
            state: to,
            holder: null,
            due_at: to === 'pending' ? Date.now() + delayMs : null,
            detail: detail ?? null,
            result: result ? JSON.stringify(result) : null,
          })
          .where('receipt_id', '=', id)
          .where('kind', '=', kind)
          .where('state', 'in', from);
        if (holder) update = update.where('holder', '=', holder);
        return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;
      }),
  };
}
