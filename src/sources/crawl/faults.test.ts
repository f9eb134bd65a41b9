import { gzipSync } from 'node:zlib';
import { expect, it, vi } from 'vitest';
import { crawlerOf, pathsOf } from '../../../test/support/crawl.js';
import { htmlPage, redirect, startOrigin, typed } from '../../../test/support/origin.js';
import { MAX_PAGE_BYTES } from '../../core/limits.js';
import { SourceError } from '../../core/source.js';

// The waits between attempts are real but short here. A wait that the origin asks for is measured by the clock.
vi.mock('node:timers/promises', () => ({ setTimeout: () => new Promise((resolve) => setTimeout(resolve, 5)) }));

const html = { 'content-type': 'text/html' };

function siteOf(names, more = {}) {
  const pages = Object.fromEntries(names.map((name) => [`/${name}`, htmlPage(name)]));
  return startOrigin({
    '/': htmlPage('Home', { links: [...Object.keys(pages), ...Object.keys(more)] }),
    ...pages,
    ...more,
  });
}

const reasons = ({ gaps }) => Object.fromEntries(gaps.map(({ path, reason }) => [path, reason]));

it.each([
  ['seconds', () => '1'],
  ['a date', () => new Date(Date.now() + 1000).toUTCString()],
])('waits as long as a 429 asks, in %s, before any other request', async (_, retryAfter) => {
  const origin = await siteOf(['a', 'b']);
  const times = [];
  origin.server.prependListener('request', () => times.push(Date.now()));
  let refusedAt: number;
  origin.routes['/a'] = (_, reply) => {
    origin.routes['/a'] = htmlPage('A');
    refusedAt = times.length - 1;
    reply.writeHead(429, { date: new Date().toUTCString(), 'retry-after': retryAfter() }).end();
  };
  expect(pathsOf(await crawlerOf(origin.url, { concurrency: 1 })())).toEqual(['/', '/a', '/b']);
  expect(times[refusedAt + 1] - times[refusedAt]).toBeGreaterThanOrEqual(990);
});

it('gives up when asked to stay away for long, and stays away', async () => {
  const origin = await siteOf([], { '/a': { status: 429, headers: { 'retry-after': '3600' } } });
  const read = crawlerOf(origin.url);
  await expect(read()).rejects.toThrow('asked not to be called before');
  const asked = origin.requests.length;
  await expect(read()).rejects.toThrow(SourceError);
  expect(origin.requests).toHaveLength(asked);
});

it('keeps to Crawl-delay between pages, and refuses one that is too long to wait for', async () => {
  const origin = await siteOf(['a', 'b']);
  const times = {};
  origin.server.on('request', ({ url }) => Object.assign(times, { [url]: Date.now() }));
  origin.routes['/robots.txt'] = typed('text/plain', 'User-agent: *\nCrawl-delay: 0.2');
  const start = Date.now();
  await crawlerOf(origin.url, { discover: 'links' })();
  expect(times['/b'] - start).toBeGreaterThanOrEqual(3 * 200);
  origin.routes['/robots.txt'] = typed('text/plain', 'User-agent: *\nCrawl-delay: 3600');
  await expect(crawlerOf(origin.url)()).rejects.toThrow('User-agent: sitewell');
});

it('asks for nothing else while robots.txt cannot be read', async () => {
  const origin = await siteOf(['a']);
  origin.routes['/robots.txt'] = { status: 503 };
  await expect(crawlerOf(origin.url)()).rejects.toThrow('/robots.txt answered 503');
  expect(new Set(origin.requests.map(({ url }) => url))).toEqual(new Set(['/robots.txt']));
});

it('fails as a whole when the origin fails halfway, without asking for the rest', async () => {
  const names = Array.from({ length: 100 }, (_, n) => `p${n}`);
  const origin = await siteOf(names);
  origin.routes['/p20'] = (_, reply) => {
    for (const path of Object.keys(origin.routes)) origin.routes[path] = { status: 502 };
    reply.writeHead(502).end();
  };
  await expect(crawlerOf(origin.url)()).rejects.toThrow('answered 502');
  expect(origin.asked('/p99')).toEqual([]);
});

it('fails for as long as much of the site does, though its home page works', async () => {
  const origin = await siteOf([...'abcdefgh']);
  const read = crawlerOf(origin.url);
  await read();
  for (const name of 'efgh') origin.routes[`/${name}`] = { status: 500 };
  for (let refresh = 0; refresh < 4; refresh++) await expect(read()).rejects.toThrow('/e answered 500, and 3 more');
});

