import { sql } from 'kysely';
import { OwnerError } from '../core/errors.js';
import type { Database } from './database.js';

/**
 * Version N is the first N entries, in SQL that both databases take.
 * A released entry never changes: append another, and keep it usable by the release before, which may still run.
 */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table sitewell_receipts (
      id text not null primary key,
      form text not null,
      idempotency_key text not null,
      email text,
      fields text,
      created_at bigint not null,
      unique (form, idempotency_key)
    )`,
    'create index sitewell_receipts_email on sitewell_receipts (email)',
    'create index sitewell_receipts_created on sitewell_receipts (created_at)',
    `create table sitewell_jobs (
      receipt_id text not null references sitewell_receipts (id) on delete cascade,
      kind text not null,
      state text not null,
      attempts integer not null,
      holder text,
      due_at bigint,
      detail text,
      result text,
      primary key (receipt_id, kind)
    )`,
    'create index sitewell_jobs_due on sitewell_jobs (due_at)',
    `create table sitewell_quotas (
      subject text not null primary key,
      uses text not null,
      expires_at bigint not null
    )`,
  ],
];

/** Brings the schema up to date, wholly or not at all. Safe when several processes start at once. */
export function migrate(database: Database): Promise<void> {
  return database.write(async (db) => {
    await database.lockSchema(db);
    await sql`create table if not exists sitewell_migrations (version integer not null primary key)`.execute(db);
    const applied = (await db.selectFrom('sitewell_migrations').select('version').execute()).length;
    if (applied > MIGRATIONS.length) {
      throw new OwnerError(`A newer sitewell wrote this database (schema ${applied}). Upgrade sitewell to open it.`);
    }
    for (const [index, statements] of MIGRATIONS.entries()) {
      if (index < applied) continue;
      for (const statement of statements) await sql.raw(statement).execute(db);
      await db
        .insertInto('sitewell_migrations')
        .values({ version: index + 1 })
        .execute();
    }
  });
}
