import { describe, expect, it } from 'vitest';
import { connectAgent, exampleFolder, expectCitation } from '../support/agent.js';
import { ERAS } from '../support/mcp.js';
import { startSite } from '../support/site.js';

const slugs = (path: string) => {
  const [categorySlug, topicSlug, articleSlug] = path.split('/');
  return { categorySlug, topicSlug, articleSlug };
};
const ROBOTS = {
  de: slugs('suchmaschinen/crawling-steuern/robots-txt-datei'),
  en: slugs('search-engines/crawl-control/robots-txt-file'),
  sk: slugs('vyhladavace/riadenie-prehladavania/subor-robots-txt'),
};
const GERMAN = /\b(?:der|die|das|und|ist|nicht|eine?|Seite|Suchmaschinen|Schnittstellen|Redaktion)\b/i;

describe.each(ERAS)('the knowledge base, to a %s client', async (era) => {
  const site = await startSite({ folder: exampleFolder('knowledge-base') });
  const { toolNames, call, refusal, readWhole } = await connectAgent(`${site.url}/mcp`, era);

  it('has only its four tools', () => {
    expect(toolNames).toEqual([
      'search_knowledge_base',
      'list_knowledge_categories',
      'list_knowledge_topic_articles',
      'get_knowledge_article',
    ]);
  });

  it.each([
    [undefined, 'Welche Regel gilt in der robots.txt?', ROBOTS.de],
    ['en', 'Which rule wins in robots.txt?', ROBOTS.en],
    ['sk', 'Ktoré pravidlo platí v súbore robots.txt?', ROBOTS.sk],
  ])('leads from a question in %s to a cited passage and the parts of its article', async (locale, query, right) => {
    const [best] = (await call('search_knowledge_base', { query, locale })).results;
    expect(best).toMatchObject(right);
    const { categorySlug, topicSlug, articleSlug } = best;
    const { markdown, fragments } = await readWhole('get_knowledge_article', {
      categorySlug,
      topicSlug,
      articleSlug,
      locale,
    });
    expectCitation(markdown, best);
    const [{ shortDefinition, keyTakeaways, statistics, faq, attribution, translations }] = fragments;
    expect(shortDefinition).toContain('robots.txt');
    expect([keyTakeaways, statistics, faq, translations].map(({ length }) => length)).toEqual([3, 2, 2, 2]);
    expect(statistics[0]).toEqual({
      text: expect.stringMatching(/500 KiB.*\.$/),
      source: 'RFC 9309',
      sourceUrl: 'https://www.rfc-editor.org/rfc/rfc9309',
    });
    expect(attribution.terms).toContain('CC BY 4.0');
  });

  it.each([
    ['de', 6],
    ['en', 5],
    ['sk', 3],
  ])('lists all of %s, with slugs that read and no other language', async (locale, count) => {
    const listing = await call('list_knowledge_categories', { locale });
    const replies = [listing];
    const urls = [];
    for (const category of listing.categories) {
      for (const topic of category.topics) {
        expect(topic.url).toBe(`${category.url}/${topic.slug}`);
        const list = await call('list_knowledge_topic_articles', {
          categorySlug: category.slug,
          topicSlug: topic.slug,
          locale,
        });
        replies.push(list);
        for (const { categorySlug, topicSlug, articleSlug, url } of list.articles) {
          const { translations, ...article } = await call('get_knowledge_article', {
            categorySlug,
            topicSlug,
            articleSlug,
            locale,
          });
          expect(article.url).toBe(url);
          replies.push(article);
          urls.push(url);
        }
      }
    }
    for (const query of ['hreflang', 'Inhaltsaushandlung', 'Was ist eine kanonische URL?', 'sitemap']) {
      replies.push(await call('search_knowledge_base', { query, locale }));
    }
    expect(new Set(urls).size).toBe(count);
    expect(GERMAN.test(JSON.stringify(replies))).toBe(locale === 'de');
  });

  it('finds an article by a keyword or definition that is only in its front matter', async () => {
    for (const query of ['Seitenverzeichnis', 'maschinenlesbaren Listen']) {
      expect((await call('search_knowledge_base', { query })).results[0].articleSlug).toBe('xml-sitemap-erstellen');
    }
  });

  it('refuses slugs of another language with the reason and the right ones', async () => {
    const mixed = { ...ROBOTS.sk, categorySlug: ROBOTS.de.categorySlug, articleSlug: ROBOTS.en.articleSlug };
    const refused = await refusal('get_knowledge_article', { ...mixed, locale: 'sk' });
    expect(refused).toMatchObject({ code: 'slug_locale_mismatch', slugs: ROBOTS.sk });
    expect(refused.error).toMatch(/categorySlug belongs to locale de, and articleSlug belongs to locale en/);
    expect((await refusal('get_knowledge_article', ROBOTS.en)).slugs).toEqual(ROBOTS.de);
    const { articleSlug, ...topic } = ROBOTS.sk;
    expect((await refusal('list_knowledge_topic_articles', { ...ROBOTS.de, locale: 'sk' })).slugs).toEqual(topic);
    expect((await refusal('get_knowledge_article', slugs('vyhladavace/indexing/hreflang-angaben'))).slugs).toEqual(
      slugs('suchmaschinen/indexierung/hreflang-angaben'),
    );
  });

  it('refuses what is untranslated or unknown, each by its code', async () => {
    const canonical = { ...slugs('suchmaschinen/indexierung/kanonische-url'), locale: 'sk' };
    for (const tool of ['get_knowledge_article', 'list_knowledge_topic_articles']) {
      expect(await refusal(tool, canonical)).toMatchObject({ code: 'translation_not_found', languages: ['de', 'en'] });
    }
    for (const level of ['category', 'topic', 'article'] as const) {
      const right = ROBOTS.de[`${level}Slug`];
      expect(await refusal('get_knowledge_article', { ...ROBOTS.de, [`${level}Slug`]: `${right}x` })).toMatchObject({
        code: `${level}_not_found`,
        suggestions: [right],
      });
    }
    expect((await refusal('list_knowledge_categories', { locale: 'fr' })).code).toBe('language_not_found');
    expect((await refusal('search_knowledge_base', { query: 'a' })).code).toBe('invalid_arguments');
    expect((await refusal('get_knowledge_article', { ...ROBOTS.de, cursor: '5.x' })).code).toBe('invalid_cursor');
  });
});

it('refuses the 241st call of an hour with -32603', async () => {
  const site = await startSite({ folder: exampleFolder('knowledge-base') });
  for (let count = 0; count < 240; count++) expect(await site.rpc('ping')).toHaveProperty('result');
  expect((await site.rpc('ping')).error.code).toBe(-32603);
});
