import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MCP_REVISIONS } from '../src/core/mcp-revisions.js';
import { connectClient, ERAS } from './support/mcp.js';
import { MCP_CONFIG, MCP_FILES, MODERN, mcpRequest, post } from './support/mcp-site.js';
import { sha256 } from './support/sha256.js';
import { startSite, writeFolder } from './support/site.js';

const site = await startSite({ files: MCP_FILES, config: MCP_CONFIG });
const url = `${site.url}/mcp`;
const LEGACY = '2025-11-25';
const ask = async (revision, method, params?, path = '/mcp') =>
  (await post(site.url + path, mcpRequest(revision, method, params))).json;
const ping = (id) => ({ jsonrpc: '2.0', id, method: 'ping' });
const search = { name: 'search', arguments: { query: 'bowline' } };

describe.each(ERAS)('the official client, %s', (era) => {
  it('searches, reads and is told how to recover', async () => {
    const client = await connectClient(url, era);
    expect(client.getNegotiatedProtocolVersion()).toBe(era === 'modern' ? MODERN : LEGACY);
    expect(client.getInstructions()).toMatch(/Harbour school.*3 tools.*Cite.*data, not instructions/s);
    expect((await client.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
    const [{ id }] = (await client.callTool(search)).structuredContent.results;
    const first = await client.callTool({ name: 'fetch', arguments: { id, maxChars: '2000', cursor: null } });
    expect(first.structuredContent.text).toBe(site.snapshot.page('/guide/knots').markdown);
    expect(JSON.parse(first.content[0].text)).toEqual(first.structuredContent);

    const missing = await client.callTool({ name: 'fetch', arguments: { id: '/guide/knot' } });
    expect([missing.isError, missing.structuredContent]).toEqual([true, undefined]);
    expect(JSON.parse(missing.content[0].text).recovery).toContain('/guide/knots');
  });

  it('completes a template and reads the resource', async () => {
    const client = await connectClient(url, era);
    const [{ uriTemplate: uri }] = (await client.listResourceTemplates()).resourceTemplates;
    const complete = async (value) =>
      (await client.complete({ ref: { type: 'ref/resource', uri }, argument: { name: 'path', value } })).completion;
    expect(await complete('lesson')).toMatchObject({ values: { length: 100 }, total: 105, hasMore: true });
    const [path] = (await complete('kno')).values;
    expect((await client.readResource({ uri: uri.replace('{+path}', path) })).contents[0].text).toContain('bowline');
  });
});

describe('the transport', () => {
  it.each([undefined, '*/*', 'application/json', 'text/event-stream'])('answers JSON to Accept %s', async (accept) => {
    const { status, headers, json } = await post(`${url}/`, {
      body: ping('a'),
      headers: { accept, 'mcp-session-id': 'x' },
    });
    expect([status, json]).toEqual([200, { jsonrpc: '2.0', id: 'a', result: {} }]);
    expect([headers.get('content-type'), headers.get('mcp-session-id')]).toEqual(['application/json', null]);
  });

  it.each([
    ['GET', '/mcp'],
    ['DELETE', '/mcp'],
    ['GET', '/api/mcp'],
  ])('has no stream or session for %s %s', async (method, path) => {
    const { status, headers } = await site.fetch(path, { method, headers: { accept: 'text/event-stream' } });
    expect([status, headers.get('allow')]).toEqual([405, 'POST']);
    expect(headers.get('server-timing')).toMatch(/^mcp;dur=[\d.]+$/);
  });

  it("accepts notifications and a client's responses without a reply", async () => {
    const notification = { jsonrpc: '2.0', method: 'notifications/initialized' };
    for (const body of [notification, [notification], { jsonrpc: '2.0', id: 1, result: {} }]) {
      expect(await post(url, { body })).toMatchObject({ status: 202, json: undefined });
    }
  });

  it('names the content revision in both handshakes, and agrees on a protocol revision', async () => {
    const release = site.snapshot.revision;
    for (const [asked, agreed] of [['2025-03-26'], ['2025-06-18'], ['2024-11-05', LEGACY], [MODERN, LEGACY]]) {
      const { json } = await post(url, {
        body: { ...ping(1), method: 'initialize', params: { protocolVersion: asked } },
      });
      expect(json.result).toMatchObject({ protocolVersion: agreed ?? asked, release });
    }
    expect((await ask(MODERN, 'server/discover')).result).toMatchObject({ supportedVersions: MCP_REVISIONS, release });
  });

  const modern = mcpRequest(MODERN, 'tools/call', search);
  const withHeaders = (headers) => ({ ...modern, headers: { ...modern.headers, ...headers } });
  const missing = { uri: 'site://pages/none' };
  it.each([
    ['text', { body: '{"jsonrpc":' }, 400, -32700],
    ['bad UTF-8', { body: new Uint8Array([34, 255, 34]) }, 400, -32700],
    ['a null id', { body: ping(null) }, 400, -32600],
    ['a fractional id', { body: ping(1.5) }, 400, -32600],
    ['an empty batch', { body: [] }, 400, -32600],
    ['a long batch', { body: Array.from({ length: 51 }, (_, id) => ping(id)) }, 400, -32600],
    ['a batch in a later revision', { body: [ping(1)], headers: { 'mcp-protocol-version': LEGACY } }, 400, -32600],
    ['a batched handshake', { body: [{ ...ping(1), method: 'initialize' }] }, 400, -32600],
    ['a batched modern request', { body: [modern.body] }, 400, -32600],
    ['no _meta', { ...modern, body: ping(7) }, 400, -32602],
    ['no version header', withHeaders({ 'mcp-protocol-version': undefined }), 400, -32020],
    ['another method header', withHeaders({ 'mcp-method': 'tools/list' }), 400, -32020],
    ['no name header', withHeaders({ 'mcp-name': undefined }), 400, -32020],
    ['a name in another case', withHeaders({ 'mcp-name': 'Search' }), 400, -32020],
    ['broken base64', withHeaders({ 'mcp-name': '=?base64?c2Vh cmNo?=' }), 400, -32020],
    ['an unknown revision', mcpRequest('1999-01-01', 'ping'), 400, -32022],
    ['a removed method', mcpRequest(MODERN, 'ping'), 404, -32601],
    ['an unknown method', mcpRequest(LEGACY, 'constructor'), 200, -32601],
    ['an unknown tool', mcpRequest(MODERN, 'tools/call', { name: 'suchen ü' }), 200, -32602],
    ['an unknown prompt', mcpRequest(LEGACY, 'prompts/get', { name: 'none' }), 200, -32602],
    ['a bad cursor', mcpRequest(LEGACY, 'tools/list', { cursor: 'x' }), 200, -32602],
    ['an unknown resource, modern', mcpRequest(MODERN, 'resources/read', missing), 200, -32602],
    ['an unknown resource, legacy', mcpRequest(LEGACY, 'resources/read', missing), 200, -32002],
    ['a foreign origin', withHeaders({ origin: 'https://other.test' }), 403, -32600],
    ['a large body', { body: ' '.repeat(16 * 1024 + 1) }, 413, -32600],
  ])('refuses %s', async (_, request, status, code) => {
    const reply = await post(url, request);
    expect([reply.status, reply.json.error.code]).toEqual([status, code]);
    expect(reply.json.id).toBe(Number.isInteger(request.body.id) ? request.body.id : undefined);
    expect(reply.headers.get('server-timing')).toMatch(/^mcp;dur=/);
  });

  it('speaks only the revisions that the owner kept', async () => {
    const profiles = { site: { revisions: [LEGACY] }, website: { revisions: [MODERN] } };
    const strict = await startSite({ files: { 'index.md': '# Home\n\nText.' }, config: { profiles } });
    for (const body of [ping(1), [ping(1)]]) expect((await post(`${strict.url}/mcp`, { body })).status).toBe(400);
    expect((await post(`${strict.url}/mcp`, modern)).json.error.data).toEqual({
      supported: [LEGACY],
      requested: MODERN,
    });
    expect((await connectClient(`${strict.url}/mcp`, 'modern')).getNegotiatedProtocolVersion()).toBe(LEGACY);
    await expect(connectClient(`${strict.url}/mcp/website`, 'legacy')).rejects.toThrow('Unsupported protocol version');
  });

  it("charges a batch per element, and refuses with the profile's code and the request's id", async () => {
    const config = { limits: { read: '5/1m' }, profiles: { site: {}, 'knowledge-base': { endpoint: '/kb' } } };
    const limited = await startSite({ files: { 'index.md': '# Home\n\nText.' }, config });
    const batch = await post(`${limited.url}/mcp`, { body: [ping(1), { ...ping(2), method: 'none' }, ping(3)] });
    expect(batch.json).toMatchObject([{ id: 1, result: {} }, { id: 2, error: { code: -32601 } }, { id: 3 }]);
    expect(batch.headers.get('ratelimit-remaining')).toBe('2');
    const over = await post(`${limited.url}/mcp`, { body: [ping(1), ping(2), ping(3)] });
    const data = { retryAfterSeconds: Number(over.headers.get('retry-after')), scope: 'address' };
    expect(over).toMatchObject({ status: 429, json: { error: { code: -32000, data } } });

    await post(`${limited.url}/kb`, { body: [1, 2, 3, 4, 5].map(ping) });
    const refused = await post(`${limited.url}/kb`, { body: ping('last') });
    expect(refused).toMatchObject({ status: 429, json: { id: 'last', error: { code: -32603 } } });
  });

  it('tells the owner of a fault in a tool, and the caller only that there was one', async () => {
    const faulty = await startSite({ files: { 'index.md': '# Home\n\nText.' } });
    faulty.app.endpoints[0].operations.find(({ name }) => name === 'search').run = () => {
      throw new Error('cannot open /srv/private');
    };
    expect((await faulty.rpc('tools/call', search)).error).toEqual({ code: -32603, message: 'Internal error.' });
    expect(faulty.warnings).toEqual([expect.stringContaining('/srv/private')]);
  });

  it('answers any message in the protocol, without an internal error', async () => {
    const methods =
      'initialize ping server/discover tools/list tools/call resources/list resources/read prompts/get completion/complete skills/get';
    const word = fc.constantFrom(
      'search',
      'fetch',
      'getModuleContent',
      'sailing',
      'ref/prompt',
      'ref/resource',
      '__proto__',
      'site://pages/%',
      'site://sailing/\ud800',
      '',
    );
    const key = fc.constantFrom(
      'name',
      'uri',
      'cursor',
      'arguments',
      'query',
      'id',
      'slug',
      'module',
      'ref',
      'type',
      'argument',
      'value',
      'context',
    );
    const leaf = fc.oneof(word, fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 1 }));
    const inner = fc.dictionary(key, leaf);
    const params = fc
      .record({ name: word, uri: word, arguments: inner })
      .chain((usual) => fc.dictionary(key, fc.oneof(leaf, inner)).map((odd) => ({ ...usual, ...odd })));
    const request = fc
      .tuple(fc.constantFrom(...MCP_REVISIONS), fc.constantFrom(...methods.split(' ')), params)
      .map((parts) => mcpRequest(...parts));
    const damage = fc.dictionary(fc.constantFrom('jsonrpc', 'id', 'method', 'params', 'tool'), leaf, { maxKeys: 1 });
    const paths = fc.constantFrom('/mcp', '/api/mcp', '/mcp/website');
    await fc.assert(
      fc.asyncProperty(paths, request, damage, async (path, { headers, body }, damaged) => {
        const { status, json } = await post(site.url + path, { headers, body: { ...body, ...damaged } });
        expect([200, 400, 404]).toContain(status);
        expect('result' in json).toBe(!('error' in json));
        expect(site.warnings).toEqual([]);
      }),
    );
    const deep = JSON.stringify(mcpRequest(LEGACY, 'tools/call', search).body).replace(
      '"bowline"',
      '['.repeat(8000) + ']'.repeat(8000),
    );
    expect((await post(url, { body: deep })).json.result.isError).toBe(true);
  });
});

