import { expect, it } from 'vitest';
import { convertFolder } from '../../../test/support/markdown.js';
import { assetPath, roleOf } from './layout.js';

const front = (fields: string, body = 'Text.') => `---\n${fields}\n---\n${body}`;
const named = (...files: string[]) => Object.fromEntries(files.map((file) => [file, 'This is the text of the page.']));
const languagesOf = (files: Record<string, string>) =>
  convertFolder(files).pages.map((page) => `${page.origin} ${page.language} ${page.translationKey}`);

it('gives a plain folder the paths of its files', () => {
  const { outcomes } = convertFolder({
    ...named(
      'README.md',
      'docs/Index.md',
      'v4.2.md',
      'chart.js.md',
      '01-a b.MD',
      '_part.md',
      '_drafts/a.md',
      '404.md',
      'errors/404.md',
      'api/__init__.md',
      'includes/x.md',
    ),
    'a/old.md': front('slug: new'),
    'a/up.md': front('slug: /../../top'),
    'a/b.md': front('permalink: /caf%C3%A9/'),
  });
  expect(outcomes).toEqual({
    'README.md': '/',
    'docs/Index.md': '/docs',
    'v4.2.md': '/v4.2',
    'chart.js.md': '/chart.js',
    '01-a b.MD': '/01-a b',
    '_part.md': 'partial',
    '_drafts/a.md': 'draft',
    '404.md': 'error-page',
    'errors/404.md': '/errors/404',
    'api/__init__.md': '/api/__init__',
    'includes/x.md': 'partial',
    'a/old.md': '/a/new',
    'a/up.md': '/top',
    'a/b.md': '/café/',
  });
});

it('reads languages from folders and names, and links translations', () => {
  expect(
    languagesOf({
      ...named('a.md', 'a.sk.md', 'pt_BR/a.md', 'translations/br/a.md', 'docs/de/b.md'),
      'it/a.md': 'Questo è il testo della pagina.',
    }),
  ).toEqual([
    'a.md undefined /a',
    'a.sk.md sk /a',
    'docs/de/b.md de /docs/b',
    'it/a.md it /a',
    'pt_BR/a.md pt-BR /a',
    'translations/br/a.md pt-BR /a',
  ]);
});

it('takes no department, topic or file type for a language', () => {
  const { pages } = convertFolder(
    named(
      'index.md',
      'it/index.md',
      'hr/index.md',
      'uk/tax.md',
      'go/a.md',
      'ml/a.md',
      'sdk/de/serde.md',
      'socket.io.md',
      'run.pl.md',
    ),
  );
  expect(pages.filter((page) => page.language)).toEqual([]);
  const german = 'Das ist die Seite, und die Hilfe ist da.';
  expect(languagesOf({ 'index.md': german, 'it/drucker.md': german })[1]).toBe('it/drucker.md undefined /it/drucker');
});

it('finds a project inside a repository, unless most pages lie outside it', () => {
  const project = { 'website/mkdocs.yml': 'site_name: A', ...named('README.md', 'website/docs/a.md') };
  expect(convertFolder(project).outcomes).toEqual({ 'website/docs/a.md': '/a/' });
  expect(convertFolder({ ...project, ...named('b.md', 'c.md') }).layout.generator).toBe('plain');
  expect(convertFolder({ 'config.yaml': 'port: [', 'docs.json': '[]', ...named('A.md') }).outcomes).toEqual({
    'A.md': '/A',
  });
});

it('ignores build output beside its sources, and keeps its layout when a page is added', () => {
  const files = { ...named('guide.md', 'de/guide.md'), 'dist/guide/index.html': '<p>Old' };
  const { layout } = convertFolder(files);
  expect(roleOf('dist/guide/index.html', layout)).toBe('ignored');
  expect(convertFolder({ ...files, ...named('de/more.md') }).layout).toEqual(layout);
});

it('stops at a config that it cannot read, since that may withhold pages', () => {
  expect(() => convertFolder({ 'mkdocs.yml': 'draft_docs: [', ...named('docs/a.md') })).toThrow(
    /mkdocs\.yml cannot be read/,
  );
});

it('follows Docusaurus', () => {
  const { outcomes, page, layout } = convertFolder({
    'docusaurus.config.ts': `import type { Config } from '@docusaurus/types'
      const base = '/kit/' // url: 'https://old.example'
      const config: Config = { title: 'Kit', url: 'https://kit.example', baseUrl: base, i18n: { defaultLocale: 'en' },
        presets: [['classic', { docs: { routeBasePath: '/', exclude: ['internal/**'], editUrl: ({ a }) => \`x/\${a}\` } } satisfies Options]],
        plugins: [['@docusaurus/plugin-content-docs', { id: 'api', path: 'api', routeBasePath: 'reference' }]],
        themeConfig: { docs: { sidebar: { hideable: true } }, navbar: { title: 'Other' } } }
      export default config`,
    'versions.json': '["2.0", "1.0"]',
    'sidebars.js': "module.exports = { main: ['guide/b', { type: 'category', items: ['guide/own'] }] }",
    ...named(
      'README.md',
      'docs/01-guide/02-b.md',
      'docs/cli/cli.md',
      'docs/internal/a.md',
      'api/x.md',
      'src/pages/about.md',
      'blog/2024-03-15-hello/index.md',
    ),
    ...named(
      'versioned_docs/version-2.0/a.md',
      'versioned_docs/version-1.0/a.md',
      'i18n/de/docusaurus-plugin-content-docs/version-2.0/a.md',
    ),
    'docs/01-guide/c.md': front('id: own'),
    'docs/01-guide/d.md': front('slug: /top'),
  });
  expect(outcomes).toEqual({
    'api/x.md': '/reference/x',
    'blog/2024-03-15-hello/index.md': '/blog/2024/03/15/hello',
    'docs/01-guide/02-b.md': '/next/guide/b',
    'docs/01-guide/c.md': '/next/guide/own',
    'docs/01-guide/d.md': '/next/top',
    'docs/cli/cli.md': '/next/cli/',
    'docs/internal/a.md': 'excluded',
    'i18n/de/docusaurus-plugin-content-docs/version-2.0/a.md': '/de/a',
    'src/pages/about.md': '/about',
    'versioned_docs/version-1.0/a.md': '/1.0/a',
    'versioned_docs/version-2.0/a.md': '/a',
  });
  expect(layout.site).toEqual({ title: 'Kit', url: 'https://kit.example/kit', language: 'en' });
  expect(page('i18n/de/docusaurus-plugin-content-docs/version-2.0/a.md')).toMatchObject({
    language: 'de',
    translationKey: '/a',
    version: { name: '2.0', current: true },
  });
  expect([page('docs/01-guide/02-b.md').order, page('docs/01-guide/c.md').order]).toEqual([1, 2]);
  expect([assetPath('static/img/a.png', layout), roleOf('build/index.html', layout)]).toEqual([
    '/img/a.png',
    'ignored',
  ]);
});

