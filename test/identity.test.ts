import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { decodeProtectedHeader } from 'jose';
import * as oauth from 'oauth4webapi';
import { afterEach, expect, it, vi } from 'vitest';
import { serveCli } from './support/cli.js';
import { connectClient, ERAS } from './support/mcp.js';
import { mcpRequest, post } from './support/mcp-site.js';
import { sha256 } from './support/sha256.js';
import { startSite, writeFolder } from './support/site.js';

const files = { 'index.md': '# Home\n\nA bowline makes a loop.\n' };
const env = { SITEWELL_SECRET: 'a secret for these tests only' };
const insecure = { [oauth.allowInsecureRequests]: true };
const search = { name: 'search', arguments: { query: 'bowline' } };
const PROBES = ['oauth-protected-resource/mcp', 'oauth-protected-resource', 'oauth-authorization-server'];

const start = (config = {}, secret = env) => startSite({ files, env: secret, config: { auth: {}, ...config } });
const site = await start({ profiles: { website: {} } });

const register = (server, body = { client_name: 'Tests' }) => post(`${server.url}/api/oauth/register`, { body });
const { json: known } = await register(site);

function requestToken(server, fields = {}, headers = {}) {
  const { client_id, client_secret } = known;
  const body = String(new URLSearchParams({ grant_type: 'client_credentials', client_id, client_secret, ...fields }));
  return post(`${server.url}/api/oauth/token`, { body, headers });
}
const tokenFrom = async (server, fields?) => (await requestToken(server, fields)).json.access_token;

function callWith(server, token, params = search) {
  const { headers, body } = mcpRequest('2025-11-25', 'tools/call', params);
  return post(`${server.url}/mcp`, { body, headers: { ...headers, authorization: token && `Bearer ${token}` } });
}

afterEach(() => vi.useRealTimers());

it.each(['scoped', 'root'])(
  'lets a standard client go from a 401 to a tool call, with %s metadata',
  async (metadata) => {
    const server = await start({ auth: { metadata } });
    const endpoint = new URL(`${server.url}/mcp`);
    const [, pointer] = /resource_metadata="(.+?)"/.exec((await callWith(server, 'x')).headers.get('www-authenticate'));
    const resource = await oauth.processResourceDiscoveryResponse(endpoint, await fetch(pointer));
    const issuer = new URL(resource.authorization_servers[0]);
    const as = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...insecure }),
    );
    const registration = await oauth.dynamicClientRegistrationRequest(as, { client_name: 'Tests' }, insecure);
    const client = await oauth.processDynamicClientRegistrationResponse(registration);

    for (const [index, method] of [oauth.ClientSecretBasic, oauth.ClientSecretPost].entries()) {
      const asked = await oauth.clientCredentialsGrantRequest(
        as,
        client,
        method(client.client_secret),
        { resource: endpoint.href },
        insecure,
      );
      const { access_token, expires_in } = await oauth.processClientCredentialsResponse(as, client, asked);
      const headers = { authorization: `Bearer ${access_token}` };
      const claims = await oauth.validateJwtAccessToken(
        as,
        new Request(endpoint, { headers }),
        endpoint.href,
        insecure,
      );
      expect([claims.scope, expires_in]).toEqual(['mcp:read', 3600]);
      const agent = await connectClient(endpoint.href, ERAS[index], headers);
      expect((await agent.callTool(search))._meta.client_id).toBe(client.client_id);
    }
    for (const probe of PROBES)
      expect((await server.fetch(`/.well-known/${probe}`)).status).toBe(metadata === 'root' ? 200 : 404);
  },
);

it('is accepted by a second process that has only the secret and the public URL', async () => {
  const folder = writeFolder({ ...files, 'sitewell.config.yaml': 'auth: { enabled: true }' });
  const replica = await serveCli([folder, '--public-url', site.url], { env });
  expect((await callWith(replica, await tokenFrom(site))).headers.get('x-agent-client')).toBe(known.client_id);
  expect((await callWith(site, await tokenFrom(replica))).json.result._meta.client_id).toBe(known.client_id);
  expect((await callWith(site)).json.result._meta).toBeUndefined();
});

it('refuses expired, altered, unsigned, foreign and wrong-audience tokens', async () => {
  const token = await tokenFrom(site);
  const [header, payload, signature] = token.split('.');
  const change = (part, fields) =>
    Buffer.from(JSON.stringify({ ...JSON.parse(Buffer.from(part, 'base64url')), ...fields })).toString('base64url');
  const foreign = await start({ publicUrl: site.url }, { SITEWELL_SECRET: 'the secret of another server' });
  const { client_id, client_secret } = (await register(foreign)).json;
  const challenge = `Bearer error="invalid_token", resource_metadata="${site.url}/api/oauth/protected-resource/mcp"`;
  async function expectRefusal(bad) {
    const { status, headers, json } = await callWith(site, bad);
    expect([status, headers.get('www-authenticate'), json.id]).toEqual([401, challenge, 7]);
  }

  await expectRefusal(`${header}.${change(payload, { client_id: 'other' })}.${signature}`);
  await expectRefusal(token.slice(0, -1) + String.fromCharCode(token.charCodeAt(token.length - 1) + 1));
  await expectRefusal(`${change(header, { alg: 'none' })}.${payload}.`);
  await expectRefusal(await tokenFrom(foreign, { client_id, client_secret }));
  await expectRefusal(await tokenFrom(site, { resource: `${site.url}/mcp/website` }));
  await expectRefusal(await tokenFrom(await start({ publicUrl: 'https://other.test' })));
  expect((await callWith(site, token)).status).toBe(200);
  vi.setSystemTime(Date.now() + 3601_000);
  await expectRefusal(token);
});

