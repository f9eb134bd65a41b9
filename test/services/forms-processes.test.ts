import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { runCli, serveCli } from '../support/cli.js';
import { CHECKLISTS, CONTACT_DATA, FORM_FILES, formsOf } from '../support/forms.js';
import { type FormsDatabase, formsDatabase } from '../support/forms-database.js';
import { queryPostgres, startPostgres } from '../support/postgres.js';
import { writeFolder } from '../support/site.js';
import { callBack, startWebhook, WEBHOOK_SECRET } from '../support/webhook.js';

const SOON = { timeout: 40_000, interval: 25 };

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** A site whose servers share one database, and whose logs are searched for contact data when the test ends. */
async function deployment(engine: string) {
  const database = await formsDatabase(engine === 'PostgreSQL' ? await postgres.createDatabase() : undefined);
  const webhook = await startWebhook();
  const config = { forms: { checklists: CHECKLISTS, report: { webhook: webhook.url }, limit: 'off' }, log: '-' };
  const folder = writeFolder({ ...FORM_FILES, 'sitewell.config.yaml': stringify(config) });
  const options = { env: { ...database.env, SITEWELL_FORMS_SECRET: WEBHOOK_SECRET } };
  const state = ['--state-dir', database.stateDir];
  return {
    database,
    webhook,
    deliveries: (id: string) => webhook.messages.filter(({ reportId }) => reportId === id).length,
    forms: (...args: string[]) =>
      runCli(['forms', ...args, '--config', join(folder, 'sitewell.config.yaml'), ...state], options),
    async serve(...args: string[]) {
      const server = await serveCli([folder, ...state, ...args], options);
      onTestFinished(async () => {
        await server.stop('SIGKILL');
        expect(server.output.stdout + server.output.stderr).not.toMatch(CONTACT_DATA);
      });
      return { ...server, ...formsOf(server.url) };
    },
  };
}

/** A trigger that never ends holds the server inside one write, so that it can be killed exactly there. */
async function trap({ url, exec }: FormsDatabase, write: string, condition = '1 = 1') {
  const trigger = `create trigger trap after ${write} for each row when (${condition})`;
  if (!url) {
    await exec(
      `${trigger} begin select count(*) from (with recursive n(i) as (select 1 union all select i from n) select i from n); end`,
    );
    return {
      isSprung: () =>
        exec('begin immediate; rollback', 400).then(
          () => false,
          () => true,
        ),
      remove: () => exec('drop trigger trap'),
    };
  }
  const asleep = "from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()";
  await exec(`create or replace function stall() returns trigger language plpgsql as 'begin perform pg_sleep(600); return new; end';
    ${trigger} execute function stall()`);
  return {
    isSprung: async () => (await queryPostgres(url, `select pid ${asleep}`)).length > 0,
    remove: () => exec(`select pg_terminate_backend(pid) ${asleep}; drop function stall cascade`),
  };
}

