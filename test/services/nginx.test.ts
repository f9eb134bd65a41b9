import { beforeAll, describe, expect, it, vi } from 'vitest';
import { runCli, serveCli } from '../support/cli.js';
import { freePort } from '../support/free-port.js';
import { connectClient, ERAS } from '../support/mcp.js';
import { recipe, startNginx, writeServedFolder } from '../support/nginx.js';
import { htmlPage } from '../support/origin.js';
import { clientOf, writeFolder } from '../support/site.js';

const FILES = {
  'index.html': htmlPage('Home', { links: ['/prices.html', '/guide/', '/hidden.html'] }),
  'prices.html': htmlPage('Prices', { text: 'A kayak costs forty for a day, with a paddle and a vest.' }),
  'guide/index.html': htmlPage('Guide'),
  'hidden.html': htmlPage('Hidden', { head: '<meta name="robots" content="noindex">' }),
  'robots.txt': 'User-agent: *\nAllow: /\n',
  'style.css': 'a{}',
  'api/v1/orders.txt': "The site's own API",
};

/** nginx serves `root`. It marks what sitewell answered, and starts first, as it does on a real server. */
async function startFront() {
  const [port, behind] = [await freePort(), await freePort()];
  const root = writeServedFolder(FILES);
  const edits = {
    'listen 80;': `listen 127.0.0.1:${port}; add_header X-Upstream $upstream_addr always;`,
    'root /var/www/site;': `root ${root};`,
    'server 127.0.0.1:4400;': `server 127.0.0.1:${behind};`,
    'add_header Vary': 'add_header X-Upstream $upstream_addr always; add_header Vary',
  };
  const url = await startNginx(port, recipe('nginx.conf', edits));
  const flags = ['--port', String(behind), '--public-url', url, '--trust-proxy', 'loopback'];
  return { ...clientOf(url), root, flags };
}

const accepting = (accept) => ({ headers: { accept } });

describe('the nginx recipe', () => {
  let front: Awaited<ReturnType<typeof startFront>>;
  let sitewell: Awaited<ReturnType<typeof serveCli>>;

  beforeAll(async () => {
    front = await startFront();
    sitewell = await serveCli([front.root, ...front.flags, '--state-dir', writeFolder()]);
  });

  it.each([
    ['/', 'text/html,application/xhtml+xml,*/*;q=0.8'],
    ['/guide/', '*/*'],
    ['/prices.html', 'text/html, text/markdown'],
    ['/prices.html', 'text/markdown;q=0.9, text/html'],
    ['/prices.html', 'text/markdown;q=0'],
    ['/style.css', '*/*'],
    ['/robots.txt', '*/*'],
    ['/api/v1/orders.txt', '*/*'],
  ])('keeps %s away from sitewell for Accept: %s', async (path, accept) => {
    const { status, headers } = await front.fetch(path, accepting(accept));
    expect([status, headers.get('x-upstream')]).toEqual([200, null]);
    expect(headers.get('vary')).toBe(headers.get('content-type') === 'text/html' ? 'Accept' : null);
  });

  it.each([
    ['/prices.md', '*/*'],
    ['/prices.html?mode=agent', '*/*'],
    ['/prices.html', 'text/markdown, text/html, */*'],
    ['/prices', 'text/html;q=0.5, text/markdown'],
    ['/prices.html', 'application/llm'],
  ])('gives Markdown at %s for Accept: %s', async (path, accept) => {
    expect(await front.text(path, accepting(accept))).toContain('# Prices');
  });

  it('passes every file and operation that sitewell names', async () => {
    const waiting = new Set([
      '/llms.txt',
      '/agents.md',
      '/connect',
      '/sitemap.xml',
      '/openapi.json',
      '/guide/index.json',
    ]);
    for (const path of waiting) {
      const [direct, passed] = await Promise.all([sitewell.fetch(path), front.fetch(path)]);
      expect([path, passed.status]).toEqual([path, direct.status]);
      for (const [, named] of (await passed.text()).matchAll(new RegExp(`${front.url}(/[\\w./-]*\\w)`, 'g')))
        waiting.add(named);
    }
    expect(waiting.size).toBeGreaterThan(20);
  });

  it.each(ERAS)('serves the official client (%s)', async (era) => {
    const client = await connectClient(`${front.url}/mcp`, era);
    const { structuredContent } = await client.callTool({ name: 'search', arguments: { query: 'kayak' } });
    expect(structuredContent.results).toMatchObject([{ url: `${front.url}/prices.html` }]);
  });

  it('satisfies sitewell doctor', async () => {
    const { code, stdout } = await runCli(['doctor', front.url]);
    expect(code, stdout).toBe(0);
  });

  it('leaves the site whole while sitewell is down', async () => {
    await sitewell.stop();
    expect(await front.text('/prices.html', accepting('text/markdown'))).toBe(FILES['prices.html']);
    expect((await front.fetch('/llms.txt')).status).toBe(404);
    expect((await front.fetch('/mcp', { method: 'POST', body: '{}' })).status).toBe(502);
  });

  it('lets sitewell crawl the server that it stands behind', async () => {
    const { url, root, flags, text } = await startFront();
    const config = writeFolder({ 'config.yaml': `sources: [{ url: "${url}", proxy: false, refresh: 1s }]` });
    await serveCli(['--config', `${config}/config.yaml`, ...flags]);
    writeFolder(
      { 'guide/index.html': htmlPage('Guide', { links: ['new.html'] }), 'guide/new.html': htmlPage('Novelty') },
      root,
    );
    await vi.waitFor(async () => expect(await text('/llms.txt')).toContain('Novelty'), 20_000);
  });
});

it('the balancer of the compose file goes on when a replica stops', async () => {
  const port = await freePort();
  const flags = [writeFolder(FILES), '--public-url', `http://127.0.0.1:${port}`, '--state-dir', writeFolder()];
  const replicas = await Promise.all([serveCli(flags), serveCli(flags)]);
  const servers = replicas.map(({ url }) => `server ${new URL(url).host};`).join(' ');
  const edits = { 'listen 80;': `listen 127.0.0.1:${port};`, 'server sitewell:4400;': servers };
  const { call } = clientOf(await startNginx(port, recipe('balancer.conf', edits)));
  const { revision } = await call('search', { query: 'kayak' });
  await replicas[0].stop();
  for (let n = 0; n < 4; n++) expect(await call('search', { query: 'kayak' })).toMatchObject({ revision });
});