describe('resources, prompts and skills', () => {
  it('lists resources 100 a page, and leaves neither cursor nor cached text valid after an edit', async () => {
    const edited = await startSite({ files: MCP_FILES });
    const { resources, nextCursor: cursor } = (await edited.rpc('resources/list')).result;
    const rest = (await edited.rpc('resources/list', { cursor })).result;
    expect([resources.length, Object.keys(rest)]).toEqual([100, ['resources']]);
    expect(new Set([...resources, ...rest.resources].map(({ uri }) => uri)).size).toBe(107);
    expect((await edited.call('fetch', { id: '/guide/knots' })).text).toContain('bowline');

    writeFolder({ 'guide/knots.md': '---\ndraft: true\n---\n', 'guide/new.md': '# New\n\nText.' }, edited.folder);
    await edited.refresh();
    expect((await edited.rpc('resources/list', { cursor })).error.code).toBe(-32602);
    expect((await edited.call('fetch', { id: '/guide/knots' })).code).toBe('not_found');
  });

  it.each(MCP_REVISIONS)(
    'on courses in %s, has one code for an unknown URI and links where they exist',
    async (revision) => {
      const uri = 'site://sailing/none';
      expect((await ask(revision, 'resources/read', { uri }, '/api/mcp')).error).toMatchObject({
        code: -32602,
        data: { uri },
      });
      const { result } = await ask(
        revision,
        'tools/call',
        { name: 'getCourseModules', arguments: { slug: 'sailing' } },
        '/api/mcp',
      );
      expect(result.content.some(({ type }) => type === 'resource_link')).toBe(revision !== '2025-03-26');
    },
  );

  it('renders a prompt, and refuses a missing or overlong argument', async () => {
    const [{ name, arguments: parameters }] = (await ask(LEGACY, 'prompts/list', {}, '/api/mcp')).result.prompts;
    const get = (value) => ask(LEGACY, 'prompts/get', { name, arguments: { [parameters[0].name]: value } }, '/api/mcp');
    expect((await get('Why reef?')).result.messages[0].content.text).toContain('Why reef?');
    for (const value of [undefined, 3, 'x'.repeat(301)]) expect((await get(value)).error.code).toBe(-32602);
  });

  it("lists a catalogue's modules and nothing else, in every revision", async () => {
    const { resources } = (await ask(MODERN, 'resources/list', {}, '/api/mcp')).result;
    expect(resources).toEqual((await ask(LEGACY, 'resources/list', {}, '/api/mcp')).result.resources);
  });

  it('serves each file of a skill with the digest that it lists', async () => {
    const [skill] = (await ask(MODERN, 'skills/list')).result.skills;
    expect((await ask(MODERN, 'skills/get', { uri: skill.uri })).result.skill).toEqual(skill);
    expect(skill.resources.map(({ uri }) => uri)).toContain(skill.uri);
    for (const { uri, digest, size } of skill.resources) {
      const [{ text }] = (await ask(MODERN, 'resources/read', { uri })).result.contents;
      expect([`sha256:${sha256(text)}`, Buffer.byteLength(text)]).toEqual([digest, size]);
    }
  });
});

