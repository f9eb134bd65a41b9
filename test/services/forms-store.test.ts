import { afterAll, beforeAll, expect, it } from 'vitest';
import { toSubmission } from '../../src/forms/fields.js';
import { LEAD } from '../support/forms.js';
import { formsDatabase } from '../support/forms-database.js';
import { storeSuite } from '../support/forms-store-suite.js';
import { startPostgres } from '../support/postgres.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

storeSuite(async () => formsDatabase(await postgres.createDatabase()));

it('gives up on a database that hangs, and never commits the half that was written', async () => {
  const database = await formsDatabase(await postgres.createDatabase());
  const store = await database.open();
  await store.list({});
  await database.exec(`create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(5.5); return new; end';
    create trigger stall after insert on sitewell_jobs for each row execute function stall()`);
  await expect(store.admit(toSubmission('report', crypto.randomUUID(), LEAD), ['report'])).rejects.toThrow('timeout');
  const { receipt } = await store.admit(toSubmission('report', crypto.randomUUID(), LEAD), []);
  expect(await store.list({})).toEqual([receipt]);
});