it('follows Starlight', () => {
  const { outcomes, page, layout } = convertFolder({
    'astro.config.mjs': `export default defineConfig({ site: 'https://kit.example', integrations: [starlight({ title: 'Kit',
      locales: { root: { lang: 'de' }, cn: { lang: 'zh-CN' } }, sidebar: [{ label: 'A', items: ['b', { slug: 'my-guide/v12' }] }] }), other({ title: 'No' })] })`,
    ...named('src/content/docs/My Guide/v1.2.md', 'src/content/docs/cn/index.mdx', 'src/content/docs/cn/404.md'),
    'src/content/docs/a.md': front('slug: x/y'),
  });
  expect(Object.values(outcomes)).toEqual(['/my-guide/v12/', '/x/y/', 'error-page', '/cn/']);
  expect(layout.site).toEqual({ title: 'Kit', url: 'https://kit.example', language: 'de' });
  expect([page('src/content/docs/cn/index.mdx').language, page('src/content/docs/My Guide/v1.2.md').order]).toEqual([
    'zh-CN',
    2,
  ]);
});

it('names headings as Hugo does', () => {
  expect(convertFolder({ '_index.md': '## समस्या\n\n## A & b\n\n## A & b' }).pages[0]?.text).toBe(
    '## समस्या {#समसय}\n\n## A & b {#a--b}\n\n## A & b {#a--b-1}',
  );
});

it('follows Hugo', () => {
  const { outcomes, page } = convertFolder({
    'hugo.toml':
      'baseURL = "https://kit.example"\n[permalinks]\nposts = "/:year/:slug/"\n[languages.en]\n[languages.it]\n[[cascade]]\ndraft = true\n[cascade.target]\npath = "/wip/**"',
    ...named(
      'content/Docs/My Page.md',
      'content/Docs/My Page.it.md',
      'content/b/index.md',
      'content/b/notes.md',
      'content/wip/a.md',
      'content/wip/_index.md',
      'content/Docs/README.md',
      'content/plans/a.md',
      'archetypes/default.md',
      'themes/t/README.md',
    ),
    'content/Docs/_index.md': front(
      'cascade: {params: {v: "1.10"}}',
      '{{< param v >}} [a]({{< relref "My Page#x" >}})\n\n```\n{{</* ref a */>}} v{{% param v %}}\n```',
    ),
    'content/plans/_index.md': front('cascade: {Draft: true}'),
    'content/plans/open.md': front('draft: false'),
    'content/posts/a.md': front('title: Hello, - World\ndate: 2023-12-31T23:30:00-05:00'),
    'content/c.md': front('url: /old.html'),
    'content/d.md': front('headless: true'),
    'content/e.md': front('_build: {list: never}'),
    'content/tabs.md':
      '{{< tabpane lang=sh >}}\n{{< tab header="One" >}}\n  a <b> # c\n{{< /tab >}}\n{{< /tabpane >}}\n{{% alert color="warning" %}}Hot.{{% /alert %}}\n{{< figure src="a.png" caption="Fig." >}}',
  });
  expect(outcomes).toEqual({
    'content/Docs/My Page.it.md': '/it/docs/my-page/',
    'content/Docs/My Page.md': '/docs/my-page/',
    'content/Docs/_index.md': '/docs/',
    'content/b/index.md': '/b/',
    'content/b/notes.md': 'partial',
    'content/c.md': '/old.html',
    'content/d.md': 'partial',
    'content/e.md': 'unlisted',
    'content/plans/_index.md': 'draft',
    'content/plans/a.md': 'draft',
    'content/plans/open.md': '/plans/open/',
    'content/posts/a.md': '/2023/hello-world/',
    'content/tabs.md': '/tabs/',
    'content/wip/a.md': 'draft',
    'content/wip/_index.md': '/wip/',
    'content/Docs/README.md': '/docs/readme/',
  });
  expect(page('content/Docs/_index.md').text).toBe(
    '1.10 [a](source:/content/Docs/My%20Page.md#x)\n\n```\n{{< ref a >}} v1.10\n```',
  );
  expect(page('content/tabs.md').text).toBe(
    '**One**\n\n```sh\na <b> # c\n```\n\n> **Warning**\n>\n> Hot.\n\n![](a.png)\n\nFig.',
  );
});
