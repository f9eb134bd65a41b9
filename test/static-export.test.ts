import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { writeStatic } from '../src/node/output/static-export.js';
import { discoverySettings } from '../src/surfaces/discovery/config.js';
import { runCli } from './support/cli.js';
import { markdownFile, TEA_FILES } from './support/discovery-fixture.js';
import { type Files, startSite, writeFolder } from './support/site.js';

const SITE = 'https://example.com/tea';

function contentsOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

async function exportTo(out: string, files: Files) {
  const { app } = await startSite({ files, config: { siteUrl: SITE } });
  await writeStatic(out, { ...app.site, publicUrl: SITE }, { settings: z.object(discoverySettings).parse({}) });
  return contentsOf(out);
}

const withdrawn = { ...TEA_FILES, 'de/guides/green.md': markdownFile({ draft: true }, 'Entwurf.') };

it('writes files that link only to each other and to pages, and name no API', async () => {
  const many = Object.fromEntries(
    Array.from({ length: 600 }, (_, index) => [
      `nótes/n ${index}.md`,
      `# Note ${index}\n\n${'Words about tea. '.repeat(9)}`,
    ]),
  );
  const [source, out] = [writeFolder({ ...TEA_FILES, ...many }), join(writeFolder(), 'new')];
  const { code, stdout } = await runCli(['build', source, '--static', out, '--site-url', SITE]);
  const files = contentsOf(out);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Wrote ${Object.keys(files).length - 1} files`)]);
  expect(files['guides/black.md']).toMatch(/^---\ntitle: "Black tea".*# Black tea\n/s);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['llms.txt', 'nótes/llms.en.txt', 'feed-2.json', 'skill.md', '.well-known/ard.json']),
  );

  const everything = Object.values(files).join('\n');
  expect(everything).not.toMatch(/\/mcp|\/api\/|openapi|server-card|webmcp|\/connect|cli\.mjs|auth\.md|MCP|secret/i);
  const linked = new Set(
    Array.from(everything.matchAll(/https:\/\/example\.com\/tea\/([^\s"<>)#]*)/g), ([, path = '']) =>
      decodeURIComponent(path),
    ),
  );
  expect([...linked].filter((path) => !(path in files || `${path || 'index'}.md` in files))).toEqual([]);
});

it("removes a withdrawn page from every file, and leaves the owner's files alone", async () => {
  const own = { CNAME: 'example.com', 'robots.txt': 'User-agent: *\n', 'guides/notes.md': 'Mine.' };
  const out = writeFolder(own);
  const first = await exportTo(out, TEA_FILES);
  expect(first['agents/robots.txt']).toContain('Sitemap:');
  writeFolder({ 'de/guides/green.md': first['de/guides/green.md']?.replaceAll('\n', '\r\n') ?? '' }, out);

  const second = await exportTo(out, withdrawn);
  expect(second).toMatchObject(own);
  expect(JSON.stringify(second)).not.toMatch(/Grüner|de\/guides/);
  expect(readdirSync(out)).not.toContain('de');
});

it('leaves unchanged files untouched, and writes one that was deleted', async () => {
  const out = writeFolder();
  const first = await exportTo(out, TEA_FILES);
  const { ino } = statSync(join(out, 'llms-full.txt'));
  rmSync(join(out, 'index.md'));
  expect(await exportTo(out, TEA_FILES)).toEqual(first);
  expect(statSync(join(out, 'llms-full.txt')).ino).toBe(ino);
});

it('writes nothing where it would overwrite Markdown that is not its own', async () => {
  const out = writeFolder(TEA_FILES);
  await expect(exportTo(out, TEA_FILES)).rejects.toThrow(/Nothing was written: .*guides\/green\.md/);
  expect(contentsOf(out)).toEqual(TEA_FILES);
});

it('fails, each time, on a withdrawn page that was edited by hand, and keeps it', async () => {
  const out = writeFolder();
  await exportTo(out, TEA_FILES);
  writeFolder({ 'de/guides/green.md': 'Edited.' }, out);
  for (const _ of [1, 2])
    await expect(exportTo(out, withdrawn)).rejects.toThrow(/de\/guides\/green\.md .* no longer published/);
  expect(contentsOf(out)['de/guides/green.md']).toBe('Edited.');
});

it("puts the site's own llms.txt where pages point", async () => {
  const files = await exportTo(writeFolder(), {
    'index.html': '<title>Home</title><main><h1>Home</h1><p>Words.</p></main>',
    'llms.txt': '# Ours\n',
  });
  expect([files['llms.txt'], files['agents/llms.txt']]).toEqual(['# Ours\n', expect.stringMatching(/^# Home/)]);
});

it('deletes nothing outside the folder, whatever the ledger says', async () => {
  const parent = writeFolder({
    'keep.md': '',
    'out/.sitewell-export': `${'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'} "/../keep.md"\n`,
  });
  await expect(exportTo(join(parent, 'out'), TEA_FILES)).rejects.toThrow('lies outside');
  expect(readdirSync(parent)).toContain('keep.md');
});

it('names the cause when the folder is a file', async () => {
  await expect(exportTo(join(writeFolder({ out: '' }), 'out'), TEA_FILES)).rejects.toThrow(/The export to .* failed: /);
});
