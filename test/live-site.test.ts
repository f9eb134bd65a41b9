import { expect, it } from 'vitest';
import { loadProject } from '../src/node/config.js';
import { startSiteServer } from '../src/node/http/site-server.js';
import { cleanUp } from './support/clean-up.js';
import { htmlPage, redirect, startOrigin, typed } from './support/origin.js';
import { startSite } from './support/site.js';

async function standBefore() {
  const origin = await startOrigin({
    '/': htmlPage('Home', { links: ['/prices.html', '/news/', '/account', '/hidden', '/staff/plan', '/old'] }),
    '/robots.txt': typed('text/plain', 'User-agent: *\nDisallow: /staff'),
    '/prices.html': htmlPage('Prices', { text: 'A kayak costs forty.' }),
    '/news/': htmlPage('News'),
    '/hidden': { headers: { 'x-robots-tag': 'noindex' }, body: htmlPage('SECRET hidden') },
    '/staff/plan': htmlPage('SECRET plan'),
    '/old': redirect('/news/', 301),
    '/notes.md': typed('text/markdown', '# Own file'),
    '/account': ({ headers }, reply) =>
      reply.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage(headers.cookie ? 'SECRET account' : 'Log in')),
  });
  return { origin, site: await startSite({ folder: origin.url, config: { injectHead: true } }) };
}

it('adds the agent interfaces to a live site, which works as before', async () => {
  const { origin, site } = await standBefore();
  const { results } = await site.call('search', { query: 'kayak' });
  expect(results).toMatchObject([{ id: '/prices', url: `${origin.url}/prices.html` }]);
  expect(await site.text('/prices.html', { headers: { accept: 'text/markdown' } })).toContain('# Prices');

  const page = await site.fetch('/prices.html');
  expect(page.headers.get('vary')).toBe('Accept');
  expect(await page.text()).toMatch(/type="text\/markdown".*<\/head><body><nav>/s);
  expect(await site.text('/hidden')).toContain('SECRET hidden');
  expect(await site.text('/notes.md')).toBe('# Own file');
  expect(await site.text('/robots.txt')).toBe('User-agent: *\nDisallow: /staff');
  origin.routes['/robots.txt'] = typed('text/plain', 'User-agent: *');
  expect(await site.text('/robots.txt')).toBe('User-agent: *');
  expect((await site.fetch('/old', { redirect: 'manual' })).status).toBe(301);
});

it("keeps what is unpublished, and what a visitor's login shows, from agents", async () => {
  const { site } = await standBefore();
  expect(await site.text('/account', { headers: { cookie: 's=1' } })).toContain('SECRET account');
  await site.refresh();
  expect(await site.text('/llms-full.txt')).toContain('Log in');
  for (const path of ['/llms-full.txt', '/sitemap.xml', '/account.md', '/hidden.md', '/api/v1/fetch?id=/staff/plan']) {
    expect(await site.text(path)).not.toContain('SECRET');
  }
});

it('drops pages that turn noindex or 404, and serves the rest while the origin is down', async () => {
  const { origin, site } = await standBefore();
  const paths = () => site.snapshot.pages.map(({ path }) => path).sort();
  origin.routes['/news/'] = { status: 404 };
  origin.routes['/account'] = htmlPage('Log in', { head: '<meta name="robots" content="noindex">' });
  await site.refresh();
  expect(paths()).toEqual(['/', '/prices']);

  origin.stop();
  await site.refresh();
  expect(site.warnings.join()).toContain('could not be reached');
  expect(await site.text('/prices.md')).toContain('forty');
  expect((await site.fetch('/prices.html')).status).toBe(502);
});

it('keeps the site up for people while it is first read', async () => {
  const origin = await startOrigin({ '*': htmlPage('Home') });
  const options = { env: {}, refresh() {}, warn() {} };
  const server = await startSiteServer(
    await loadProject({ source: origin.url }),
    { host: '127.0.0.1', port: 0 },
    options,
  );
  cleanUp(server.close);
  const statuses = ['/prices', '/healthz', '/mcp', '/api/v1/browse'].map(
    async (path) => (await fetch(server.url + path)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 503, 503, 503]);
});
