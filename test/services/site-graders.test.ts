import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { chromiumPath, startChromium, visit, WEBMCP_FLAG } from '../support/chromium.js';
import { serveCli } from '../support/cli.js';
import { writeFolder } from '../support/site.js';

const MODULES = resolve(process.env.SITEWELL_GRADERS ?? 'test/fixtures/graders', 'node_modules');

let url: string;
beforeAll(async () => {
  ({ url } = await serveCli(['examples/website', '--rate-limit', 'off', '--state-dir', writeFolder()]));
});

/** A grader's output. Its exit code says only whether a check failed, which the output says better. */
function grade(name: string, ...args: string[]): Promise<string> {
  const PATH = [process.env.SITEWELL_NODE24, process.env.PATH].filter(Boolean).join(delimiter);
  const options = {
    env: { ...process.env, PATH, CHROME_PATH: chromiumPath() },
    cwd: writeFolder(),
    maxBuffer: 2 ** 26,
  };
  return new Promise((done, fail) => {
    execFile(join(MODULES, '.bin', name), args, options, (error, stdout) => (stdout ? done(stdout) : fail(error)));
  });
}

it.each([
  ['sep-2640-skills-enumeration', 32],
  ['sep-2640-skills-manifest', 6],
])('passes the conformance scenario %s', async (scenario, checks) => {
  const output = await grade('conformance', 'server', '--url', `${url}/mcp/website`, '--scenario', scenario);
  expect(output).toContain(`Passed: ${checks}/${checks}, 0 failed, 0 warnings`);
});

it('scores 100 with afdocs', async () => {
  const flags = ['--format', 'json', '--score', '--sampling', 'deterministic', '--request-delay', '0'];
  const { scoring, results } = JSON.parse(await grade('afdocs', 'check', url, ...flags));
  const flawed = results.filter(({ status }: { status: string }) => !['pass', 'skip'].includes(status));
  expect(scoring.overall, JSON.stringify(flawed)).toBe(100);
});

it('scores 95 with agent-readability, failing only the check that wants User-Agent sniffing', async () => {
  // It samples one random page, and for the home page appends `.md` to the origin, which is no URL of the site.
  const audit = async () => JSON.parse(await grade('agent-readability', 'audit', url, '--json'));
  let report = await audit();
  for (let tries = 1; report.score < 95 && tries < 5; tries++) report = await audit();
  const checks = Object.values<{ checks: { name: string; passed: boolean }[] }>(report.categories).flatMap(
    ({ checks }) => checks,
  );
  expect(checks.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual(['Agent UA → markdown']);
  expect(report.score).toBeGreaterThanOrEqual(95);
});

it("scores 1.0 in Lighthouse's agentic browsing", async () => {
  const browser = ['--headless=new', WEBMCP_FLAG, '--disable-background-networking', '--disable-component-update'];
  if (process.getuid?.() === 0) browser.push('--no-sandbox');
  const flags = ['--only-categories=agentic-browsing', '--no-enable-error-reporting', '--output=json', '--quiet'];
  const { categories, audits } = JSON.parse(
    await grade('lighthouse', url, ...flags, `--chrome-flags=${browser.join(' ')}`),
  );
  expect(categories['agentic-browsing'].score).toBe(1);
  // A missing file makes its audit "not applicable", which the category's score does not show.
  for (const id of ['llms-txt', 'ard-schema', 'webmcp-schema-validity', 'agent-accessibility-tree']) {
    expect([id, audits[id].scoreDisplayMode === 'notApplicable', audits[id].score]).toEqual([id, false, 1]);
  }
});

it('breaks no rule of axe on the connect page or a rendered one, in light and dark', async () => {
  const browser = await startChromium();
  const axe = readFileSync(join(MODULES, 'axe-core/axe.min.js'), 'utf8');
  for (const [path, colorScheme] of [
    ['/connect', 'light'],
    ['/connect', 'dark'],
    ['/pricing', 'light'],
    ['/articles', 'dark'],
  ] as const) {
    const { page } = await visit(browser, url + path, { colorScheme });
    if (path === '/connect') {
      await page.getByText('Cursor', { exact: true }).click();
      await page.locator('.examples button').first().click();
      await page.locator('#trial ol li').first().waitFor();
    }
    const found = await page.evaluate(
      `${axe};axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))`,
    );
    expect(found, `${path} in ${colorScheme}`).toEqual([]);
  }
});
