import { text as readBody } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { htmlPage, listen, redirect, startOrigin, typed } from '../../test/support/origin.js';
import { examine } from './examine.js';
import { MAX_REQUESTS } from './visitor.js';

const MARKDOWN = 'text/markdown; charset=utf-8';
const TEXT = 'text/plain; charset=utf-8';
const REVISIONS = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26'];
const json = (value) => typed('application/json', JSON.stringify(value));
const withLevel = (level, { findings }) => findings.filter((finding) => finding.level === level);

function negotiating({
  vary = 'Accept',
  etag,
  markdown = {},
  wants = (accept) => /^text\/markdown(?!;q=0)/.test(accept),
} = {}) {
  return (request, response) => {
    const isMarkdown = wants(request.headers.accept);
    response.writeHead(200, {
      vary,
      etag: etag ?? `"${isMarkdown}"`,
      'content-type': 'text/html',
      ...(isMarkdown && { 'content-type': MARKDOWN, ...markdown }),
    });
    response.end(
      isMarkdown
        ? '# Grüße'
        : htmlPage('Home', { head: '<link rel="alternate" type="text/markdown" href="/index.md">' }),
    );
  };
}

function mcp({ revisions = REVISIONS, asStream = false, before = () => undefined } = {}) {
  return async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = JSON.parse(await readBody(request));
    const status = before(method, request);
    if (status || id === undefined) return response.writeHead(status ?? 202).end();
    const capabilities = { tools: {} };
    const agreed = revisions.includes(params?.protocolVersion) ? params.protocolVersion : revisions.at(-1);
    const result = {
      initialize: { protocolVersion: agreed, capabilities },
      'server/discover': revisions.includes(REVISIONS[0]) && { supportedVersions: revisions, capabilities },
      'tools/list': { tools: [{ name: 'search', inputSchema: { type: 'object' } }] },
    }[method];
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id,
      ...(result ? { result } : { error: { code: -32601, message: 'No' } }),
    });
    if (!asStream) return response.writeHead(200, { 'content-type': 'application/json' }).end(body);
    // The stream stays open.
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'mcp-session-id': 's' })
      .write(`: hi\n\ndata: ${body}\n\n`);
  };
}

/** A sound site that is not sitewell, with some routes changed. */
async function mockSite(changes = () => ({})) {
  const routes = {};
  const site = await startOrigin(routes);
  Object.assign(routes, {
    '/': negotiating(),
    '/index.md': typed(MARKDOWN, '# Home'),
    '/a': htmlPage('A'),
    '/a.md': { headers: { 'content-type': MARKDOWN, 'x-robots-tag': 'noindex' }, body: '# A' },
    '/b': htmlPage('B'),
    '/llms.txt': typed(TEXT, '# Site\n\n- [A](/a.md): about A\n- [MCP](/mcp)\n'),
    '/robots.txt': typed(TEXT, `User-agent: GPTBot\nDisallow: /\n\nSitemap: ${site.url}/map.xml`),
    '/map.xml': typed('application/xml', `<urlset><url><loc>${site.url}/b</loc></url></urlset>`),
    '/.well-known/mcp/server-card.json': json({
      remotes: [{ url: `${site.url}/mcp`, supportedProtocolVersions: REVISIONS }],
    }),
    '/mcp': mcp(),
    '/mcp/': mcp(),
    '*': (request, response) =>
      request.url.startsWith('/?') ? routes['/'](request, response) : response.writeHead(404).end(),
    ...changes(site.url),
  });
  return site;
}

/** A CDN that ignores `Vary`. */
function cached(handler, stores) {
  const cache = new Map();
  return (request, response) => {
    const accept = cache.get(request.url) ?? request.headers.accept;
    if (stores(accept)) cache.set(request.url, accept);
    handler({ headers: { accept } }, response);
  };
}

