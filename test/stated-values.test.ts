import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { startSite } from './support/site.js';

const site = await startSite({
  files: {
    'index.md': '# Home\n\nWelcome.\n',
    'admin/users.md': '# Users\n\nAdd one.\n',
    'auth/login.md': '# Login\n\nSign in.\n',
    'courses/tea/01-leaves.md': '# Leaves\n\nPluck them.\n',
  },
  config: {
    profiles: { site: {}, courses: {}, website: {}, 'knowledge-base': { endpoint: '/kb' } },
    publications: [{ title: 'On steeping', doi: '10.5555/tea' }],
    auth: {},
  },
});

it.each([
  ['/mcp', 'search', { query: { maxLength: 1000 }, limit: { minimum: 1, maximum: 25, default: 5 } }],
  ['/mcp', 'fetch', { maxChars: { minimum: 2000, maximum: 40_000, default: 20_000 } }],
  ['/api/mcp', 'getModuleContent', { maxChars: { minimum: 2000, maximum: 40_000, default: 40_000 } }],
  ['/api/mcp', 'searchContent', { query: { maxLength: 200 }, limit: { minimum: 1, maximum: 20 } }],
  ['/kb', 'search_knowledge_base', { query: { minLength: 2 }, limit: { minimum: 1, maximum: 25, default: 8 } }],
  ['/kb', 'get_knowledge_article', { cursor: {}, maxChars: { default: 20_000 } }],
  ['/mcp/website', 'read_website_document', { cursor: {}, maxChars: { default: 20_000 } }],
])('%s bounds the arguments of %s, in a schema that every provider takes', async (endpoint, name, bounds) => {
  const { tools } = (await site.rpc('tools/list', {}, endpoint)).result;
  expect(tools.find((tool) => tool.name === name).inputSchema.properties).toMatchObject(bounds);
  expect(JSON.stringify(tools.map((tool) => tool.inputSchema))).not.toMatch(/\$ref|\$defs|(?:any|one|all)Of|"type":\[/);
});

it.each([
  ['/mcp', 'q=600;w=60'],
  ['/api/mcp', 'q=600;w=60'],
  ['/kb', 'q=240;w=3600'],
  ['/mcp/website', 'q=120;w=900'],
  ['/api/v1/browse', 'q=600;w=60'],
  ['/api/website/v1/documents', 'q=120;w=900'],
  ['/api/oauth/register', 'q=10;w=3600'],
])('%s has the limit %s, with or without a trailing slash', async (path, policy) => {
  for (const address of [path, `${path}/`]) {
    const { headers } = await site.fetch(address, { redirect: 'manual' });
    expect(headers.get('ratelimit-policy')?.replace(/^"[\w-]+";/, '')).toBe(policy);
  }
});

it('holds a shared endpoint to the short limit of one profile and the long limit of another', async () => {
  const profiles = { site: { limit: '5/1m' }, 'knowledge-base': {} };
  const shared = await startSite({ files: { 'index.md': '# Home\n\nWelcome.\n' }, config: { profiles } });
  for (let count = 0; count < 5; count++) expect((await shared.rpc('ping')).result).toEqual({});
  const { status, headers } = await shared.fetch('/mcp', { method: 'POST', body: '{}' });
  expect([status, headers.get('ratelimit-policy')]).toEqual([429, '"knowledge-base";q=240;w=3600, "site";q=5;w=60']);
});

it('names its way of counting tokens, and negotiates on no admin or auth path', async () => {
  expect((await site.fetch('/index.md')).headers.get('x-markdown-tokens-method')).toBe('characters/4');
  for (const path of ['/admin/users', '/auth/login']) {
    const { status, headers } = await site.fetch(path, { headers: { accept: 'text/markdown' } });
    expect([status, headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
  }
});

it('implies no peer review', async () => {
  const { publications } = await site.call('getResearchPublications', {}, '/api/mcp');
  expect(publications[0].doi).toBe('10.5555/tea');
  expect(JSON.stringify(publications)).not.toMatch(/peer/i);
});

it('claims no A2A agent, and gives registries one catalog and every endpoint', async () => {
  const card = await site.json('/.well-known/agent-card.json');
  expect([card.url, card.supportedInterfaces]).toEqual([undefined, []]);
  expect(await site.text('/.well-known/ard.json')).toBe(await site.text('/.well-known/ai-catalog.json'));
  expect((await site.json('/server.json')).remotes).toEqual(
    ['/mcp', '/api/mcp', '/kb', '/mcp/website'].map((path) => ({ type: 'streamable-http', url: site.url + path })),
  );
  expect(await site.text('/schemamap.xml')).toContain(`<loc>${site.url}/feeds/public-pages.jsonl</loc>`);
});

it('says in /auth.md how to claim a registration, and what cannot be undone', async () => {
  expect(await site.text('/auth.md')).toMatch(/`contacts`.*Never send the secret.*There is no revocation/s);
});

it('registers its WebMCP tools under the older name of the API too', async () => {
  const tools = [];
  const navigator = { modelContext: { registerTool: (tool) => tools.push(tool) } };
  runInNewContext(await site.text('/webmcp.js'), { document: {}, navigator, URL });
  expect(tools.map(({ name }) => name)).toEqual(['search_articles', 'read_article', 'list_courses']);
  expect(tools[0].inputSchema.properties.limit).toMatchObject({ minimum: 1, maximum: 10 });
});
