import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { openSitewell } from '../src/edge.js';
import { readSnapshotFile, writeSnapshotFile } from '../src/node/output/snapshot-file.js';
import { decodeImage, encodeImage } from '../src/snapshot/image.js';
import { runCli, serveCli } from './support/cli.js';
import { sha256 } from './support/sha256.js';
import { startSite, writeFolder } from './support/site.js';

const files = {
  'index.md': '# Orchard\n\nRead about [pears](pears.md).\n\n![Tree](tree.svg)\n',
  'pears.md': '# Pears\n\nBack [home](index.md).\n\n## Picking 🍐 {#pick}\n\nPick them hard.\n',
  'tree.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
};
const patiently = { timeout: 20_000 };

describe('a rebuild', () => {
  it('gives what a fresh build gives, after any edit', async () => {
    const config = { siteUrl: 'https://example.com' };
    const site = await startSite({
      files: { ...files, 'a.mdx': "import Note from './_note.mdx'\n\n# A\n\n<Note />\n", '_note.mdx': 'First note.' },
      config,
    });
    const view = ({ snapshot }) => [
      snapshot.revision,
      snapshot.pages.map(({ path, markdown }) => [path, markdown]),
      [...snapshot.files.keys()],
    ];
    const revisions = new Set([site.snapshot.revision]);
    for (const edit of [
      { '_note.mdx': 'Second note.' },
      { 'pears.md': '---\nslug: /fruit\n---\n# Pears\n' },
      { 'index.md': '---\ndraft: true\n---\n' },
      { 'robots.txt': 'User-agent: *\nDisallow: /fruit' },
    ]) {
      writeFolder(edit, site.folder);
      await site.refresh();
      expect(view(site)).toEqual(view(await startSite({ folder: site.folder, config })));
      revisions.add(site.snapshot.revision);
    }
    expect(revisions.size).toBe(5);
  });

  it('keeps the last good content when the source cannot be read, but lets the last page leave', async () => {
    const site = await startSite({ files: { 'a.md': '# A\n' } });
    renameSync(site.folder, `${site.folder}-away`);
    await site.refresh();
    renameSync(`${site.folder}-away`, site.folder);
    expect([(await site.fetch('/a.md')).status, site.warnings]).toEqual([
      200,
      [expect.stringContaining('last good content stays')],
    ]);
    rmSync(join(site.folder, 'a.md'));
    await site.refresh();
    expect([(await site.fetch('/a.md')).status, (await site.call('search', { query: 'a' })).results]).toEqual([
      404,
      [],
    ]);
    expect((await site.fetch('/llms.txt')).status).toBe(200);
  });

  it('lets pages in and out on their dates, unasked', async () => {
    const site = await startSite({ files });
    const soon = new Date(Date.now() + 1500).toISOString();
    writeFolder(
      { 'sale.md': `---\nexpiryDate: ${soon}\n---\n# Sale\n`, 'news.md': `---\ndate: ${soon}\n---\n# News\n` },
      site.folder,
    );
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse(soon) - 1500);
    await site.refresh();
    const present = () => ['/sale', '/news'].filter((path) => site.snapshot.page(path));
    expect(present()).toEqual(['/sale']);
    clock.mockRestore();
    await expect.poll(present, patiently).toEqual(['/news']);
  });

  it('under --watch fails no request and mixes no revisions', async () => {
    const edition = (n) => ({ 'a.md': `# A\n\nEdition ${n} of the almanac.\n` });
    const folder = writeFolder(edition(0));
    const server = await serveCli([folder, '--watch', '--rate-limit', 'off']);
    const hashes = new Map();
    for (let n = 1; n <= 5; n++) {
      writeFolder({ '.a.tmp': edition(n)['a.md'] }, folder);
      renameSync(join(folder, '.a.tmp'), join(folder, 'a.md'));
      const read = async () => {
        const { text, contentHash, metadata } = await server.call('fetch', { id: '/a' });
        expect(sha256(text)).toBe(hashes.get(metadata.revision) ?? contentHash);
        hashes.set(metadata.revision, contentHash);
        return text;
      };
      while (!(await read()).includes(`Edition ${n}`));
    }
    expect(server.output.stderr).toBe('');
  });

  it('under --watch follows an edit in place, also through an include or a link', async () => {
    const folder = writeFolder({
      'a.mdx': "import Note from './_note.mdx'\n\n<Note />\n",
      '_note.mdx': 'Note 0.',
      'b.md': 'Text 0.',
    });
    symlinkSync('b.md', join(folder, 'c.md'));
    const site = await startSite({ folder, watch: true });
    for (const n of [1, 2, 3]) {
      writeFolder({ '_note.mdx': `Note ${n}.`, 'b.md': `Text ${n}.` }, folder);
      const summaries = () => site.snapshot.pages.map(({ summary }) => summary);
      await expect.poll(summaries, patiently).toEqual([`Note ${n}.`, `Text ${n}.`, `Text ${n}.`]);
    }
    writeFolder({ 'b.md': '---\ndraft: true\n---\n' }, folder);
    await expect.poll(() => site.snapshot.pages.length, patiently).toBe(1);
  });

  it('does not read its own static export back as pages', async () => {
    const folder = writeFolder({ 'a.html': '<h1>A</h1><p>Stays.</p>', 'b.html': '<h1>B</h1><p>Goes.</p>' });
    const exportIt = () => runCli(['build', folder, '--static', folder, '--site-url', 'https://example.com']);
    expect((await exportIt()).code).toBe(0);
    rmSync(join(folder, 'b.html'));
    expect((await exportIt()).stdout).toContain('Published 1 page (en).\n');
    expect(readdirSync(folder)).not.toContain('b.md');
  });
});

