import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { createAccess } from './access.js';
import { accessSettings } from './config.js';
import { memoryCounters } from './counters.js';

const SITE = {
  publicUrl: 'https://api.example.com',
  siteUrl: 'https://example.com/docs',
  title: 'A',
  endpoints: ['/mcp'],
};

/** A guarded handler that can be called from any address, which a loopback server cannot be. */
async function guarded(config = {}, policy = {}) {
  const warnings = [];
  const settings = z.object(accessSettings).parse(config);
  const access = await createAccess({ settings, warn: (message) => warnings.push(message) });
  const limit = { name: 'read', requests: 3, seconds: 60 };
  const send = (peer = '192.0.2.1', headers = {}, method = 'POST') => {
    const handle = access
      .forSite(SITE)
      .gate.guard({ limit, kind: 'read', ...policy }, () => ({ status: 200, headers: {} }));
    return handle({ method, path: '/mcp', peer, header: (name) => headers[name] });
  };
  const admitted = async (count, next) => {
    let passed = 0;
    for (let index = 0; index < count; index++) if ((await next(index)).status === 200) passed++;
    return passed;
  };
  return { send, admitted, warnings };
}

afterEach(() => vi.useRealTimers());

describe('limits', () => {
  it('states the limit in every header form, refuses past it, and opens again when the window ends', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { send, admitted } = await guarded();
    expect((await send()).headers).toEqual({
      'ratelimit-policy': '"read";q=3;w=60',
      ratelimit: '"read";a=2;w=60;r=2;t=60',
      'ratelimit-limit': '3',
      'ratelimit-remaining': '2',
      'ratelimit-reset': '60',
      'x-ratelimit-limit': '3',
      'x-ratelimit-remaining': '2',
      'x-ratelimit-reset': '60',
    });
    vi.advanceTimersByTime(18_000);
    expect(await admitted(5, () => send())).toBe(2);
    const refused = await send();
    expect(refused).toMatchObject({ status: 429, headers: { 'retry-after': '42', 'ratelimit-remaining': '0' } });
    expect(JSON.parse(refused.body)).toMatchObject({ code: 'rate_limited', retryAfterSeconds: 42, scope: 'address' });
    vi.advanceTimersByTime(42_000);
    expect(await admitted(5, () => send())).toBe(3);
  });

  it('counts IPv6 by prefix, and a mapped IPv4 address as itself', async () => {
    const { send, admitted } = await guarded();
    expect(await admitted(9, (index) => send(`2001:db8:0:1::${index + 1}`))).toBe(3);
    expect((await send('2001:db8:0:2::1')).status).toBe(200);
    expect((await send('fe80::1%eth0')).status).toBe(200);
    expect(await admitted(9, (index) => send(index % 2 ? '192.0.2.7' : '::ffff:192.0.2.7'))).toBe(3);
    expect((await send('::ffff:192.0.2.8')).status).toBe(200);
  });

  it('lets one address use a tenth of the ceiling, however hard it tries', async () => {
    const { send, admitted } = await guarded({ limits: { read: '1000/1m', ceiling: '100/1h' } });
    expect(await admitted(500, () => send())).toBe(10);
    expect(JSON.parse((await send()).body).scope).toBe('address');
    expect(await admitted(120, (index) => send(`198.51.100.${index}`))).toBe(90);
    expect(JSON.parse((await send('203.0.113.1')).body).scope).toBe('global');
  });

  it("ends an address's share with the ceiling's window, so that it never gets two in one", async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { send, admitted } = await guarded({ limits: { read: '1000/1m', ceiling: '100/1h' } });
    await send('198.51.100.1');
    vi.advanceTimersByTime(50 * 60_000);
    await send();
    vi.advanceTimersByTime(10 * 60_000);
    const early = await admitted(30, () => send());
    vi.advanceTimersByTime(55 * 60_000);
    expect([early, await admitted(30, () => send())]).toEqual([10, 0]);
  });

  it('gives a named range one budget of its own, within its part of the ceiling', async () => {
    const budgets = [{ name: 'hosted', limit: '20/1m', addresses: ['198.51.100.0/24', '2001:db8::1'] }];
    const { send, admitted } = await guarded({ limits: { budgets } });
    expect((await send('2001:db8::1')).headers['ratelimit-policy']).toBe('"hosted";q=20;w=60');
    expect(await admitted(40, (index) => send(`198.51.100.${index % 2}`))).toBe(19);
    expect(await admitted(9, () => send())).toBe(3);

    const capped = await guarded({ limits: { budgets, ceiling: '30/1h' } });
    expect(await admitted(40, () => capped.send('198.51.100.1'))).toBe(15);
    expect((await capped.send()).status).toBe(200);
  });

  it('lifts read limits when they are off, and no others', async () => {
    const limits = { read: 'off', ceiling: '10/1h' };
    const { send, admitted } = await guarded({ limits });
    expect(await admitted(20, () => send())).toBe(20);
    expect((await send()).headers).toEqual({});
    const identity = await guarded({ limits }, { kind: 'identity' });
    expect(await admitted(20, () => identity.send())).toBe(3);
  });

  it('keeps a bounded number of counters, and a busy one among any number of new ones', () => {
    const counters = memoryCounters(100);
    const take = (key) => counters.take([{ key, requests: 1, seconds: 60 }], 1).refusedBy < 0;
    expect([take('busy'), take('quiet')]).toEqual([true, true]);
    for (let index = 0; index < 1000; index++) expect([take(`new ${index}`), take('busy')]).toEqual([true, false]);
    expect(take('quiet')).toBe(true);
  });
});

