import { execFile } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { references } from '../scripts/reference/pages.js';
import { createProgram } from '../src/cli/program.js';
import { loadProject } from '../src/node/config.js';
import { BIN, serveCli } from './support/cli.js';
import { startSite, writeFolder } from './support/site.js';

const pages = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const blocks = (language) =>
  pages.flatMap((page) =>
    Array.from(
      readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
      ([, text]) => ({ page, text }),
    ),
  );
const commands = blocks('sh')
  .flatMap(({ text }) => text.replaceAll('\\\n', '').match(/^(?:npx )?sitewell [^#\n]*/gm) ?? [])
  .map((line) => line.replace(/^npx /, '').trim());

it('has references that match the source', async () => {
  for (const [file, text] of Object.entries(await references()))
    expect(readFileSync(file, 'utf8'), 'npm run reference').toBe(text);
});

it('serves its own manual, with no broken link and nothing lost', async () => {
  const { report, call } = await startSite({ folder: 'docs' });
  expect(report).toMatchObject({ pages: pages.length - 1, gaps: [], losses: [], brokenLinks: [] });
  expect((await call('search', { query: 'Which pages are left out?' })).results[0].id).toBe('/sources');
});

it('shows only settings that exist', async () => {
  const configs = blocks('yaml').filter(
    ({ page, text }) => !page.includes('reference') && !text.startsWith('---') && !Array.isArray(parse(text)),
  );
  expect(configs.length).toBeGreaterThan(8);
  for (const { page, text } of configs) {
    await expect(
      loadProject({ source: writeFolder({ 'sitewell.config.yaml': text }) }),
      `${page}:\n${text}`,
    ).resolves.toBeDefined();
  }
});

it('shows only commands and flags that exist', async () => {
  const program = await createProgram();
  for (const line of commands) {
    const [, name, inner] = line.split(' ');
    const command = program.commands.find((known) => known.name() === name);
    const flags = [command, ...command.commands.filter((known) => known.name() === inner)].flatMap(({ options }) =>
      options.map(({ long }) => long),
    );
    expect(flags, line).toEqual(expect.arrayContaining(line.match(/(?<= )--[a-z-]+/g) ?? []));
  }
});

it('runs each command that needs only the examples', async () => {
  const cwd = writeFolder({ 'bin/sitewell': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n` });
  chmodSync(join(cwd, 'bin/sitewell'), 0o755);
  cpSync('examples', join(cwd, 'examples'), { recursive: true });
  const runnable = [...new Set(commands)].filter((line) => /examples\/|site\.snapshot/.test(line));
  expect(runnable.length).toBeGreaterThan(6);
  for (const line of runnable) {
    if (line.startsWith('sitewell serve')) {
      const server = await serveCli(line.split(' ').slice(2), { cwd });
      expect([(await server.fetch('/llms.txt')).status, await server.stop()], line).toEqual([200, 0]);
    } else {
      const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
      expect((await promisify(execFile)('bash', ['-o', 'pipefail', '-c', line], { cwd, env })).stdout, line).not.toBe(
        '',
      );
    }
  }
});
