import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { formsConfig } from '../../src/forms/config.js';
import { toSubmission } from '../../src/forms/fields.js';
import { createForms } from '../../src/forms/forms.js';
import { receiptStatus } from '../../src/forms/receipt.js';
import { inspect } from '../../src/node/forms/inspect.js';
import { post } from '../../src/node/forms/post.js';
import { startChromium } from '../support/chromium.js';
import { runCli } from '../support/cli.js';
import { CHECKLISTS, CONTACT_DATA, FORM_FILES, formsOf, LEAD } from '../support/forms.js';
import { formsDatabase } from '../support/forms-database.js';
import { listen } from '../support/origin.js';
import { startPostgres } from '../support/postgres.js';
import { startSite, writeFolder } from '../support/site.js';
import { callBack, startWebhook, WEBHOOK_SECRET } from '../support/webhook.js';

const EXAMPLE = fileURLToPath(new URL('../../examples/website', import.meta.url));
const SOON = { timeout: 30_000, interval: 25 };

let browser: Browser;
let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  [browser, postgres] = await Promise.all([startChromium(args), startPostgres()]);
});
afterAll(() => postgres.remove());

/** Set SITEWELL_SCREENSHOTS to a folder to look at the pages. */
async function look(page: Page, name: string) {
  const folder = process.env.SITEWELL_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `forms-${name}.png`), fullPage: true });
}

/** The example site, with a loopback webhook in place of the built-in processor, which would look the domain up. */
async function openExample(engine: string, javaScriptEnabled = true) {
  const database = await formsDatabase(engine === 'PostgreSQL' ? await postgres.createDatabase() : undefined);
  const webhook = await startWebhook();
  const config = parse(readFileSync(join(EXAMPLE, 'sitewell.config.yaml'), 'utf8'));
  config.forms.report = { webhook: webhook.url };
  const env = { ...database.env, SITEWELL_FORMS_SECRET: WEBHOOK_SECRET };
  const site = await startSite({ folder: EXAMPLE, config, env, stateDir: database.stateDir });
  onTestFinished(site.stop);
  const page = await browser.newPage({ javaScriptEnabled, viewport: { width: 760, height: 600 } });
  onTestFinished(() => page.close());
  return { site, page, webhook, store: await database.open() };
}

