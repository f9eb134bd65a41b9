import { join } from 'node:path';
import type { Env } from '../../core/env.js';
import { OwnerError } from '../../core/errors.js';
import { createStore, type Store } from '../../forms/store.js';

/** The SQLite file, or undefined when the store is PostgreSQL. */
export function storeFile(env: Env, stateDir: string): string | undefined {
  return env.SITEWELL_DATABASE_URL?.trim() ? undefined : join(stateDir, 'forms.sqlite');
}

/** Loads only the driver that is used, and connects to nothing yet. */
export async function openStore(env: Env, stateDir: string): Promise<Store> {
  const file = storeFile(env, stateDir);
  if (file) return createStore((await import('./sqlite.js')).openSqlite(file));
  const url = env.SITEWELL_DATABASE_URL?.trim() ?? '';
  if (!/^postgres(?:ql)?:\/\//i.test(url)) {
    throw new OwnerError('SITEWELL_DATABASE_URL must begin with postgres://. Unset it to use the embedded store.');
  }
  return createStore((await import('./postgres.js')).openPostgres(url));
}
