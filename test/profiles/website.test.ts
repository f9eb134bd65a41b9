import { describe, expect, it } from 'vitest';
import { connectAgent, exampleFolder, expectCitation } from '../support/agent.js';
import { ERAS } from '../support/mcp.js';
import { startSite } from '../support/site.js';

const site = await startSite({ folder: exampleFolder('website') });

describe.each(ERAS)('the company site, to a %s client', async (era) => {
  const { client, toolNames, call, refusal, readWhole } = await connectAgent(`${site.url}/mcp/website`, era);

  it('leads from a question to a cited passage and its whole page', async () => {
    expect(toolNames).toEqual(['search_website', 'read_website_document']);
    const [best] = (await call('search_website', { query: 'What is the price of a site move?' })).documents;
    expect(best).toMatchObject({ path: '/pricing', text: expect.stringContaining('€5,800') });
    expectCitation((await readWhole('read_website_document', { path: best.path })).markdown, best);
  });

  it('pages through results in the order of the documents API', async () => {
    const paths = [];
    for (let cursor = 0; cursor !== null; ) {
      const { documents, nextCursor } = await call('search_website', {
        query: 'move',
        limit: 3,
        cursor: String(cursor),
      });
      paths.push(...documents.map(({ path }) => path));
      cursor = nextCursor;
    }
    expect(paths.length).toBeGreaterThan(3);
    expect(paths).toEqual((await site.json('/api/website/v1/documents?q=move')).documents.map(({ path }) => path));
  });

  it('has an index whose every path reads through the template', async () => {
    const { resources } = await client.listResources();
    const { resourceTemplates } = await client.listResourceTemplates();
    expect(resources.map(({ uri }) => uri)).toContain('tidewrack://website/index');
    expect(resourceTemplates[0].uriTemplate).toBe('tidewrack://website/document{?path}');
    const textAt = async (uri: string) => ((await client.readResource({ uri })).contents[0] as { text: string }).text;
    const { documents } = JSON.parse(await textAt('tidewrack://website/index'));
    expect(documents).toHaveLength(10);
    for (const { path, title } of documents) {
      expect(await textAt(`tidewrack://website/document?path=${encodeURIComponent(path)}`)).toContain(`# ${title}\n`);
    }
  });

  it('treats the draft, the noindex page and another site as pages that never were', async () => {
    for (const path of ['/articles/hosting-offer', '/thank-you', 'https://other.example/pricing']) {
      const refused = await refusal('read_website_document', { path });
      expect(refused.code).toBe('not_found');
      expect(JSON.stringify(refused)).not.toMatch(/hosting|thank/);
      await expect(client.readResource({ uri: `tidewrack://website/document?path=${path}` })).rejects.toThrow();
    }
    expect((await call('search_website', { query: 'Limpet kickoff questionnaire' })).documents).toEqual([]);
    expect((await refusal('read_website_document', { path: '/', cursor: '1.x' })).code).toBe('invalid_cursor');
    expect((await refusal('search_website', { query: 'a', limit: 0 })).code).toBe('invalid_arguments');
  });
});

it('refuses GET, and serves the forms that its pages link to', async () => {
  expect((await site.fetch('/mcp/website')).status).toBe(405);
  const home = await site.text('/index.md');
  for (const path of ['/forms/checklists/launch', '/forms/report']) {
    expect(home).toContain(site.url + path);
    expect(await site.text(path)).toContain('<form');
  }
});

it('shares 120 calls with the documents API', async () => {
  const small = await startSite({ files: { 'c++.md': '# C++\n\nText.' }, config: { profiles: { website: {} } } });
  for (let count = 0; count < 119; count++) await small.json('/api/website/v1/documents');
  const read = () => small.rpc('resources/read', { uri: 'site://website/document?path=/c++' }, '/mcp/website');
  expect((await read()).result.contents[0].text).toContain('# C++');
  expect((await read()).error.code).toBe(-32000);
});
