import { describe, expect, it } from 'vitest';
import { type Files, startSite } from '../support/site.js';

const page = (title: string, matter = '', body = 'Some text.') => `---\ntitle: ${title}\n${matter}\n---\n\n${body}\n`;
const start = (files: Files, settings = {}) =>
  startSite({ files, config: { language: 'en', profiles: { 'knowledge-base': settings } } });

/** Every article as `category/topic/article`. */
async function outline(site: Awaited<ReturnType<typeof start>>, locale?: string) {
  const found = [];
  for (const category of (await site.call('list_knowledge_categories', { locale })).categories) {
    for (const topic of category.topics) {
      const request = { categorySlug: category.slug, topicSlug: topic.slug, locale };
      const { articles } = await site.call('list_knowledge_topic_articles', request);
      found.push(...articles.map((article) => `${article.categorySlug}/${article.topicSlug}/${article.articleSlug}`));
    }
  }
  return found;
}

describe('placing articles', () => {
  it('finds its root among other pages, and drops numbers that only give the order', async () => {
    const site = await start({
      'about.md': page('About'),
      'blog/post.md': page('Post'),
      'help/index.md': page('Help'),
      'help/1-web/index.md': page('Web'),
      'help/1-web/01-http/index.md': page('HTTP'),
      'help/1-web/01-http/301-redirects.md': page('Redirects'),
      'help/1-web/02-empty/index.md': page('Empty'),
      'help/1-web/overview.md': page('Overview'),
    });
    expect(await outline(site)).toEqual(['web/http/301-redirects', 'web/web/overview']);
  });

  it("follows a configured root into each language's own name for it", async () => {
    const files = {
      'help/index.md': page('Help', 'translationKey: root'),
      'help/a/b/c.md': page('C'),
      'news/a/b/d.md': page('D'),
      'de/hilfe/index.md': page('Hilfe', 'translationKey: root'),
      'de/hilfe/x/y/z.md': page('Z'),
      'pt-BR/help/p/q/r.md': page('R'),
    };
    const site = await start(files, { root: '/help', defaultLocale: 'de' });
    expect([await outline(site, 'en'), await outline(site), await outline(site, 'pt')]).toEqual([
      ['a/b/c'],
      ['x/y/z'],
      ['p/q/r'],
    ]);
  });

  it('files a flat glossary by category and tag, and loses no term', async () => {
    const files = {
      'index.md': page('Sea words'),
      'buoy.md': page('Buoy', 'category: Gear\ntags: ["", "Safety first"]'),
      'cleat.md': page('Cleat', 'category: gear'),
      'ebb.md': page('Ebb', 'category:'),
      'search.md': page('Search', '', ''),
    };
    const site = await start(files, { urls: { category: '/categories/{category}/' } });
    expect(await outline(site)).toEqual(['gear/safety-first/buoy', 'gear/gear/cleat', 'sea-words/sea-words/ebb']);
    const [gear] = (await site.call('list_knowledge_categories')).categories;
    expect([gear.url, gear.topics[0].url]).toEqual([`${site.url}/categories/gear/`, undefined]);
  });

  it('gives a folder without a page the URL of its listing', async () => {
    const site = await start({ 'sieť/základy/dns.md': page('DNS') });
    const [category] = (await site.call('list_knowledge_categories')).categories;
    expect(await (await fetch(category.url)).text()).toContain('<h1>Sieť</h1>');
    expect(await (await fetch(category.topics[0].url)).text()).toContain('<h1>Základy</h1>');
  });

  it('takes related records as a CMS gives them, with the pages of the same slug', async () => {
    const site = await start(
      {
        'articles/a.md': page('A', 'topic: { slug: tls, title: TLS, category: { slug: net, title: Networks } }'),
        'topics/tls.md': page('All about TLS'),
      },
      { root: '/articles' },
    );
    expect((await site.call('list_knowledge_categories')).categories).toMatchObject([
      { slug: 'net', title: 'Networks', topics: [{ slug: 'tls', url: `${site.url}/topics/tls` }] },
    ]);
  });

  it('keeps two articles of one name apart', async () => {
    const files = { 'a/b/one/setup.md': page('One'), 'a/b/two/setup.md': page('Two') };
    expect(await outline(await start(files, { root: '/' }))).toEqual(['a/b/setup', 'a/b/two-setup']);
  });

  it("never titles a shared folder in another page's language", async () => {
    const site = await start({ 'a/index.md': page('English title'), 'a/b/c.md': page('Článok', 'lang: sk') });
    const listing = await site.call('list_knowledge_categories', { locale: 'sk' });
    expect(listing.categories).toMatchObject([{ slug: 'a', topics: [{ slug: 'b' }] }]);
    expect(JSON.stringify(listing)).not.toContain('English');
  });
});

