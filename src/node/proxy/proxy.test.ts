import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { createGunzip, createGzip, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listen, redirect, startOrigin, typed } from '../../../test/support/origin.js';
import { insertInHead } from './head-insert.js';
import { createTranslator } from './headers.js';
import { createProxy } from './proxy.js';

const PUBLIC = 'https://www.example.com';
const LINK = '<link rel="alternate" href="/a.md">';
const PAGE = '<!doctype html><html><head><title>A</title></head><body>Text</body></html>';
const decorate = (path) =>
  path === '/ä' ? { headers: { vary: 'Accept', link: '</a.md>; rel="alternate"' }, headHtml: LINK } : undefined;

async function standBefore(originUrl, options = {}) {
  const front = await listen();
  const proxy = createProxy({ origin: originUrl ?? front.url, publicUrl: PUBLIC, decorate, ...options });
  front.server.on('request', proxy.forward).on('upgrade', proxy.upgrade);
  onTestFinished(proxy.close);
  const open = (path, init = {}) => request({ host: '127.0.0.1', port: front.port, path, agent: false, ...init });
  const send = async (path, { body, ...init } = {}) => {
    const [reply] = await once(open(path, init).end(body), 'response');
    return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
  };
  return { ...front, open, send };
}

async function proxied(routes, options = {}) {
  const origin = await startOrigin(routes);
  return { origin, ...(await standBefore(origin.url, options)) };
}