it('names the pages that were withdrawn although the crawl failed, until one succeeds', async () => {
  const origin = await siteOf(['gone', 'hidden', 'barred', 'failing', 'kept']);
  const read = crawlerOf(origin.url);
  await read();
  Object.assign(origin.routes, {
    '/robots.txt': typed('text/plain', 'User-agent: *\nDisallow: /barred'),
    '/gone': { status: 404 },
    '/hidden': htmlPage('Hidden', { head: '<meta name="robots" content="noindex">' }),
    '/failing': { status: 500 },
  });
  const withdrawn = ['barred', 'gone', 'hidden'].map((name) => `${origin.url}/${name}`);
  await expect(read()).rejects.toMatchObject({ name: 'SourceError', withdrawn });
  origin.stop();
  await expect(read()).rejects.toMatchObject({ message: expect.stringContaining('ECONNREFUSED'), withdrawn });
});

it('makes a gap of a page that stays broken, and keeps the pages behind it', async () => {
  const origin = await siteOf([], { '/hub': htmlPage('Hub', { links: ['/leaf'] }) });
  origin.routes['/leaf'] = htmlPage('Leaf');
  const read = crawlerOf(origin.url);
  await read();
  origin.routes['/hub'] = { status: 500 };
  await expect(read()).rejects.toThrow('/hub answered 500');
  await expect(read()).rejects.toThrow('/hub answered 500');
  for (let refresh = 0; refresh < 2; refresh++) {
    const content = await read();
    expect(pathsOf(content)).toEqual(['/', '/leaf']);
    expect(reasons(content)).toEqual({ '/hub': 'The site answered 500.' });
  }
});

it('gets over a fault that passes', async () => {
  const origin = await siteOf([], {
    '/a': ({ socket }) => {
      origin.routes['/a'] = htmlPage('A');
      socket.destroy();
    },
  });
  expect(pathsOf(await crawlerOf(origin.url)())).toEqual(['/', '/a']);
});

it('makes gaps of a hang, a reply that drips and one that breaks off', async () => {
  const origin = await siteOf(['a'], {
    '/hang': () => {},
    '/drip': (_, reply) => {
      const timer = setInterval(() => reply.write('<p>more'), 50);
      reply.writeHead(200, html).on('close', () => clearInterval(timer));
    },
    '/cut': (_, reply) =>
      reply.writeHead(200, { ...html, 'content-length': 999 }).write('<h1>Half', () => reply.destroy()),
  });
  const content = await crawlerOf(origin.url, { timeout: '2s' })();
  expect(pathsOf(content)).toEqual(['/', '/a']);
  expect(reasons(content)).toEqual({
    '/hang': 'The site did not answer within 2 s.',
    '/drip': 'The site did not answer within 2 s.',
    '/cut': expect.stringContaining('could not be reached'),
  });
});

it('makes gaps of pages past the size limit, however they are sent', async () => {
  const huge = Buffer.alloc(MAX_PAGE_BYTES + 1, 'a');
  const origin = await siteOf([], {
    '/declared': { headers: { 'content-length': huge.length }, body: huge },
    '/chunked': { body: huge },
    '/packed': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(huge) },
  });
  expect((await crawlerOf(origin.url)()).gaps.map(({ reason }) => reason)).toEqual(
    Array(3).fill('It is larger than 16 MiB.'),
  );
});

it('ends redirects that loop or never end, and follows none off the origin', async () => {
  const other = await startOrigin({ '*': htmlPage('Other') });
  const origin = await siteOf([], {
    '/loop': redirect('/back'),
    '/self': redirect('/self'),
    '/on': redirect('/onx'),
    '/out': redirect(`${other.url}/x`),
  });
  origin.routes['/back'] = redirect('/loop');
  origin.routes['*'] = ({ url }, reply) =>
    reply.writeHead(url.startsWith('/on') ? 302 : 404, { location: `${url}x` }).end();
  const content = await crawlerOf(origin.url)();
  expect(Object.keys(reasons(content)).sort()).toEqual(['/loop', '/on', '/self']);
  expect(content.withheld).toEqual([{ origin: `${origin.url}/out`, rule: 'redirect', detail: `to ${other.url}/x` }]);
  expect(other.requests).toEqual([]);
});

it.each(['/', '*'])('names the URL to use when the site has moved (%s)', async (route) => {
  const moved = await startOrigin({ '*': htmlPage('Moved') });
  const origin = await startOrigin({
    [route]: ({ url }, reply) => reply.writeHead(301, { location: moved.url + url }).end(),
  });
  await expect(crawlerOf(origin.url)()).rejects.toThrow(moved.url);
  expect(moved.requests).toEqual([]);
});

it.each(['/robots.txt', '/sites/7/robots-live.txt'])(
  'reads nothing when its rules are at %s on another origin',
  async (path) => {
    const cdn = await startOrigin({ [path]: typed('text/plain', 'User-agent: *\nDisallow: /staff') });
    const origin = await startOrigin({ '/': htmlPage('Home'), '/robots.txt': redirect(cdn.url + path) });
    await expect(crawlerOf(origin.url)()).rejects.toThrow('redirects to another origin');
    expect(cdn.requests).toEqual([]);
  },
);
