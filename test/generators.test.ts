import { describe, expect, it } from 'vitest';
import { type Files, startSite } from './support/site.js';

const F = '```';

interface Sample {
  files: Files;
  /** The URL of each published page, in reading order. */
  urls: string[];
  /** One page's path and its whole document. */
  page: [string, string];
  anchors: string[];
  /** Where the pages are, when that is not the project's folder. */
  content?: string;
}

const SAMPLES: Record<string, Sample> = {
  Jekyll: {
    files: {
      '_config.yml': `url: https://kit.example\nbaseurl: /tide\nversion: 2.1.0\nexclude: [notes]\ncollections: {guides: {output: true}, staff: {}}
defaults: [{scope: {path: wip}, values: {published: false}}]`,
      '_data/ports.yml': '- {name: Kiel}\n- {name: Brest}',
      '_includes/note.html': '<div class="note">\n    <b>Note:</b> {{ include.content | markdownify }}\n</div>',
      '_layouts/default.html': '<p>UNSEEN {{ content }}',
      '_site/old.html': '<p>UNSEEN',
      '_drafts/a.md': 'UNSEEN',
      '_staff/a.md': 'UNSEEN',
      '_posts/2999-01-01-later.md': 'UNSEEN',
      'hidden.html': '---\npublished: false\n---\n<p>UNSEEN',
      'notes/a.md': 'UNSEEN',
      'wip/a.md': 'UNSEEN',
      '_posts/2024-03-15-Spring-tide.md': '---\ncategories: News\n---\nHigh water.',
      '_guides/setup.md': '---\ntitle: Setup\n---\nPlug in.',
      'index.md': `---\ntitle: Q&amp;A\n---\n* TOC\n{:toc}\n\n## {{ page.title }} for {{ site.version }}\n{: #now }\n
See [setup]({{ site.baseurl }}{% link _guides/setup.md %}), [news]({% post_url 2024-03-15-Spring-tide %}) and [home]({{ '/' | relative_url }}){: .btn }.\n
{% include note.html content="Mind the *gap*." %}\n\n{% for port in site.data.ports %}- {{ port.name | upcase }}\n{% endfor %}
{% if jekyll.environment == "development" %}UNSEEN{% else %}Live.{% endif %}\n{: .warning }\n
{% highlight ruby linenos %}\nputs "<a>"\n{% endhighlight %}\n\n{% raw %}\n${F}liquid\n{{ site.version }} {% if a %}\n${F}\n{% endraw %}`,
    },
    urls: ['/tide/', '/tide/guides/setup.html', '/tide/news/2024/03/15/Spring-tide.html'],
    page: [
      '/',
      `# Q&A\n\n## Q&A for 2.1.0\n
See [setup](https://kit.example/tide/guides/setup.html), [news](https://kit.example/tide/news/2024/03/15/Spring-tide.html) and [home](https://kit.example/tide/).\n
**Note:** Mind the *gap*.\n\n- KIEL\n- BREST\n\n**Warning**\n\nLive.\n\n${F}ruby\nputs "<a>"\n${F}\n\n${F}liquid\n{{ site.version }} {% if a %}\n${F}\n`,
    ],
    anchors: ['now'],
  },

  'MkDocs Material': {
    content: 'docs/',
    files: {
      'mkdocs.yml': `site_name: Kit\nsite_url: !ENV [SITE_URL, 'https://kit.example/']\nextra: {version: 2.1.0}\nplugins: [search, blog, macros]
draft_docs: |\n  wip/\n  !wip/open.md\nexclude_docs: '*.tmp.md'
markdown_extensions:\n  - pymdownx.emoji:\n      emoji_index: !!python/name:material.extensions.emoji.twemoji\n  - pymdownx.snippets: {base_path: [shared]}
nav:\n  - index.md\n  - Zebra: z.md\n  - Guide: [a.md]`,
      'shared/run.py': 'UNSEEN\n# --8<-- [start:main]\nrun()\n# --8<-- [end:main]',
      'site/index.html': '<p>UNSEEN',
      'docs/wip/a.md': 'UNSEEN',
      'docs/deep/x.tmp.md': 'UNSEEN',
      'docs/wip/open.md': 'Open.',
      'docs/blog/posts/p.md': '---\ndate: {created: 2024-03-15}\n---\n# Spring tide!',
      'docs/z.md': 'Stripes.',
      'docs/a.md': '# A',
      'docs/index.md': `# Kit {{ version }}\n\n[TOC]\n\n## Größe & Maß\n\n!!! warning inline end "Mind it"\n\n    Wet :material-water: floor.\n\n        indented <code>\n
???+ tip\n    Go [on](a.md){ .md-button }.\n\n=== "Python"\n\n    ${F} py title="run.py"\n    --8<-- "run.py:main"\n    ${F}\n\n=== "Shell"\n\n    1. One\n\n        !!! note ""\n            Inner.\n
## Größe & Maß\n\n/// details | More\n    open: True\n\nBlock.\n///\n\n<div class="grid cards" markdown>\n\n-   __Card__\n\n    Text.\n\n</div>`,
    },
    urls: ['/', '/z/', '/a/', '/blog/2024/03/15/spring-tide/', '/wip/open/'],
    page: [
      '/',
      `# Kit 2.1.0\n\n## Größe & Maß\n\n> **Warning:** Mind it\n>\n> Wet floor.\n>\n>     indented <code>\n\n> **Tip**\n>\n> Go [on](https://kit.example/a/).\n
**Python**\n\n${F} py title="run.py"\nrun()\n${F}\n\n**Shell**\n\n1. One\n\n    > **Note**\n    >\n    > Inner.\n\n## Größe & Maß\n\n**More**\n\nBlock.\n\n-   __Card__\n\n    Text.\n`,
    ],
    anchors: ['groe-ma', 'groe-ma_1'],
  },

  VitePress: {
    files: {
      'docs/.vitepress/config.mts': `export default defineConfig({ title: 'Kit', sitemap: { hostname: 'https://kit.example' }, srcExclude: ['**/TODO.md'],
  rewrites: { 'pkg/:name/src/:rest*': ':name/:rest*' }, locales: { root: { lang: 'en' }, de: { lang: 'de-AT' } },
  themeConfig: { sidebar: [{ text: 'All', items: [{ text: 'Z', link: '/z' }, { text: 'A', link: '/a' }] }] } })`,
      'README.md': 'UNSEEN',
      'docs/TODO.md': 'UNSEEN',
      'docs/[id].md': 'UNSEEN',
      'docs/snippets/run.js': 'UNSEEN\n// #region main\n  run()\n// #endregion main',
      'docs/parts/step.md': 'UNSEEN\nSee [Z](../z.md).',
      'docs/index.md':
        '---\nlayout: home\nhero: {name: Kit, tagline: Tides}\nfeatures: [{title: Fast, details: Very.}]\n---',
      'docs/de/z.md': '# Z',
      'docs/pkg/core/src/use.md': '# Use',
      'docs/z.md': '# Z',
      'docs/a.md': `---\nname: Kit\n---\n<script setup>\nimport X from './UNSEEN.vue'\n</script>\n\n# About {{ $frontmatter.name }}\n\n[[toc]]\n\n## 2. What's new?\n
::: danger STOP\nHot <Badge type="tip" text="^1.9" />\n:::\n\n::: details Click {open}\n<!--@include: ./parts/step.md{2,}-->\n:::\n
::: code-group\n\n${F}sh [npm]\nnpm i\n${F}\n\n<<< @/snippets/run.js#main{1} [run]\n\n:::\n\n::: v-pre\n{{ kept }}\n:::\n\n<style module>\n.UNSEEN {}\n</style>`,
    },
    urls: ['/', '/z.html', '/a.html', '/core/use.html', '/de/z.html'],
    page: [
      '/a',
      `# About Kit\n\n## 2. What's new?\n\n> **Danger:** STOP\n>\n> Hot (^1.9)\n\n**Click**\n\nSee [Z](https://kit.example/z.html).\n
${F}sh [npm]\nnpm i\n${F}\n\n${F}js [run]\nrun()\n${F}\n\n{{ kept }}\n`,
    ],
    anchors: ['_2-what-s-new'],
  },

  Mintlify: {
    files: {
      'docs.json': JSON.stringify({
        name: 'Kit',
        seo: { metatags: { canonical: 'https://kit.example' } },
        navigation: {
          tabs: [
            {
              tab: 'Docs',
              groups: [
                { group: 'Start', pages: ['z', 'a', 'staff'] },
                { group: 'Later', hidden: true, pages: ['later'] },
              ],
            },
          ],
        },
      }),
      'later.mdx': 'UNSEEN',
      'unnamed.mdx': 'UNSEEN',
      'staff.mdx': '---\ngroups: [admin]\n---\nUNSEEN',
      'snippets/hello.mdx': 'Hello, {word}!',
      'snippets/values.mdx': "export const port = 4400;\n\nexport const unused = 'UNSEEN';",
      'z.mdx': '---\ntitle: Z\n---',
      'a.mdx': `---\ntitle: A\n---\nimport Hello from '/snippets/hello.mdx';\nimport { port } from '/snippets/values.mdx';\n\n<Hello word="you" />\n\n## Start\n\n<Warning>Use port {port}.</Warning>\n
<Steps>\n  <Step title="Install">\n    <CodeGroup>\n      ${F}bash npm\n      npm i\n      ${F}\n    </CodeGroup>\n  </Step>\n</Steps>\n
<CardGroup cols={2}>\n  <Card title="Z" icon="z" href="/z">\n    Last.\n  </Card>\n</CardGroup>\n
<ParamField query="limit" type="integer" default="5" required>\n  How many.\n  <Expandable title="More">\n    <ResponseField name="id" type="string">Its id.</ResponseField>\n  </Expandable>\n</ParamField>\n
<Frame caption="A chart">\n  <img src="https://cdn.example/a.png" alt="Chart" />\n</Frame>`,
    },
    urls: ['/z', '/a'],
    page: [
      '/a',
      `# A\n\nHello, you!\n\n## Start\n\n> **Warning**\n>\n> Use port 4400.\n\n**Install**\n\n${F}bash npm\nnpm i\n${F}\n\n**[Z](https://kit.example/z)**\n\nLast.\n
**\`limit\`** (query, integer, required, default: 5)\n\nHow many.\n\n**More**\n\n**\`id\`** (string)\n\nIts id.\n\n![Chart](https://cdn.example/a.png)\n\nA chart\n`,
    ],
    anchors: ['start'],
  },
};

