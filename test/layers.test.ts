import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { VERSION } from '../src/core/version.js';
import { writeFolder } from './support/site.js';

function lint(file, source) {
  const cwd = writeFolder({ 'biome.json': readFileSync('biome.json'), '.gitignore': 'dist', [file]: source });
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--colors=off', file],
    { cwd, encoding: 'utf8' },
  );
  return /lint\/\w+\/(\w+)/.exec(stdout + stderr)?.[1];
}

it('has a linter that refuses an import against the direction, or of Node in portable code', () => {
  expect(lint('src/search/a.ts', "export { a } from '../core/a.js';\n")).toBeUndefined();
  expect(lint('src/core/http/a.ts', "export type { A } from '../../search/a.js';\n")).toBe('noRestrictedImports');
  expect(lint('src/surfaces/a.ts', "export const a = import('../node/a.js');\n")).toBe('noRestrictedImports');
  expect(lint('src/app/a.ts', "export { readFile } from 'node:fs';\n")).toBe('noNodejsModules');
});

it('reports the version of its package', () => {
  expect(VERSION).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});
