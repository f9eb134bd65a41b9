import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { runCli } from './support/cli.js';
import { htmlPage, startOrigin, typed } from './support/origin.js';
import { startSite } from './support/site.js';

// The academy chooses to drop a revision and to serve its OAuth metadata at the root.
it.each([
  ['website', []],
  ['academy', ['mcp', 'oauth']],
  ['knowledge-base', []],
])('passes examples/%s', async (name, advised) => {
  const site = await startSite({ folder: fileURLToPath(new URL(`../examples/${name}`, import.meta.url)) });
  const { code, stdout } = await runCli(['doctor', site.url, '--json']);
  const { findings } = JSON.parse(stdout);
  expect(findings.filter(({ level }) => level !== 'ok')).toMatchObject(
    advised.map((check) => ({ check, level: 'advice' })),
  );
  expect(findings.map(({ check }) => check)).toEqual(expect.arrayContaining(['cache', 'links', 'mcp', 'oauth']));
  expect(code).toBe(0);
});

it("exits 1 on a fault, says how to mend it, and keeps the site's text from steering the terminal", async () => {
  const error = { code: -32603, message: 'red\u001b[31m\nok  forged \u202e' };
  const site = await startOrigin({
    '/': htmlPage('Home'),
    '/mcp': { ...typed('application/json', JSON.stringify({ jsonrpc: '2.0', error })), status: 500 },
  });
  const { code, stdout } = await runCli(['doctor', site.url.replace('http://', '')]);
  expect(stdout).toMatch(/^FAULT +mcp +\/mcp does not answer .*red \[31m ok forged \\u202e.*\n +→ Route POST/m);
  expect(stdout).not.toContain('\u001b');
  expect(code).toBe(1);
});

it('refuses what is no web address', async () => {
  const { code, stderr } = await runCli(['doctor', './docs']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Expected the address of a site')]);
});
