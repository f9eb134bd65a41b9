import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ask, type Call, LEGACY, load, MODERN, rpc, tool } from './support/load.js';
import { BIN, type Measured, startSitewell } from './support/process.js';
import { generatedPath, generatedSite, queries, scratch, seeded } from './support/sites.js';

const SIZES = [200, 20_000];
const CALLS = 1000;

const SETTINGS = {
  profiles: { site: {}, courses: {}, 'knowledge-base': { endpoint: '/mcp/knowledge' }, website: {} },
  organization: { name: 'Example Ltd' },
  auth: {},
  forms: { checklists: { launch: { page: `/${generatedPath(0)}` } }, limit: 'off' },
};

async function structured(server: Measured, call: Call): Promise<Record<string, { slug: string; id: string }[]>> {
  return JSON.parse(await ask(server, call)).result.structuredContent;
}

/** Each interface as a source of calls. Reads go to random pages and no query repeats, so caches help as in real use. */
async function interfacesOf(server: Measured, pages: number): Promise<Record<string, () => Call>> {
  const [random, query] = [seeded(3), queries()];
  const path = (): string => `/${generatedPath(Math.floor(random() * pages))}`;
  const slugs = (): object => {
    const [, categorySlug, topicSlug, articleSlug] = path().split('/');
    return { categorySlug, topicSlug, articleSlug };
  };
  const slug = (await structured(server, tool('listCourses', {}, MODERN, '/api/mcp'))).courses![0]!.slug;
  const modules = (await structured(server, tool('getCourseModules', { slug }, MODERN, '/api/mcp'))).modules!;
  const tools: [endpoint: string, name: string, args: () => object][] = [
    ['/mcp', 'search', () => ({ query: query() })],
    ['/mcp', 'fetch', () => ({ id: path() })],
    ['/mcp', 'browse', () => ({ path: path().replace(/\/[^/]*$/, '') })],
    ['/api/mcp', 'getBusinessInfo', () => ({})],
    ['/api/mcp', 'listCourses', () => ({})],
    ['/api/mcp', 'getCourseDetails', () => ({ slug })],
    ['/api/mcp', 'getCatalogManifest', () => ({})],
    ['/api/mcp', 'getCourseModules', () => ({ slug })],
    ['/api/mcp', 'getModuleContent', () => ({ slug, module: modules[Math.floor(random() * modules.length)]!.id })],
    ['/api/mcp', 'searchContent', () => ({ query: query().slice(0, 200) })],
    ['/mcp/knowledge', 'search_knowledge_base', () => ({ query: query() })],
    ['/mcp/knowledge', 'list_knowledge_categories', () => ({})],
    ['/mcp/knowledge', 'list_knowledge_topic_articles', slugs],
    ['/mcp/knowledge', 'get_knowledge_article', slugs],
    ['/mcp/website', 'search_website', () => ({ query: query() })],
    ['/mcp/website', 'read_website_document', () => ({ path: path() })],
  ];

  const post = (to: string, type: string, body: string, more = {}): Call => ({
    path: to,
    method: 'POST',
    headers: { 'content-type': type, ...more },
    body,
  });
  const { client_id, client_secret } = JSON.parse(
    await ask(server, post('/api/oauth/register', 'application/json', '{"client_name":"bench"}')),
  );
  const grant = post(
    '/api/oauth/token',
    'application/x-www-form-urlencoded',
    String(new URLSearchParams({ grant_type: 'client_credentials', client_id, client_secret })),
  );
  const authorization = `Bearer ${JSON.parse(await ask(server, grant)).access_token}`;
  const get =
    (to: () => string, headers = {}): (() => Call) =>
    () => ({ path: to(), headers });
  return {
    ...Object.fromEntries(
      tools.flatMap(([endpoint, name, args]) =>
        [MODERN, LEGACY].map((revision) => [`${name}, ${revision}`, () => tool(name, args(), revision, endpoint)]),
      ),
    ),
    'tools/list': () => rpc('tools/list', {}),
    'resources/list': () => rpc('resources/list', {}),
    'resources/read': () => rpc('resources/read', { uri: `site://pages${path()}` }),
    'completion/complete': () =>
      rpc('completion/complete', {
        ref: { type: 'ref/resource', uri: 'site://pages{+path}' },
        argument: { name: 'path', value: path().slice(0, 20) },
      }),
    'REST search': get(() => `/api/v1/search?query=${encodeURIComponent(query())}`),
    'REST fetch': get(() => `/api/v1/fetch?id=${path()}`),
    'REST fetch with a token': get(() => `/api/v1/fetch?id=${path()}`, { authorization }),
    'documents API, list': get(() => `/api/website/v1/documents?cursor=${Math.floor(random() * pages)}`),
    'page.md': get(() => `${path()}.md`),
    'page.md, gzip': get(() => `${path()}.md`, { 'accept-encoding': 'gzip' }),
    'page as HTML': get(path),
    ...Object.fromEntries(
      ['/llms.txt', '/openapi.json', '/feed.json', '/connect'].map((file) => [file, get(() => file)]),
    ),
    'checklist sign-up': () => {
      const key = crypto.randomUUID();
      const fields = JSON.stringify({ email: `${key}@example.com`, resourceSlug: 'launch' });
      return post(`/api/resources/checklists/${key}`, 'application/json', fields, {
        origin: 'https://example.com',
        accept: 'application/json',
      });
    },
  };
}

