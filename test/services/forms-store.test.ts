import { afterAll, beforeAll } from 'vitest';
import { formsDatabase } from '../support/forms-database.js';
import { storeSuite } from '../support/forms-store-suite.js';
import { startPostgres } from '../support/postgres.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

storeSuite(async () => formsDatabase(await postgres.createDatabase()));