describe.each(Object.entries(SAMPLES))(
  'a %s site',
  (_, { files, urls, page: [path, document], anchors, content = '' }) => {
    it('is served as its generator would, with nothing unpublished', async () => {
      const site = await startSite({ files });
      expect(site.snapshot.pages.map(({ url }) => url)).toEqual(urls.map((url) => `https://kit.example${url}`));
      expect((await site.call('fetch', { id: path })).text).toBe(document);
      expect(
        site.snapshot
          .page(path)
          ?.headings.slice(1)
          .map(({ anchor }) => anchor),
      ).toEqual(anchors);
      expect(await site.text('/llms-full.txt')).not.toContain('UNSEEN');
      expect(await site.text('/hidden.html')).not.toContain('UNSEEN');
    });

    it('leaves none of its syntax without its config file either', async () => {
      const kept = Object.entries(files).filter(
        ([file]) =>
          file.startsWith(content) && !/^_config|\.vitepress|^docs\.json|^README/.test(file.replace('docs/.', '.')),
      );
      const site = await startSite({
        files: Object.fromEntries(
          kept.map(([file, text]) => [file.slice(content.length).replace(/^docs\//, ''), text]),
        ),
      });
      const prose = site.snapshot.page(path)?.markdown.replace(/```[\s\S]*?```|^> {5}.*/gm, '');
      expect(prose).toMatch(/\*\*(?:Warning|Danger)/);
      expect(prose).not.toMatch(/\{%|\{\{ (?:site|page|\$)|\{:|:::|!!!|===|<\/?\w|^import/m);
    });
  },
);

it('converts a Jekyll page written in HTML, and never serves its source', async () => {
  const about =
    '---\ntitle: About\nnote: UNSEEN\n---\n<section>\n  <h2>Crew</h2>\n\n        <p>{{ page.title }} us</p>\n</section>';
  const site = await startSite({ files: { '_config.yml': '', 'about.html': about } });
  expect(site.snapshot.page('/about')?.markdown).toBe('# About\n\n## Crew\n\nAbout us\n');
  expect(await site.text('/about.html')).not.toContain('UNSEEN');
});

it('leaves out what a generator’s dot files withhold', async () => {
  const mkdocs = {
    'mkdocs.yml': 'plugins: [meta]',
    'docs/a.md': 'A',
    'docs/wip/.meta.yml': 'draft: true',
    'docs/wip/b.md': 'B',
  };
  const mintlify = {
    'docs.json': '{"navigation": {"pages": ["a", "b"]}}',
    '.mintignore': 'b.mdx',
    'a.mdx': 'A',
    'b.mdx': 'B',
  };
  for (const files of [mkdocs, mintlify])
    expect((await startSite({ files })).snapshot.pages.map(({ path }) => path)).toEqual(['/a']);
});
