import type { Browser, Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { startChromium, visit, WEBMCP_FLAG } from '../support/chromium.js';
import { markdownFile, TEA_FILES } from '../support/discovery-fixture.js';
import { startSite } from '../support/site.js';

type Site = Awaited<ReturnType<typeof startSite>>;

const MARKUP = '<img src=x onerror=alert(1)> oolong';

let withApi: Browser;
let withoutApi: Browser;
let academy: Site;
let tea: Site;
beforeAll(async () => {
  [withApi, withoutApi] = await Promise.all([
    startChromium([WEBMCP_FLAG]),
    startChromium(['--disable-features=WebMCP']),
  ]);
  academy = await startSite({ folder: 'examples/academy' });
  tea = await startSite({ files: { ...TEA_FILES, 'odd.md': markdownFile({ title: MARKUP }, `\`${MARKUP}\``) } });
});

// biome-ignore lint/suspicious/noExplicitAny: the API is a draft, with no published types
type Draft = any;

function toolNames(page: Page): Promise<string[]> {
  return page.evaluate(async () =>
    (await (document as Draft).modelContext.getTools()).map(({ name }: Draft) => name).sort(),
  );
}

/** Calls a tool through the browser, as its agent would. */
async function execute(page: Page, name: string, input: object) {
  const result = await page.evaluate(
    async ([name, input]) => {
      const context = (document as Draft).modelContext;
      const tool = (await context.getTools()).find((one: Draft) => one.name === name);
      return context.executeTool(tool, input);
    },
    [name, input] as const,
  );
  return JSON.parse(result);
}

describe('WebMCP', () => {
  it("registers and runs the four tools under the owner's names", async () => {
    const { page, errors } = await visit(withApi, `${academy.url}/artigos`);
    await expect
      .poll(() => toolNames(page))
      .toEqual(['buscar_artigos', 'canais_de_contato', 'listar_cursos', 'obter_artigo_markdown']);

    const { results } = await execute(page, 'buscar_artigos', { consulta: 'preciso de um llms.txt', limite: 2 });
    expect(results).toMatchObject([{ slug: '/artigos/preciso-de-llms-txt' }, {}]);
    const article = await execute(page, 'obter_artigo_markdown', { slug: results[0].slug });
    expect(article.text).toBe(academy.snapshot.page(results[0].slug)?.markdown);
    expect((await execute(page, 'buscar_artigos', { consulta: 'página site', limite: 25 })).results).toHaveLength(10);

    const { courses } = await academy.call('listCourses', {}, '/api/mcp');
    const { track } = courses[0];
    const inTrack = courses.filter((course: Draft) => course.track === track);
    expect(inTrack.length).toBeLessThan(courses.length);
    expect((await execute(page, 'listar_cursos', { trilha: track.toUpperCase() })).courses).toEqual(inTrack);
    expect((await execute(page, 'listar_cursos', {})).courses).toEqual(courses);
    expect(await execute(page, 'canais_de_contato', {})).toEqual(await academy.call('contactUs', {}, '/api/mcp'));
    expect(errors).toEqual([]);

    expect(await execute(page, 'obter_artigo_markdown', { slug: 'preciso-de-llms-txt' })).toEqual(article);
    expect(await execute(page, 'obter_artigo_markdown', { slug: 'preciso' })).toMatchObject({ code: 'not_found' });
    expect(await execute(page, 'buscar_artigos', {})).toMatchObject({ error: 'consulta is required.' });
  });

  it('reaches built HTML through injectHead, under any name of the host', async () => {
    const files = {
      'index.html':
        '<html><head><title>Shop</title></head><body><main><h1>Shop</h1><p>We sell kettles.</p></main></body></html>',
      'favicon.ico': '',
    };
    const site = await startSite({ files, config: { injectHead: true } });
    const { page, errors } = await visit(withApi, site.url.replace('127.0.0.1', 'localhost'));
    await expect.poll(() => toolNames(page)).toEqual(['read_article', 'search_articles']);
    expect((await execute(page, 'search_articles', { query: 'kettles' })).results).toMatchObject([{ id: '/' }]);
    expect(errors).toEqual([]);
  });

  it('does nothing without the API', async () => {
    const { page, errors, requests } = await visit(withoutApi, `${academy.url}/artigos`);
    expect(await page.evaluate(() => 'modelContext' in document || 'modelContext' in navigator)).toBe(false);
    expect([errors, requests]).toEqual([[], [`${academy.url}/artigos`, `${academy.url}/webmcp.js`]]);
  });
});

describe('the connect page', () => {
  it('copies, searches and reads, with no request to anyone else', async () => {
    const { page, errors, requests } = await visit(withoutApi, `${tea.url}/connect`, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByText('Claude Code', { exact: true }).click();
    await page.locator('details[open]').getByRole('button', { name: 'Copy' }).first().click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `claude mcp add --transport http tea-house ${tea.url}/mcp`,
    );

    await page.getByLabel('Question or keywords').fill('guild harvest');
    const reply = await tea.text('/api/v1/search?query=guild+harvest');
    await page.getByText(`Results: 1. About ${Math.ceil([...reply].length / 4)} tokens in all.`).waitFor();
    await page.getByRole('button', { name: 'Read the page' }).click();
    await page.getByRole('button', { name: 'Read on' }).waitFor();
    expect(await page.locator('#trial li pre').textContent()).toMatch(/^# History\n/);

    await page.getByLabel('Question or keywords').fill('oolong');
    await page.getByRole('link', { name: MARKUP }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
    expect([errors, requests.filter((url) => !url.startsWith(tea.url))]).toEqual([[], []]);
  });

  it('searches without JavaScript', async () => {
    const { page } = await visit(withoutApi, `${tea.url}/connect`, { javaScriptEnabled: false });
    expect(await page.getByRole('button').allTextContents()).toEqual(['Search']);
    await page.getByLabel('Question or keywords').fill('Assam');
    await page.getByRole('button').click();
    await page.getByText('four minutes').waitFor();
  });

  it.each(['/conectar-ia', '/conectar-ia?lang=de', '/cursos/03-auditoria-tecnica/02-roteiro-de-auditoria'])(
    'fits a phone at %s',
    async (path) => {
      const { page } = await visit(withoutApi, academy.url + path, { viewport: { width: 320, height: 640 } });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    },
  );
});
