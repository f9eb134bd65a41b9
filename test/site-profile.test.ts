import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { connectClient, ERAS } from './support/mcp.js';
import { sha256 } from './support/sha256.js';
import { startSite, writeFolder } from './support/site.js';

const cut = (text, { start, end }) => [...text].slice(start, end).join('');
const chapters = Array.from(
  { length: 60 },
  (_, n) => `## Chapter ${n}\n\n${`Tide table ${n} 🌊 entry. `.repeat(40)}\n`,
);

const site = await startSite({
  config: { limits: { read: 'off' } },
  files: {
    'index.md': '# Harbour guide\n\nEverything a visiting skipper needs to know about the harbour.\n',
    'mooring/index.md': '---\norder: 1\n---\n# Mooring\n\nWhere to tie up.\n',
    'mooring/fees.md':
      '# Fees\n\n## Overnight\n\nA berth costs 24 euros a night.\n\n### Catamarans\n\nHalf as much again.\n\n## Winter\n\nAsk the office.\n',
    'mooring/v4.2.md': '# Rules 4.2\n\nFenders are required.\n',
    'de/mooring/fees.md': '# Gebühren\n\nEin Liegeplatz kostet 24 Euro pro Nacht.\n',
    'pt-BR/mooring/fees.md': '# Taxas\n\nUma vaga custa 24 euros por noite.\n',
    'tides.md': `# Tides\n\n${chapters.join('\n')}`,
    'wie geht’s 100%.md': '# Odd name\n\nStill reachable.\n',
    ...Object.fromEntries(Array.from({ length: 70 }, (_, n) => [`log/${n}.md`, `# Day ${n}\n\nCalm.\n`])),
  },
});

async function readWhole(from, id, maxChars) {
  const fragments = [await from.call('fetch', { id, maxChars })];
  while (fragments.at(-1).nextCursor)
    fragments.push(await from.call('fetch', { id, maxChars, cursor: fragments.at(-1).nextCursor }));
  return fragments;
}

describe.each(ERAS)('the official client, %s era', (era) => {
  it('goes from a question to a passage that it can check against the document', async () => {
    const client = await connectClient(`${site.url}/mcp`, era);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['search', 'fetch', 'browse']);
    const found = await client.callTool({
      name: 'search',
      arguments: { query: 'What does a berth cost for a night?' },
    });
    const [best] = found.structuredContent.results;
    expect(best).toMatchObject({ id: '/mooring/fees', text: expect.stringContaining('24 euros') });
    const { structuredContent: page } = await client.callTool({ name: 'fetch', arguments: { id: best.id } });
    expect(sha256(page.text)).toBe(best.contentHash);
    expect(cut(page.text, best.range)).toBe(best.text);
  });

  it('lists, completes and reads pages as resources', async () => {
    const client = await connectClient(`${site.url}/mcp`, era);
    const [{ uriTemplate }] = (await client.listResourceTemplates()).resourceTemplates;
    const { completion } = await client.complete({
      ref: { type: 'ref/resource', uri: uriTemplate },
      argument: { name: 'path', value: 'mooring/f' },
    });
    expect(completion.values[0]).toBe('/mooring/fees');
    const { resources } = await client.listResources();
    expect(resources.filter(({ uri }) => uri.startsWith('site:'))).toHaveLength(site.snapshot.pages.length);
    const odd = resources.find(({ title }) => title === 'Odd name');
    expect((await client.readResource({ uri: odd.uri })).contents[0].text).toBe('# Odd name\n\nStill reachable.\n');
  });
});

it('describes its three tools in at most 600 tokens', async () => {
  const { tools } = (await site.rpc('tools/list')).result;
  const described = JSON.stringify(
    tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
  );
  expect(described.length / 4).toBeLessThanOrEqual(600);
  expect(described).not.toMatch(/anyOf|oneOf|\$ref|\$defs/);
});

describe('fetch', () => {
  it('gives a long page in fragments, cut between blocks, that make up its hash', async () => {
    const fragments = await readWhole(site, '/tides', 5000);
    expect(fragments.length).toBeGreaterThan(10);
    expect(sha256(fragments.map(({ text }) => text).join(''))).toBe(fragments[0].contentHash);
    for (const { text, completeness } of fragments.slice(0, -1)) {
      expect([...text].length).toBeLessThanOrEqual(5000);
      expect([completeness, text.slice(-2)]).toEqual(['partial', '\n\n']);
    }
    expect(fragments[0].metadata.outline[0]).toEqual({ level: 2, title: 'Chapter 0', anchor: 'chapter-0' });
  });

  it('reads one section with what lies below it', async () => {
    const section = await site.call('fetch', { id: '/mooring/fees#overnight' });
    expect(section.text).toBe(
      '## Overnight\n\nA berth costs 24 euros a night.\n\n### Catamarans\n\nHalf as much again.\n\n',
    );
    expect(section).toMatchObject({
      completeness: 'partial',
      nextCursor: null,
      url: `${site.url}/mooring/fees#overnight`,
    });
    expect(await site.call('fetch', { id: '/mooring/fees#overnite' })).toMatchObject({
      code: 'anchor_not_found',
      suggestions: ['/mooring/fees#overnight'],
    });
  });

  it('accepts every form of address that the server hands out', async () => {
    for (const id of [
      'mooring/fees',
      '/mooring/fees/',
      '/mooring/fees.md',
      '/mooring/fees.html.md',
      `${site.url}/mooring/fees.md?utm=1`,
    ]) {
      expect((await site.call('fetch', { id })).id, id).toBe('/mooring/fees');
    }
    for (const page of site.snapshot.pages) expect((await site.call('fetch', { id: page.url })).id).toBe(page.path);
  });

  it('never gives another page in place of the one asked for', async () => {
    const missed = await site.call('fetch', { id: '/mooring/fee' });
    expect([missed.code, missed.suggestions[0]]).toEqual(['not_found', '/mooring/fees']);
    expect((await site.call('fetch', { id: 'https://elsewhere.example/mooring/fees' })).code).toBe('not_found');
  });

  it('names the translations', async () => {
    expect((await site.call('fetch', { id: '/mooring/fees' })).metadata.translations).toEqual([
      { language: 'de', id: '/de/mooring/fees' },
      { language: 'pt-BR', id: '/pt-BR/mooring/fees' },
    ]);
  });

  it('refuses a cursor after an edit, or from another page', async () => {
    const edited = await startSite({ files: { 'a.md': `# A\n\n${chapters.join('\n')}` } });
    const { nextCursor: cursor } = await edited.call('fetch', { id: '/a' });
    expect((await site.call('fetch', { id: '/tides', cursor })).code).toBe('invalid_cursor');
    writeFolder({ 'a.md': `# A\n\nNew.\n\n${chapters.join('\n')}` }, edited.folder);
    await edited.refresh();
    expect((await edited.call('fetch', { id: '/a', cursor })).code).toBe('invalid_cursor');
  });

  it('answers any id and cursor with a page or a coded error', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl({ withFragments: true }), fc.constant('/tides')),
        fc.string(),
        async (id, cursor) => {
          const { code, text } = await site.call('fetch', { id, cursor });
          expect(text !== undefined || ['not_found', 'anchor_not_found', 'invalid_cursor'].includes(code)).toBe(true);
        },
      ),
    );
  });
});

