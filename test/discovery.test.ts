import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { beforeAll, describe, expect, it } from 'vitest';
import { markdownFile, TEA_FILES } from './support/discovery-fixture.js';
import { CHECKLISTS, FORM_FILES, formsOf } from './support/forms.js';
import { connectClient } from './support/mcp.js';
import { sha256 } from './support/sha256.js';
import { startSite } from './support/site.js';
import { callBack, startWebhook, WEBHOOK_SECRET } from './support/webhook.js';

type Site = Awaited<ReturnType<typeof startSite>>;

const EVERYTHING = {
  license: { name: 'CC BY 4.0' },
  attribution: { owner: 'Tea House', credential: 'Importer since 1990', terms: 'Link to the page.' },
  publications: [{ title: 'On steeping', doi: 'doi:10.5555/tea(1)', url: 'https://example.com/paper', license: 'CC0' }],
  agents: {
    facts: ['We ship on Mondays.'],
    doNotClaim: ['That tea cures anything.'],
    domains: [{ url: 'https://example.com', canonicalFor: 'orders' }],
  },
  contentSignals: { search: true, aiTrain: false },
  profiles: { site: {}, website: {}, courses: { root: '/courses' } },
  auth: {},
  forms: { report: {} },
};
const COURSE = {
  'courses/basics/index.md': markdownFile({ title: 'Basics' }, 'A course.'),
  'courses/basics/01-leaves.md': markdownFile({ title: 'Leaves' }, 'Leaves are plucked.'),
};

let plain: Site;
let full: Site;
beforeAll(async () => {
  plain = await startSite({ files: TEA_FILES });
  full = await startSite({ files: { ...TEA_FILES, ...COURSE }, config: EVERYTHING });
});

