import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { it } from 'vitest';
import { MCP_CONFIG, MCP_FILES, MODERN } from '../support/mcp-site.js';
import { startSite, writeFolder } from '../support/site.js';

const LEGACY = '2025-11-25';
/** These call tools that only the suite's own fixture server has. */
const NEED_FIXTURE_TOOLS = [
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
];

const site = await startSite({ files: MCP_FILES, config: MCP_CONFIG });
const cwd = writeFolder({
  'baseline.yml': `server:\n${NEED_FIXTURE_TOOLS.map((check) => `  - server-stateless:${check}\n`).join('')}`,
});
const node = join(process.env.SITEWELL_NODE24 ?? '', 'node');
const suite = resolve(process.env.SITEWELL_GRADERS ?? 'test/fixtures/graders', 'node_modules/.bin/conformance');

// A skipped scenario exits 0, so the counts are what proves a run.
it.concurrent.for([
  ['server-stateless', MODERN, 21],
  ['http-header-validation', MODERN, 14],
  ['caching', MODERN, 8],
  ['sep-2164-resource-not-found', MODERN, 4],
  ['tools-list', MODERN, 4],
  ['tools-list', LEGACY, 3],
  ...['resources-list', 'prompts-list', 'completion-complete', 'dns-rebinding-protection'].flatMap((scenario) => [
    [scenario, MODERN, 2],
    [scenario, LEGACY, 2],
  ]),
  ['server-initialize', LEGACY, 2],
  ['ping', LEGACY, 2],
  ['sep-2640-skills-enumeration', '', 32],
  ['sep-2640-skills-manifest', '', 6],
])('passes %s %s with %i checks', async ([scenario, revision, passed], { expect }) => {
  const flags = ['--url', `${site.url}/mcp`, '--scenario', scenario, '--expected-failures', 'baseline.yml'];
  if (revision) flags.push('--spec-version', revision);
  const { stdout } = await promisify(execFile)(node, [suite, 'server', ...flags], { cwd });
  const failed = scenario === 'server-stateless' ? NEED_FIXTURE_TOOLS.length : 0;
  expect(stdout).toContain(`Passed: ${passed}/${passed + failed}, ${failed} failed, 0 warnings`);
});
