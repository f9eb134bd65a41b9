import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { crawlerOf, pageAt, pathsOf } from '../../../test/support/crawl.js';
import { htmlPage, redirect, sitemapOf, startOrigin, typed } from '../../../test/support/origin.js';
import { sha256Hex } from '../../core/hash.js';

const xml = (body) => typed('application/xml', body);
const home = (...links) => htmlPage('Home', { links });

describe('finding pages', () => {
  it('follows links when there is no sitemap, and asks for each page once, anonymously', async () => {
    const other = await startOrigin({ '*': home() });
    const origin = await startOrigin({
      '/': {
        headers: { 'set-cookie': 's=1' },
        body: home(
          'a.html#x',
          '/a.html?utm_source=x',
          '/index.html',
          '/b',
          '/chart.js',
          '/app.js',
          '/p.png',
          other.url,
          'mailto:a@example.com',
        ),
      },
      '/index.html': home(),
      '/a.html': htmlPage('A', { head: '<base href="/b/">', links: ['über', '%c3%bcber'] }),
      '/b': redirect('/b/', 301),
      '/b/': htmlPage('B'),
      '/b/%C3%BCber': { headers: { 'content-encoding': 'br' }, body: brotliCompressSync(htmlPage('Über')) },
      '/chart.js': htmlPage('Chart'),
      '/app.js': typed('text/javascript', 'x'),
    });
    const content = await crawlerOf(origin.url)();
    expect(content.pages.map(({ path, address }) => [path, address])).toEqual([
      ['/', '/'],
      ['/a', '/a.html'],
      ['/b', '/b/'],
      ['/b/über', '/b/über'],
      ['/chart.js', '/chart.js'],
    ]);
    expect(content).toMatchObject({ gaps: [], withheld: [], site: { url: origin.url } });
    const urls = origin.requests.map(({ url }) => url).filter((url) => !/robots|sitemap/.test(url));
    expect(urls).toEqual([...new Set(urls)]);
    expect(urls).not.toContain('/p.png');
    expect(origin.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
    expect(other.requests).toEqual([]);
  });

  it('takes a gzipped sitemap index, with its dates and translations, and then follows no link', async () => {
    const other = await startOrigin({ '*': home() });
    const origin = await startOrigin({
      '/': home('/unlisted'),
      '/unlisted': htmlPage('U'),
      '/a': htmlPage('A'),
      '/b': htmlPage('B'),
    });
    const { url } = origin;
    const index = `<sitemapindex>${['1.xml.gz', '2.txt', 'index.xml.gz'].map((name) => `<sitemap><loc>${url}/maps/${name}</loc></sitemap>`).join('')}</sitemapindex>`;
    const dated = `<urlset><url><loc>${url}/a</loc><lastmod>2024-03-01</lastmod><xhtml:link rel="alternate" hreflang="de" href="${url}/b"/></url></urlset>`;
    Object.assign(origin.routes, {
      '/robots.txt': typed('text/plain', `Sitemap: ${url}/maps/index.xml.gz`),
      '/maps/index.xml.gz': typed('application/gzip', gzipSync(index)),
      '/maps/1.xml.gz': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(gzipSync(dated)) },
      '/maps/2.txt': typed('text/plain', `${url}/b\r\n${other.url}/c\r\n${url}/?p=7\r\n`),
    });
    const content = await crawlerOf(url)();
    expect(pathsOf(content)).toEqual(['/', '/a', '/b']);
    expect(pageAt(content, '/a')).toMatchObject({ modified: '2024-03-01T00:00:00Z', alternates: { de: `${url}/b` } });
    expect(content.gaps).toEqual([{ origin: `${url}/?p=7`, reason: expect.stringContaining('query') }]);
    expect(other.requests).toEqual([]);
    expect(pathsOf(await crawlerOf(url, { discover: 'both' })())).toContain('/unlisted');
  });

  it("reads from the origin a sitemap that names the site's public address", async () => {
    const front = await startOrigin({ '*': home() });
    const origin = await startOrigin({
      '/': home(),
      '/a': htmlPage('A'),
      '/sitemap.xml': xml(sitemapOf(`${front.url}/a`)),
    });
    expect(pathsOf(await crawlerOf(origin.url)())).toEqual(['/', '/a']);
    expect(front.requests).toEqual([]);
  });

  it('follows links when no page of the sitemap exists', async () => {
    const origin = await startOrigin({
      '/': home('/new'),
      '/new': htmlPage('New'),
      '/sitemap.xml': xml(sitemapOf('/old')),
    });
    expect(pathsOf(await crawlerOf(origin.url)())).toEqual(['/', '/new']);
  });

  it('stays below the path that it was given', async () => {
    const origin = await startOrigin({
      '/docs/': home('a', '/docs-old', '/'),
      '/docs/a': htmlPage('A'),
      '/docs-old': htmlPage('Old'),
      '/': home(),
    });
    expect(pathsOf(await crawlerOf(`${origin.url}/docs/`)())).toEqual(['/docs', '/docs/a']);
  });

  it('reads a page in the encoding and language of its headers', async () => {
    const headers = { 'content-type': 'text/html; charset=iso-8859-1', 'content-language': 'de-at' };
    const origin = await startOrigin({ '/': { headers, body: Buffer.from(htmlPage('Größe'), 'latin1') } });
    expect((await crawlerOf(origin.url)()).pages).toMatchObject([{ title: 'Größe', language: 'de-AT' }]);
  });

  it.each([
    ['a calendar', (url) => [`/day/${(Number(url.split('/')[2]) || 0) + 1}`], { maxDepth: 10 }, 'maxDepth', 11],
    ['a relative link', () => ['more/'], {}, 'without end', 4],
    ['a tree of numbers', (url) => [1, 2, 3].map((n) => `/n${url.slice(2)}${n}`), { maxSimilar: 20 }, 'maxSimilar', 21],
    ['a tree of words', (url) => ['x', 'y', 'z'].map((letter) => url + letter), { maxLinked: 30 }, 'maxLinked', 31],
  ])('bounds %s, says so, and stops at the same pages each time', async (_, linksOf, settings, reason, count) => {
    const origin = await startOrigin({
      '*': ({ url }, reply) =>
        reply.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage(url, { links: linksOf(url) })),
    });
    const content = await crawlerOf(origin.url, settings)();
    expect(content.pages).toHaveLength(count);
    expect(content.gaps).toMatchObject([{ reason: expect.stringContaining(reason) }]);
    expect(pathsOf(await crawlerOf(origin.url, { ...settings, concurrency: 1 })())).toEqual(pathsOf(content));
  });
});