it('keeps ranges exact with astral characters, combining marks and CRLF', async () => {
  const word = fc.oneof(
    fc.constantFrom('😀', '𝒳𝒴', 'e\u0301', 'a\u0308\u0323', '👩‍👩‍👧', '漢字', 'needle'),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  );
  const block = fc.tuple(
    fc.constantFrom('', '', '## ', '- ', '> '),
    fc.array(word, { minLength: 1, maxLength: 150, size: 'max' }),
  );
  const texts = fc.sample(
    fc.tuple(fc.array(block, { minLength: 1, maxLength: 15 }), fc.constantFrom('\n', '\r\n')),
    25,
  );
  const files = texts.map(([blocks, end], n) => [
    `p${n}.md`,
    ['# Title 😀', ...blocks.map(([lead, words]) => `${lead}needle ${words.join(' ')}`)].join(end + end),
  ]);
  const odd = await startSite({ files: Object.fromEntries(files) });
  const { results } = await odd.call('search', { query: 'needle', limit: 25 });
  expect(results).toHaveLength(25);
  for (const { id, range, text, contentHash } of results) {
    const fragments = await readWhole(odd, id, 2000);
    const whole = fragments.map((fragment) => fragment.text).join('');
    expect([sha256(whole), cut(whole, range)]).toEqual([contentHash, text]);
    expect(whole).toBe(whole.normalize('NFC').replaceAll('\r', ''));
    for (const fragment of fragments) expect(cut(whole, fragment.range)).toBe(fragment.text);
    for (const { start } of odd.snapshot.page(id).headings)
      expect(cut(whole, { start, end: start + 1 })).toMatch(/[#>\- ]/);
  }
});

describe('search', () => {
  it('keeps to a language or a section', async () => {
    const ids = async (args) => (await site.call('search', { query: '24', ...args })).results.map(({ id }) => id);
    expect(await ids({ language: 'pt' })).toEqual(['/pt-BR/mooring/fees']);
    expect(await ids({ section: '/mooring/' })).toEqual(['/mooring/fees']);
    expect(await site.call('search', { query: '24', language: 'fr' })).toMatchObject({
      code: 'language_not_found',
      languages: ['en', 'de', 'pt-BR'],
    });
    expect((await site.call('search', { query: '24', section: '/moring' })).suggestions[0]).toBe('/mooring');
  });

  it('says what it searched when nothing matches', async () => {
    expect(await site.call('search', { query: 'xqzzyq', section: '/mooring' })).toMatchObject({
      results: [],
      coverage: { pages: 3, section: '/mooring' },
    });
  });

  it('takes integers as text and null for an optional argument', async () => {
    expect((await site.call('search', { query: 'calm', limit: '3', language: null })).results).toHaveLength(3);
    expect(await site.call('search', { query: 'calm', limit: 26 })).toMatchObject({ code: 'invalid_arguments' });
    expect((await site.call('search', { querry: 'calm' })).error).toContain('query is required (got "querry")');
  });
});

describe('browse', () => {
  it('lists a level in reading order, with page counts', async () => {
    const { entries } = await site.call('browse');
    expect(entries.map(({ path }) => path)).toEqual([
      '/mooring',
      '/log',
      '/tides',
      '/wie geht’s 100%',
      '/de',
      '/pt-BR',
    ]);
    expect(entries[0]).toMatchObject({ title: 'Mooring', summary: 'Where to tie up.', pageCount: 3 });
    expect((await site.call('browse', { language: 'de' })).entries).toEqual([
      { path: '/de', title: 'De', pageCount: 1 },
    ]);
  });

  it('pages through a long level, with numbers in their natural order', async () => {
    const first = await site.call('browse', { path: '/log' });
    const second = await site.call('browse', { path: '/log', cursor: first.nextCursor });
    expect([...first.entries, ...second.entries].map(({ title }) => title)).toEqual(
      Array.from({ length: 70 }, (_, n) => `Day ${n}`),
    );
    expect(second.nextCursor).toBeNull();
  });
});
