import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli, serveCli } from './support/cli.js';
import { sha256 } from './support/sha256.js';
import { writeFolder } from './support/site.js';

const folder = writeFolder({
  'index.md': '# Kiln notes\n\nSee [firing](firing.md), [glazes](glazes.md) and the [index](/llms.txt).\n',
  'firing.md': '# Firing\n\nHeat the clay slowly to 1000 degrees.\n',
  'plan.md': '---\ndraft: yes\n---\n# Plan\n',
  'firing.html': '<h1>Firing twice</h1><p>Heat the clay slowly to 1000 degrees.</p>',
});
const server = await serveCli([folder]);

describe('serve', () => {
  it('ends its start with what it published, what it left out and how to connect', () => {
    expect(server.output.stdout).toContain('Published 2 pages (en). Left out 1 (draft: 1). 1 page could not be read.');
    expect(server.output.stdout).toContain('firing.md: Another page has the same path.');
    expect(server.output.stdout.trimEnd().split('\n').at(-1)).toBe(
      `  claude mcp add --transport http kiln-notes ${server.url}/mcp`,
    );
  });

  it('offers the profile that the owner turned on, and says when a title or a restart is needed', async () => {
    const config = 'profiles: { website: {} }\n';
    const untitled = writeFolder({ 'a.md': '# A\n', 'sitewell.config.yaml': config });
    const { output, url } = await serveCli([untitled, '--watch']);
    expect(output.stdout).toContain('Set `title` in the config.');
    expect(output.stdout).toContain(`claude mcp add --transport http website ${url}/mcp/website\n`);
    const edit = () => writeFolder({ 'sitewell.config.yaml': `${config}exclude: [a]\n` }, untitled) && output.stderr;
    await expect.poll(edit, { timeout: 20_000 }).toContain('changed. Restart sitewell');
  });

  it.concurrent.each([
    [['/no/such/folder'], 'There is no folder or snapshot file at /no/such/folder'],
    [[folder, '--port', new URL(server.url).port], 'is in use'],
    [[folder, '--port', 'abc'], 'Expected a whole number'],
    [[folder, '--host', '0.0.0.0'], '--public-url'],
    [[folder, '--rate-limit', 'fast'], '--rate-limit: expected a limit such as "600/1m"'],
    [[folder, '--config', 'missing.yaml'], 'There is no config file'],
    [[join(folder, 'index.md'), '--port', '0'], 'is not a snapshot file'],
    [
      [writeFolder({ 'a.md': '---\ndraft: true\n---\n' }), '--port', '0'],
      'nothing to publish. Left out 1 (draft: 1).\n  a.md: draft',
    ],
  ])('refuses %j with one clear message', async (args, message) => {
    const { code, stderr } = await runCli(['serve', ...args]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('takes its URLs and limit from flags, and stops cleanly on SIGTERM', async () => {
    const other = await serveCli([folder, '--site-url', 'https://example.com/pottery/', '--rate-limit', '2/1m']);
    expect((await other.call('fetch', { id: 'https://example.com/pottery/' })).text).toContain(
      '(https://example.com/pottery/firing',
    );
    expect((await other.call('browse')).revision).toBe((await server.call('browse')).revision);
    expect((await other.fetch('/mcp', { method: 'POST', body: '{}' })).status).toBe(429);
    expect([await other.stop(), other.output.stderr]).toEqual([0, '']);
  });

  it('counts a limit once across --workers, and gives each of them every new Snapshot', async () => {
    const changing = writeFolder({ 'a.md': '# A\n\nOld.\n' });
    const cluster = await serveCli([changing, '--workers', '2', '--watch', '--rate-limit', '10/1h']);
    const many = (path) =>
      Promise.all(Array.from({ length: 16 }, () => cluster.fetch(path, { headers: { connection: 'close' } })));
    expect((await many('/api/v1/browse')).filter(({ ok }) => ok)).toHaveLength(10);
    writeFolder({ 'a.md': '# A\n\nNew.\n' }, changing);
    await expect.poll(() => cluster.output.stdout, { timeout: 20_000 }).toContain('Revision');
    for (const reply of await many('/a.md')) expect(await reply.text()).toContain('New.');
    expect(await cluster.stop()).toBe(0);
  });
});

describe.concurrent('other commands', () => {
  it('search and read give the same from a source and from a server', async () => {
    for (const from of [
      ['--source', folder, '--site-url', server.url],
      ['--server', `${server.url}/mcp`],
    ]) {
      const found = JSON.parse((await runCli(['search', 'heat', 'clay', '--json', ...from])).stdout);
      expect(found).toEqual(await server.call('search', { query: 'heat clay' }));
      const { stdout } = await runCli(['read', '/firing', ...from]);
      expect(sha256(stdout)).toBe(found.results[0].contentHash);
    }
    expect(await runCli(['read', '/firng', '--server', server.url])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Try /firing'),
    });
  });

  it('search does not take a folder for a word of the query', async () => {
    expect(await runCli(['search', 'clay', folder])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`write --source ${folder}`),
    });
  });

  it('check lists pages, rules, gaps and broken links, and --strict fails on them', async () => {
    const { code, stdout } = await runCli(['check', folder, '--json', '--strict']);
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      published: [{ path: '/' }, { path: '/firing' }],
      leftOut: [{ origin: 'plan.md', rule: 'draft' }],
      gaps: [{ origin: 'firing.md' }],
      brokenLinks: [{ origin: 'index.md', href: 'glazes.md' }],
    });
    const translated = await runCli([
      'check',
      writeFolder({
        'a.md': '# A\n\nThis is the text.',
        'b.md': '# B\n\nAnd this is more.',
        'de/a.md': '# A\n\nDas ist der Text.',
        'c.md': '---\nlang: en-US\n---\n# C\n',
        'de/c.md': '# C\n\nDas ist mehr.',
      }),
    ]);
    expect([translated.code, translated.stdout]).toEqual([
      0,
      expect.stringContaining('Missing translations (1)\n  /b: de'),
    ]);
  });

  it('init --schema prints the published JSON Schema', async () => {
    const published = readFileSync(new URL('../sitewell.schema.json', import.meta.url), 'utf8');
    expect(JSON.parse((await runCli(['init', '--schema'])).stdout)).toEqual(JSON.parse(published));
  });

  it('init writes a config in which every commented setting is valid, and never overwrites one', async () => {
    const fresh = writeFolder({ 'index.md': '# Say "hi": now\n\nText.\n' });
    const file = join(fresh, 'sitewell.config.yaml');
    expect((await runCli(['init'], { cwd: fresh })).code).toBe(0);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^# (?![A-Z])/gm, ''));
    expect(await runCli(['check', fresh, '--strict'])).toMatchObject({ code: 0, stderr: '' });
    expect(await runCli(['init', fresh])).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  });
});