describe('what is not public', () => {
  it('is never asked for when robots.txt or the owner excludes it, not even through a redirect', async () => {
    const origin = await startOrigin({
      '/robots.txt': typed('text/plain', 'User-agent: *\nDisallow: /\n\nUser-agent: Sitewell\nDisallow: /staff'),
      '/': home('/staff/a', '/go', '/old.html', '/login'),
      '/go': redirect('/staff/b'),
      '/login': { status: 401, body: htmlPage('Log in') },
      '/staff/a': htmlPage('A'),
    });
    const content = await crawlerOf(origin.url, {}, { excluded: (path) => path === '/old' })();
    expect(pathsOf(content)).toEqual(['/']);
    expect(
      Object.fromEntries(content.withheld.map((left) => [left.origin.slice(origin.url.length), left.rule])),
    ).toEqual({
      '/staff/a': 'robots',
      '/staff/b': 'robots',
      '/go': 'redirect',
      '/old.html': 'excluded',
      '/login': 'private',
    });
    expect(origin.requests.filter(({ url }) => /staff|old/.test(url))).toEqual([]);
    expect(pathsOf(await crawlerOf(origin.url, {}, { ignoreRobots: true })())).toContain('/staff/a');
  });

  it('does not take a catch-all page for a page or a discovery file', async () => {
    const metadata = typed('application/json', '{"issuer":"https://example.com"}');
    const origin = await startOrigin({
      '*': home('/gone'),
      '/llms.txt': typed('text/plain', '# Own index'),
      '/agents.md': typed('text/plain', home()),
      '/openapi.json': typed('application/json', 'Not found'),
      '/.well-known/oauth-authorization-server': metadata,
    });
    const content = await crawlerOf(origin.url)();
    expect(pathsOf(content)).toEqual(['/']);
    expect(content.files.map(({ path, type, content }) => [path, type, String(Buffer.from(content))])).toEqual([
      ['/llms.txt', 'text/plain', '# Own index'],
      ['/.well-known/oauth-authorization-server', 'application/json', metadata.body],
    ]);
    for (const [type, bodyAt] of [
      ['application/json', () => JSON.stringify({ error: 'no such route', request: crypto.randomUUID() })],
      ['text/plain', (path) => `Cannot GET ${path}`],
    ]) {
      origin.routes['*'] = ({ url }, reply) => reply.writeHead(200, { 'content-type': type }).end(bodyAt(url));
      expect((await crawlerOf(origin.url)()).files).toHaveLength(2);
    }
  });
});

