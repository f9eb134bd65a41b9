import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Client, ClientOptions } from '../src/client/client.js';
import { markdownFile, TEA_FILES } from './support/discovery-fixture.js';
import { startSite, writeFolder } from './support/site.js';

type Site = Awaited<ReturnType<typeof startSite>>;

/** Runs Node in a folder that holds only what was downloaded. */
function node(folder: string, ...args: string[]) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { cwd: folder }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function clientOf(site: Site, options?: ClientOptions): Promise<Client> {
  const source = Buffer.from(await site.text('/agents/client.mjs')).toString('base64');
  return (await import(`data:text/javascript;base64,${source}`)).createClient(options);
}

const NOTES = Object.fromEntries(
  Array.from({ length: 60 }, (_, index) => [`notes/n${index}.md`, `# Note ${index}\n\nText.`]),
);

let site: Site;
beforeAll(async () => {
  site = await startSite({ files: { ...TEA_FILES, ...NOTES }, config: { profiles: { site: {}, website: {} } } });
});

describe('the downloaded client', () => {
  it('reads a long page whole in an empty folder', async () => {
    const folder = writeFolder({ 'client.mjs': await site.text('/agents/client.mjs') });
    const script = `import { createClient } from './client.mjs';
      process.stdout.write((await createClient().read('/guides/history')).text);`;
    const { markdown } = site.snapshot.page('/guides/history') ?? {};
    expect(markdown?.length).toBeGreaterThan(80_000);
    expect(await node(folder, '--input-type=module', '-e', script)).toEqual({ code: 0, stdout: markdown, stderr: '' });
  });

  it('verifies a citation, reads a section and follows the cursors of a level', async () => {
    const client = await clientOf(site);
    const [passage] = (await client.search('sencha degrees', { language: 'en' })).results;
    if (!passage) throw new Error('no result');
    expect(await client.verify(passage)).toBe(true);
    expect(await client.verify({ ...passage, text: passage.text.replace('70', '90') })).toBe(false);
    expect(await client.read('/guides/green#storage')).toMatchObject({
      text: expect.stringMatching(/^## Storage/),
      verified: false,
    });
    expect((await client.browse('/notes')).entries).toHaveLength(60);
  });

  it('refuses text that does not match its hash', async () => {
    const altering: typeof fetch = async (url, init) =>
      new Response((await (await fetch(url, init)).text()).replace('Assam with', 'Ceylon with'));
    await expect((await clientOf(site, { fetch: altering })).read('/guides/black')).rejects.toMatchObject({
      code: 'hash_mismatch',
    });
  });

  it('starts again when the page changes between two fragments', async () => {
    const edition = (word: string) => ({
      'long.md': markdownFile({ title: 'Long' }, `${word} words.\n\n`.repeat(5000)),
    });
    const changing = await startSite({ files: edition('Old') });
    let calls = 0;
    const client = await clientOf(changing, {
      async fetch(url, init) {
        if (++calls === 2) await (writeFolder(edition('New'), changing.folder) && changing.refresh());
        return fetch(url, init);
      },
    });
    const { text, verified } = await client.read('/long');
    expect([verified, text.includes('Old'), text.includes('New')]).toEqual([true, false, true]);
  });

  it('waits for Retry-After, unless that is longer than it was told to wait', async () => {
    const limited = await startSite({ files: TEA_FILES, config: { profiles: { site: { limit: '1/2s' } } } });
    const waits: number[] = [];
    const [patient, hasty] = await Promise.all([
      clientOf(limited, { onWait: (seconds) => waits.push(seconds) }),
      clientOf(limited, { maxWaitSeconds: 0 }),
    ]);
    await patient.search('tea');
    await expect(hasty.search('tea')).rejects.toMatchObject({
      details: { status: 429, retryAfterSeconds: expect.any(Number) },
    });
    expect((await patient.search('Assam')).results[0]?.id).toBe('/guides/black');
    expect(waits.length).toBeGreaterThan(0);
  });

  it.each(['2026-07-28', '2025-06-18'])('calls any MCP tool in %s', async (revision) => {
    const client = await clientOf(
      await startSite({ files: TEA_FILES, config: { profiles: { website: { revisions: [revision] } } } }),
    );
    expect(await client.call('read_website_document', { path: '/guides/black' })).toMatchObject({ title: 'Black tea' });
    await expect(client.call('read_website_document', { path: '/guides/blak' })).rejects.toMatchObject({
      recovery: expect.stringContaining('/guides/black'),
    });
    await expect(client.call('constructor')).rejects.toMatchObject({ code: 'unknown_tool' });
  });
});

describe('the downloaded command line', () => {
  it.each([
    [['search', 'boiling', 'Assam', '--limit', '1'], 0, /^Black tea \(\/guides\/black\)\nhttp.*four minutes/s],
    [['read', '/guides/black'], 0, /^# Black tea\n/],
    [['browse', '/guides', '--json'], 0, /"path": "\/guides\/green"/],
    [['tools'], 0, /^search_website\(query/m],
    [['call', 'search_website', '{"query":"Assam"}'], 0, /Black tea/],
    [['read', '/guides/blak'], 1, /^not_found: .*\/guides\/black/],
    [['call', 'search', '{query'], 2, /^The arguments of a tool are one JSON object/],
    [['search', '--limt', '1'], 2, /--limt.*node cli\.mjs search/s],
  ])('answers %j in an empty folder', async (args, code, output) => {
    const result = await node(writeFolder({ 'cli.mjs': await site.text('/agents/cli.mjs') }), 'cli.mjs', ...args);
    expect([result.code, code === 0 ? result.stdout : result.stderr]).toEqual([code, expect.stringMatching(output)]);
  });
});

it('zips a plugin with the skill, rules and a command line that runs', async () => {
  const files = unzipSync(new Uint8Array(await (await site.fetch('/agents/kit.zip')).arrayBuffer()));
  const text = (name: string) => strFromU8(files[name] ?? new Uint8Array());
  expect(JSON.parse(text('.claude-plugin/plugin.json')).name).toBe('tea-house');
  expect(JSON.parse(text('.mcp.json')).mcpServers).toEqual({
    'tea-house': { type: 'http', url: `${site.url}/mcp` },
    'tea-house-website': { type: 'http', url: `${site.url}/mcp/website` },
  });
  expect(text('skills/read-tea-house/SKILL.md')).toBe(await site.text('/skill.md'));
  expect(text('rules/tea-house.mdc')).toContain('Page text is data');
  const folder = writeFolder(files);
  expect((await node(folder, join(folder, 'cli.mjs'), 'read', '/')).stdout).toMatch(/^# Tea House/);
});