describe('a sound site', () => {
  it('has no fault and gets no advice', async () => {
    const report = await examine((await mockSite()).url, { fetch });
    expect(report.findings.filter(({ level }) => level !== 'ok')).toEqual([]);
    expect(new Set(report.findings.map(({ check }) => check))).toEqual(
      new Set(
        'reachable negotiation cache markdown-url not-found llms-txt robots sitemap links noindex mcp oauth'.split(' '),
      ),
    );
  });

  it('may stream its MCP replies, keep sessions and know only old revisions', async () => {
    const old = mcp({ revisions: ['2025-06-18', '2025-03-26'], asStream: true });
    const site = await mockSite(() => ({ '/mcp': old, '/.well-known/mcp/server-card.json': { status: 404 } }));
    const report = await examine(`${site.url}/mcp`, { fetch });
    expect(withLevel('fault', report)).toEqual([]);
    expect(withLevel('advice', report)).toMatchObject([{ message: '/mcp does not speak 2026-07-28, 2025-11-25.' }]);
    expect(site.asked('/mcp').map(({ method }) => method)).toContain('DELETE');
  });

  it('gets only advice when it offers agents nothing', async () => {
    const report = await examine((await startOrigin({ '/': htmlPage('Home') })).url, { fetch });
    expect(withLevel('fault', report)).toEqual([]);
    expect(withLevel('advice', report).map(({ check }) => check)).toEqual([
      'negotiation',
      'markdown-url',
      'llms-txt',
      'robots',
      'sitemap',
      'mcp',
    ]);
  });

  it('is not blamed for a rate limit', async () => {
    const limited = { status: 429 };
    const site = await mockSite(() => ({
      '/mcp': limited,
      '/a.md': limited,
      '/robots.txt': limited,
      '/index.md': limited,
    }));
    expect(withLevel('fault', await examine(site.url, { fetch }))).toEqual([]);
  });
});

describe('a site with one fault', () => {
  const noindex = htmlPage('A', { head: '<META NAME="Robots" content="follow, NOINDEX">' });
  it.each([
    ['reachable', 'HTTP 403', { '/': { status: 403 } }],
    ['reachable', 'more than 5 redirects', { '/': redirect('/') }],
    [
      'cache',
      'A browser gets Markdown at / once',
      { '/': cached(negotiating(), (accept) => accept === 'text/markdown') },
    ],
    ['cache', 'An agent gets the cached HTML', { '/': cached(negotiating(), (accept) => accept !== 'text/markdown') }],
    ['cache', '"Vary: Accept" is missing', { '/': negotiating({ vary: 'Accept-Encoding' }) }],
    ['cache', 'the same ETag', { '/': negotiating({ etag: '"1"' }) }],
    ['negotiation', 'refuses Markdown', { '/': negotiating({ wants: (accept) => accept.includes('text/markdown') }) }],
    ['negotiation', 'without a charset', { '/': negotiating({ markdown: { 'content-type': 'text/markdown' } }) }],
    ['markdown-url', 'which gives HTTP 404', { '/index.md': { status: 404 } }],
    ['llms-txt', 'is an HTML page', { '/llms.txt': htmlPage('Home') }],
    ['llms-txt', 'does not start with an H1', { '/llms.txt': typed(TEXT, '- [A](/a.md)') }],
    ['links', 'llms.txt has dead links: /a.md (HTTP 404)', { '/a.md': { status: 404 } }],
    ['links', 'HTML in place of Markdown', { '/a.md': htmlPage('Home') }],
    ['links', '/map.xml has dead links: /b (HTTP 500)', { '/b': { status: 500 } }],
    ['noindex', 'llms.txt lists pages that are noindex: /a', { '/a': noindex }],
    ['noindex', 'noindex: /b', { '/b': { headers: { 'x-robots-tag': 'none' }, body: 'B' } }],
    ['noindex', 'robots.txt excludes: /a', { '/robots.txt': typed(TEXT, 'User-agent: *\nDisallow: /a') }],
    ['robots', 'keeps Claude-User from /', { '/robots.txt': typed(TEXT, 'User-agent: claude-user\nDisallow: /') }],
    ['robots', 'HTTP 503', { '/robots.txt': { status: 503 } }],
    ['sitemap', '/map.xml gives HTTP 404', { '/map.xml': { status: 404 } }],
    ['mcp', 'not answer as an MCP server: an HTML page', { '/mcp': htmlPage('Home') }],
    ['mcp', 'not answer as an MCP server: HTTP 301', { '/mcp': redirect('/mcp/', 301) }],
    ['mcp', 'refuses 2026-07-28, which its server card promises', { '/mcp': mcp({ revisions: REVISIONS.slice(1) }) }],
    [
      'mcp',
      'fails tools/list in 2025-06-18: HTTP 404',
      {
        '/mcp': mcp({
          before: (method, { headers }) =>
            method === 'tools/list' && headers['mcp-protocol-version'] === '2025-06-18' ? 404 : undefined,
        }),
      },
    ],
    ['oauth', 'OAuth metadata', { '/.well-known/oauth-authorization-server': json({ issuer: 'x' }) }],
    ['oauth', 'answers with a page', { '/.well-known/oauth-protected-resource/mcp': htmlPage('Home') }],
  ])('has it named, and no other: %s, %s', async (check, message, changes) => {
    const report = await examine((await mockSite(() => changes)).url, { fetch });
    expect(withLevel('fault', report)).toEqual([
      {
        check,
        level: 'fault',
        message: expect.stringContaining(message),
        remedy: expect.stringMatching(/^[A-Z].+\.$/),
      },
    ]);
  });
});