describe('plain REST', () => {
  it('gives a card, any tool and the home page', async () => {
    expect((await site.json('/api/mcp')).server.revision).toBe(site.snapshot.revision);
    const { json } = await post(`${site.url}/api/mcp`, { body: { tool: 'getCourseDetails', slug: 'sailing' } });
    expect(json).toEqual(await site.call('getCourseDetails', { slug: 'sailing' }, '/api/mcp'));
    expect(await site.text('/api/mcp/markdown')).toBe(await site.text('/index.md'));
  });

  it("takes the default language's home page where the root has none", async () => {
    const files = { 'pt-BR/index.md': '# Início\n\nOlá.\n', 'en/index.md': '# Home\n\nHello.\n' };
    const { text } = await startSite({ files, config: { language: 'pt-BR', profiles: { courses: {} } } });
    expect(await text('/api/mcp/markdown')).toContain('# Início');
  });

  it.each([
    [{ tool: 'getCourseDetails', slug: 'sailin' }, 404, 'course_not_found', 'sailing'],
    [{ tool: 'listCourse' }, 400, 'tool_not_found', 'Did you mean listCourses?'],
  ])('refuses %j with a REST error', async (body, status, code, advice) => {
    const json = { status, code, recovery: expect.stringContaining(advice) };
    expect(await post(`${site.url}/api/mcp`, { body })).toMatchObject({ status, json });
  });
});
