import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { runCli, serveCli } from './support/cli.js';
import { freePort } from './support/free-port.js';
import { MODERN, mcpRequest, post } from './support/mcp-site.js';
import { startSite, writeFolder } from './support/site.js';

const files = { 'index.md': '# Home\n\nA bowline makes a loop.\n\n## Steps\n\n- Tie it\n' };
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

it('writes nothing to disk by default', async () => {
  const stateDir = writeFolder();
  const site = await startSite({ files, stateDir });
  await site.call('search', { query: 'bowline' });
  await site.stop();
  expect(readdirSync(stateDir)).toEqual([]);
});

it('logs what was asked on every surface, cached or not, and goes on after the file is rotated', async () => {
  const stateDir = writeFolder();
  const log = join(stateDir, 'calls.jsonl');
  const site = await startSite({ files, stateDir, config: { log: true } });
  await site.call('search', { query: 'bowline' });
  await expect.poll(() => linesOf(log)).toHaveLength(1);
  renameSync(log, `${log}.1`);
  await site.call('search', { query: 'bowline' });
  await site.call('fetch', { id: '/absent' });
  await site.json('/api/v1/fetch?id=/index.md', { headers: { 'user-agent': 'reader/1' } });
  await site.stop();
  const common = { time: expect.any(String), durationMs: expect.any(Number), status: 200, userAgent: 'node' };
  expect(linesOf(log)).toEqual([
    { ...common, endpoint: 'site', method: 'tools/call', tool: 'search', query: 'bowline', results: 1 },
    { ...common, endpoint: 'site', method: 'tools/call', tool: 'fetch', page: '/absent', error: 'not_found' },
    { ...common, endpoint: 'api', method: 'GET', tool: 'fetch', page: '/', userAgent: 'reader/1' },
  ]);
});

it('keeps no address, token or form value, by whichever path it came', async () => {
  const stateDir = writeFolder();
  const port = await freePort();
  const forms = { checklists: { knots: { page: '/' } } };
  const config = {
    log: true,
    metrics: { port },
    auth: {},
    trustProxy: ['loopback'],
    forms,
    profiles: { courses: {}, website: {} },
  };
  const site = await startSite({ files, stateDir, config });
  const [address, email, name, key] = ['203.0.113.77', 'private@example.com', 'Private-Name', crypto.randomUUID()];
  const via = { 'x-forwarded-for': address, 'content-type': 'application/json' };
  const { client_id, client_secret } = (
    await post(`${site.url}/api/oauth/register`, { body: { client_name: name, contacts: [email] }, headers: via })
  ).json;
  const grant = String(new URLSearchParams({ grant_type: 'client_credentials', client_id, client_secret }));
  const token = (await post(`${site.url}/api/oauth/token`, { body: grant, headers: via })).json.access_token;
  const pasted = `${address} ${email} ${client_secret} ${token}`;
  const headers = { ...via, authorization: `Bearer ${token}`, cookie: `name=${name}`, 'user-agent': `agent ${pasted}` };

  const calls = [
    ['tools/call', { name: 'search', arguments: { query: pasted, stray: name } }],
    ['tools/call', { name: 'fetch', arguments: { id: `/?access_token=${token}` } }],
    ['tools/call', { name: 'fetch', arguments: { id: `/absent/${pasted}` } }],
    ['tools/call', { name }],
    ['resources/read', { uri: `site://pages/${pasted}` }],
    ['prompts/get', { name: 'answer-with-source', arguments: { question: name } }],
    [name, {}],
  ];
  for (const path of ['/mcp', '/api/mcp', '/mcp/website']) {
    for (const [method, params] of calls) {
      const request = mcpRequest(MODERN, method, params);
      await post(`${site.url}${path}?name=${name}`, { ...request, headers: { ...request.headers, ...headers } });
    }
    await post(site.url + path, { body: name, headers });
    await post(site.url + path, { body: { tool: name }, headers });
    await post(site.url + path, { body: {}, headers: { ...headers, authorization: `Bearer ${name}` } });
    await post(site.url + path, { body: {}, headers: { ...headers, origin: `https://${name}.test` } });
  }
  const query = new URLSearchParams({ query: pasted, q: pasted, id: pasted, name });
  for (const path of ['/api/v1/search', '/api/v1/fetch', '/api/v1/browse', '/api/website/v1/documents', '/index.md']) {
    await site.text(`${path}?${query}`, { headers });
  }
  const signUp = (fields) =>
    post(`${site.url}/api/resources/checklists/${key}`, {
      body: { resourceSlug: 'knots', email, name, ...fields },
      headers: { ...headers, origin: site.url, accept: 'application/json' },
    });
  const { downloadUrl } = (await signUp({})).json;
  expect((await fetch(new URL(downloadUrl, site.url), { headers })).status).toBe(200);
  expect([(await signUp({ name: 'Other' })).status, (await signUp({ email: name })).status]).toEqual([409, 400]);

  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  await site.stop();
  const log = readFileSync(join(stateDir, 'calls.jsonl'), 'utf8');
  expect(log.trim().split('\n')).toHaveLength(2 + 3 * 10 + 4 + 4);
  expect(metrics).toContain('sitewell_refusals_total{endpoint="courses",reason="origin_not_allowed"} 1');
  for (const secret of [
    address,
    '127.0.0.1',
    email,
    name,
    key,
    client_secret.slice(4, 20),
    ...token.split('.').map((part) => part.slice(0, 20)),
  ]) {
    expect((log + metrics).toLowerCase()).not.toContain(secret.toLowerCase());
  }
});