it('names links that only the server itself can reach', async () => {
  const site = await mockSite((url) => ({ '/llms.txt': typed(TEXT, `# Site\n[A](${url}/a.md)`) }));
  const throughCdn = (url, init) => fetch(url.replace('https://site.test', site.url), init);
  expect(withLevel('fault', await examine('https://site.test/', { fetch: throughCdn }))).toMatchObject([
    { check: 'links', remedy: expect.stringContaining('--public-url') },
    { check: 'mcp', remedy: expect.stringContaining('--public-url') },
  ]);
});

describe('the bounds of an examination', () => {
  it('follows the first address to its site, and nothing that leads away from there', async () => {
    const other = await startOrigin({ '*': 'Elsewhere' });
    const site = await mockSite(() => ({
      '/llms.txt': typed(TEXT, `# Site\n[a](${other.url}/a) [b](/away) ${other.url}/mcp`),
      '/away': redirect(other.url),
      '/robots.txt': typed(TEXT, `Sitemap: ${other.url}/map.xml`),
      '/.well-known/mcp/server-card.json': json({ remotes: [{ url: `${other.url}/mcp` }] }),
    }));
    const entrance = await startOrigin({ '/': redirect(site.url) });
    const modes = new Set();
    const report = await examine(entrance.url, { fetch: (url, init) => modes.add(init.redirect) && fetch(url, init) });
    expect(report.url).toBe(`${site.url}/`);
    expect(withLevel('fault', report)).toEqual([]);
    expect([other.requests.length, entrance.requests.length, [...modes]]).toEqual([0, 1, ['manual']]);
  });

  it('stops reading an endless body, and stops asking', async () => {
    const links = Array.from({ length: 50 }, (_, n) => `[a](/loop/${n})\n`).join('');
    let requests = 0;
    const { url } = await listen((request, response) => {
      requests++;
      if (request.url === '/llms.txt') return response.end(`# Site\n${links}`);
      if (request.url !== '/') return response.writeHead(307, { location: `${request.url}x` }).end();
      const pour = () => response.write('<p>'.repeat(20_000), (error) => error || pour());
      response.writeHead(200, { 'content-type': 'text/html' });
      pour();
    });
    expect(withLevel('fault', await examine(url, { fetch }))).not.toEqual([]);
    expect(requests).toBeLessThanOrEqual(MAX_REQUESTS);
  });

  it('gives up on a site that hangs', async () => {
    vi.useFakeTimers();
    const hang = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject));
    const report = examine('http://127.0.0.1/', { fetch: hang });
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect((await report).findings).toMatchObject([
      { level: 'fault', message: expect.stringContaining('no answer in 10 s') },
    ]);
  });

  it('gives a report of short lines whatever the site answers', async () => {
    const body = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.json(),
      fc
        .jsonValue()
        .map((value) => JSON.stringify({ jsonrpc: '2.0', id: 1, result: value, error: value, remotes: value })),
      fc
        .string()
        .map(
          (part) =>
            `# T\n[a](${part}) <urlset><loc>${part}</loc><link rel=alternate type=text/markdown href="${part}">`,
        ),
    );
    const reply = fc.record({
      body,
      status: fc.constantFrom(200, 200, 200, 302, 401, 404, 500),
      headers: fc.record({
        'content-type': fc.constantFrom('text/html', MARKDOWN, 'text/event-stream'),
        location: fc.string(),
        link: fc.string(),
      }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(reply, { minLength: 1 }), async (replies) => {
        let count = 0;
        const answer = async () => {
          const { body, ...init } = replies[count++ % replies.length];
          return new Response(body, init);
        };
        const { findings } = await examine('http://127.0.0.1/', { fetch: answer });
        expect(findings.length).toBeGreaterThan(0);
        for (const { message } of findings) expect(message).toMatch(/^\P{Cc}{1,1500}$/u);
      }),
    );
  });
});
