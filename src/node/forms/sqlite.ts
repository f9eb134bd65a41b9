import { closeSync, openSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import type { Database, Queries, Tables } from '../../forms/database.js';

const PATIENCE_MS = 5000;

// WAL lets processes read while one writes. FULL syncs every commit, so that a receipt outlives a power cut.
const PRAGMAS =
  'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on';

interface Connection {
  file: Libsql.Database;
  queries: Queries;
  inode: bigint | undefined;
}

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

function isBusy(error: unknown): boolean {
  return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
}

/** SQLite's own busy timeout would hold up the thread, and with it every reader of the site. */
async function whenFree<T>(work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 2; ; pause = Math.min(50, pause * 2)) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}

function connect(path: string): Connection {
  const file = new Libsql(path);
  try {
    file.exec(PRAGMAS);
  } catch (error) {
    file.close();
    throw error;
  }
  const dialect = new SqliteDialect({ database: file as unknown as SqliteDatabase });
  return { file, queries: new Kysely<Tables>({ dialect }), inode: inodeOf(path) };
}

/** SQLite gives its side files the mode of the first. An existing file is not touched: closing it would drop its locks. */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** Opens the file at the first query. */
export function openSqlite(path: string): Database {
  let connection: Connection | undefined;

  function use<T>(work: (db: Queries, file: Libsql.Database) => Promise<T>): Promise<T> {
    return whenFree(async () => {
      if (!connection) {
        createPrivately(path);
        connection = connect(path);
      }
      const { file, queries, inode } = connection;
      // Writes to a file that a clean build or a deployment has removed would succeed, and be lost.
      if (inodeOf(path) !== inode)
        throw new Error(`${path} was removed or replaced. Put it back, or restart sitewell.`);
      return queries.connection().execute((db) => work(db, file));
    });
  }

  return {
    read: use,
    write: (work) =>
      use(async (db, file) => {
        // Taking the write lock first means that nothing later in the transaction can find the file busy.
        file.exec('begin immediate');
        try {
          const value = await work(db);
          file.exec('commit');
          return value;
        } finally {
          if (file.inTransaction) file.exec('rollback');
        }
      }),
    // The write lock is already the only one.
    lockSchema: async () => {},
    scrub: () =>
      use(async (_, file) => {
        const [{ busy }] = file.prepare('pragma wal_checkpoint(truncate)').all() as [{ busy: number }];
        if (busy) throw Object.assign(new Error('database is locked'), { code: 'SQLITE_BUSY' });
      }),
    async close() {
      // The driver leaves recent writes in the log beside the file, where a copy of the file alone would miss them.
      if (connection?.file.open)
        await use(async (_, file) => file.exec('pragma wal_checkpoint(passive)')).catch(() => {});
      await connection?.queries.destroy();
    },
  };
}
