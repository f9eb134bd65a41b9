import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { loadSecret } from './state.js';

let root: string;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'sitewell-state-'));
});
afterEach(() => rm(root, { recursive: true }));

it('gives starts that race one secret, kept private and out of git', async () => {
  const folder = join(root, 'state');
  const secrets = await Promise.all(Array.from({ length: 12 }, () => loadSecret({}, folder)));
  expect([...new Set([...secrets, await loadSecret({}, folder)])]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/)]);
  expect((await readdir(folder)).sort()).toEqual(['.gitignore', 'secret']);
  expect(await readFile(join(folder, '.gitignore'), 'utf8')).toBe('*\n');
  for (const path of [folder, join(folder, 'secret')]) expect((await stat(path)).mode & 0o077).toBe(0);
});

it('writes nothing when the environment has the secret', async () => {
  expect(await loadSecret({ SITEWELL_SECRET: 'a secret that is long\r\n' }, join(root, 'state'))).toBe(
    'a secret that is long',
  );
  expect(await readdir(root)).toEqual([]);
});

it('refuses a guessable secret, and names the way out when none can be kept', async () => {
  await expect(loadSecret({ SITEWELL_SECRET: 'short' }, root)).rejects.toThrow('SITEWELL_SECRET must hold at least 16');
  await writeFile(join(root, 'file'), '');
  await expect(loadSecret({}, join(root, 'file', 'state'))).rejects.toThrow('--state-dir');
});
