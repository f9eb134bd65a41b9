import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { formsDatabase } from '../../../test/support/forms-database.js';
import { storeSuite } from '../../../test/support/forms-store-suite.js';
import { toSubmission } from '../../forms/fields.js';

const signUp = (email: string) => toSubmission('checklist', crypto.randomUUID(), { email, resourceSlug: 'launch' });

storeSuite(() => formsDatabase());

it('leaves no byte of an erased lead in its files, which only their owner can read', async () => {
  const database = await formsDatabase();
  const [server, command] = [await database.open(), await database.open()];
  for (const email of ['gone@example.com', 'kept@example.com']) await server.admit(signUp(email), ['notice']);
  await command.erase('email', 'gone@example.com');
  const files = readdirSync(database.stateDir).map((name) => join(database.stateDir, name));
  const bytes = files.map((file) => readFileSync(file, 'latin1')).join();
  expect(bytes).toContain('kept@');
  expect(bytes).not.toContain('gone@');
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual([0, 0, 0]);
});

it("waits for another writer's lock without holding up the thread or readers", async () => {
  const database = await formsDatabase();
  const store = await database.open();
  await store.list({});
  const other = new Libsql(database.file);
  other.exec('begin immediate');
  const admitted = store.admit(signUp('lead@example.com'), []);
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect(await store.list({})).toEqual([]);
  other.exec('commit');
  other.close();
  expect((await admitted).isNew).toBe(true);
});

it('acknowledges nothing once its file has been removed', async () => {
  const database = await formsDatabase();
  const store = await database.open();
  await store.list({});
  rmSync(database.file);
  await expect(store.admit(signUp('lead@example.com'), [])).rejects.toThrow('was removed');
});

it('has every lead in the one file after it closes', async () => {
  const [original, copy] = [await formsDatabase(), await formsDatabase()];
  const store = await original.open();
  await store.admit(signUp('lead@example.com'), []);
  await store.close();
  copyFileSync(original.file, copy.file);
  expect(await (await copy.open()).list({})).toHaveLength(1);
});
