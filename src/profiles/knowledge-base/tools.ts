import * as z from 'zod';
import { primaryLanguage, toLanguageTag } from '../../core/language.js';
import type { Page } from '../../core/page.js';
import { type Credit, creditFields, creditOf } from '../../operations/credit.js';
import { fragmentArguments, fragmentFields, rangeSchema, readFragment } from '../../operations/fragment.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';
import type { Library } from './library.js';
import { requireArticle, requireTopic } from './lookup.js';
import { definitionOf, partFields, partsOf, partsWithin } from './parts.js';
import { searchShelf } from './search.js';
import { type Article, slugsOf } from './shelf.js';

const locale = z.string().optional().describe('A language of the site. Use the same one for slugs that it gave');
const topicSlugs = { categorySlug: z.string(), topicSlug: z.string() };
const slugs = { ...topicSlugs, articleSlug: z.string() };
const section = { slug: z.string(), title: z.string(), description: z.string().optional(), url: z.string().optional() };
const articleSummary = z.object({
  title: z.string(),
  url: z.string(),
  ...slugs,
  shortDefinition: partFields.shortDefinition,
});

const searchInput = z.object({
  query: z.string().min(2).max(1000).describe('Keywords or a question'),
  limit: z.int().min(1).max(25).default(8),
  locale,
});
const searchOutput = z.object({
  locale: z.string(),
  results: z.array(articleSummary.extend({ text: z.string(), range: rangeSchema, contentHash: z.string() })),
  articlesSearched: z.int(),
  revision: z.string(),
});

const categoriesInput = z.object({ locale });
const categoriesOutput = z.object({
  locale: z.string(),
  categories: z.array(z.object({ ...section, topics: z.array(z.object({ ...section, articleCount: z.int() })) })),
});

const topicInput = z.object({ ...topicSlugs, locale });
const topicOutput = z.object({ locale: z.string(), topic: z.object(section), articles: z.array(articleSummary) });

const articleInput = z.object({ ...slugs, locale, ...fragmentArguments(20_000) });
const articleOutput = articleSummary.extend({
  locale: z.string(),
  markdown: z.string(),
  ...fragmentFields,
  ...partFields,
  partsCut: z.boolean().optional().describe('The lists were longer than maxChars. Read on, or raise it'),
  author: z.string().optional(),
  published: z.string().optional(),
  modified: z.string().optional(),
  translations: z.array(z.object({ locale: z.string(), ...slugs })),
  ...creditFields,
  revision: z.string(),
});

/** The credit, with its terms in the article's language where the owner wrote them. */
function creditIn(site: Site, page: Page, terms: Record<string, string>): Credit {
  const { license, attribution } = creditOf(site, page);
  const byTag = new Map(Object.entries(terms).map(([locale, text]) => [toLanguageTag(locale), text]));
  const own = byTag.get(page.language) ?? byTag.get(primaryLanguage(page.language));
  return { license, attribution: attribution && { ...attribution, terms: own ?? attribution.terms } };
}

export function knowledgeOperations(site: Site, library: Library, terms: Record<string, string>): Operation[] {
  const { revision } = site.snapshot;
  const summaries = new Map<Article, z.output<typeof articleSummary>>();

  function summarise(article: Article): z.output<typeof articleSummary> {
    const { page } = article;
    let summary = summaries.get(article);
    summary ??= { title: page.title, url: page.url, ...slugsOf(article), shortDefinition: definitionOf(page) };
    summaries.set(article, summary);
    return summary;
  }

  return [
    defineOperation({
      name: 'search_knowledge_base',
      title: 'Search the knowledge base',
      description:
        'Finds articles in one language, by title, definition and main keyword first, then by their text. ' +
        'Each has its best passage and the three slugs that get_knowledge_article takes.',
      input: searchInput,
      output: searchOutput,
      run(input) {
        const shelf = library.shelf(input.locale);
        const results = searchShelf(site.snapshot, shelf, input).map(({ article, text, range }) => {
          return { ...summarise(article), text, range, contentHash: article.page.contentHash };
        });
        return { locale: shelf.locale, results, articlesSearched: shelf.byPage.size, revision };
      },
      note: ({ query }, output) => ({ query, results: output?.results.length }),
    }),
    defineOperation({
      name: 'list_knowledge_categories',
      title: 'List categories',
      description: 'Every category that has articles in one language, with its topics and their slugs.',
      input: categoriesInput,
      output: categoriesOutput,
      run(input) {
        const shelf = library.shelf(input.locale);
        const categories = Array.from(shelf.categories.values(), ({ topics, ...category }) => ({
          ...category,
          topics: Array.from(topics.values(), ({ articles, ...topic }) => ({ ...topic, articleCount: articles.size })),
        }));
        return { locale: shelf.locale, categories };
      },
    }),
    defineOperation({
      name: 'list_knowledge_topic_articles',
      title: "List a topic's articles",
      description: 'Every article of a topic in one language, each with its three slugs.',
      input: topicInput,
      output: topicOutput,
      run(input) {
        const shelf = library.shelf(input.locale);
        const { articles, ...topic } = requireTopic(library, shelf, input);
        return { locale: shelf.locale, topic, articles: Array.from(articles.values(), summarise) };
      },
    }),
    defineOperation({
      name: 'get_knowledge_article',
      title: 'Read an article',
      description:
        'An article as Markdown, with the terms for crediting it. Its first fragment also has its definition, ' +
        'key takeaways, statistics and FAQ. While nextCursor is not null, pass it as cursor.',
      input: articleInput,
      output: articleOutput,
      run(input) {
        const shelf = library.shelf(input.locale);
        const article = requireArticle(library, shelf, input);
        const { page } = article;
        const { text, ...fragment } = readFragment(page, input);
        return {
          title: page.title,
          url: page.url,
          locale: shelf.locale,
          ...slugsOf(article),
          markdown: text,
          ...fragment,
          ...(fragment.range.start === 0 && partsWithin(partsOf(page), input.maxChars)),
          author: page.author ?? site.settings.author,
          published: page.published,
          modified: page.modified,
          translations: library
            .translations(article)
            .map((other) => ({ locale: other.page.language, ...slugsOf(other) })),
          ...creditIn(site, page, terms),
          revision,
        };
      },
      note: ({ categorySlug, topicSlug, articleSlug }) => ({ page: `/${categorySlug}/${topicSlug}/${articleSlug}` }),
    }),
  ];
}
