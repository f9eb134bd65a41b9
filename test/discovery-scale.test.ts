import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdownPath } from '../src/core/paths.js';
import { ORIGIN, syntheticDiscovery } from './support/synthetic-site.js';

type Synthetic = ReturnType<typeof syntheticDiscovery>;

const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

/** Follows an index down to its pages, as an agent would. */
async function walk(site: Synthetic, url: string, depth = 1): Promise<{ pages: string[]; depth: number }> {
  const text = await site.text(url);
  expect(text.length).toBeLessThan(50_000);
  const found = { pages: [] as string[], depth };
  for (const [, link = '', note] of text.matchAll(/^- \[[^\]]*\]\(([^)]+)\)(: an index of)?/gm)) {
    const below = note ? await walk(site, link, depth + 1) : { pages: [link], depth };
    found.pages.push(...below.pages);
    found.depth = Math.max(found.depth, below.depth);
  }
  return found;
}

const markdownUrls = ({ pages }: Synthetic) => pages.map(({ path }) => ORIGIN + markdownPath(path)).sort();

it('lists every page of any tree exactly once, in files under 50,000 characters', async () => {
  const folder = fc.record({
    segments: fc.array(fc.constantFrom('a', 'agents', 'de', 'v1.2', '文档'.repeat(20)), { maxLength: 3 }),
    pages: fc.integer({ min: 1, max: 400 }),
    hasOwnPage: fc.boolean(),
    language: fc.constantFrom('en', 'pt-BR', 'es-419'),
    title: fc.constantFrom('Short', '[*]'.repeat(200)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(folder, { minLength: 1, maxLength: 5 }), async (folders) => {
      const pages = folders.flatMap(({ segments, pages, hasOwnPage, language, title }, at) =>
        [...(hasOwnPage ? [segments] : []), ...many(pages, (index) => [...segments, `p${at}-${index}`])].map(
          (parts) => ({
            path: `/${parts.join('/')}`,
            language,
            title,
          }),
        ),
      );
      const site = syntheticDiscovery([...new Map(pages.map((page) => [page.path, page])).values()]);
      expect((await walk(site, '/llms.txt')).pages.sort()).toEqual(markdownUrls(site));
      expect((await walk(site, '/sitemap.md')).pages.sort()).toEqual(site.pages.map(({ url }) => url).sort());
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 15) },
  );
});

const flat = syntheticDiscovery(many(50_001, (index) => ({ path: `/p${index}` })));

it('reaches any of 50,001 pages in one folder through three files', async () => {
  const { pages, depth } = await walk(flat, '/llms.txt');
  expect(new Set(pages).size).toBe(50_001);
  expect(depth).toBe(3);
});

it('splits a sitemap of more than 50,000 URLs under an index', async () => {
  const locations = (xml: string) => Array.from(xml.matchAll(/<loc>(.*?)<\/loc>/g), ([, url = '']) => url);
  const index = await flat.text('/sitemap.xml');
  expect(index).toContain('<sitemapindex');
  const parts = await Promise.all(locations(index).map(async (url) => locations(await flat.text(url))));
  expect(parts.map(({ length }) => length)).toEqual([50_000, 1]);
  expect(new Set(parts.flat()).size).toBe(50_001);
});

it('pages the feed and a section index without losing or repeating a page', async () => {
  const site = syntheticDiscovery(many(2300, (index) => ({ path: `/s${Math.floor(index / 700)}/p${index}` })));
  async function follow(start: string, next: string) {
    const parts = [];
    for (let url = start; url; url = parts.at(-1)[next]) parts.push(JSON.parse(await site.text(url)));
    return parts;
  }
  const urls = site.pages.map(({ url }) => url);
  const [feed, index] = [await follow('/feed.json', 'next_url'), await follow('/index.json', 'nextUrl')];
  expect(feed.flatMap(({ items }) => items).map(({ url }) => url)).toEqual(urls);
  expect(index.flatMap(({ pages }) => pages).map(({ url }) => url)).toEqual(urls);
  expect(index.flatMap(({ sections }) => sections).map(({ path }) => path)).toEqual(['/s0', '/s1', '/s2', '/s3']);
  for (const path of [
    '/feed-6.json',
    '/index-4.json',
    '/llms.1-5.txt',
    '/llms.de.txt',
    '/s0/p0/llms.txt',
    '/sitemap-pages-1.xml',
  ]) {
    await expect(site.text(path)).rejects.toThrow('not served');
  }
});

it('drops tracking parameters from the feed and keeps the others', async () => {
  const site = syntheticDiscovery([
    { path: '/a', url: `${ORIGIN}/a?utm_source=x&id=a%20b&gclid=1&fbclid=2&msclkid=3` },
  ]);
  expect(JSON.parse(await site.text('/feed.json')).items[0].url).toBe(`${ORIGIN}/a?id=a%20b`);
});