it('keeps a query as text in the log and in the terminal', async () => {
  const stateDir = writeFolder();
  const log = join(stateDir, 'calls.jsonl');
  const query = 'zq\r\n{"forged":1}\u001b[31m\u009b2j\u2028\u202e<b>';
  const site = await startSite({ files, stateDir, config: { log: true } });
  await site.call('search', { query });
  await site.stop();
  expect(linesOf(log)).toMatchObject([{ query }]);
  expect(readFileSync(log, 'utf8')).toMatch(/^[ -~]+\n$/);

  writeFolder({ 'old.gz': gzipSync(readFileSync(log)) }, stateDir);
  const [text, json] = await Promise.all(
    [[], ['--json']].map((flags) => runCli(['insights', log, join(stateDir, 'old.gz'), ...flags])),
  );
  expect(text.stdout).toContain(
    'Queries with no result\n  2  zq\\u000d\\u000a{"forged":1}\\u001b[31m\\u009b2j\\u2028\\u202e<b>\n',
  );
  expect(JSON.parse(json.stdout).rankings.unanswered.rows).toEqual([{ name: query, count: 2 }]);
  expect(text.stdout + json.stdout).toMatch(/^[ -~\n]+$/);
});

it('says why a log cannot be summed up', async () => {
  const cwd = writeFolder({ 'notes.txt': 'not a log\n', 'broken.gz': 'not gzip' });
  const runs = await Promise.all(
    ['absent', 'notes.txt', 'broken.gz'].map((file) => runCli(['insights', file], { cwd })),
  );
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual([
    [1, expect.stringContaining('Cannot read absent')],
    [1, expect.stringContaining('No line of notes.txt is a call record')],
    [1, expect.stringContaining('Cannot read broken.gz')],
  ]);
});

it('has one limit, one log and one metrics port for all workers', async () => {
  const port = await freePort();
  const folder = writeFolder({ ...files, 'sitewell.config.yaml': `log: true\nmetrics: { port: ${port} }` });
  const server = await serveCli([folder, '--workers', '2', '--rate-limit', '10/1m']);
  // A connection each, so that the requests go round the workers.
  const status = () =>
    new Promise((resolve) => {
      const options = { agent: false, headers: { 'x-forwarded-for': '203.0.113.1' } };
      get(`${server.url}/api/v1/search?query=bowline`, options, (response) => resolve(response.resume().statusCode));
    });
  const statuses = await Promise.all(Array.from({ length: 30 }, status));
  expect(statuses.sort()).toEqual([...Array(10).fill(200), ...Array(20).fill(429)]);
  const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  await expect.poll(metrics).toContain('sitewell_refusals_total{endpoint="api",reason="rate_limited"} 20');
  await expect
    .poll(metrics)
    .toContain('sitewell_calls_total{endpoint="api",method="GET",tool="search",status="200",error=""} 10');
  expect((await server.fetch('/metrics')).status).toBe(404);
  expect(await server.stop()).toBe(0);
  expect(linesOf(join(folder, '.sitewell/calls.jsonl'))).toHaveLength(10);
  expect(server.output.stderr.match(/--trust-proxy/g)).toHaveLength(1);
});
