import { join } from 'node:path';
import Libsql from 'libsql';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/node/forms/open-store.js';
import { queryPostgres } from './postgres.js';
import { writeFolder } from './site.js';

/** An empty forms database that lasts until the test ends: PostgreSQL at `url`, else SQLite. */
export async function formsDatabase(url?: string) {
  const stateDir = writeFolder();
  const env: Record<string, string> = url ? { SITEWELL_DATABASE_URL: url } : {};
  const file = join(stateDir, 'forms.sqlite');
  return {
    url,
    env,
    stateDir,
    file,
    async open() {
      const store = await openStore(env, stateDir);
      onTestFinished(() => store.close());
      return store;
    },
    /** Runs SQL from outside the product. */
    async exec(sql: string, patienceMs = 5000) {
      if (url) return void (await queryPostgres(url, sql));
      const db = new Libsql(file, { timeout: patienceMs });
      try {
        db.exec(sql);
      } finally {
        db.close();
      }
    },
  };
}

export type FormsDatabase = Awaited<ReturnType<typeof formsDatabase>>;
