import { Validator } from '@seriousme/openapi-schema-validator';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CHECKLISTS, CONTACT_DATA, FORM_FILES, formsOf, LEAD } from './support/forms.js';
import { startSite, writeFolder } from './support/site.js';
import { callBack, startWebhook, WEBHOOK_SECRET } from './support/webhook.js';

const SOON = { timeout: 20_000, interval: 10 };

async function start(settings: object = {}, files: Record<string, string> = FORM_FILES) {
  const webhook = await startWebhook();
  const folder = writeFolder(files);
  const forms = { checklists: CHECKLISTS, report: { webhook: webhook.url }, ...settings };
  const env = { SITEWELL_FORMS_SECRET: WEBHOOK_SECRET };
  const site = await startSite({ folder, config: { forms }, env, stateDir: `${folder}/state` });
  onTestFinished(site.stop);
  return { site, webhook, ...formsOf(site.url) };
}

async function expectError(reply: Promise<Response>, status: number, code: string, field?: string) {
  const response = await reply;
  const text = await response.text();
  expect(JSON.parse(text)).toMatchObject({ status, code, recovery: expect.any(String), ...(field && { field }) });
  expect(response.status).toBe(status);
  expect(text).not.toMatch(CONTACT_DATA);
  return response;
}

async function wordsOf(response: Response) {
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="launch.xlsx"');
  return strFromU8(unzipSync(new Uint8Array(await response.arrayBuffer()))['xl/sharedStrings.xml']!);
}

describe('the checklist', () => {
  it('gives a link that works for five minutes, and a new one for a repeat', async () => {
    const { signUp } = await start();
    const key = crypto.randomUUID();
    const first = await (await signUp({ companyWebsite: 'bücher.example' }, { key })).json();
    expect(await wordsOf(await fetch(first.downloadUrl))).toContain('Point the domain at the server');
    await expectError(fetch(`${first.downloadUrl}0`), 403, 'invalid_link');

    vi.setSystemTime(Date.now() + 300_000);
    onTestFinished(() => void vi.useRealTimers());
    await expectError(fetch(first.downloadUrl), 403, 'link_expired');
    const retyped = { email: ' The.Lead@MAIL.example ', companyWebsite: 'HTTPS://xn--bcher-kva.example/', name: '' };
    const second = await (await signUp(retyped, { key: key.toUpperCase() })).json();
    expect(second.receiptId).toBe(first.receiptId);
    expect((await fetch(second.downloadUrl)).status).toBe(200);
    await expectError(signUp({ name: 'Firstname' }, { key }), 409, 'idempotency_conflict');
  });

  it('gives the workbook itself for either kind of form', async () => {
    const { site } = await start();
    for (const body of [new URLSearchParams(), new FormData()]) {
      const key = crypto.randomUUID();
      for (const [name, value] of Object.entries({
        email: LEAD.leadEmail,
        resourceSlug: 'launch',
        idempotencyKey: key,
      })) {
        body.set(name, value);
      }
      const reply = await site.fetch(`/api/resources/checklists/${key}`, {
        method: 'POST',
        headers: { origin: site.url },
        body,
      });
      expect(await wordsOf(reply)).toContain('Launch checklist');
    }
  });

  it('has a page with a fresh key for each visitor, kept through every error but a conflict', async () => {
    const { site, signUp } = await start();
    const keyOf = async (page: Response) => /name="idempotencyKey" value="(.+?)"/.exec(await page.text())?.[1];
    const page = await site.fetch('/forms/checklists/launch');
    expect(page.headers.get('cache-control')).toBe('no-store');
    const key = await keyOf(page);
    expect(await keyOf(await site.fetch('/forms/checklists/launch'))).not.toBe(key);
    const sending = { key, headers: { accept: 'text/html,*/*' } };
    expect(await keyOf(await signUp({ email: 'the.lead' }, sending))).toBe(key);
    await signUp({}, sending);
    const conflict = await signUp({ name: 'Firstname' }, sending);
    expect(conflict.status).toBe(409);
    expect(await keyOf(conflict)).toMatch(new RegExp(`^(?!${key})[\\da-f-]{36}$`));
  });

  it('goes when its page is withdrawn, links that were handed out included', async () => {
    const { site, signUp } = await start();
    const { downloadUrl } = await (await signUp()).json();
    writeFolder({ 'launch.md': '---\ndraft: true\n---\n# Launch\n\n- Secret\n' }, site.folder);
    await site.refresh();
    await expectError(fetch(downloadUrl), 404, 'resource_not_found');
    await expectError(signUp(), 404, 'resource_not_found');
    expect((await site.fetch('/forms/checklists/launch')).status).toBe(404);
    expect(site.warnings.join()).toContain('/launch is not a published page');
  });

  it('limits an e-mail address to 8 and a client to 20', async () => {
    const { signUp, request } = await start();
    for (let count = 0; count < 8; count++) expect((await signUp()).status).toBe(200);
    const refused = await expectError(signUp({ email: LEAD.leadEmail.toUpperCase() }), 429, 'email_quota_exceeded');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(3000);
    for (let count = 9; count < 20; count++) expect((await signUp({ email: `${count}@example.com` })).status).toBe(200);
    expect(
      (await expectError(signUp({ email: 'new@example.com' }), 429, 'rate_limited')).headers.has('retry-after'),
    ).toBe(true);
    expect((await request()).status).toBe(202);
  });
});

