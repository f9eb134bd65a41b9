import type { Database, Queries } from './database.js';
import { type JobQueries, jobQueries } from './job-queries.js';
import { migrate } from './migrations.js';
import { type ReceiptQueries, receiptQueries } from './receipt-queries.js';

/** Receipts, their jobs and their quotas, on either database. */
export interface Store extends ReceiptQueries, JobQueries {
  close(): Promise<void>;
}

/** Connects and migrates at the first query, and again at the next one for as long as that fails. */
export function createStore(database: Database): Store {
  let migration: Promise<void> | undefined;
  function migrated(): Promise<void> {
    migration ??= migrate(database).catch((error: unknown) => {
      migration = undefined;
      throw error;
    });
    return migration;
  }
  const current: Database = {
    ...database,
    read: <T>(work: (db: Queries) => Promise<T>) => migrated().then(() => database.read(work)),
    write: <T>(work: (db: Queries) => Promise<T>) => migrated().then(() => database.write(work)),
  };
  return { ...receiptQueries(current), ...jobQueries(current), close: database.close };
}