it('rotates keys without ending tokens or registrations', async () => {
  const old = await tokenFrom(site);
  const [rotating, rotated] = await Promise.all(
    [[2, 1], [2]].map((keys) => start({ publicUrl: site.url, auth: { keys } })),
  );
  const fresh = await tokenFrom(rotating);
  const { keys } = await rotating.json('/.well-known/jwks.json');
  expect(keys.map(({ kid, d }) => [kid, d])).toEqual(
    [fresh, old].map((token) => [decodeProtectedHeader(token).kid, undefined]),
  );
  const calls = [callWith(rotating, old), callWith(rotated, old), callWith(rotated, fresh)];
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([200, 401, 200]);
});

it('takes 16 KiB without a token and 64 KiB with one', async () => {
  const token = await tokenFrom(site);
  const status = async (bearer, kib) =>
    (await callWith(site, bearer, { ...search, pad: 'x'.repeat(kib * 1024) })).status;
  const statuses = [status(undefined, 15), status(undefined, 16), status(token, 63), status(token, 64)];
  expect(await Promise.all(statuses)).toEqual([200, 413, 200, 413]);
});

it('makes registering no way round the limits, unless the owner names the client', async () => {
  const budgets = [{ name: 'partner', limit: '100/1m', clients: [known.client_id] }];
  const server = await start({ limits: { read: '2/1m', budgets } });
  const statuses = [];
  for (let count = 0; count < 10; count++) {
    const { client_id, client_secret } = (await register(server)).json;
    statuses.push((await callWith(server, await tokenFrom(server, { client_id, client_secret }))).status);
  }
  expect(statuses).toEqual([200, 200, ...Array(8).fill(429)]);
  expect((await register(server)).status).toBe(429);
  expect((await callWith(server, await tokenFrom(server))).headers.get('ratelimit-remaining')).toBe('99');
});

it.each([
  [{ grant_type: '' }, {}, 400, 'invalid_request'],
  [{}, { authorization: 'Basic YTpi' }, 400, 'invalid_request'],
  [{ grant_type: 'password' }, {}, 400, 'unsupported_grant_type'],
  [{ scope: 'mcp:write' }, {}, 400, 'invalid_scope'],
  [{ resource: 'https://other.test/mcp' }, {}, 400, 'invalid_target'],
  [{ client_id: 'other' }, {}, 401, 'invalid_client'],
  [{ client_secret: '' }, { authorization: 'Basic !' }, 401, 'invalid_client'],
])('refuses a token request with %j %j', async (fields, headers, status, error) => {
  const reply = await requestToken(site, fields, headers);
  expect([reply.status, reply.json.error, reply.headers.get('cache-control')]).toEqual([status, error, 'no-store']);
});

it('takes null for a member that is not given', async () => {
  const { status, json } = await register(site, {
    client_name: 'Tests',
    contacts: null,
    token_endpoint_auth_method: null,
  });
  expect([status, json.token_endpoint_auth_method, json.contacts]).toEqual([201, 'client_secret_basic', undefined]);
});

it.each(['/auth.md', '/.well-known/jwks.json'])('serves %s openly, and marked as generated', async (path) => {
  const { headers } = await site.fetch(path);
  expect([headers.get('access-control-allow-origin'), headers.get('x-generator')]).toEqual(['*', 'sitewell']);
  expect((await site.fetch(path, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
  expect((await site.fetch(path, { method: 'OPTIONS' })).status).toBe(204);
});

it('answers any registration or credentials with an OAuth error', async () => {
  const server = await start({ trustProxy: ['loopback'] });
  const body = fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.constant('{"client_name":" "}'));
  await fc.assert(
    fc.asyncProperty(body, fc.base64String(), fc.ipV4(), async (text, basic, address) => {
      const headers = { 'x-forwarded-for': address, authorization: `Basic ${basic}` };
      const registered = await post(`${server.url}/api/oauth/register`, { body: text, headers });
      expect(registered.json.error).toMatch(/^(invalid_client_metadata|rate_limited)$/);
      expect((await requestToken(server, { client_secret: '' }, headers)).json.error).toMatch(
        /^(invalid_client|rate_limited)$/,
      );
    }),
  );
});

it('gives steps in /auth.md that work as printed, and an id that proves its contacts', async () => {
  const steps = Array.from((await site.text('/auth.md')).matchAll(/```sh\n(.+?)```/gs), ([, command]) => command);
  const run = async (command, variables = {}) =>
    JSON.parse((await promisify(exec)(command, { env: { PATH: process.env.PATH, ...variables } })).stdout);
  const { client_id, client_secret, contacts } = await run(steps[0]);
  const { access_token } = await run(steps[1], { CLIENT_ID: client_id, CLIENT_SECRET: client_secret });
  expect((await run(steps[2], { ACCESS_TOKEN: access_token })).result._meta).toEqual({ client_id });
  const [nonce, digest] = client_id.split('-');
  expect(sha256(`${nonce} ${contacts[0]}`).slice(0, 24)).toBe(digest);
});

it('shows no trace of OAuth when it is off', async () => {
  const open = await startSite({ files });
  for (const path of [...PROBES, 'oauth-authorization-server/api/oauth', 'jwks.json']) {
    expect((await open.fetch(`/.well-known/${path}`)).status).toBe(404);
  }
  expect(await open.text('/auth.md')).toContain('None is needed');
  expect((await callWith(open, 'meant for something else')).status).toBe(200);
});

it("serves a site's own page at /auth.md, and the generated one under /agents/", async () => {
  const server = await startSite({ files: { ...files, 'auth.md': '# Signing in\n\nOur own words.\n' } });
  expect(await server.text('/auth.md')).toContain('Our own words.');
  expect(await server.text('/agents/auth.md')).toContain('None is needed');
});
