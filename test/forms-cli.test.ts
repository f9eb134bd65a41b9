import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { toSubmission } from '../src/forms/fields.js';
import { runCli } from './support/cli.js';
import { LEAD } from './support/forms.js';
import { formsDatabase } from './support/forms-database.js';
import { writeFolder } from './support/site.js';

async function withLeads() {
  const database = await formsDatabase();
  const store = await database.open();
  const { receipt } = await store.admit(toSubmission('report', crypto.randomUUID(), LEAD), ['report']);
  await store.settle((await store.claim({ id: receipt.id, kind: 'report' }, 'send'))!, { transition: 'doubt' });
  const fields = { email: 'other@example.com', resourceSlug: 'launch', name: '=1+1;"@A1", ok' };
  await store.admit(toSubmission('checklist', crypto.randomUUID(), fields), []);
  const forms = (...args: string[]) => runCli(['forms', ...args, '--state-dir', database.stateDir]);
  return { id: receipt.id, store, forms };
}

it('lists what is uncertain, resolves it once, and erases it', async () => {
  const { id, store, forms } = await withLeads();
  const { stdout } = await forms('list', '--status', 'uncertain');
  expect(stdout).toMatch(new RegExp(`^${id} .* uncertain +the.lead@mail.example +lead-site.example\\n1 submission\\.`));
  expect((await forms('resolve', id, 'ready', '--url', 'https://example.com/r')).stdout).toContain('now ready');
  expect((await store.list({ id }))[0]?.jobs.report?.result).toEqual({ reportUrl: 'https://example.com/r' });
  expect(await forms('resolve', id, 'resend')).toMatchObject({ code: 1, stderr: expect.stringContaining('is ready') });
  expect((await forms('erase', '--email', ' The.Lead@mail.example')).stdout).toBe('Erased 1 submission.\n');
  expect((await store.list({})).map(({ form }) => form)).toEqual(['checklist']);
});

it('exports formulas as text, and never into a folder that is served', async () => {
  const { forms } = await withLeads();
  const site = writeFolder({ 'index.html': '<h1>Home</h1>' });
  const [csv, json, refused] = await Promise.all([
    forms('export'),
    forms('export', '--format', 'json', '--form', 'checklist'),
    forms('export', '--source', site, '--out', join(site, 'leads.csv')),
  ]);
  expect(csv.stdout).toContain(`,"'=1+1;'""@A1"", ok",`);
  expect(csv.stdout).toContain(`,"'+12025550100",`);
  expect(JSON.parse(json.stdout)).toMatchObject([{ name: '=1+1;"@A1", ok', status: 'ready' }]);
  expect([refused.code, existsSync(join(site, 'leads.csv'))]).toEqual([1, false]);
});

it('says where it looked when there is no store, and makes none', async () => {
  const cwd = writeFolder();
  const { code, stderr } = await runCli(['forms', 'list'], { cwd });
  expect([code, existsSync(join(cwd, '.sitewell'))]).toEqual([1, false]);
  expect(stderr).toContain(join(cwd, '.sitewell', 'forms.sqlite'));
});
