import { beforeAll, describe, expect, it } from 'vitest';
import { TEA_FILES } from './support/discovery-fixture.js';
import { startSite } from './support/site.js';

let plain: Awaited<ReturnType<typeof startSite>>;
beforeAll(async () => {
  plain = await startSite({ files: TEA_FILES });
});

describe('the connect page', () => {
  it.each([
    ['', {}, 'Connect your AI assistant to Tea House'],
    ['?lang=pt', {}, 'Conecte seu assistente de IA a Tea House'],
    ['?lang=sk', {}, 'Pripojte svojho AI asistenta k webu Tea House'],
    ['', { 'accept-language': 'fr, de-AT;q=0.8, en;q=0.5' }, 'Verbinden Sie Ihren KI-Assistenten mit Tea House'],
    ['?lang=xx', { 'accept-language': 'sk' }, 'Connect your AI assistant to Tea House'],
  ])('speaks the language of "%s" and %j', async (query, headers, title) => {
    expect(await plain.text(`/connect${query}`, { headers })).toContain(`<h1>${title}</h1>`);
    const markdown = await plain.text(`/connect.md${query}`, { headers });
    expect(markdown).toContain(`# ${title}\n`);
    expect(await plain.text(`/connect${query}`, { headers: { ...headers, accept: 'text/markdown' } })).toBe(markdown);
  });

  it('moves to the path that the owner sets, with steps for every endpoint', async () => {
    const site = await startSite({
      files: TEA_FILES,
      config: { connect: { path: '/conectar-ia' }, profiles: { site: {}, website: {} } },
    });
    expect((await site.fetch('/connect')).status).toBe(404);
    const text = await site.text('/conectar-ia.md');
    expect(text).toContain(`claude mcp add --transport http tea-house ${site.url}/mcp\n`);
    expect(text).toContain(`codex mcp add tea-house-website --url ${site.url}/mcp/website\n`);
    const cursor = new URL(/\((cursor:[^)]+)\)/.exec(text)?.[1] ?? '');
    expect(JSON.parse(atob(cursor.searchParams.get('config') ?? ''))).toEqual({ url: `${site.url}/mcp` });
  });
});
