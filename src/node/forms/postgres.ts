import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from '../../forms/database.js';

const PATIENCE_MS = 5000;

/** "site" and "well" in ASCII. Every release must take the same lock. */
const SCHEMA_LOCK = sql`select pg_advisory_xact_lock(1936290917, 2003135596)`;

/**
 * A connection is dropped after any failure. One whose query timed out may still be inside its transaction,
 * and the next user would commit half of it.
 */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let failure: unknown;
  async function query(text: string, values: unknown[]): Promise<unknown> {
    if (failure) throw failure;
    try {
      return await client.query(text, values);
    } catch (error) {
      failure = error;
      throw error;
    }
  }
  return { query: query as PostgresPoolClient['query'], release: () => client.release(failure !== undefined) };
}

/** Connects at the first query. */
export function openPostgres(connectionString: string): Database {
  const pool = new pg.Pool({
    connectionString,
    max: 8,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    fallback_application_name: 'sitewell',
  });
  // A lost connection fails its query. It is also an event, which would end the process if nobody listened.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const guarded = { connect: () => borrow(pool), end: () => pool.end() } as PostgresPool;
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: guarded }) });
  return {
    read: (work) => work(queries),
    write: (work) => queries.transaction().setIsolationLevel('read committed').execute(work),
    lockSchema: async (db) => void (await SCHEMA_LOCK.execute(db)),
    // Dead rows are autovacuum's to clear.
    scrub: async () => {},
    close: () => queries.destroy(),
  };
}
