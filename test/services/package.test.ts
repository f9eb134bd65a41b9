import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectAgent } from '../support/agent.js';
import { cleanUp } from '../support/clean-up.js';
import { runCli, serveCli } from '../support/cli.js';
import { freePort } from '../support/free-port.js';
import { writeFolder } from '../support/site.js';

const FIXTURE = resolve('test/fixtures/embed');
const REAL_SITE = resolve('../shared/data/sites/starlight/docs/src/content/docs');
const NODES = { 20: dirname(process.execPath), 24: process.env.SITEWELL_NODE24 ?? '' };

// A run from `npm test` would pass its own project's settings on.
const outside = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?:package|lifecycle|config_(?:local_)?prefix)|NODE_ENV|VITEST)/.test(name),
  ),
);
const envOf = (bin = NODES[20]) => ({
  ...outside,
  PATH: bin + delimiter + process.env.PATH,
  NEXT_TELEMETRY_DISABLED: '1',
});
const run = (command, args, cwd, bin?) => promisify(execFile)(command, args, { cwd, env: envOf(bin) });

// Packed from a clone, since packing builds again and other tests are running this checkout's build.
const clone = writeFolder();
await run('git', ['clone', '-q', resolve(), clone], '.');
await run('npm', ['ci', '--no-audit'], clone);
await run('npm', ['pack', '--ignore-scripts'], clone);
const tarball = join(
  clone,
  readdirSync(clone).find((name) => name.endsWith('.tgz')),
);

async function install(spec, cwd, bin?) {
  writeFolder({ 'package.json': '{ "private": true }' }, cwd);
  const { stderr } = await run('npm', ['install', '--no-audit', spec], cwd, bin);
  expect(stderr).not.toMatch(/EBADENGINE|deprecated/);
  return cwd;
}

async function expectAnswers(url, query, id) {
  const agent = await connectAgent(`${url}/mcp`);
  expect((await agent.call('search', { query })).results[0].id).toBe(id);
  expect((await agent.call('fetch', { id })).text).toMatch(/^# /);
}

describe('the package', () => {
  it.each([
    ['npm pack', 20, tarball],
    ['npm pack', 24, tarball],
    ['a git URL', 20, `git+file://${clone}`],
  ])(
    'installs from %s on Node %i, runs no script of a dependency, and serves a real site',
    async (_, version, spec) => {
      const cwd = await install(spec, writeFolder(), NODES[version]);
      const { packages } = JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8'));
      expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
      expect((await run('node', ['--version'], cwd, NODES[version])).stdout).toMatch(`v${version}.`);
      const server = await serveCli([REAL_SITE], {
        cwd,
        node: join(NODES[version], 'node'),
        bin: join(cwd, 'node_modules/.bin/sitewell'),
      });
      await expectAnswers(server.url, 'pagefind site search', '/guides/site-search');
      expect(await server.stop()).toBe(0);
    },
  );

  it('passes publint and the check of its types', async () => {
    expect((await run('npx', ['publint', 'run', tarball, '--strict'], FIXTURE)).stdout).toContain('All good');
    const flags = ['--profile', 'esm-only', '--entrypoints', '.', './edge'];
    expect((await run('npx', ['attw', tarball, ...flags], FIXTURE)).stdout).toContain('🟢');
  });
});

describe('examples/embed', async () => {
  // Inside the fixture, from which the frameworks resolve.
  const cwd = join(FIXTURE, 'generated');
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd);
  cleanUp(() => rmSync(cwd, { recursive: true, force: true }));
  cpSync('examples/embed', cwd, { recursive: true });
  await install(tarball, cwd);
  const next = join(FIXTURE, 'node_modules/next/dist/bin/next');

  it.each([
    ['Express', '.', ['express.mjs']],
    ['Hono', '.', ['hono.mjs']],
    ['Next.js', 'next', [next, 'start', '--hostname', '127.0.0.1']],
  ])('mounts in %s, which keeps its own pages', async (name, folder, args) => {
    if (name === 'Next.js') await run('node', [next, 'build'], join(cwd, folder));
    const port = await freePort();
    const child = spawn(process.execPath, args, {
      cwd: join(cwd, folder),
      env: { ...envOf(), PORT: String(port) },
      stdio: 'ignore',
    });
    onTestFinished(() => void child.kill());
    const url = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${url}/healthz`).then(({ status }) => status), { timeout: 60_000 }).toBe(200);
    await expectAnswers(url, 'When does the shop open?', '/hours');
    expect(await (await fetch(`${url}/hours.md`)).text()).toContain('opens at seven');
    expect(await (await fetch(`${url}/hours`)).text()).toContain('The app serves this page');
  });

  it('serves a snapshot file from a Cloudflare Worker, with no Node API', async () => {
    expect(
      (await runCli(['build', 'content', '--out', 'site.bin', '--site-url', 'https://example.com'], { cwd })).code,
    ).toBe(0);
    const loader = { '.wasm': 'copy', '.bin': 'copy' } as const;
    await build({
      absWorkingDir: cwd,
      entryPoints: ['worker.mjs'],
      outdir: 'out',
      bundle: true,
      format: 'esm',
      conditions: ['workerd'],
      loader,
    });
    const { Miniflare } = createRequire(`${FIXTURE}/`)('miniflare');
    const types = { js: 'ESModule', wasm: 'CompiledWasm', bin: 'Data' };
    const names = ['worker.js', ...readdirSync(join(cwd, 'out')).filter((name) => !name.endsWith('.js'))];
    const worker = new Miniflare({
      cf: false,
      compatibilityDate: '2026-04-01',
      modulesRoot: join(cwd, 'out'),
      modules: names.map((name) => ({ type: types[name.split('.').at(-1)], path: join(cwd, 'out', name) })),
    });
    onTestFinished(() => worker.dispose());
    const { origin } = await worker.ready;
    await expectAnswers(origin, 'When does the shop open?', '/hours');
    for (const path of ['/hours', '/hours.md', '/llms-full.txt'])
      expect(await (await fetch(origin + path)).text()).toContain('opens at seven');
    for (const path of ['/connect', '/openapi.json', '/.well-known/agent-skills/index.json'])
      expect((await fetch(origin + path)).status).toBe(200);
  });
});
