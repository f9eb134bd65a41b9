import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { startChromium, visit } from '../support/chromium.js';
import { runCli } from '../support/cli.js';
import { startSite, writeFolder } from '../support/site.js';

it('shows a query and a User-Agent as text, on a page that loads nothing else', async () => {
  const stateDir = writeFolder();
  const markup = '</td><img src=x onerror="document.title=1"><script>document.title=1</script>';
  const site = await startSite({ files: { 'index.md': '# Home\n\nKnots.\n' }, stateDir, config: { log: true } });
  const query = new URLSearchParams({ query: `${markup}\n\u001b[31m${'w'.repeat(60)}` });
  await site.json(`/api/v1/search?${query}`, { headers: { 'user-agent': markup } });
  await site.stop();
  const file = join(stateDir, 'insights.html');
  expect((await runCli(['insights', join(stateDir, 'calls.jsonl'), '--html', file])).code).toBe(0);

  const url = pathToFileURL(file).href;
  const { page, errors, requests } = await visit(await startChromium(), url, { viewport: { width: 375, height: 700 } });
  const firstRow = (heading) => page.locator('section', { hasText: heading }).locator('td').first().textContent();
  expect(await firstRow('Queries with no result')).toBe(`${markup}\\u000a\\u001b[31m${'w'.repeat(60)}`);
  expect(await firstRow('Clients')).toBe(markup);
  expect(await page.locator('img, script').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  expect([errors, requests]).toEqual([[], [url]]);
});
