import { rm, writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { type FormsDatabase, formsDatabase } from '../../../test/support/forms-database.js';
import { startWebhook, WEBHOOK_SECRET } from '../../../test/support/webhook.js';
import { formsConfig } from '../../forms/config.js';
import { toSubmission } from '../../forms/fields.js';
import { receiptStatus } from '../../forms/receipt.js';
import { resolveJob } from '../../forms/resolve.js';
import { startForms } from './start.js';

const FIELDS = { domain: 'lead-site.example', leadFirstName: 'Firstname', leadEmail: 'lead@example.com' };
const request = () => toSubmission('report', crypto.randomUUID(), FIELDS);
const SOON = { timeout: 20_000, interval: 10 };

async function start(config: object, given?: FormsDatabase, env: object = { SITEWELL_FORMS_SECRET: WEBHOOK_SECRET }) {
  const database = given ?? (await formsDatabase());
  const warnings: string[] = [];
  const forms = await startForms({
    settings: formsConfig.parse(config)!,
    env: { ...env },
    stateDir: database.stateDir,
    publicUrl: 'https://site.example',
    warn: (message) => warnings.push(message),
  });
  onTestFinished(forms.close);
  const reaches = (id: string, status: string) =>
    expect.poll(async () => receiptStatus(await forms.report(id)), SOON).toBe(status);
  return { forms, warnings, database, reaches };
}

it('sends the work and the notice once each, signed', async () => {
  const [processor, inbox] = [await startWebhook(), await startWebhook()];
  const { forms, reaches } = await start({ report: { webhook: processor.url }, notify: inbox.url });
  const submission = request();
  const { id, createdAt } = await forms.submit(submission);
  await reaches(id, 'processing');
  await forms.submit(submission);
  await expect.poll(async () => (await forms.report(id)).jobs.notice?.state, SOON).toBe('ready');
  await forms.close();
  const common = { ...FIELDS, createdAt: new Date(createdAt).toISOString(), isSigned: true };
  const callbackUrl = `https://site.example/api/website/report/${id}/callback`;
  expect(processor.messages).toEqual([{ event: 'report.requested', reportId: id, callbackUrl, ...common }]);
  expect(inbox.messages).toEqual([{ event: 'lead.created', receiptId: id, form: 'report', ...common }]);
});

it.each<[string, string, (response: ServerResponse) => unknown]>([
  ['refuses', 'failed', (response) => response.writeHead(422).end(FIELDS.leadEmail)],
  ['breaks', 'uncertain', (response) => response.writeHead(500).end(FIELDS.leadEmail)],
  ['is still at work on the key', 'uncertain', (response) => response.writeHead(409).end()],
  ['redirects', 'uncertain', (response) => response.writeHead(307, { location: '/again' }).end()],
  ['hangs up', 'uncertain', (response) => response.destroy()],
])('when the webhook %s, the report is %s until the owner resends it', async (_, status, answer) => {
  const webhook = await startWebhook();
  webhook.answer = answer;
  const config = { report: { webhook: webhook.url } };
  const { forms, warnings, database, reaches } = await start(config);
  const { id } = await forms.submit(request());
  await reaches(id, status);
  await forms.close();
  expect(warnings).toEqual([expect.stringContaining(`sitewell forms resolve ${id}`)]);
  expect(warnings.join()).not.toMatch(/lead@|Firstname|lead-site/);

  webhook.answer = (response) => response.end();
  const restarted = await start(config, database);
  const { id: next } = await restarted.forms.submit(request());
  await restarted.reaches(next, 'processing');
  expect(webhook.messages.map(({ reportId }) => reportId)).toEqual([id, next]);

  await resolveJob(await database.open(), { id, kind: 'report' }, 'resend');
  await (await start(config, database)).reaches(id, 'processing');
  expect(webhook.messages.map(({ reportId }) => reportId)).toEqual([id, next, id]);
});

it('keeps a lead pending while the webhook cannot be connected to, then delivers it', async () => {
  const gone = await startWebhook();
  await gone.close();
  const config = { report: { webhook: gone.url } };
  const { forms, warnings, database, reaches } = await start(config);
  const { id } = await forms.submit(request());
  await expect.poll(() => warnings.join(), SOON).toContain('ECONNREFUSED');
  await reaches(id, 'pending');
  await forms.close();

  const webhook = await startWebhook(gone.port);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await (await start(config, database)).reaches(id, 'processing');
  expect(webhook.messages).toHaveLength(1);
});

it("lets a callback that overtakes the webhook's answer stand", async () => {
  const webhook = await startWebhook();
  const { forms, database, warnings, reaches } = await start({ report: { webhook: webhook.url } });
  webhook.answer = async (response, { reportId }) => {
    await forms.callBack({ reportId: reportId!, status: 'ready' });
    response.writeHead(500).end();
  };
  const { id } = await forms.submit(request());
  await reaches(id, 'ready');
  await forms.close();
  expect((await (await database.open()).list({ id })).map(receiptStatus)).toEqual(['ready']);
  expect(warnings).toEqual([]);
});

it('works off a backlog, and finishes its attempts before it closes', async () => {
  const webhook = await startWebhook();
  webhook.answer = (response) => setTimeout(() => response.end(), 20);
  const database = await formsDatabase();
  const store = await database.open();
  for (let count = 0; count < 10; count++) await store.admit(request(), ['report']);
  const { forms } = await start({ report: { webhook: webhook.url } }, database);
  await expect.poll(() => webhook.messages.length, SOON).toBe(10);
  await forms.close();
  expect((await store.list({})).map(receiptStatus)).toEqual(Array(10).fill('processing'));
});

it('starts with a store that cannot be opened, says so once, and recovers', async () => {
  const database = await formsDatabase();
  await writeFile(database.file, 'not a database '.repeat(100));
  const { forms, warnings } = await start({}, database);
  for (let count = 0; count < 2; count++) await expect(forms.submit(request())).rejects.toMatchObject({ status: 503 });
  expect(warnings).toEqual([expect.stringContaining('not a database')]);
  await rm(database.file);
  expect((await forms.submit(request())).fields).toEqual(FIELDS);
});

it('names the variable that is missing or wrong', async () => {
  await expect(start({ notify: 'http://127.0.0.1:1/' }, undefined, {})).rejects.toThrow('SITEWELL_FORMS_SECRET');
  await expect(start({}, undefined, { SITEWELL_DATABASE_URL: 'mysql://x' })).rejects.toThrow('SITEWELL_DATABASE_URL');
});