async function proxied(): Promise<number> {
  const page = `<!doctype html><title>Home</title><h1>Home</h1><p>${'Text. '.repeat(3000)}</p>`;
  const origin = createServer(({ url }, response) =>
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(page),
  );
  await once(origin.listen(0, '127.0.0.1'), 'listening');
  const server = await startSitewell(`http://127.0.0.1:${(origin.address() as AddressInfo).port}`);
  await load(server, () => ({ path: '/' }), { calls: CALLS * 3 });
  const { cpuMicroseconds } = await load(server, () => ({ path: '/' }), { calls: CALLS * 3 });
  await server.stop();
  origin.close().closeAllConnections();
  return cpuMicroseconds;
}

function commandsOf(folder: string): Record<string, string[]> {
  const out = scratch();
  const snapshot = join(out, 'site.snapshot');
  const url = ['--site-url', 'https://example.com'];
  const path = `/${generatedPath(7)}`;
  const title = /title: (.*)/.exec(readFileSync(join(folder, `${path}.md`), 'utf8'))?.[1];
  writeFileSync(join(out, 'questions.yaml'), `- query: ${title}\n  pages: [${path}]\n`);
  return {
    check: ['check', folder],
    'build --out': ['build', folder, '--out', snapshot, ...url],
    'build --static, from that file': ['build', snapshot, '--static', join(out, 'static')],
    'search, in that file': ['search', 'default encoding', '--source', snapshot],
    'read, from that file': ['read', path, '--source', snapshot],
    'eval, on that file': ['eval', join(out, 'questions.yaml'), '--source', snapshot],
  };
}

export async function run(): Promise<void> {
  const rows = new Map<string, string[]>();
  const add = (name: string, figure: string): unknown => rows.set(name, [...(rows.get(name) ?? []), figure]);
  for (const pages of SIZES) {
    const folder = generatedSite(pages);
    const server = await startSitewell(folder, [], SETTINGS);
    const interfaces = Object.entries(await interfacesOf(server, pages));
    for (const [, next] of interfaces) await load(server, next, { calls: CALLS / 2 });
    for (const [name, next] of interfaces)
      add(name, `${(await load(server, next, { calls: CALLS })).cpuMicroseconds.toFixed(0)} µs`);
    await server.stop();
    for (const [name, args] of Object.entries(commandsOf(folder))) {
      const began = performance.now();
      const { status, stderr } = spawnSync(process.execPath, [BIN, ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
      if (status !== 0) throw new Error(`sitewell ${args.join(' ')}: ${stderr}`);
      add(`sitewell ${name}`, `${((performance.now() - began) / 1000).toFixed(2)} s`);
    }
  }
  add('an 18 kB page through the proxy', `${(await proxied()).toFixed(0)} µs`);
  const header: [string, string[]] = ['CPU a call, or time a command', SIZES.map((pages) => `${pages} pages`)];
  for (const [name, figures] of [header, ...rows])
    console.log(name.padEnd(46) + figures.map((figure) => figure.padStart(13)).join(''));
}