/** Everything that can be reached from `/` by the URLs in bodies and `Link` headers. */
async function crawl(site: Site) {
  const reached = new Map<string, { status: number; text: string; headers: Headers }>();
  const queue = new Set(['/']);
  for (const path of queue) {
    const response = await site.fetch(path);
    const text = await response.text();
    reached.set(path, { status: response.status, text, headers: response.headers });
    const named = `${response.headers.get('link')} ${text}`.replace(/(?<=(?:href|src|action)=")(?=\/)/g, site.url);
    for (const rest of named.split(site.url).slice(1)) {
      const [found = ''] = /^[^\s"'<>)`\\#?&]*/.exec(rest) ?? [];
      // A template is no link, and the OAuth issuer is a name.
      if (!found.includes('{') && found !== '/api/oauth') queue.add(found.replace(/[.,]$/, '') || '/');
    }
  }
  return reached;
}

describe('an agent that has only the domain', () => {
  it.each([
    ['default settings', () => plain, []],
    [
      'everything on',
      () => full,
      [
        '/api/mcp',
        '/api/mcp/server-card',
        '/mcp/website',
        '/mcp/website/server-card',
        '/api/oauth/register',
        '/api/website/report',
      ],
    ],
  ])('reaches every interface with %s, and no link is dead', async (_, site, more) => {
    const reached = await crawl(site());
    const expected = `/llms.txt /llms-full.txt /sitemap.xml /sitemap.md /robots.txt /feed.json /schemamap.xml
      /feeds/public-pages.jsonl /guides/index.json /openapi.json /.well-known/api-catalog /.well-known/ai-catalog.json
      /.well-known/ard.json /mcp/server-card /.well-known/agent-card.json /server.json /skill.md
      /.well-known/agent-skills/index.json /agents.md /auth.md /connect /connect.md /agents/client.mjs /agents/cli.mjs
      /agents/kit.zip /webmcp.js /mcp /api/v1/search /api/v1/fetch /api/v1/browse /api/website/v1/documents
      /guides/green /guides/green.md /de/guides/green.md`.split(/\s+/);
    expect([...expected, ...more].filter((path) => !reached.has(path))).toEqual([]);
    // An API answers a bare GET with 400 or 405, which shows that it is there.
    const isAlive = (path: string, status: number) =>
      status === 200 || (/^\/(?:api|mcp)/.test(path) && [400, 405].includes(status));
    expect([...reached].filter(([path, { status }]) => !isAlive(path, status)).map(([path]) => path)).toEqual([]);
    expect([...reached].filter(([, { text }]) => /secret blend|guides\/secret/i.test(text))).toEqual([]);
  });

  it('is told of nothing that is off, and of no licence that the owner did not set', async () => {
    for (const [path, { text }] of await crawl(plain)) {
      expect(text, path).not.toMatch(
        /\/api\/oauth|\/api\/mcp|\/mcp\/website|website\/report|getModuleContent|Content-Signal|CC BY/,
      );
    }
    expect(await plain.text('/agents.md')).toContain('No licence is stated');
  });

  it('gets one skill, with one digest, over HTTP and MCP', async () => {
    const [entry] = (await plain.json('/.well-known/agent-skills/index.json')).skills;
    const text = await (await fetch(entry.url)).text();
    expect(entry).toMatchObject({ name: 'read-tea-house', type: 'skill-md', digest: `sha256:${sha256(text)}` });
    expect(await plain.text('/skill.md')).toBe(text);
    const client = await connectClient(`${plain.url}/mcp`, 'modern');
    const { contents } = await client.readResource({ uri: 'skill://read-tea-house/SKILL.md' });
    expect(contents).toMatchObject([{ text }]);
    expect((await plain.fetch('/.well-known/agent-skills/other/SKILL.md')).status).toBe(404);
  });

  it('finds every document in llms-full.txt, and its hash in index.json', async () => {
    const text = await plain.text('/llms-full.txt');
    const { pages } = await plain.json('/index.json');
    expect(pages).toHaveLength(5);
    for (const { path, url, contentHash } of pages) {
      const { markdown } = await plain.json(`/api/website/v1/documents?path=${path}`);
      expect(sha256(markdown)).toBe(contentHash);
      expect(text).toContain(
        `Source: ${url}\n\n${path === '/guides/history' ? 'Licence: CC0-1.0.\n\n' : ''}${markdown}`,
      );
    }
  });
});

describe('a discovery file', () => {
  it.each([
    ['/llms.txt', 'text/plain'],
    ['/llms-full.txt', 'text/plain'],
    ['/sitemap.xml', 'application/xml'],
    ['/feed.json', 'application/feed+json'],
    ['/guides/index.json', 'application/json'],
    ['/.well-known/api-catalog', 'application/linkset+json; profile="https://www.rfc-editor.org/info/rfc9727"'],
    ['/.well-known/ai-catalog.json', 'application/ai-catalog+json'],
    ['/server-card', 'application/mcp-server-card+json'],
    ['/.well-known/mcp/server-card.json', 'application/mcp-server-card+json'],
  ])('%s has its type, open CORS and an ETag', async (path, type) => {
    const { headers } = await plain.fetch(path, { method: 'HEAD', headers: { origin: 'https://example.org' } });
    expect(headers.get('content-type')).toContain(type);
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('link')).toContain('rel="api-catalog"');
    expect((await plain.fetch(path, { headers: { 'if-none-match': headers.get('etag') ?? '' } })).status).toBe(304);
    expect((await plain.fetch(path, { method: 'OPTIONS' })).headers.get('access-control-allow-headers')).toContain(
      'If-None-Match',
    );
  });

  it('gives the server card the identity and revision that MCP gives', async () => {
    const { result } = await plain.rpc('initialize', {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 't', version: '1' },
    });
    const { revision } = await plain.call('search', { query: 'tea' });
    expect(await plain.json('/mcp/server-card')).toMatchObject({
      name: result.serverInfo.name,
      version: result.serverInfo.version,
      description: 'How to brew and keep tea.',
      remotes: [{ type: 'streamable-http', url: `${plain.url}/mcp` }],
      server: { revision, contentLastModified: expect.stringMatching(/^2024-05-02/) },
    });
  });

  it('dates only what is recorded, newest first, and links translations', async () => {
    const { items } = await plain.json('/feed.json');
    const dates = items.map((item: Record<string, string>) => [
      item.date_published?.slice(0, 10),
      item.date_modified?.slice(0, 10),
    ]);
    expect(dates.slice(0, 3)).toEqual([
      ['2024-04-01', undefined],
      ['2024-03-01', '2024-05-02'],
      [undefined, undefined],
    ]);
    const green = (await plain.text('/sitemap.xml'))
      .split('\n')
      .find((line) => line.includes(`<loc>${plain.url}/guides/green<`));
    expect(green).toMatch(/<lastmod>2024-05-02.*hreflang="en".*hreflang="de" href="[^"]*\/de\/guides\/green"/);
  });

  it('lists a shared canonical URL once in the sitemap, and keeps the ids of the feed apart', async () => {
    const html = (title: string) =>
      `<title>${title}</title><link rel="canonical" href="/tea.html"><main><h1>${title}</h1><p>Words.</p></main>`;
    const site = await startSite({ files: { 'print.html': html('Print'), 'tea.html': html('Tea') } });
    expect((await site.text('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g)).toEqual([`${site.url}/tea.html`]);
    const { items } = await site.json('/feed.json');
    expect(items.map(({ id }: { id: string }) => id)).toEqual([`${site.url}/print.md`, `${site.url}/tea.html`]);
  });

  it("states the owner's terms", async () => {
    const guide = await full.text('/agents.md');
    for (const part of [
      'CC BY 4.0',
      'Importer since 1990',
      'We ship on Mondays.',
      'That tea cures anything.',
      ': orders',
      "person's consent",
    ]) {
      expect(guide).toContain(part);
    }
    expect(guide).toContain(
      '(https://doi.org/10.5555/tea%281%29): DOI 10.5555/tea(1); review status: not stated; licence: CC0',
    );
    expect(guide.match(/(?<=`POST )[^`]+/g)).toEqual([`${full.url}/api/website/report`]);
    expect(await full.text('/robots.txt')).toContain(
      'User-agent: *\nContent-Signal: search=yes, ai-train=no\nAllow: /',
    );
  });

  it("publishes a page's own JSON-LD, else a WebPage", async () => {
    const graph = {
      '@context': 'https://schema.org',
      '@graph': [
        { '@type': 'Recipe', name: 'Chai' },
        { '@type': 'Person', '@id': '#cook' },
        { '@type': 'Offer', '@id': { toString: 1 } },
      ],
    };
    const html = (head: string) =>
      `<html><head><title>T</title>${head}</head><body><main><h1>T</h1><p>Words.</p></main></body></html>`;
    const site = await startSite({
      files: {
        'a.html': html(`<script type="application/ld+json">${JSON.stringify(graph)}</script>`),
        'b.html': html(''),
      },
    });
    const things = (await site.text('/feeds/public-pages.jsonl'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(things.map((thing) => [thing['@context'], thing['@type'], thing['@id']])).toEqual([
      ['https://schema.org', 'Recipe', `${site.url}/a.html`],
      ['https://schema.org', 'Person', `${site.url}/a.html#cook`],
      ['https://schema.org', 'Offer', `${site.url}/a.html#item-3`],
      ['https://schema.org', 'WebPage', `${site.url}/b.html`],
    ]);
  });
});

describe("the site's own files", () => {
  const html = (title: string, head = '') =>
    `<html><head><title>${title}</title>${head}</head><body><main><h1>${title}</h1><p>About ${title}.</p></main></body></html>`;
  const files = {
    'index.html': html('Home'),
    'llms.txt': '# Our own\n',
    'auth.html': html('Our login'),
    'connect.html': html('Our connect page', '<meta name="robots" content="noindex">'),
    'agents/index.html': html('Our agents'),
    'agents/one.html': html('One agent'),
  };

  it('win, and the generated ones move under /agents/ with every link to them', async () => {
    const site = await startSite({ files, config: { injectHead: true } });
    expect(await site.text('/llms.txt')).toBe('# Our own\n');
    expect(await site.text('/connect')).toContain('About Our connect page');
    expect(await site.text('/agents.md')).toContain('About Our agents');
    expect(await site.text('/agents/llms.txt')).toMatch(/^# Home\n.*\/agents\/agents\.md/s);
    expect(await site.text('/agents/agents/llms.txt')).toMatch(/^# Home: Our agents\n/);
    expect(await site.text('/agents/connect')).toContain('Connect your AI assistant');
    expect(await site.text('/agents/agents.md')).toContain(`(${site.url}/agents/auth.md)`);
    for (const path of ['/llms.txt', '/auth.md']) {
      expect(site.app.discovery.displaced()).toContain(
        `${path} is the site's own, so the generated one is at /agents${path}.`,
      );
    }
    expect([...(await crawl(site))].filter(([, { status }]) => status === 404).map(([path]) => path)).toEqual([]);
  });

  it('get the script and the alternate link only with injectHead', async () => {
    const [on, off] = await Promise.all([startSite({ files, config: { injectHead: true } }), startSite({ files })]);
    expect(await off.text('/agents/one.html')).toBe(files['agents/one.html']);
    const [head] = (await on.text('/agents/one.html')).split('</head>');
    expect(head).toContain(`<link rel="alternate" type="text/markdown" href="${on.url}/agents/one.md">`);
    expect(head).toContain('<script defer src="/webmcp.js"></script>');
  });
});

describe('the OpenAPI document', () => {
  function faults({ content }: { content: Record<string, { schema: object }> }, components: object, value: unknown) {
    const validate = addFormats(new Ajv({ strict: false })).compile({
      ...content['application/json']?.schema,
      components,
    });
    return validate(value) ? [] : validate.errors;
  }

  it('is valid, with schemas that compile and operation ids that differ', async () => {
    for (const site of [plain, full]) {
      const document = await site.json('/openapi.json');
      expect(await new Validator().validate(document)).toEqual({ valid: true });
      const ids: string[] = [];
      const ajv = addFormats(new Ajv({ strict: false }));
      JSON.stringify(document, (key, value) => {
        if (key === 'operationId') ids.push(value);
        if (key === 'schema') ajv.compile({ ...value, components: document.components });
        return value;
      });
      expect(new Set(ids).size).toBe(ids.length);
    }
  });

  it.each([
    [200, '/api/v1/search?query=sencha'],
    [400, '/api/v1/search?query=tea&limit=99'],
    [200, '/api/v1/fetch?id=/guides/history'],
    [404, '/api/v1/fetch?id=/guides/secret'],
    [200, '/api/v1/browse?path=/guides'],
    [200, '/api/website/v1/documents?limit=2'],
    [200, '/api/website/v1/documents?path=/guides/green'],
    [200, '/api/mcp'],
    [200, '/api/mcp', { tool: 'getCourseModules', slug: 'basics' }],
    [404, '/api/mcp', { tool: 'getCourseModules', slug: 'none' }],
    [200, '/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/list' }],
    [200, '/api/oauth/register', { client_name: 'tests' }, 201],
  ] as [number, string, object?, number?][])(
    'describes the real %i of %s %j',
    async (usual, target, body, status = usual) => {
      const { paths, components } = await full.json('/openapi.json');
      const operation = paths[target.replace(/\?.*/, '')][body ? 'post' : 'get'];
      const response = await full.fetch(
        target,
        body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) },
      );
      expect(response.status).toBe(status);
      if (body) expect(faults(operation.requestBody, components, body)).toEqual([]);
      expect(faults(operation.responses[status], components, await response.json())).toEqual([]);
      expect(faults(operation.responses[status], components, 'not an object')).not.toEqual([]);
    },
  );

  it('describes the real replies of the forms', async () => {
    const webhook = await startWebhook();
    const site = await startSite({
      files: FORM_FILES,
      config: { auth: {}, forms: { checklists: CHECKLISTS, report: { webhook: webhook.url }, limit: '6/1m' } },
      env: { SITEWELL_FORMS_SECRET: WEBHOOK_SECRET },
    });
    const { paths, components } = await site.json('/openapi.json');
    async function described(path: string, status: number, sent: Promise<Response>) {
      const response = await sent;
      const { responses } = paths[path].post ?? paths[path].get;
      const promised = responses[status === 401 ? 'default' : status];
      const type = response.headers.get('content-type') ?? '';
      expect([response.status, Object.keys(promised.content)], path).toEqual([status, expect.arrayContaining([type])]);
      if (type !== 'application/json') return undefined;
      const value = await response.json();
      expect(faults(promised, components, value), path).toEqual([]);
      expect(faults(promised, components, {})).not.toEqual([]);
      return value;
    }

    const { signUp, request } = formsOf(site.url);
    const key = crypto.randomUUID();
    const [checklist, report] = ['/api/resources/checklists/{key}', '/api/website/report'];
    const { downloadUrl } = await described(checklist, 200, signUp({}, { key }));
    const { reportId, statusUrl } = await described(report, 202, request({}, { key }));
    await described(checklist, 200, signUp({}, { headers: { accept: '*/*' } }));
    await described(checklist, 404, signUp({ resourceSlug: 'none' }));
    for (let count = 0; count < 2; count++) await described(report, 202, request({}, { key }));
    for (const [path, submit] of [
      [checklist, signUp],
      [report, request],
    ] as const) {
      await described(path, 400, submit({ email: '', domain: '' }));
      await described(path, 403, submit({}, { headers: { origin: 'https://other.example' } }));
      await described(path, 409, submit({ name: 'Other', leadLastName: 'Other' }, { key }));
      await described(path, 413, submit({ padding: 'x'.repeat(16_384) }));
      await described(path, 429, submit());
    }
    await described('/api/resources/downloads/{token}', 200, fetch(downloadUrl));
    await described('/api/resources/downloads/{token}', 403, fetch(`${downloadUrl}0`));
    const status = `${report}/{reportId}`;
    await described(status, 200, fetch(statusUrl));
    await described(status, 401, fetch(statusUrl, { headers: { authorization: 'Bearer none' } }));
    await described(status, 404, site.fetch(`${report}/${key}`));
    const settle = (outcome: object) => callBack(`${statusUrl}/callback`, { reportId, ...outcome });
    await described(`${status}/callback`, 200, settle({ status: 'ready', reportUrl: 'https://example.com/ü report' }));
    await described(`${status}/callback`, 409, settle({ status: 'failed' }));
  });
});