describe('the reverse proxy', () => {
  it('keeps the status, every cookie and the bytes', async () => {
    const cookies = ['a=1; Expires=Wed, 21 Oct 2099 07:28:00 GMT; HttpOnly', 'b=2; Path=/x'];
    const body = gzipSync('teapot');
    const { send, origin } = await proxied({
      '*': { status: 418, headers: { 'set-cookie': cookies, 'content-encoding': 'gzip' }, body },
    });
    const reply = await send('/a%2Fb?x=1&x=%20', { headers: { cookie: 's=1', authorization: 'Basic eDp5' } });
    expect(reply).toMatchObject({ status: 418, headers: { 'set-cookie': cookies }, body });
    expect(origin.requests[0]).toMatchObject({
      url: '/a%2Fb?x=1&x=%20',
      headers: { cookie: 's=1', authorization: 'Basic eDp5' },
    });
  });

  it.each([
    ['POST', {}],
    ['DELETE', { 'transfer-encoding': 'chunked' }],
    ['GET', { 'content-length': 3_000_000, connection: 'content-length' }],
    ['PUT', { expect: '100-continue' }],
  ])('passes an upload whole: %s %j', async (method, headers) => {
    const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
    const { send, origin } = await proxied({ '*': async (upload, reply) => reply.end(digest(await buffer(upload))) });
    const body = randomBytes(3_000_000);
    expect(String((await send('/upload', { method, headers, body })).body)).toBe(digest(body));
    expect(origin.requests).toHaveLength(1);
  });

  it("sets the forwarding headers itself, and drops the visitor's and those for one hop", async () => {
    const { send, origin } = await proxied({ '*': PAGE });
    const forged = { 'x-forwarded-host': 'other.example', 'x-real-ip': '192.0.2.9', forwarded: 'for=192.0.2.9' };
    await send('/', { headers: { ...forged, 'x-forwarded-for': '192.0.2.1', connection: 'x-hop', 'x-hop': '1' } });
    const { headers } = origin.requests[0];
    expect(headers).toMatchObject({
      host: 'www.example.com',
      'x-forwarded-for': '192.0.2.1, 127.0.0.1',
      'x-forwarded-host': 'www.example.com',
      'x-forwarded-proto': 'https',
    });
    for (const name of ['x-real-ip', 'forwarded', 'x-hop']) expect(headers).not.toHaveProperty(name);
  });

  it("lets a virtual host's check against forged requests work as before", async () => {
    const { send, origin } = await proxied({ '*': PAGE }, { host: 'origin' });
    await send('/', { method: 'POST', headers: { origin: PUBLIC, referer: `${PUBLIC}/login` } });
    await send('/', { method: 'POST', headers: { origin: `${PUBLIC}.other.example` } });
    expect(origin.requests.map(({ headers }) => headers)).toMatchObject([
      { host: `127.0.0.1:${origin.port}`, origin: origin.url, referer: `${origin.url}/login` },
      { origin: `${PUBLIC}.other.example` },
    ]);
  });

  it('rewrites a redirect to the public URL, and follows none', async () => {
    const { send, origin } = await proxied({});
    const cases = {
      [`${origin.url}/next?a=1#b`]: `${PUBLIC}/next?a=1#b`,
      [`//127.0.0.1:${origin.port}/next`]: `${PUBLIC}/next`,
      [`http://www.example.com:${origin.port}/folder/`]: `${PUBLIC}/folder/`,
      'http://www.example.com/plain': `${PUBLIC}/plain`,
      '/next': '/next',
      'https://login.example/?to=x': 'https://login.example/?to=x',
    };
    for (const [location, expected] of Object.entries(cases)) {
      origin.routes['/'] = redirect(location, 303);
      expect(await send('/')).toMatchObject({ status: 303, headers: { location: expected } });
    }
    expect(origin.requests).toHaveLength(6);
  });

  it("frees a cookie from the origin's domain, and keeps a domain that both share", () => {
    const { toVisitor } = createTranslator(new URL('https://origin.example.com'), PUBLIC);
    const cookies = ['a=1; Domain=origin.example.com; Secure', 'b=2; domain=.example.com'];
    expect(toVisitor({ headers: { 'set-cookie': cookies } })['set-cookie']).toEqual(['a=1; Secure', cookies[1]]);
  });

  it('reaches only its origin, whatever the request names', async () => {
    const other = await startOrigin({ '*': 'other' });
    const { send, origin } = await proxied({ '*': PAGE });
    await send(`${other.url}/x?y`, { headers: { host: `127.0.0.1:${other.port}` } });
    await send(`//127.0.0.1:${other.port}/x`);
    expect(other.requests).toEqual([]);
    expect(origin.requests.map(({ url }) => url)).toEqual(['/x?y', `//127.0.0.1:${other.port}/x`]);
  });

  it('answers 508 to a loop, 502 when the origin is down and 504 when it is silent', async () => {
    expect((await (await standBefore(undefined)).send('/')).status).toBe(508);
    const { send, origin } = await proxied({ '*': () => {} }, { timeoutSeconds: 0.1 });
    expect((await send('/')).status).toBe(504);
    origin.stop();
    const down = await send('/', { method: 'POST', body: 'x' });
    expect(down.status).toBe(502);
    expect(String(down.body)).not.toContain(String(origin.port));
  });

  it('repeats a read, and never a write, when a kept connection was closed', async () => {
    const used = new WeakSet();
    const { send, origin } = await proxied({
      '*': ({ socket }, reply) => (used.has(socket) ? socket.destroy() : used.add(socket) && reply.end('ok')),
    });
    await send('/');
    expect((await send('/')).status).toBe(200);
    expect((await send('/pay', { method: 'POST' })).status).toBe(502);
    expect(origin.asked('/pay')).toHaveLength(1);
  });

  it('streams events, lets the origin go when the visitor does, and cuts a reply that breaks off', async () => {
    const replies = [];
    const { open } = await proxied({ '*': (_, reply) => replies.push(reply) && reply.write('data: 1\n\n') });
    const [left] = await once(open('/events').end(), 'response');
    expect(String(await once(left, 'data'))).toBe('data: 1\n\n');
    left.destroy();
    await once(replies[0], 'close');

    const [cut] = await once(open('/events').end(), 'response');
    replies[1].destroy();
    await expect(text(cut)).rejects.toThrow('aborted');
  });

  it('delivers a refusal that comes before the upload has ended', async () => {
    const { open } = await proxied({ '*': { status: 413, body: 'too large' } });
    const upload = open('/', { method: 'POST' });
    upload.write(randomBytes(1000));
    const [reply] = await once(upload, 'response');
    expect([reply.statusCode, await text(reply)]).toEqual([413, 'too large']);
    upload.destroy();
  });

  it('passes a WebSocket both ways, and its refusal', async () => {
    const { port, origin } = await proxied({});
    origin.server.on('upgrade', ({ headers }, socket) => {
      if (!headers.cookie) return socket.end('HTTP/1.1 401 Unauthorized\r\nContent-Length: 2\r\n\r\nno');
      socket.write(
        'HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: k\r\n\r\nhello ',
      );
      socket.pipe(socket);
    });
    const handshake = 'GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n';
    let received = '';
    const socket = connect(port, '127.0.0.1').on('data', (data) => (received += data));
    socket.write(`${handshake}Cookie: s=1\r\n\r\nearly `);
    await vi.waitFor(() => expect(received).toContain('hello early '));
    socket.end('late');
    await once(socket, 'close');
    expect(received).toMatch(/^HTTP\/1.1 101 .*sec-websocket-accept: k.*hello early late$/s);

    const refused = connect(port, '127.0.0.1');
    refused.write(`${handshake}\r\n`);
    expect(await text(refused)).toMatch(/^HTTP\/1.1 401 .*no$/s);
  });

  it('lets only real OAuth metadata through', async () => {
    const metadata = '{"issuer":"https://example.com"}';
    const { send } = await proxied({
      '*': PAGE,
      '/.well-known/oauth-authorization-server': typed('application/json', metadata),
      '/.well-known/oauth-protected-resource': typed('application/json', '{"error":"no route","resource":"/"}'),
    });
    expect((await send('/.well-known/oauth-protected-resource/mcp')).status).toBe(404);
    expect((await send('/.well-known/oauth-protected-resource')).status).toBe(404);
    expect(String((await send('/.well-known/oauth-authorization-server')).body)).toBe(metadata);
  });
});

