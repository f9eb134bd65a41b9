import { expect, it } from 'vitest';
import { htmlPage } from './support/origin.js';
import { startSite } from './support/site.js';

const originsOf = ({ snapshot }) => snapshot.pages.map(({ origin }) => origin).sort();
const text = 'We forge anvils, and ship them anywhere.';

it('gives a path to the file that a web server shows there, and reports the other', async () => {
  const site = await startSite({
    files: {
      'README.md': '# Deploy notes\n',
      'index.html': htmlPage('Anvils', { text }),
      'about.md': '# Twin\n',
      'about/index.html': htmlPage('About', { text }),
      'guide/README.md': '# For editors\n',
      'guide/index.md': '# Guide\n',
      'docsify/README.md': '# Rendered by a script\n',
      'docsify/index.html': '<title>Shell</title><div id="app">Loading…</div>',
    },
  });
  expect(originsOf(site)).toEqual(['about/index.html', 'docsify/README.md', 'guide/index.md', 'index.html']);
  expect(site.report.gaps.map(({ origin }) => origin).sort()).toEqual([
    'README.md',
    'about.md',
    'docsify/index.html',
    'guide/README.md',
  ]);
});

it('leaves out the Markdown twin of an HTML page that is left out', async () => {
  const site = await startSite({
    files: {
      'soon.html': htmlPage('Soon', { head: '<meta property="article:published_time" content="2999-01-01">' }),
      'soon.md': '# Soon\n',
      'blocked.html': htmlPage('Blocked'),
      'blocked.md': '# Blocked\n',
      'robots.txt': 'User-agent: *\nDisallow: /blocked.html\n',
      'moved.html': htmlPage('Moved', { head: '<meta http-equiv="refresh" content="0; url=/moved/">' }),
      'moved.md': '# Moved\n',
    },
  });
  expect(originsOf(site)).toEqual(['moved.md']);
});

it('excludes what the owner names, as a file manager or a browser spells it, from includes too', async () => {
  const site = await startSite({
    files: {
      'README.md': '# Home\n\n<!--@include: ./prices.md-->\n',
      'prices.md': 'ZQ\n',
      'Notes (private)/a.md': 'ZQ\n',
      'my notes/a.md': 'ZQ\n',
      'team.md': 'ZQ\n',
      'team/join.md': '# Join\n',
    },
    config: { exclude: ['/prices', 'Notes (private)', '/my%20notes/', '/team.html', '*.html', 'index.html'] },
  });
  expect(originsOf(site)).toEqual(['README.md', 'team/join.md']);
  expect(site.snapshot.page('/').markdown).toBe('# Home\n');
});

it('reads the ways in which front matter says "not public", and no others', async () => {
  const hidden = [
    'status: pending',
    'status: Scheduled',
    'status: in review',
    'status: [draft]',
    'state: draft',
    'public: false',
    'listed: no',
    'visibility: members',
    'robots: none',
    'date: 5. März 2999',
    'expiryDate: 31.12.2001',
  ];
  const shown = ['status: Completed', 'state: Texas', 'public: true', 'robots: "max-image-preview:none"'];
  const site = await startSite({
    files: Object.fromEntries([...hidden, ...shown].map((line, at) => [`${at}.md`, `---\n${line}\n---\n# ${line}\n`])),
  });
  expect(site.snapshot.pages.map(({ title }) => title.slice(0, 13))).toEqual(shown.map((line) => line.slice(0, 13)));
});

it('cites a page by its canonical URL, unless that is the home page, and fetches it by that URL', async () => {
  const siteUrl = 'https://example.com/shop';
  const page = (title, address) => htmlPage(title, { head: `<link rel="canonical" href="${siteUrl}${address}">` });
  const site = await startSite({
    files: {
      'index.html': page('Home', '/'),
      'a.html': page('Anvil', '/products/anvil/'),
      'b.html': page('Bellows', '/?p=12'),
      'c.html': page('Chisel', '/'),
    },
    config: { siteUrl },
  });
  const { pages } = site.snapshot;
  expect(pages.map(({ url }) => url.slice(siteUrl.length))).toEqual(['/', '/products/anvil/', '/?p=12', '/c.html']);
  for (const { url, path } of pages) expect(await site.call('fetch', { id: url })).toMatchObject({ id: path });
});

it('reads the front matter of HTML sources whose generator is not known', async () => {
  const site = await startSite({
    files: {
      'about.html': '---\ntitle: About us\n---\n<p>We forge.</p>\n',
      'plan.html': '---\ndraft: true\n---\n<h1>ZQ</h1>\n',
    },
  });
  expect(site.snapshot.pages.map(({ markdown }) => markdown)).toEqual(['# About us\n\nWe forge.\n']);
  expect((await site.fetch('/plan.html')).status).toBe(404);
});

it('takes neither a proof of ownership nor an installed package for a page', async () => {
  const proof = 'google0123456789abcdef.html';
  const site = await startSite({
    files: { 'index.html': htmlPage('Home'), [proof]: 'verified', 'venv/lib/site-packages/p/README.md': '# P\n' },
  });
  expect(originsOf(site)).toEqual(['index.html']);
  expect(await site.text(`/${proof}`)).toBe('verified');
});

it('never gives two headings one anchor', async () => {
  const site = await startSite({ files: { 'a.md': '# A\n\n## Step\n\n## Step\n\n## Step 1\n\n## Step\n' } });
  expect(site.snapshot.page('/a').headings.map(({ anchor }) => anchor)).toEqual([
    '',
    'step',
    'step-1',
    'step-1-1',
    'step-2',
  ]);
});

it('reads a file link from the root of the docs too, unless it starts with a dot', async () => {
  const site = await startSite({
    files: { 'docs/cli/add.md': '# Add\n\n[a](catalogs.md#use) [b](./catalogs.md)\n', 'docs/catalogs.md': '# C\n' },
  });
  expect(site.snapshot.page('/docs/cli/add').markdown).toContain(`[a](${site.url}/docs/catalogs#use)`);
  expect(site.report.brokenLinks).toEqual([{ origin: 'docs/cli/add.md', href: './catalogs.md' }]);
});

it('takes no summary from a row of links or badges', async () => {
  const row = '[![build](b.svg)](ci.md) [Legal notice and the terms of use of this site](legal.md) | [Next](n.md)';
  const site = await startSite({ files: { 'a.md': `# A\n\n${row}\n\nAnvils for [all](b.md).\n` } });
  expect(site.snapshot.page('/a').summary).toBe('Anvils for all.');
});

it("gives the owner's name for the revision wherever a revision appears", async () => {
  const site = await startSite({ files: { 'a.md': '# Anvil\n' }, config: { revision: 'c0ffee1' } });
  expect((await site.call('browse')).revision).toBe('c0ffee1');
  expect((await site.call('fetch', { id: '/a' })).metadata.revision).toBe('c0ffee1');
  expect((await site.json('/.well-known/mcp/server-card.json')).server.revision).toBe('c0ffee1');
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  expect(JSON.stringify((await site.rpc('initialize', hello)).result.release)).toContain('c0ffee1');
});