describe('forwarded addresses', () => {
  it('change nothing by default, and the owner is told once', async () => {
    const { send, admitted, warnings } = await guarded();
    expect(await admitted(9, (index) => send('127.0.0.1', { 'x-forwarded-for': `203.0.113.${index}` }))).toBe(3);
    expect(warnings).toEqual([expect.stringContaining('--trust-proxy')]);
  });

  it('count from trusted proxies, with or without a port', async () => {
    const { send, admitted, warnings } = await guarded({ trustProxy: ['loopback', '10.0.0.0/8'] });
    const via = (client) => send('::1', { 'x-forwarded-for': `${client}, 10.1.2.3` });
    expect(await admitted(9, (index) => via(`203.0.113.${index}`))).toBe(9);
    expect(await admitted(9, (index) => via(`198.51.100.1:${5000 + index}`))).toBe(3);
    expect(await admitted(9, (index) => via(`[2001:db8::1]:${5000 + index}`))).toBe(3);
    expect(warnings).toEqual([]);
  });

  it("ignore whatever the client wrote before the proxy's own entry", async () => {
    const { send, admitted } = await guarded({ trustProxy: ['private'] });
    const forged = (text) => send('10.0.0.1', { 'x-forwarded-for': `${text}, 203.0.113.9` });
    await admitted(3, () => forged(''));
    const text = fc.oneof(fc.ipV4(), fc.ipV6(), fc.string(), fc.constant('10.0.0.2'));
    await fc.assert(fc.asyncProperty(fc.array(text), async (hops) => (await forged(hops.join(','))).status === 429));
  });

  it('never fail a request, whatever they hold', async () => {
    const { send } = await guarded({ trustProxy: ['private'], limits: { read: '9999999/1m' } });
    const scraps = fc.string({ unit: fc.constantFrom(...'0123456789af:.[]%, x/') });
    const text = fc.oneof(fc.ipV4Extended(), fc.ipV6(), scraps, fc.string({ unit: 'binary' }));
    const passes = async (value) => (await send('10.0.0.1', { 'x-forwarded-for': value })).status === 200;
    await fc.assert(fc.asyncProperty(text, passes));
  });
});

describe('hosts and origins', () => {
  it.each([
    ['api.example.com', 200],
    ['EXAMPLE.com.:443', 200],
    ['localhost:4400', 200],
    ['[::1]:4400', 200],
    ['example.com.other.test', 403],
    ['127.0.0.1.other.test', 403],
    ['', 403],
  ])('answers Host %j with %i', async (host, status) => {
    const reply = await (await guarded()).send(undefined, { host });
    expect(reply.status).toBe(status);
    if (status === 403) expect(reply.body).toContain('--public-url');
  });

  it.each([
    [undefined, 200, 403],
    ['https://example.com', 200, 200],
    ['http://localhost:4400', 200, 200],
    ['https://partner.test', 200, 403],
    ['http://localhost:3000', 403, 403],
    ['http://example.com', 403, 403],
    ['null', 403, 403],
  ])('answers Origin %j with %i, and on a form with %i', async (origin, read, form) => {
    const statuses = ['read', 'form'].map(async (kind) => {
      const { send } = await guarded({ origins: ['https://partner.test/'] }, { kind });
      const { status, headers } = await send(undefined, { origin, host: 'localhost:4400' });
      expect(headers['access-control-allow-origin']).toBe(status === 200 ? origin : undefined);
      return status;
    });
    expect(await Promise.all(statuses)).toEqual([read, form]);
  });

  it('answers preflights without charging them', async () => {
    const { send } = await guarded();
    const { status, headers } = await send(undefined, { origin: 'https://example.com' }, 'OPTIONS');
    expect(status).toBe(204);
    expect(headers['access-control-allow-headers']).toMatch(
      /Authorization, MCP-Protocol-Version, Mcp-Method, Mcp-Name/,
    );
    expect((await send()).headers['ratelimit-remaining']).toBe('2');
  });
});

it("leaves the site's own /auth.md and keys alone, and points to where its own went", async () => {
  const settings = z.object(accessSettings).parse({ auth: { metadata: 'root' } });
  const access = await createAccess({ settings, secret: 'a secret for this test only', warn() {} });
  const { routes } = access.forSite({ ...SITE, place: (path) => `/agents${path}` });
  const get = (path) => routes.find((route) => route.path === path)?.handle({ method: 'GET' }).body;
  expect([get('/auth.md'), get('/.well-known/jwks.json')]).toEqual([undefined, undefined]);
  const { jwks_uri, agent_auth } = JSON.parse(get('/.well-known/oauth-authorization-server'));
  expect(JSON.parse(get(new URL(jwks_uri).pathname)).keys).toHaveLength(1);
  expect(get(new URL(agent_auth.skill).pathname)).toContain(jwks_uri);
});
