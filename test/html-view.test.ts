import { beforeAll, expect, it } from 'vitest';
import type { Page } from '../src/core/page.js';
import { documentHtml } from '../src/surfaces/html/document.js';
import { TEA_FILES } from './support/discovery-fixture.js';
import { startSite } from './support/site.js';

const RICH = `# Rich 🍵

🍵🍵 A claim.[^1]

## Set up {#own-id}

> ## Quoted

\`\`\`sh
## Not a heading
\`\`\`

## Příliš žluťoučký

## Again

## Again

[^1]: Source.
`;

let site: Awaited<ReturnType<typeof startSite>>;
beforeAll(async () => {
  const notes = Object.fromEntries(
    Array.from({ length: 201 }, (_, index) => [`notes/n${index}.md`, `# Note ${index}`]),
  );
  site = await startSite({
    files: { ...TEA_FILES, ...notes, 'rich.md': RICH },
    config: { siteUrl: 'https://example.com' },
  });
});

it('gives each heading the anchor that citations carry', async () => {
  const shown = Array.from((await site.text('/rich')).matchAll(/<h\d id="([^"]+)">([^<]+)/g), ([, anchor, text]) => ({
    anchor,
    text,
  }));
  expect(site.snapshot.page('/rich')?.headings.slice(1)).toMatchObject(shown);
  expect(shown.map(({ anchor }) => anchor)).toEqual(
    expect.arrayContaining(['own-id', 'příliš-žluťoučký', 'again', 'again-1']),
  );
});

it('shows footnotes and line breaks in cells, and runs nothing from the document', async () => {
  const markdown =
    '# T\n\nA[^1] <script>a</script> [b](javascript:c)\n\n| a |\n|---|\n| one<br>two |\n\n[^1]: Source.\n';
  const main = await documentHtml({ markdown, length: markdown.length, headings: [] } as unknown as Page);
  expect(main).toMatch(/<a href="#note:1">.*id="note:1".*Source\./s);
  expect(main).toMatch(/<td>one<br>\s*two<\/td>/);
  expect(main).not.toMatch(/<script|href="javascript:/);
});

it('shows a very long page unparsed, whole and with its anchors', async () => {
  const long = await startSite({
    files: { 'long.md': `# Long\n\n${'Tea 🍵 `<b>` words.\n\n'.repeat(30_000)}## End\n\nLast words.` },
  });
  const html = await long.text('/long');
  expect(html.match(/Tea 🍵 `&lt;b&gt;` words/g)).toHaveLength(30_000);
  expect(html).toContain('<h2 id="end">End</h2>\n<pre class="source">Last words.</pre>');
});

it('names the canonical URL, and keeps the reader on this server', async () => {
  const html = await site.text('/de/guides/green');
  expect(html).toContain('<html lang="de">');
  expect(html).toContain('<link rel="canonical" href="https://example.com/de/guides/green">');
  expect(html).toContain('<a href="/guides/green" lang="en" hreflang="en">English</a>');
  expect(html).toContain('<a href="/connect?lang=de">KI-Assistenten verbinden</a>');
});

it('lists a folder that has no page, and continues a long one in its map', async () => {
  expect(await site.text('/guides')).toMatch(/<h1>Guides<\/h1>.*<a href="\/guides\/black">Black tea<\/a>/s);
  expect(await site.text('/notes')).toContain('<a href="/notes/sitemap.md">All pages</a>');
  expect((await site.text('/notes/sitemap.md')).match(/^- /gm)).toHaveLength(201);
});

it('shows a draft exactly as it shows a page that never existed', async () => {
  expect(await site.text('/guides/secret')).toBe(await site.text('/guides/never'));
});