describe('the report', () => {
  it('goes from request to result by a signed callback, and shows no contact data', async () => {
    const { request, status, webhook } = await start();
    const accepted = await request();
    const { reportId, statusUrl, redirectUrl } = await accepted.json();
    expect([accepted.status, accepted.headers.get('location'), accepted.headers.get('retry-after')]).toEqual([
      202,
      statusUrl,
      '2',
    ]);
    await expect.poll(() => status(reportId), SOON).toBe('processing');

    const url = webhook.messages[0]!.callbackUrl!;
    const ready = { reportId, status: 'ready', reportUrl: 'https://example.com/r?a=1&b="2"' };
    await expectError(callBack(url, ready, { secret: 'another secret altogether' }), 403, 'invalid_signature');
    await expectError(callBack(url, ready, { age: 400 }), 403, 'invalid_signature');
    await expectError(callBack(url, webhook.messages[0]), 400, 'invalid_field', 'status');
    await expectError(callBack(url, { ...ready, reportId: crypto.randomUUID() }), 400, 'invalid_field', 'reportId');
    await expectError(callBack(url, { ...ready, reportUrl: 'javascript:alert(1)' }), 400, 'invalid_field', 'reportUrl');
    expect(await status(reportId)).toBe('processing');
    for (let count = 0; count < 2; count++) expect((await callBack(url, ready)).status).toBe(200);
    await expectError(callBack(url, { reportId, status: 'failed' }), 409, 'report_settled');

    const [json, html] = await Promise.all([statusUrl, redirectUrl].map(async (link) => (await fetch(link)).text()));
    expect(JSON.parse(json!)).toEqual({ ...ready, statusUrl, redirectUrl });
    expect(html).toContain('href="https://example.com/r?a=1&amp;b=&quot;2&quot;"');
    expect(json! + html).not.toMatch(CONTACT_DATA);
  });

  it('is found by neither its key nor the receipt of a checklist', async () => {
    const { site, request, signUp } = await start();
    const key = crypto.randomUUID();
    await request({}, { key });
    const { receiptId } = await (await signUp({}, { key })).json();
    for (const id of [key, receiptId, '%00'])
      await expectError(site.fetch(`/api/website/report/${id}`), 404, 'report_not_found');
    expect((await site.fetch(`/forms/report/${key}`)).status).toBe(404);
  });
});

it('refuses bad input with its cause, and starts nothing', async () => {
  const { site, signUp, request, webhook } = await start();
  const post = (path: string, body: BodyInit, headers = {}) =>
    site.fetch(path, {
      method: 'POST',
      body,
      headers: { origin: site.url, 'idempotency-key': crypto.randomUUID(), ...headers },
    });
  for (const submit of [signUp, request]) {
    await expectError(submit({}, { headers: { origin: 'https://other.example' } }), 403, 'origin_not_allowed');
    await expectError(submit({ padding: 'x'.repeat(16_384) }), 413, 'body_too_large');
    await expectError(submit({ idempotencyKey: crypto.randomUUID() }), 400, 'invalid_field', 'idempotencyKey');
  }
  await expectError(site.fetch('/api/website/report', { method: 'POST', body: '{}' }), 403, 'origin_not_allowed');
  await expectError(site.fetch('/api/website/report'), 405, 'method_not_allowed');
  await expectError(signUp({}, { key: 'first' }), 400, 'invalid_field', 'key');
  await expectError(post('/api/resources/checklists', '{}'), 400, 'invalid_field', 'key');
  await expectError(signUp({ email: 'the.lead@' }), 400, 'invalid_field', 'email');
  await expectError(signUp({ resourceSlug: 'constructor' }), 404, 'resource_not_found');
  await expectError(request({}, { key: '' }), 400, 'invalid_field', 'Idempotency-Key');
  await expectError(request({ domain: 'localhost' }), 400, 'invalid_field', 'domain');
  for (const body of ['{"leadEmail": the.lead}', '[]', 'null', '', new Uint8Array([0xff])]) {
    await expectError(post('/api/website/report', body), 400, 'invalid_body');
  }
  const broken = { 'content-type': 'multipart/form-data; boundary=x' };
  await expectError(post(`/api/resources/checklists/${crypto.randomUUID()}`, 'the.lead', broken), 400, 'invalid_body');
  expect(webhook.messages).toEqual([]);
});

it('has a valid OpenAPI document that asks for consent, and offers no form as a tool', async () => {
  const { site } = await start();
  const document = await site.json('/openapi.json');
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(document.paths['/api/website/report'].post.description).toContain('consent');
  expect(JSON.stringify(await site.rpc('tools/list')) + (await site.text('/webmcp.js'))).not.toMatch(
    /leadEmail|resourceSlug/,
  );
});

it('never serves its store, even from a folder of built HTML', async () => {
  const page =
    '<title>Launch</title><main><h1>Launch</h1><ul><li>A task to do</li></ul><a href="/state/forms.sqlite">x</a></main>';
  const { site, signUp } = await start({}, { 'index.html': page, 'launch.html': page });
  expect((await signUp()).status).toBe(200);
  await site.refresh();
  for (const name of ['forms.sqlite', 'forms.sqlite-wal', 'secret'])
    expect((await site.fetch(`/state/${name}`)).status).toBe(404);
});

it('is off until configured, form by form', async () => {
  const { site, request, signUp } = await start({ report: undefined, path: '/get' });
  expect([(await request()).ok, (await signUp()).ok]).toEqual([false, true]);
  expect([(await site.fetch('/get/report')).status, (await site.fetch('/get/checklists/launch')).status]).toEqual([
    404, 200,
  ]);
});
