import { expect, it } from 'vitest';
import { createSitewell } from '../dist/index.js';
import { cleanUp } from './support/clean-up.js';
import { connectClient } from './support/mcp.js';
import { listen } from './support/origin.js';

const publicUrl = 'https://example.com';
let rows = [
  { path: '/menu', markdown: '# Menu\n\nLeek soup, with [bread](/bread).' },
  { path: '/bread', html: '<h1>Bread</h1><p>Baked daily.</p>', modified: new Date('2024-05-01') },
  { path: '/secret', markdown: '# Secret', data: { draft: true } },
];
const warnings = [];
const sitewell = await createSitewell({
  publicUrl,
  warn: (message) => warnings.push(message),
  sources: [
    {
      name: 'kitchen',
      async *pages() {
        for (const row of rows) {
          if (row instanceof Error) throw row;
          yield row;
        }
      },
    },
  ],
});
cleanUp(sitewell.close);
const get = (path, init) => sitewell.handle(new Request(publicUrl + path, init));

it("serves a program's own pages through the Web handler, and passes on the rest untouched", async () => {
  expect(await (await get('/menu.md')).text()).toContain('[bread](https://example.com/bread)');
  expect(await (await get('/llms-full.txt')).text()).toContain('Baked daily.');
  const order = new Request(`${publicUrl}/orders`, { method: 'POST', body: 'two soups' });
  expect([await sitewell.handle(order), await order.text()]).toEqual([undefined, 'two soups']);
  expect([await get('/menu'), await get('/secret.md')]).toEqual([undefined, undefined]);
  expect(sitewell.pageHeaders(`${publicUrl}/menu?x=1`).vary).toBe('Accept');
  expect(await (await sitewell.fetch(new Request(`${publicUrl}/menu`))).text()).toContain('Leek soup');
  expect(
    (await get('/mcp', { method: 'POST', headers: { 'content-type': 'application/json' }, body: ' '.repeat(20_000) }))
      .status,
  ).toBe(413);
});

it('mounts in a Node server as middleware', async () => {
  const { url } = await listen((request, response) =>
    sitewell.middleware(request, response, () => response.end('the app')),
  );
  const found = await (await connectClient(`${url}/mcp`, 'modern')).callTool({
    name: 'search',
    arguments: { query: 'soup' },
  });
  expect(found.structuredContent.results[0].id).toBe('/menu');
  const page = await fetch(`${url}/menu`);
  expect([await page.text(), page.headers.get('vary')]).toEqual(['the app', 'Accept']);
});

it('keeps the last good content when the source fails halfway, and follows it when it is back', async () => {
  rows = [rows[0], new Error('the database is down')];
  await sitewell.refresh();
  expect([(await get('/bread.md')).status, warnings]).toEqual([
    200,
    [expect.stringContaining('kitchen: the database is down')],
  ]);
  rows.pop();
  await sitewell.refresh();
  expect(await get('/bread.md')).toBeUndefined();
});
