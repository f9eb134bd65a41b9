import fc from 'fast-check';
import { unzipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import { type DefaultTreeAdapterMap, parse as parseHtml } from 'parse5';
import sax from 'sax';
import { beforeAll, expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { oneLine } from '../src/core/text.js';
import { link, linkItem, plain } from '../src/surfaces/discovery/prose.js';
import { markdownFile } from './support/discovery-fixture.js';
import { startSite } from './support/site.js';

const HOSTILE = `</script><u>a</u> ](//x.test) &amp; "q" 'r' */ \`\`\`\n# b`;
const SHOWN = oneLine(HOSTILE);
const markdown = new MarkdownIt({ html: true });

let site: Awaited<ReturnType<typeof startSite>>;
beforeAll(async () => {
  const page = markdownFile({ title: HOSTILE, description: HOSTILE }, 'Words.');
  site = await startSite({
    files: { 'index.md': page, 'a/index.md': page, "a/b & 'c' (d).md": page },
    config: {
      title: HOSTILE,
      description: HOSTILE,
      license: { name: HOSTILE, url: 'https://example.com/a)b' },
      attribution: { owner: HOSTILE, credential: HOSTILE, terms: HOSTILE },
      organization: { name: HOSTILE, channels: [{ type: 'email', value: HOSTILE }] },
      publications: [{ title: HOSTILE, doi: '10.5555/<a>' }],
      agents: { facts: [HOSTILE], doNotClaim: [HOSTILE], questions: [HOSTILE, HOSTILE] },
    },
  });
});

function* nodesOf(node: DefaultTreeAdapterMap['node']): Generator<DefaultTreeAdapterMap['node']> {
  yield node;
  if ('childNodes' in node) for (const child of node.childNodes) yield* nodesOf(child);
}

function expectOnlyText(html: string) {
  const nodes = [...nodesOf(parseHtml(html))];
  const hrefs = nodes.flatMap((node) => ('attrs' in node ? node.attrs.filter(({ name }) => name === 'href') : []));
  expect(nodes.filter(({ nodeName }) => nodeName === 'u')).toEqual([]);
  expect(nodes.filter(({ nodeName }) => nodeName === 'h1')).toHaveLength(1);
  expect(hrefs.filter(({ value }) => value.includes('x.test'))).toEqual([]);
  expect(nodes.map((node) => ('value' in node ? node.value : '')).join('')).toContain(SHOWN);
}

it.each(['/llms.txt', '/a/llms.txt', '/sitemap.md', '/agents.md', '/connect.md', '/skill.md'])(
  'keeps titles as text in %s',
  async (path) => {
    expectOnlyText(markdown.render((await site.text(path)).replace(/^---\n.*?\n---\n/s, '')));
  },
);

it.each(['/', '/a', '/connect', '/missing'])('keeps titles as text in the HTML of %s', async (path) => {
  expectOnlyText(await site.text(path));
});

it('keeps titles as text in llms-full.txt', async () => {
  expectOnlyText(markdown.render((await site.text('/llms-full.txt')).split('\n---\n')[0] ?? ''));
});

it('gives llms.txt lines that a one-line pattern reads', async () => {
  const urls = Array.from((await site.text('/llms.txt')).matchAll(/^- \[[^\]]+\]\(([^)]+)\)/gm), ([, url = '']) => url);
  expect(await Promise.all(urls.map(async (url) => (await fetch(url)).status))).toEqual([200, 200, 200]);
});

it('keeps them as values in XML, JSON, YAML and scripts', async () => {
  const texts: string[] = [];
  const xml = Object.assign(sax.parser(true), { ontext: (text: string) => texts.push(text) });
  xml.write(await site.text('/sitemap.xml')).close();
  expect(texts).toContain(`${site.url}/a/b%20&%20'c'%20%28d%29`);

  expect((await site.json('/feed.json')).items[0]).toMatchObject({ title: SHOWN, summary: SHOWN });
  expect(JSON.parse((await site.text('/feeds/public-pages.jsonl')).split('\n')[0] ?? '').name).toBe(SHOWN);
  expect((await site.json('/server-card')).title).toBe(SHOWN);
  expect(parseYaml((await site.text('/skill.md')).split('---\n')[1] ?? '').description).toContain(SHOWN);

  const kit = unzipSync(new Uint8Array(await (await site.fetch('/agents/kit.zip')).arrayBuffer()));
  expect(Object.keys(kit).filter((name) => !/^[\w./-]+$/.test(name))).toEqual([]);
  const { createClient } = await import(
    `data:text/javascript;base64,${Buffer.from(kit['client.mjs'] ?? []).toString('base64')}`
  );
  expect((await createClient().read('/a')).title).toBe(SHOWN);

  const tools: { description: string }[] = [];
  new Function('document', await site.text('/webmcp.js'))({ modelContext: { registerTool: tools.push.bind(tools) } });
  expect(tools[0]?.description).toContain(SHOWN);
});

it('writes any text as text, wherever in a line it stands', () => {
  const pieces = fc.constantFrom(...'\\`*_[]()<>&#!-+=~|.:" \n1a', '&amp;', '1. ', '---', '<b>', '~~~');
  const texts = fc
    .array(pieces, { maxLength: 10 })
    .map((parts) => parts.join(''))
    .filter((text) => oneLine(text) !== '');
  fc.assert(
    fc.property(texts, (text) => {
      const shown = markdown.utils.escapeHtml(oneLine(text));
      expect(markdown.render(`# ${plain(text)}`)).toBe(`<h1>${shown}</h1>\n`);
      expect(markdown.render(`> ${plain(text)}`)).toBe(`<blockquote>\n<p>${shown}</p>\n</blockquote>\n`);
      expect(markdown.render(linkItem(text, 'https://a.test/', text))).toBe(
        `<ul>\n<li><a href="https://a.test/">${shown}</a>: ${shown}</li>\n</ul>\n`,
      );
      expect(markdown.renderInline(link('a', `https://a.test/${text}`))).toMatch(/^<a href="[^"]+">a<\/a>$/);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
});