describe('the parts of an article', async () => {
  const faq = [
    { question: 'Why?', answer: 'Because.' },
    { question: 'How?', answer: 'Slowly.' },
  ];
  const office = { source: 'Harbour Office', sourceUrl: 'https://port.example/a' };
  const link = '[Harbour Office](https://port.example/a)';
  const cases: [name: string, body: string, parts: object, matter?: string][] = [
    ['nothing given', 'Welcome.\n\n## Summary tables\n\n- One\n\n```md\n## FAQ\n### Why?\nNo.\n```', {}],
    [
      'an opening that names its subject',
      'A tide is\nthe sea rising.',
      { shortDefinition: 'A tide is the sea rising.' },
    ],
    [
      'FAQ subheadings',
      '## 😀 FAQ about tides\n\n### Why?\n\nBecause.\n\n### How?\n\nSlowly.\n\n## Next\n\nNo.',
      { faq },
    ],
    ['an opening under any first heading', "## Cos'è\n\nTides rise.", { shortDefinition: 'Tides rise.' }],
    ['FAQ groups', '## FAQ\n\n### General\n\n#### Why?\n\nBecause.\n\n#### How?\n\nSlowly.', { faq }],
    ['bold questions', '## 3. Häufige Fragen (FAQ)\n\n**Why?**\nBecause.\n\n**How?** Slowly.', { faq }],
    ['labelled questions', '## FAQ\n\n**Q:** Why?\n\n**A:** Because.\n\nQ: How?\nA: Slowly.', { faq }],
    ['listed questions', '## Perguntas frequentes\n\n- **Why?** Because.\n- **How?**\n  Slowly.', { faq }],
    [
      'questions in details',
      '## FAQ\n\n<details>\n<summary>Why?</summary>\n\nBecause.\n\n</details>\n\n<details><summary>How?</summary>Slowly.</details>',
      { faq },
    ],
    [
      'takeaways',
      '## PRINCIPAIS CONCLUSÕES:\n\nEm suma:\n\n1. One\n   more\n2. Two\n\n## Outro\n\n- Three',
      { keyTakeaways: ['One more', 'Two'] },
    ],
    [
      'statistics in a list',
      `## Statistics\n\n- 1 m (Source: ${link}).\n- 2 m – *Quelle: Almanac*\n- 3 m (${link})\n- 4 m at ${link} today`,
      {
        statistics: [
          { text: '1 m', ...office },
          { text: '2 m', source: 'Almanac' },
          { text: '3 m', ...office },
          { text: `4 m at ${link} today` },
        ],
      },
    ],
    [
      'a source under a list',
      `## Key figures\n\n- 1 m\n- 2 m\n\n**Source:** ${link}`,
      { statistics: ['1 m', '2 m'].map((text) => ({ text, ...office })) },
    ],
    [
      'statistics in a table',
      `## Štatistiky\n\n| Rise | Zdroj |\n|---|---|\n| 1 m | ${link} |`,
      { statistics: [{ text: 'Rise: 1 m', ...office }] },
    ],
    [
      'front matter before headings',
      '## Key takeaways\n\n- Not this',
      {
        shortDefinition: 'Short.',
        keyTakeaways: ['This'],
        statistics: [{ text: '5%: late', source: 'Log' }],
        faq: [faq[0]],
      },
      'short_definition: Short.\nkey-takeaways: [{ id: a1, point: This }]\nstats: [{ value: 5%, label: late, source: Log }]\nFAQ: [{ q: Why?, a: Because. }]',
    ],
  ];
  const site = await start(
    Object.fromEntries(cases.map(([, body, , matter], n) => [`a/b/n${n}.md`, page('Tides', matter, body)])),
  );

  it.each(cases.map(([name, , parts], n) => [name, parts, n] as const))('reads %s', async (_, parts, n) => {
    const article = await site.call('get_knowledge_article', {
      categorySlug: 'a',
      topicSlug: 'b',
      articleSlug: `n${n}`,
    });
    const { shortDefinition, keyTakeaways, statistics, faq } = article;
    expect({ shortDefinition, keyTakeaways, statistics, faq }).toEqual(parts);
  });
});