describe.each(['SQLite', 'PostgreSQL'])('on %s', (engine) => {
  it('gives the checklist without JavaScript', async () => {
    const { site, page, store } = await openExample(engine, false);
    const press = () => page.getByRole('button').click();
    const download = async () => (await Promise.all([page.waitForEvent('download'), press()]))[0].suggestedFilename();
    await page.goto(`${site.url}/forms/checklists/launch`);
    await page.getByLabel('E-mail').fill(LEAD.leadEmail);
    await page.getByLabel('Website').fill('no such thing');
    await press();
    expect(await page.getByRole('alert').textContent()).toBe('Please check this field: Website');
    await look(page, 'checklist');

    await page.getByLabel('E-mail').fill(LEAD.leadEmail);
    expect([await download(), await download()]).toEqual(['launch.xlsx', 'launch.xlsx']);
    await page.getByLabel('E-mail').fill('other@example.com');
    await press();
    expect(await page.getByRole('alert').textContent()).toContain('already sent');
    await page.getByLabel('E-mail').fill('other@example.com');
    await download();
    expect((await store.list({})).map(({ fields }) => fields.email)).toEqual([LEAD.leadEmail, 'other@example.com']);
  });

  it('requests one report though a reply is lost, and shows it when it is ready', async () => {
    const { site, page, webhook } = await openExample(engine);
    const press = () => page.getByRole('button').click();
    await page.goto(`${site.url}/forms/report`);
    for (const [name, value] of Object.entries({ ...LEAD, domain: 'nowhere' })) await page.fill(`#${name}`, value);
    await press();
    await page.getByText('Please check this field: Website').waitFor();
    await look(page, 'report-form');

    await page.fill('#domain', `https://${LEAD.domain}/`);
    await page.route('**/api/website/report', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press();
    await page.getByText('could not be confirmed').waitFor();
    await press();
    await page.getByRole('heading', { name: `Report on ${LEAD.domain}` }).waitFor();
    await expect.poll(() => webhook.messages.length, SOON).toBe(1);
    const { reportId, callbackUrl } = webhook.messages[0]!;
    expect(page.url()).toBe(`${site.url}/forms/report/${reportId}`);

    await callBack(callbackUrl!, { reportId, status: 'ready', reportUrl: site.url });
    await page.getByRole('link', { name: 'Open the report' }).waitFor();
    expect(await page.content()).not.toMatch(CONTACT_DATA);
    expect(webhook.messages).toHaveLength(1);
  });
});

it("shows the built-in processor's findings, and fails a domain that is not public", async () => {
  const examined = await listen((request, response) => {
    response.writeHead(request.url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end('<h1>A plain site</h1>');
  });
  const network = {
    resolve: async (name: string) => (name === LEAD.domain ? [{ address: '127.0.0.1', family: 4 }] : []),
    permits: (address: string) => address === '127.0.0.1',
  };
  const database = await formsDatabase();
  const forms = createForms({
    settings: formsConfig.parse({ report: {} })!,
    store: await database.open(),
    publicUrl: 'https://site.example',
    linkSecret: WEBHOOK_SECRET,
    webhookSecret: undefined,
    post,
    inspect: (domain, stop) => inspect(`http://${domain}:${examined.port}/`, stop, network),
    warn: () => {},
  });
  onTestFinished(forms.close);
  async function run(domain: string, status: string) {
    const { id } = await forms.submit(toSubmission('report', crypto.randomUUID(), { ...LEAD, domain }));
    await expect.poll(async () => receiptStatus(await forms.report(id)), SOON).toBe(status);
    return forms.report(id);
  }
  const [ready, failed] = [await run(LEAD.domain, 'ready'), await run('inside.example', 'failed')];

  const config = { forms: { report: { webhook: (await startWebhook()).url } } };
  const env = { SITEWELL_FORMS_SECRET: WEBHOOK_SECRET };
  const site = await startSite({ files: FORM_FILES, config, env, stateDir: database.stateDir });
  onTestFinished(site.stop);
  const page = await browser.newPage({ viewport: { width: 760, height: 600 } });
  await page.goto(`${site.url}/forms/report/${ready.id}`);
  const findings = ready.jobs.report?.result.report?.findings ?? [];
  const shown = await page.getByRole('main').textContent();
  expect(findings.length).toBeGreaterThan(0);
  for (const { message, remedy = '' } of findings) expect(shown).toContain(message + remedy);
  expect(shown).not.toMatch(CONTACT_DATA);
  await look(page, 'report');
  await page.goto(`${site.url}/forms/report/${failed.id}`);
  expect(await page.getByRole('status').textContent()).toContain('could not be made');
});

it('keeps what looks like a formula as text when LibreOffice opens the workbook and the exports', async () => {
  const stateDir = writeFolder();
  const site = await startSite({ files: FORM_FILES, config: { forms: { checklists: CHECKLISTS } }, stateDir });
  const { signUp } = formsOf(site.url);
  const formulas = ['=1+1', '+1+1', '-1+1', '@SUM(1,1)'];
  for (const name of [...formulas, 'Zoë_x000A_']) await signUp({ name });
  const workbook = await (await signUp({}, { headers: { accept: '*/*' } })).arrayBuffer();
  const folder = writeFolder({ 'checklist.xlsx': new Uint8Array(workbook), 'unguarded.csv': '"=1+1"\r\n' });
  const exported = ['leads.xlsx', 'rows.csv'];
  await Promise.all(
    exported.map((name) => runCli(['forms', 'export', '--state-dir', stateDir, '--out', name], { cwd: folder })),
  );

  const profile = `-env:UserInstallation=${pathToFileURL(writeFolder())}`;
  const files = ['checklist.xlsx', 'unguarded.csv', ...exported];
  await promisify(execFile)('soffice', [profile, '--headless', '--convert-to', 'fods', ...files], { cwd: folder });
  const opened = (name: string) => readFileSync(join(folder, `${name}.fods`), 'utf8').replaceAll('&apos;', "'");
  expect(opened('unguarded')).toContain('table:formula=');
  for (const [name, prefix] of Object.entries({ checklist: '', leads: '', rows: "'" })) {
    expect(opened(name)).not.toContain('table:formula=');
    for (const formula of formulas) expect(opened(name)).toContain(`<text:p>${prefix}${formula}</text:p>`);
  }
  expect(opened('leads')).toContain('Zoë_x000A_');
});
