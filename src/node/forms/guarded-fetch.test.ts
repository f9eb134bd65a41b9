import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { guardedFetch, type Network, PUBLIC_INTERNET } from './guarded-fetch.js';
import { inspect } from './inspect.js';

// Two loopback addresses stand for the Internet and the private network. No name is really looked up.
const [OUTSIDE, INSIDE] = ['127.0.0.1', '127.0.0.2'];
const NEVER = new AbortController().signal;

async function listen(address: string, handle: RequestListener = (_, response) => response.end('hello')) {
  const server = createServer(handle).listen(0, address);
  await once(server, 'listening');
  const seen = { port: (server.address() as AddressInfo).port, connections: 0 };
  server.on('connection', () => seen.connections++);
  onTestFinished(() => void server.close().closeAllConnections());
  return seen;
}

function network(names: (hostname: string) => string[]): Network {
  return {
    resolve: async (hostname) => names(hostname).map((address) => ({ address, family: 4 })),
    permits: (address) => address === OUTSIDE,
  };
}

const byName = network(
  (name) => ({ 'site.test': [OUTSIDE], 'inside.test': [INSIDE], 'both.test': [OUTSIDE, INSIDE] })[name] ?? [],
);

function open(within: Network) {
  const { fetch, close } = guardedFetch(within);
  onTestFinished(close);
  return fetch;
}

it('connects to no address that is refused, by name or written out, first or after a redirect', async () => {
  const inside = await listen(INSIDE);
  const outside = await listen(OUTSIDE, (request, response) => {
    response.writeHead(302, { location: decodeURIComponent(request.url!.slice(1)) }).end();
  });
  const fetch = open(byName);
  for (const host of [
    'inside.test',
    'both.test',
    'unknown.test',
    INSIDE,
    '0x7f.2',
    '2130706434',
    `[::ffff:${INSIDE}]`,
  ]) {
    const target = `http://${host}:${inside.port}/`;
    const detour = `http://site.test:${outside.port}/${encodeURIComponent(target)}`;
    for (const url of [target, detour]) {
      await expect(fetch(url, {})).rejects.toMatchObject({ cause: { message: 'The host has no public address.' } });
    }
    await inspect(detour, NEVER, byName);
  }
  expect(outside.connections).toBeGreaterThan(0);
  expect(inside.connections).toBe(0);
});

it('connects to the address that it checked, and checks again when a name changes', async () => {
  const outside = await listen(OUTSIDE, (_, response) => response.setHeader('connection', 'close').end('outside'));
  let lookups = 0;
  const fetch = open(network(() => [lookups++ === 0 ? OUTSIDE : INSIDE]));
  const url = `http://site.test:${outside.port}/`;
  expect(await (await fetch(url, {})).text()).toBe('outside');
  expect(lookups).toBe(1);
  await expect(fetch(url, {})).rejects.toMatchObject({ cause: { message: 'The host has no public address.' } });
});

it('refuses loopback under the real rule', async () => {
  const { port } = await listen(OUTSIDE);
  const real = { ...byName, permits: PUBLIC_INTERNET.permits };
  expect(await inspect(`http://site.test:${port}/`, NEVER, real)).toBeUndefined();
  expect(await inspect(`http://${OUTSIDE}:${port}/`, NEVER, real)).toBeUndefined();
  expect(await inspect(`http://site.test:${port}/`, NEVER, byName)).toMatchObject({ findings: expect.any(Array) });
});

it('gives up on a site that never answers when it is stopped', async () => {
  const stop = new AbortController();
  const { port } = await listen(OUTSIDE, () => stop.abort());
  expect(await inspect(`http://site.test:${port}/`, stop.signal, byName)).toBeUndefined();
});
