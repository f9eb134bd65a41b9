import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { connectAgent } from '../support/agent.js';
import { serveCli } from '../support/cli.js';
import { ERAS } from '../support/mcp.js';
import { sha256 } from '../support/sha256.js';

const SITES = [
  {
    name: 'the Starlight docs',
    folder: '../shared/data/sites/starlight/docs/src/content/docs',
    pages: 300,
    question: 'How do I add my logo to the header?',
    answer: 'logo',
    page: '/guides/customization',
  },
  {
    name: 'the PostgreSQL manual',
    folder: join(process.env.SITEWELL_MANUALS ?? '', 'usr/share/doc/postgresql-doc-15/html'),
    pages: 1100,
    question: 'What is the default value of max_connections?',
    answer: '100 connections',
    page: '/runtime-config-connection',
  },
];

describe.each(SITES)('$name, with no config', async ({ folder, pages, question, answer, page }) => {
  const server = await serveCli([folder, '--rate-limit', 'off']);

  it.each(ERAS)('answers the official client in the %s era', async (era) => {
    const agent = await connectAgent(`${server.url}/mcp`, era);
    const { results } = await agent.call('search', { query: question });
    expect(results.find(({ id }) => id === page)?.text).toContain(answer);
    const { text } = await agent.call('fetch', { id: page });
    expect(text).toContain(answer);
    expect(text).not.toMatch(/\[(?:Prev|Next|Up|Home)\]/);
  });

  it('has, for every page, fragments that make up its hash and passages that equal their range', async () => {
    const documents = new Map();
    for (let cursor = 0; cursor !== null; ) {
      const listed = await server.json(`/api/website/v1/documents?limit=50&cursor=${cursor}`);
      for (const { path, title } of listed.documents) {
        const fragments = [await server.call('fetch', { id: path, maxChars: 7000 })];
        while (fragments.at(-1).nextCursor)
          fragments.push(await server.call('fetch', { id: path, maxChars: 7000, cursor: fragments.at(-1).nextCursor }));
        const whole = fragments.map(({ text }) => text).join('');
        expect(sha256(whole), path).toBe(fragments[0].contentHash);
        documents.set(path, { title, points: [...whole] });
      }
      cursor = listed.nextCursor;
    }
    expect(documents.size).toBeGreaterThan(pages);

    const cited = new Set();
    for (const [path, { title }] of documents) {
      for (const section of [path, undefined]) {
        for (const { id, range, text } of (await server.call('search', { query: title, section })).results) {
          expect(documents.get(id).points.slice(range.start, range.end).join(''), id).toBe(text);
          cited.add(id);
        }
      }
    }
    expect(cited.size / documents.size).toBeGreaterThan(0.98);
  });
});
