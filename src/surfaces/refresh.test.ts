import { createHmac } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { signBody } from '../core/signature.js';
import { refreshRoute } from './refresh.js';

const SECRET = 'a secret for tests';

function call(headers, { body = '{}', method = 'POST' } = {}) {
  const refresh = vi.fn();
  const request = { method, header: (name) => headers[name], body: async () => new TextEncoder().encode(body) };
  return { refresh, reply: refreshRoute({ secret: SECRET, refresh }).handle(request) };
}

it('refreshes on a request signed as the manual says', async () => {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const mac = createHmac('sha256', SECRET).update(`${timestamp}.{}`).digest('hex');
  const headers = { 'sitewell-timestamp': timestamp, 'sitewell-signature': `sha256=${mac}` };
  const { reply, refresh } = call(headers);
  expect((await reply).status).toBe(202);
  expect(refresh).toHaveBeenCalledOnce();
  expect(await signBody(SECRET, '{}', Number(timestamp) * 1000)).toEqual(headers);
});

it.each([
  ['no signature', async () => ({})],
  ['another secret', () => signBody('another', '{}')],
  ['another body', () => signBody(SECRET, '{ }')],
  ['an old time', () => signBody(SECRET, '{}', Date.now() - 310_000)],
  ['a time to come', () => signBody(SECRET, '{}', Date.now() + 310_000)],
  [
    'an old signature under a new time',
    async () => ({ ...(await signBody(SECRET, '{}', 0)), 'sitewell-timestamp': String(Math.floor(Date.now() / 1000)) }),
  ],
  ['a malformed signature', async () => ({ ...(await signBody(SECRET, '{}')), 'sitewell-signature': 'sha256=zz' })],
])('refuses %s', async (_, sign) => {
  const { reply, refresh } = call(await sign());
  await expect(reply).rejects.toMatchObject({ code: 'invalid_signature', status: 403 });
  expect(refresh).not.toHaveBeenCalled();
});

it('takes only POST', async () => {
  expect(await call({}, { method: 'GET' }).reply).toMatchObject({ status: 405, headers: { allow: 'POST' } });
});