describe("the site's own files", () => {
  it('are found in its sections too, and stay while they cannot be asked for', async () => {
    const index = typed('application/json', '[{"title":"A"}]');
    const origin = await startOrigin({ '/': home('/de/a'), '/de/a': htmlPage('A'), '/de/index.json': index });
    const read = crawlerOf(origin.url);
    const { files } = await read();
    expect(files).toMatchObject([{ path: '/de/index.json' }]);
    origin.routes['/de/index.json'] = { status: 500 };
    expect((await read()).files).toEqual(files);
  });

  const ownSitemap = sitemapOf('/a');
  it.each([
    [
      'served',
      { '/sitemap.xml': { headers: { 'content-type': 'text/xml', 'x-generator': 'sitewell' }, body: ownSitemap } },
    ],
    ['exported', { '/sitemap.xml': xml(ownSitemap), '/.sitewell-export': `${sha256Hex(ownSitemap)} "/sitemap.xml"\n` }],
  ])('are not those that sitewell itself %s', async (_, own) => {
    const origin = await startOrigin({ '/': home('/a', '/b'), '/a': htmlPage('A'), '/b': htmlPage('B'), ...own });
    const content = await crawlerOf(origin.url)();
    expect([pathsOf(content), content.files]).toEqual([['/', '/a', '/b'], []]);
  });
});

describe('a refresh', () => {
  const tagged =
    (body, headers = {}) =>
    (request, reply) => {
      const isSame = request.headers['if-none-match'] === '"1"';
      reply
        .writeHead(isSame ? 304 : 200, { 'content-type': 'text/html', etag: '"1"', ...headers })
        .end(isSame ? undefined : body);
    };

  it('asks conditionally, keeps the object of an unchanged page, and still follows its links', async () => {
    const modified = 'Fri, 01 Mar 2024 10:00:00 GMT';
    const origin = await startOrigin({
      '/': tagged(home('/a', '/b')),
      '/a': { headers: { 'last-modified': modified }, body: htmlPage('A') },
      '/b': htmlPage('B'),
    });
    const read = crawlerOf(origin.url);
    const before = await read();
    origin.routes['/b'] = htmlPage('Changed');
    const after = await read();
    expect(origin.asked('/')[1].headers['if-none-match']).toBe('"1"');
    expect(origin.asked('/a')[1].headers['if-modified-since']).toBe(modified);
    expect(pageAt(after, '/')).toBe(pageAt(before, '/'));
    expect(pageAt(after, '/a')).toBe(pageAt(before, '/a'));
    expect(pageAt(after, '/b').title).toBe('Changed');
  });

  it('sees a noindex header come and go while the ETag stays', async () => {
    const origin = await startOrigin({ '/': tagged(home()) });
    const read = crawlerOf(origin.url);
    const signs = async () => (await read()).pages[0].signs ?? [];
    expect(await signs()).toEqual([]);
    origin.routes['/'] = tagged(home(), { 'x-robots-tag': 'noindex' });
    expect(await signs()).toEqual(['noindex']);
    origin.routes['/'] = tagged(home());
    expect(await signs()).toEqual([]);
  });

  it('asks in full once a day, since a 304 may leave headers out', async () => {
    const origin = await startOrigin({ '/': tagged(home()) });
    const read = crawlerOf(origin.url);
    await read();
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 25 * 3600_000 });
    await read();
    expect(origin.asked('/')[1].headers).not.toHaveProperty('if-none-match');
  });

  it('drops a page that has gone, even the last one', async () => {
    const origin = await startOrigin({ '/': home() });
    const read = crawlerOf(origin.url);
    await read();
    origin.routes['/'] = { status: 410 };
    expect(await read()).toMatchObject({ pages: [], withheld: [{ rule: 'error-page' }] });
  });

  it.each([0, 130])('loses no page to a sitemap that is cut off after %i characters', async (length) => {
    const whole = sitemapOf('/a', '/b');
    const origin = await startOrigin({
      '/': home(),
      '/a': htmlPage('A'),
      '/b': htmlPage('B'),
      '/robots.txt': typed('text/plain', 'Sitemap: /sitemap.xml'),
      '/sitemap.xml': xml(whole),
    });
    const read = crawlerOf(origin.url);
    await read();
    origin.routes['/sitemap.xml'] = xml(whole.slice(0, length));
    const content = await read();
    expect(pathsOf(content)).toEqual(['/', '/a', '/b']);
    expect(content.gaps).toMatchObject([{ origin: `${origin.url}/sitemap.xml` }]);
  });
});
