import type { Kysely } from 'kysely';
import type { FormName, JobKind } from './receipt.js';
import type { State } from './states.js';

/** Times are epoch milliseconds. */
export interface Tables {
  sitewell_migrations: { version: number };
  sitewell_receipts: {
    id: string;
    form: FormName;
    idempotency_key: string;
    /** This and `fields` are null once erased. The key stays, so that a late repeat starts nothing. */
    email: string | null;
    fields: string | null;
    created_at: number;
  };
  sitewell_jobs: {
    receipt_id: string;
    kind: JobKind;
    state: State;
    attempts: number;
    /** Names the latest attempt, until the processor or the owner overrules it. */
    holder: string | null;
    /** When a pending job may start, or a lease runs out. Null in every other state. */
    due_at: number | null;
    detail: string | null;
    result: string | null;
  };
  sitewell_quotas: {
    subject: string;
    /** A JSON array of the times at which the quota was used. */
    uses: string;
    expires_at: number;
  };
}

export type Queries = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. The queries are the same. */
export interface Database {
  read<T>(work: (db: Queries) => Promise<T>): Promise<T>;
  /** One transaction, durable once it resolves. Each statement sees what others committed before it. */
  write<T>(work: (db: Queries) => Promise<T>): Promise<T>;
  /** Keeps other processes from migrating until this transaction ends. */
  lockSchema(db: Queries): Promise<void>;
  /** Clears deleted values from the files, as far as that is ours to do. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