describe.each(['SQLite', 'PostgreSQL'])('on %s', (engine) => {
  it('admits one of 100 requests with one key, and 8 of 20 sign-ups, across two processes', async () => {
    const { serve, webhook, database } = await deployment(engine);
    const servers = await Promise.all([serve(), serve('--workers', '2')]);
    const key = crypto.randomUUID();
    const replies = await Promise.all(
      Array.from({ length: 100 }, (_, index) => servers[index % 2]!.request({}, { key })),
    );
    expect(replies.map(({ status }) => status)).toEqual(Array(100).fill(202));
    const ids = new Set(await Promise.all(replies.map(async (reply) => (await reply.json()).reportId)));
    expect(ids.size).toBe(1);

    const signUps = await Promise.all(Array.from({ length: 20 }, (_, index) => servers[index % 2]!.signUp()));
    expect(signUps.map(({ status }) => status).sort()).toEqual([...Array(8).fill(200), ...Array(12).fill(429)]);
    const link = new URL((await signUps.find(({ ok }) => ok)!.json()).downloadUrl);
    for (const server of servers) expect((await server.fetch(link.pathname)).status).toBe(200);

    await expect.poll(() => servers[0].status([...ids][0]), SOON).toBe('processing');
    await Promise.all(servers.map((server) => server.stop()));
    expect(webhook.messages).toHaveLength(1);
    const store = await database.open();
    expect([(await store.list({ form: 'report' })).length, (await store.list({ form: 'checklist' })).length]).toEqual([
      1, 8,
    ]);
  });

  it('loses nothing and repeats nothing when killed at each step', async () => {
    const { serve, webhook, database, deliveries, forms } = await deployment(engine);
    const store = await database.open();
    const count = async () => (await store.list({ form: 'report' })).length;
    const expected: Record<string, string> = {};
    let server = await serve();
    expect((await server.signUp()).status).toBe(200);

    async function restart(before?: () => Promise<void>) {
      await server.stop('SIGKILL');
      await before?.();
      server = await serve();
    }
    async function killInside(write: string, condition: string | undefined, act: () => Promise<unknown>) {
      const { isSprung, remove } = await trap(database, write, condition);
      const acting = act().catch(() => {});
      await expect.poll(isSprung, SOON).toBe(true);
      await restart(remove);
      await acting;
    }
    /** The client's retry, which must find or make the one receipt. */
    async function retry(key: string, status: string) {
      const { reportId } = await (await server.request({}, { key })).json();
      expected[reportId] = status;
      if (status === 'processing') await expect.poll(() => server.status(reportId), SOON).toBe(status);
      return reportId as string;
    }

    // The webhook has the request and has not answered.
    let key = crypto.randomUUID();
    webhook.answer = () => {};
    await server.request({}, { key });
    await expect.poll(() => webhook.messages.length, SOON).toBe(1);
    await restart();
    const unanswered = await retry(key, 'uncertain');
    webhook.answer = (response) => response.end();

    // It has answered, and the answer is being recorded.
    key = crypto.randomUUID();
    await killInside('update on sitewell_jobs', "new.state = 'processing'", () => server.request({}, { key }));
    const unrecorded = await retry(key, 'uncertain');

    // The receipt is half written, so nothing was acknowledged and nothing may remain.
    for (const write of ['insert on sitewell_receipts', 'insert on sitewell_jobs']) {
      const before = await count();
      key = crypto.randomUUID();
      await killInside(write, undefined, () => server.request({}, { key }));
      expect(await count()).toBe(before);
      await retry(key, 'processing');
    }

    // It is stored and the attempt is not yet recorded, so the restart alone must start it.
    const sent = webhook.messages.length;
    key = crypto.randomUUID();
    await killInside('update on sitewell_jobs', "new.state = 'sending'", () => server.request({}, { key }));
    await expect.poll(() => webhook.messages.length, SOON).toBe(sent + 1);
    const reportId = await retry(key, 'processing');

    // The result is being recorded, and then has been.
    const finish = (id: string) =>
      callBack(`${server.url}/api/website/report/${id}/callback`, { reportId: id, status: 'ready' });
    await killInside('update on sitewell_jobs', "new.state = 'ready'", () => finish(reportId));
    expect(await server.status(reportId)).toBe('processing');
    expect((await finish(reportId)).status).toBe(200);
    expected[reportId] = 'ready';
    await restart();

    for (const [id, status] of Object.entries(expected)) {
      await expect.poll(() => server.status(id), SOON).toBe(status);
      expect(deliveries(id)).toBe(1);
    }
    expect([await count(), webhook.messages.length, (await store.list({ form: 'checklist' })).length]).toEqual([
      5, 5, 1,
    ]);

    // Only a callback or the owner ends the doubt.
    expect((await (await finish(unrecorded)).json()).status).toBe('ready');
    expect((await forms('resolve', unanswered, 'resend')).code).toBe(0);
    await expect.poll(() => server.status(unanswered), SOON).toBe('processing');
    expect([deliveries(unanswered), deliveries(unrecorded)]).toEqual([2, 1]);
  });

  it('keeps every acknowledged request when killed under load', async () => {
    const { serve, webhook, database } = await deployment(engine);
    const [survivor, ...doomed] = await Promise.all([serve(), serve(), serve()]);
    const acknowledged: string[] = [];
    for (const server of doomed) {
      const enough = acknowledged.length + 40;
      const submit = async () => {
        while (acknowledged.push((await (await server.request()).json()).reportId) < enough);
        await server.stop('SIGKILL');
      };
      await Promise.allSettled(Array.from({ length: 8 }, submit));
    }
    const store = await database.open();
    await expect.poll(() => store.due('report', 1), SOON).toEqual([]);
    await survivor.stop();

    const states = new Map((await store.list({})).map(({ id, jobs }) => [id, jobs.report?.state]));
    const delivered = webhook.messages.map(({ reportId }) => reportId!);
    expect(acknowledged.length).toBeGreaterThanOrEqual(80);
    expect(acknowledged.filter((id) => !states.has(id))).toEqual([]);
    expect(new Set(delivered).size).toBe(delivered.length);
    for (const [id, state] of states) {
      expect(delivered.includes(id) ? ['processing', 'sending', 'uncertain'] : ['sending', 'uncertain']).toContain(
        state,
      );
    }
  });
});

async function expectOnlyFormsDown(server: Awaited<ReturnType<Awaited<ReturnType<typeof deployment>>['serve']>>) {
  const submissions = Promise.all([server.request(), server.signUp()]);
  await sleep(50);
  expect((await server.call('search', { query: 'domain' })).results[0].id).toBe('/launch');
  for (const reply of await submissions) {
    expect([reply.status, reply.headers.get('retry-after'), (await reply.json()).code]).toEqual([
      503,
      '5',
      'store_unavailable',
    ]);
  }
}

it('starts and reads while PostgreSQL is down, and records afterwards what it learned meanwhile', async () => {
  const { serve, webhook, deliveries } = await deployment('PostgreSQL');
  await postgres.crash();
  const server = await serve();
  await expectOnlyFormsDown(server).finally(postgres.start);

  const crashed = new Promise((resolve) => {
    webhook.answer = (response) => resolve(postgres.crash().then(() => response.end()));
  });
  const { reportId } = await (await server.request()).json();
  await crashed;
  await expectOnlyFormsDown(server).finally(postgres.start);
  await expect.poll(() => server.status(reportId), SOON).toBe('processing');
  expect(deliveries(reportId)).toBe(1);
});

it('starts and reads while the SQLite file is damaged', async () => {
  const { serve, database } = await deployment('SQLite');
  writeFolder({ 'forms.sqlite': 'not a database '.repeat(100) }, database.stateDir);
  await expectOnlyFormsDown(await serve());
});