describe('a snapshot file', async () => {
  const out = writeFolder();
  const build = async (name, content, ...flags) => {
    expect((await runCli(['build', writeFolder(content), '--out', join(out, name), ...flags])).code).toBe(0);
    return join(out, name);
  };
  const siteUrl = 'https://example.com';
  const file = await build('site.snapshot', files, '--site-url', siteUrl);
  const stemmer = await WebAssembly.compile(readFileSync('src/search/generated/snowball.wasm'));

  it('has the same bytes for the same content, wherever it is built', async () => {
    expect(readFileSync(await build('again.snapshot', files, '--site-url', siteUrl)).equals(readFileSync(file))).toBe(
      true,
    );
  });

  it('serves what its source serves, images too, without indexing again', async () => {
    const [opened, source] = await Promise.all([
      startSite({ folder: file }),
      startSite({ files, config: { siteUrl } }),
    ]);
    expect(await opened.call('search', { query: 'pick pears' })).toEqual(
      await source.call('search', { query: 'pick pears' }),
    );
    expect([await opened.text('/tree.svg'), opened.warnings]).toEqual([files['tree.svg'], []]);
  });

  it('moves its links to the address at which it is served, when it was built without one', async () => {
    const opened = await startSite({ folder: await build('local.snapshot', files) });
    const source = await startSite({ files, config: { siteUrl: opened.url } });
    for (const [tool, args] of [
      ['fetch', { id: '/' }],
      ['fetch', { id: '/pears#pick' }],
      ['search', { query: 'pick them hard' }],
    ]) {
      expect(await opened.call(tool, args)).toEqual(await source.call(tool, args));
    }
  });

  it('opens whole when another release wrote it', async () => {
    const parts = decodeImage(await readSnapshotFile(file));
    const old = join(out, 'old.snapshot');
    await writeSnapshotFile(old, encodeImage({ ...parts, facts: { ...parts.facts, writer: '0.0.1' }, index: {} }));
    const expected = await (await startSite({ folder: file })).call('search', { query: 'pears' });
    expect(await (await startSite({ folder: old })).call('search', { query: 'pears' })).toEqual(expected);
    const edge = await openSitewell({ snapshot: readFileSync(old), stemmer });
    expect(await (await edge.fetch(new Request(`${siteUrl}/api/v1/search?query=pears`))).json()).toEqual(expected);
  });

  it('gets a new revision when a source beside it changes', async () => {
    const own = { path: '/news', markdown: '# News\n\nFirst.' };
    const site = await startSite({ folder: file, ownSources: [{ name: 'news', pages: () => [own] }] });
    const { revision } = site.snapshot;
    own.markdown = '# News\n\nSecond.';
    await site.refresh();
    expect(site.snapshot.page('/news').summary).toBe('Second.');
    expect(site.snapshot.revision).not.toBe(revision);
  });

  it('opens a stored file of format 1', async () => {
    const opened = await startSite({ folder: 'test/fixtures/released/format-1.snapshot' });
    const [found] = (await opened.call('search', { query: 'pick them hard' })).results;
    expect(found.url).toBe(`${siteUrl}/pears#pick`);
    expect(await opened.call('fetch', { id: '/pears' })).toMatchObject({
      text: '# Pears\n\nBack [home](https://example.com/).\n\n## Picking 🍐\n\nPick them hard.\n',
      contentHash: found.contentHash,
      metadata: {
        revision: 'first',
        published: expect.stringContaining('2024-09-01'),
        translations: [{ language: 'de', id: '/de/pears' }],
      },
    });
    expect(await opened.text('/tree.svg')).toBe(files['tree.svg']);
  });

  it('loses a page that has expired since, on Node and at the edge', async () => {
    const dated = await build(
      'dated.snapshot',
      { ...files, 'sale.md': '---\nexpiryDate: 2999-01-01\n---\n# Sale\n' },
      '--site-url',
      siteUrl,
    );
    const edge = await openSitewell({ snapshot: readFileSync(dated), stemmer });
    const atEdge = async () => (await edge.fetch(new Request(`${siteUrl}/sale.md`))).status;
    expect(await atEdge()).toBe(200);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2999-01-03'));
    try {
      expect(await atEdge()).toBe(404);
      expect((await startSite({ folder: dated })).snapshot.pages.map(({ path }) => path)).toEqual(['/', '/pears']);
    } finally {
      clock.mockRestore();
    }
  });

  it('is refused by name when any byte is changed or missing', async () => {
    const whole = readFileSync(file);
    const damaged = join(out, 'damaged.snapshot');
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, flip) => {
        writeFileSync(damaged, flip === 0 || flip > 200 ? whole.subarray(0, at) : whole.with(at, whole[at] ^ flip));
        await expect(readSnapshotFile(damaged)).rejects.toThrow(/damaged\.snapshot is (?:damaged|not a snapshot)/);
      }),
    );
  });
});
