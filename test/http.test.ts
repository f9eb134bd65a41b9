import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { prefersMarkdown } from '../src/surfaces/pages/negotiation.js';
import { startSite } from './support/site.js';

const html = (title, head = '') =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body><main><h1>${title}</h1><p>About ${title}.</p></main></body></html>`;
const asMarkdown = { headers: { accept: 'text/markdown' } };

const files = {
  'index.md': '# Home\n\nWelcome.\n',
  'docs/a.md': `---\ntitle: 'Say "hi": now'\nauthor: Example Ltd\ndate: 2024-03-01\nlastmod: 2024-04-02\n---\n${'Greet the guests warmly. '.repeat(100)}\n\n![Map](map.svg)\n`,
  'docs/map.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'docs/unused.png': 'png',
  'docs/chart.js.md': '# Chart.js\n\nDraws.\n',
  'api/client.md': '# Client\n\nCalls.\n',
  'shop/cart.md': '# Cart\n\nHolds.\n',
};
const site = await startSite({
  files,
  config: { license: { name: 'CC BY 4.0' }, markdown: { except: ['/shop'] }, limits: { read: 'off' } },
});
const built = await startSite({
  files: {
    'index.html': html('Home'),
    'guide/index.html': html('Guide'),
    'guide/boots.html': html('Boots', '<link rel="canonical" href="/guide/boots">'),
    'guide/hats.html': html('Hats', '<link rel="canonical" href="https://elsewhere.example/hats">'),
    'style.css': 'body{}',
    'clip.mp4': '0123456789',
    'server.php': '<?php secret',
    'package.json': '{}',
    '.well-known/security.txt': 'Contact: mailto:security@example.com',
  },
});

/** Sends bytes as they are, which `fetch` would tidy. */
async function raw(url, text) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  let reply = '';
  socket.on('data', (chunk) => {
    reply += chunk;
  });
  socket.write(text);
  await once(socket, 'close');
  return reply;
}

describe("a page's Markdown", () => {
  it('is the same by suffix, by ?mode=agent and by Accept', async () => {
    const bySuffix = await site.text('/docs/a.md');
    for (const other of [
      site.text('/docs/a.html.md'),
      site.text('/docs/a/index.md'),
      site.text('/docs/a?mode=agent'),
      site.text('/docs/a/', asMarkdown),
    ]) {
      expect(await other).toBe(bySuffix);
    }
    const [, front, pointer, document] = /^---\n(.*?)---\n\n(.*?)\n\n(.*)$/s.exec(bySuffix);
    expect(parse(front)).toMatchObject({
      title: 'Say "hi": now',
      canonical: `${site.url}/docs/a`,
      author: 'Example Ltd',
      language: 'en',
      license: 'CC BY 4.0',
    });
    expect([parse(front).date.slice(0, 10), parse(front).last_modified.slice(0, 10)]).toEqual([
      '2024-03-01',
      '2024-04-02',
    ]);
    expect(pointer).toContain(`${site.url}/llms.txt`);
    expect(document).toBe((await site.call('fetch', { id: '/docs/a' })).text);
    expect(await site.text('/index.md')).toContain('Welcome.');
    expect(await site.text('/docs/chart.js', asMarkdown)).toContain('# Chart.js');
  });

  it('cannot be mixed up with the HTML by a cache', async () => {
    const [suffix, negotiated, page] = await Promise.all([
      site.fetch('/docs/a.md'),
      site.fetch('/docs/a', asMarkdown),
      site.fetch('/docs/a'),
    ]);
    expect(suffix.headers.get('cache-control')).toBe('public, s-maxage=3600, stale-while-revalidate=86400');
    expect(negotiated.headers.get('cache-control')).toContain('private');
    for (const reply of [negotiated, page, await built.fetch('/guide/')])
      expect(reply.headers.get('vary').split(', ')).toContain('Accept');
    expect(page.headers.get('etag')).not.toBe(negotiated.headers.get('etag'));
    expect(Object.fromEntries(negotiated.headers)).toMatchObject({
      'content-type': 'text/markdown; charset=utf-8',
      link: expect.stringContaining(`<${site.url}/docs/a>; rel="canonical"`),
      'x-markdown-tokens': String(Math.ceil((await negotiated.text()).length / 4)),
    });
    const shared = await startSite({ files, config: { markdown: { sharedCache: true } } });
    expect((await shared.fetch('/docs/a', asMarkdown)).headers.get('cache-control')).toContain('s-maxage');
  });

  it('is compressed when asked, and not sent again while it is the same', async () => {
    const reply = await site.fetch('/docs/a.md', { headers: { 'accept-encoding': 'gzip' } });
    const plain = await site.fetch('/docs/a.md', { headers: { 'accept-encoding': 'gzip;q=0' } });
    expect([reply.headers.get('content-encoding'), plain.headers.get('content-encoding')]).toEqual(['gzip', null]);
    expect(await reply.text()).toBe(await plain.text());
    expect((await site.fetch('/docs/a.md', { headers: { 'if-none-match': reply.headers.get('etag') } })).status).toBe(
      304,
    );
    expect((await site.fetch('/docs/a', { headers: { 'if-none-match': reply.headers.get('etag') } })).status).toBe(200);
  });

  it('is not negotiated on API paths or configured families', async () => {
    for (const path of ['/api/client', '/shop/cart']) {
      expect((await site.fetch(path, asMarkdown)).headers.get('content-type')).toContain('text/html');
      expect((await site.fetch(`${path}.md`)).status).toBe(200);
    }
  });
});

describe('Accept', () => {
  it.each([
    ['text/markdown', true],
    ['application/llm', true],
    ['text/markdown, */*', true],
    ['text/markdown, text/html, */*', true],
    ['text/html;q=0.5, Text/Markdown; charset=utf-8', true],
    ['*/*, text/html;q=0.1, text/markdown;q=0.5', true],
    ['text/html, text/markdown', false],
    ['text/markdown;q=0.9, text/html', false],
    ['text/markdown;q=0.5, */*', false],
    ['text/markdown;q=0', false],
    ['text/markdown;q=0.000', false],
    ['text/*', false],
    ['*/*', false],
    [undefined, false],
  ])('%s asks for Markdown: %s', (accept, expected) => {
    expect(prefersMarkdown(accept, 'markdown')).toBe(expected);
  });

  it('gives a tie to HTML when the owner says so', () => {
    expect(prefersMarkdown('text/markdown, text/html', 'html')).toBe(false);
    expect(prefersMarkdown('text/markdown, text/html;q=0.9', 'html')).toBe(true);
  });

  it('follows the weights of any well-formed header, and survives any other', () => {
    const types = ['text/markdown', 'text/html', '*/*', 'image/png'];
    const ranges = fc.uniqueArray(fc.tuple(fc.constantFrom(...types), fc.integer({ min: 0, max: 10 })), {
      selector: ([type]) => type,
    });
    fc.assert(
      fc.property(ranges, fc.string(), (given, noise) => {
        const place = (type) => given.findIndex(([named]) => named === type);
        const [markdown, page] = [place('text/markdown'), place('text/html') < 0 ? place('*/*') : place('text/html')];
        const [wanted = 0, rival = 0] = [given[markdown]?.[1], given[page]?.[1]];
        const header = given.map(([type, q]) => `${type};q=${q / 10}`).join(', ');
        expect(prefersMarkdown(header, 'markdown')).toBe(
          wanted > rival || (wanted > 0 && wanted === rival && markdown < page),
        );
        expect(prefersMarkdown(`${noise}markdown${noise}`, 'markdown')).toBeTypeOf('boolean');
      }),
    );
  });
});

describe('files', () => {
  it('serves beside Markdown only what a published page refers to', async () => {
    expect((await site.fetch('/docs/map.svg')).headers.get('content-type')).toBe('image/svg+xml');
    expect((await site.fetch('/docs/unused.png')).status).toBe(404);
  });

  it('serves built HTML and its web assets as they are, and nothing else', async () => {
    expect(await built.text('/guide/boots')).toBe(await built.text('/guide/boots.html'));
    expect(await built.text('/guide/')).toBe(html('Guide'));
    expect((await built.fetch('/guide', { redirect: 'manual' })).headers.get('location')).toBe('/guide/');
    const statuses = await Promise.all(
      ['/style.css', '/.well-known/security.txt', '/server.php', '/package.json'].map(
        async (path) => (await built.fetch(path)).status,
      ),
    );
    expect(statuses).toEqual([200, 200, 404, 404]);
    expect(await built.text('/clip.mp4', { headers: { range: 'bytes=2-4' } })).toBe('234');
  });

  it('cites built HTML by an address that works on the real site', () => {
    expect(built.snapshot.pages.map(({ url }) => url.slice(built.url.length))).toEqual([
      '/',
      '/guide/',
      '/guide/boots',
      '/guide/hats.html',
    ]);
  });
});

describe('REST', () => {
  it('answers the site operations as MCP does', async () => {
    expect(await site.json('/api/v1/search?query=guests&limit=2&language=')).toEqual(
      await site.call('search', { query: 'guests', limit: 2 }),
    );
    expect(await site.json('/api/v1/fetch?id=/docs/a')).toEqual(await site.call('fetch', { id: '/docs/a' }));
    expect(await site.json('/api/v1/browse')).toEqual(await site.call('browse'));
  });

  it('pages through, searches and reads documents', async () => {
    const api = '/api/website/v1/documents';
    const first = await site.json(`${api}?limit=3`);
    const second = await site.json(`${api}?limit=3&cursor=${first.nextCursor}`);
    expect([first.nextCursor, second.nextCursor]).toEqual([3, null]);
    expect([...first.documents, ...second.documents].map(({ path }) => path)).toEqual(
      site.snapshot.pages.map(({ path }) => path),
    );
    expect((await site.json(`${api}?q=cart`)).documents[0]).toMatchObject({
      path: '/shop/cart',
      section: 'shop',
      markdownUrl: `${site.url}/shop/cart.md`,
    });
    expect((await site.json(`${api}?path=/shop/cart`)).markdown).toBe('# Cart\n\nHolds.\n');
    for (const path of ['/nothing', 'https://elsewhere.example/shop/cart', '//elsewhere.example/shop/cart']) {
      expect((await site.fetch(`${api}?path=${path}`)).status).toBe(404);
    }
  });

  it('gives errors one shape', async () => {
    for (const [path, status] of [
      ['/api/v1/search', 400],
      ['/api/website/v1/documents?limit=51', 400],
      ['/api/v1/fetch?id=/x', 404],
      ['/api/v9', 404],
    ]) {
      expect(await site.json(path)).toMatchObject({
        status,
        code: expect.any(String),
        error: expect.any(String),
        recovery: expect.any(String),
      });
    }
  });
});

describe('the server', () => {
  it('answers /healthz for any host, and the API only for its own', async () => {
    const get = (path) => raw(site.url, `GET ${path} HTTP/1.1\r\nHost: other.example\r\nConnection: close\r\n\r\n`);
    expect(await get('/healthz')).toMatch(/^HTTP\/1.1 200/);
    expect(await get('/api/v1/browse')).toMatch(/^HTTP\/1.1 403.*--public-url/s);
    expect(await get('/docs/a.md')).not.toContain('other.example');
  });

  it('has no OAuth metadata that would make a client ask for a login', async () => {
    for (const path of ['oauth-authorization-server', 'oauth-protected-resource', 'oauth-protected-resource/mcp']) {
      expect((await built.fetch(`/.well-known/${path}`)).status).toBe(404);
    }
  });

  it('stops reading a body at its limit', async () => {
    const head =
      'POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n';
    expect(await raw(site.url, `${head}5000\r\n${'x'.repeat(0x5000)}\r\n`)).toMatch(/^HTTP\/1.1 413/);
  });

  it('answers any path without a 5xx, a file from outside or a redirect to another host', async () => {
    const piece = fc.constantFrom(
      '/',
      '//',
      '..',
      '%2e%2e',
      '%2f',
      '%5c',
      '\\',
      '%',
      '%00',
      '%0d%0a',
      '%ff',
      '%ed%a0%80',
      '?',
      '#',
      '.md',
      '.html',
      'guide',
      'boots',
      'api',
      'package.json',
      'llms.txt',
      'index.json',
      '__proto__',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece),
        fc.constantFrom('GET', 'HEAD', 'POST'),
        fc.constantFrom('*/*', 'text/markdown'),
        async (pieces, method, accept) => {
          const reply = await raw(
            built.url,
            `${method} /${pieces.join('')} HTTP/1.1\r\nHost: localhost\r\nAccept: ${accept}\r\nConnection: close\r\n\r\n`,
          );
          expect(reply).toMatch(/^HTTP\/1.1 [234]/);
          expect(reply).not.toMatch(/^location: \/[/\\]|"devDependencies"|node:internal/im);
        },
      ),
    );
    expect(built.warnings).toEqual([]);
  });
});
