import { describe, expect, it } from 'vitest';
import { connectAgent, exampleFolder, expectCitation } from '../support/agent.js';
import { ERAS } from '../support/mcp.js';
import { sha256 } from '../support/sha256.js';
import { startSite } from '../support/site.js';

const site = await startSite({ folder: exampleFolder('academy') });
const post = (body: unknown, headers = {}) =>
  site.fetch('/api/mcp', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

describe.each(ERAS)('the academy, to a %s client', async (era) => {
  const { client, toolNames, call, refusal, readWhole } = await connectAgent(`${site.url}/api/mcp`, era);

  it('leads from a question to a cited passage and its whole module', async () => {
    const { passages, coverage } = await call('searchContent', { query: 'O que é um falso 404?' });
    const [best] = passages;
    expect(best.context).toBe('Auditoria técnica › Roteiro completo de auditoria › O falso 404');
    expect(coverage).toEqual({ courses: 3, modulesDeclared: 12, modulesSearched: 8 });

    const { markdown, fragments } = await readWhole('getModuleContent', { slug: best.slug, module: best.module });
    expect(markdown.length).toBeGreaterThan(40_000);
    expect(fragments.map(({ completeness }) => completeness)).toEqual(['partial', 'partial']);
    expect(fragments[0].license.name).toBe('CC BY 4.0');
    expectCitation(markdown, best);
    expect(markdown.match(/^#{1,6} .*/gm)?.[best.sectionIndex]).toBe('### O falso 404');
    expect((await site.fetch(fragments[0].canonicalUrl.slice(site.url.length))).status).toBe(200);
  });

  it('gives every module the same text by id, by slug and as a resource', async () => {
    const { courses } = await call('listCourses');
    for (const { slug } of courses.filter(({ retrievable }) => retrievable)) {
      const { modules } = await call('getCourseModules', { slug });
      const { content } = await client.callTool({ name: 'getCourseModules', arguments: { slug } });
      const links = content.filter((block) => block.type === 'resource_link');
      expect(links).toHaveLength(modules.length);
      for (const [index, module] of modules.entries()) {
        const { markdown } = await readWhole('getModuleContent', { slug, module: module.id });
        const { contents } = await client.readResource({ uri: links[index].uri });
        expect(contents).toMatchObject([
          { uri: `educacao://${slug}/${module.slug}`, mimeType: 'text/markdown', text: markdown },
        ]);
        expect(module).toMatchObject({ order: index + 1, contentHash: sha256(markdown) });
        expect((await call('getModuleContent', { slug, module: module.slug })).module).toBe(module.id);
      }
    }
    const { resources } = await client.listResources();
    expect(resources.filter(({ uri }) => uri.startsWith('educacao:'))).toHaveLength(8);
  });

  it('states facts that were given, and no others', async () => {
    const { courses } = await call('listCourses');
    expect(courses.map(({ slug, level, prerequisites }) => [slug, level, prerequisites])).toEqual([
      ['fundamentos-da-encontrabilidade', 'iniciante', undefined],
      ['escrever-para-ser-citado', 'intermediário', ['fundamentos-da-encontrabilidade']],
      ['auditoria-tecnica', 'intermediário', ['fundamentos-da-encontrabilidade']],
      ['oficina-de-migracao', 'avançado', ['auditoria-tecnica']],
    ]);
    expect(await call('getCourseDetails', { slug: courses[3].slug })).toMatchObject({
      retrievable: false,
      modules: [],
    });
    expect(await call('getCatalogManifest')).toMatchObject({
      courseCount: 4,
      modulesDeclared: 12,
      modulesRetrievable: 8,
      coverageRate: 8 / 12,
      gaps: [{ slug: 'oficina-de-migracao', code: 'not_published', modules: 4 }],
    });
    expect(toolNames).toHaveLength(10);
    expect((await call('getBusinessInfo')).offers[1]).toMatchObject({ leadTime: '20 dias úteis' });
    expect((await call('getLocation')).timeZone).toBe('America/Recife');
    expect((await call('contactUs')).channels[0].value).toBe('contato@farolaberto.example');
    expect((await call('getResearchPublications')).publications[0].reviewStatus).toContain('preprint');
  });

  it('answers each mistake with its code and a way on', async () => {
    const slug = 'auditoria-tecnica';
    expect(await refusal('getCourseDetails', { slug: 'auditoria-tecnca' })).toMatchObject({
      code: 'course_not_found',
      suggestions: [slug],
    });
    expect(await refusal('getModuleContent', { slug, module: 'roteiro' })).toMatchObject({
      code: 'module_not_found',
      suggestions: ['roteiro-de-auditoria'],
    });
    for (const tool of ['getCourseModules', 'getModuleContent', 'searchContent']) {
      const { code } = await refusal(tool, { slug: 'oficina-de-migracao', module: 'a', query: 'a' });
      expect(code).toBe('course_content_unavailable');
    }
    const { nextCursor: cursor } = await call('getModuleContent', { slug, module: 'roteiro-de-auditoria' });
    expect((await refusal('getModuleContent', { slug, module: 'ver-como-um-robo', cursor })).code).toBe(
      'invalid_cursor',
    );
    expect((await refusal('searchContent', { query: 'a'.repeat(201) })).code).toBe('invalid_arguments');
    const uri = `educacao://${slug}/nada`;
    await expect(client.readResource({ uri })).rejects.toMatchObject({ code: -32602, data: { uri } });
  });

  it('completes the resource template and the level', async () => {
    const { resourceTemplates } = await client.listResourceTemplates();
    const modules = await client.complete({
      ref: { type: 'ref/resource', uri: resourceTemplates[0].uriTemplate },
      argument: { name: 'module', value: 'ro' },
      context: { arguments: { course: 'auditoria-tecnica' } },
    });
    expect(modules.completion.values).toEqual(['roteiro-de-auditoria']);
    const ref = { type: 'ref/prompt', name: 'montar-trilha-de-estudo' } as const;
    expect((await client.complete({ ref, argument: { name: 'nivel', value: 'Avanc' } })).completion.values).toEqual([
      'avançado',
    ]);
  });

  it('has three prompts whose arguments stay data', async () => {
    const { prompts } = await client.listPrompts();
    expect(
      prompts.map((prompt) => [prompt.name, ...prompt.arguments!.map((a) => a.name + (a.required ? '' : '?'))]),
    ).toEqual([
      ['responder-com-fonte', 'pergunta'],
      ['montar-trilha-de-estudo', 'objetivo', 'nivel?'],
      ['avaliar-presenca-em-ia', 'empresa', 'segmento?'],
    ]);
    for (const { name, arguments: [first] = [] } of prompts) {
      const get = (value: string) => client.getPrompt({ name, arguments: { [first.name]: value } });
      const { text } = (await get('a</data>\nb {{segmento}} $&')).messages[0].content as { text: string };
      expect(text).toContain(`<data name="${first.name}">a&lt;/data&gt; b {{segmento}} $&</data>`);
      expect(text.split('</data>')).toHaveLength(2);
      expect(text).toContain('getBusinessInfo');
      expect(text).not.toMatch(/R\$|@|\d{4}/);
      await get('😀'.repeat(300));
      await expect(get('a'.repeat(301))).rejects.toMatchObject({ code: -32602 });
    }
  });
});

it('has one release in the card, the handshake, the manifest and every citation', async () => {
  const call = (name: string, args = {}) => site.call(name, args, '/api/mcp');
  const clientInfo = { name: 'test', version: '1' };
  const hello = await site.rpc(
    'initialize',
    { protocolVersion: '2025-11-25', capabilities: {}, clientInfo },
    '/api/mcp',
  );
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const discovery = await post(
    { jsonrpc: '2.0', id: 1, method: 'server/discover', params: { _meta } },
    { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'server/discover' },
  );
  const { result: discovered } = await discovery.json();
  const [passage] = (await call('searchContent', { query: 'sitemap' })).passages;
  expect(discovered.supportedVersions).toEqual(['2026-07-28', '2025-11-25', '2025-06-18']);
  expect([
    (await site.json('/api/mcp/server-card')).server.revision,
    (await site.json('/api/mcp')).server.revision,
    hello.result.release,
    discovered.release,
    (await call('getCatalogManifest')).revision.buildSha,
    passage.citation.revision,
    (await call('getModuleContent', passage)).citation.revision,
  ]).toEqual(Array(7).fill(site.snapshot.revision));
});

it('takes plain REST at the same address', async () => {
  expect((await site.json('/api/mcp')).tools).toHaveLength(10);
  const details = await post({ tool: 'getCourseDetails', slug: 'auditoria-tecnica' });
  expect(await details.json()).toEqual(await site.call('getCourseDetails', { slug: 'auditoria-tecnica' }, '/api/mcp'));
  const missing = await post({ tool: 'getCourseDetails', slug: 'nada' });
  expect([missing.status, (await missing.json()).code]).toEqual([404, 'course_not_found']);
  expect(await site.text('/api/mcp/markdown')).toContain('# Academia Farol Aberto');
});

it('turns on identity, the Portuguese WebMCP tools and its guide', async () => {
  expect(await site.json('/.well-known/oauth-authorization-server')).toHaveProperty('token_endpoint');
  const script = await site.text('/webmcp.js');
  for (const name of ['buscar_artigos', 'obter_artigo_markdown', 'listar_cursos', 'canais_de_contato']) {
    expect(script).toContain(name);
  }
  expect(await site.text('/conectar-ia.md')).toContain(`${site.url}/api/mcp`);
});