describe('a proxied page', () => {
  const DECORATED = PAGE.replace('</head>', `${LINK}</head>`);

  it("gains markup and headers beside the origin's own", async () => {
    const headers = { vary: 'Cookie', link: '</s.css>; rel=preload', etag: '"1"', 'content-length': PAGE.length };
    const { send } = await proxied({ '*': { headers, body: PAGE } });
    const reply = await send('/%C3%A4?q=1');
    expect(String(reply.body)).toBe(DECORATED);
    const merged = { vary: 'Cookie, Accept', link: '</s.css>; rel=preload, </a.md>; rel="alternate"', etag: 'W/"1"' };
    expect(reply.headers).toMatchObject(merged);
    expect((await send('/%C3%A4', { method: 'HEAD' })).headers).toMatchObject(merged);
    expect(String((await send('/other')).body)).toBe(PAGE);
  });

  it('stays compressed, and is asked for in an encoding that can be edited', async () => {
    const { send, origin } = await proxied({ '*': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(PAGE) } });
    const reply = await send('/%C3%A4', { headers: { 'accept-encoding': 'zstd, br, gzip' } });
    expect(String(gunzipSync(reply.body))).toBe(DECORATED);
    expect(origin.requests[0].headers['accept-encoding']).toBe('gzip');
    await send('/%C3%A4', { headers: { 'accept-encoding': 'br', 'sec-fetch-dest': 'script' } });
    expect(origin.requests[1].headers['accept-encoding']).toBe('br');
  });

  it('arrives while the origin is still rendering it', async () => {
    const { open } = await proxied({
      '*': (_, reply) => {
        const gzip = createGzip();
        gzip.pipe(reply.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }));
        gzip.write('<html><head><link rel=stylesheet href=s.css>');
        gzip.flush();
      },
    });
    const [reply] = await once(open('/%C3%A4', { headers: { 'accept-encoding': 'gzip' } }).end(), 'response');
    expect(String(await once(reply.pipe(createGunzip()), 'data'))).toContain('s.css');
  });

  it.each([
    ['JSON', typed('application/json', PAGE)],
    ['an error', { status: 500, body: PAGE }],
    ['no-transform', { headers: { 'cache-control': 'no-transform' }, body: PAGE }],
  ])('is left alone when it is %s', async (_, answer) => {
    expect(String((await (await proxied({ '*': answer })).send('/%C3%A4')).body)).toBe(PAGE);
  });
});

describe('inserting in the head', () => {
  async function insert(page, size, markup = '<x>') {
    const bytes = Buffer.from(page, 'latin1');
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    return (await buffer(Readable.from(chunks).pipe(insertInHead(markup)))).toString('latin1');
  }

  it.each([
    '<html><HEAD><script>s = "</head><body>"</script><!-- </head> --><title>\xe4</title>|</HEAD><body>\xff',
    '\xef\xbb\xbf<!DOCTYPE html><meta charset=utf-8><title>a<b</title><noscript><img src=a></noscript>|<p>No head',
    '<html><head><meta content="</head>">\n|<body class=a>',
    '<div>A fragment</div>',
    '<html><head><title>Cut off</ti',
  ])('finds the end of the head wherever the chunks fall: %j', async (page) => {
    for (const size of [1, 2, 3, 7, 1000])
      expect(await insert(page.replace('|', ''), size)).toBe(page.replace('|', '<x>'));
  });

  it("writes what is not ASCII as references, which read the same in any page's encoding", async () => {
    expect(await insert('<head></head>', 9, '<meta content="ž">')).toBe('<head><meta content="&#382;"></head>');
  });

  it('never loses or moves a byte', async () => {
    const pieces = [
      '<html>',
      '<head>',
      '</head>',
      '</head x>',
      '<body',
      '>',
      '<',
      '</',
      '<!--',
      '-->',
      '<script>',
      '</script>',
      '"',
      '<meta ',
      '</p>',
      '<title>',
      '\xe4',
      '<!doctype>',
      '<svg/>',
    ];
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...pieces), { maxLength: 20 }),
        fc.integer({ min: 1, max: 12 }),
        async (parts, size) => {
          expect((await insert(parts.join(''), size, '@')).replace('@', '')).toBe(parts.join(''));
        },
      ),
    );
  });
});