it('gives the same article from built HTML', async () => {
  const html = (title: string, body = '') =>
    `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main>`;
  const site = await start({
    'sea/index.html': html('Sea', '<p>All of it.</p>'),
    'sea/tides/index.html': html('Tides', '<p>Up and down.</p>'),
    'sea/waves/index.html': html('Waves', '<p>Nothing yet.</p>'),
    'sea/tides/neap/index.html': html(
      'Neap tide',
      '<p>A neap tide is a small one.</p><h2>FAQ</h2><details><summary>When?</summary><p>Twice a month.</p></details>' +
        '<dl><dt>Why?</dt><dd>The sun pulls across the moon.</dd></dl>',
    ),
  });
  expect(await outline(site)).toEqual(['sea/tides/neap']);
  const slugs = { categorySlug: 'sea', topicSlug: 'tides', articleSlug: 'neap' };
  expect(await site.call('get_knowledge_article', slugs)).toMatchObject({
    shortDefinition: 'A neap tide is a small one.',
    faq: [
      { question: 'When?', answer: 'Twice a month.' },
      { question: 'Why?', answer: 'The sun pulls across the moon.' },
    ],
  });
});

it('ranks a title, then a definition, before a body that repeats the word', async () => {
  const site = await start({
    'a/b/body.md': page('Sailing', 'description: Going about.', 'Anchor, anchor, anchor. Drop the anchor.'),
    'a/b/defined.md': page('Mooring', 'description: Staying put.\nshortDefinition: Holding a boat by its anchor.'),
    'a/b/titled.md': page('Anchors'),
  });
  const { results } = await site.call('search_knowledge_base', { query: 'anchor' });
  expect(results.map(({ articleSlug }) => articleSlug)).toEqual(['titled', 'defined', 'body']);
});

it('does not take one version number for another', async () => {
  const site = await start({
    'a/b/old.md': page('Multiplexing', 'mainKeyword: http2'),
    'a/b/new.md': page('Datagrams', '', 'This is how http3 works.'),
  });
  expect((await site.call('search_knowledge_base', { query: 'http3' })).results[0].articleSlug).toBe('new');
});

it('keeps a long article and its parts under the size at which clients refuse a result', async () => {
  const questions = Array.from({ length: 300 }, (_, n) => `### Why ${n}?\n\n${'For a reason. '.repeat(20)}`);
  const body = `${'Tides rise. '.repeat(5000)}\n\n## FAQ\n\n${questions.join('\n\n')}`;
  const site = await start({ 'a/b/tides.md': page('Tides', '', body), 'a/b/ebb.md': page('Ebb', 'takeaways: [Low]') });
  const read = (articleSlug: string) =>
    site.call('get_knowledge_article', { categorySlug: 'a', topicSlug: 'b', articleSlug });
  const long = await read('tides');
  expect(JSON.stringify(long).length).toBeLessThan(45_000);
  expect([long.partsCut, long.completeness, long.faq[0].question]).toEqual([true, 'partial', 'Why 0?']);
  const { keyTakeaways, partsCut } = await read('ebb');
  expect([keyTakeaways, partsCut]).toEqual([['Low'], undefined]);
});
