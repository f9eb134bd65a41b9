import { SitewellError } from '../../core/errors.js';
import { countIn } from '../../core/group.js';
import { decodePath } from '../../core/paths.js';
import { adviseOn } from '../shared/names.js';
import type { Library } from './library.js';
import { type Article, type Shelf, type Slugs, slugsOf, type Topic } from './shelf.js';

type Level = keyof Slugs;
type Asked = Pick<Slugs, 'categorySlug' | 'topicSlug'> & Partial<Slugs>;

/** Takes a slug as it was listed, or as it stands in a URL. */
function pick<Item>(items: Map<string, Item> | undefined, slug: string): Item | undefined {
  return items?.get(slug) ?? items?.get(decodePath(slug.trim())) ?? items?.get(decodePath(slug.trim()).toLowerCase());
}

function levelsOf(asked: Asked): Level[] {
  return ['categorySlug', 'topicSlug', ...(asked.articleSlug === undefined ? [] : (['articleSlug'] as const))];
}

/** The articles, in any language, that the last slug names: one for an article, all of them for a topic. */
function named(library: Library, { topicSlug, articleSlug }: Asked): Article[] {
  return library.shelves().flatMap(({ categories }) =>
    [...categories.values()].flatMap(({ topics }) => {
      if (articleSlug === undefined) return [...(pick(topics, topicSlug)?.articles.values() ?? [])];
      return [...topics.values()].flatMap(({ articles }) => pick(articles, articleSlug) ?? []);
    }),
  );
}

function commonest(articles: Article[]): Article | undefined {
  const counts = new Map<string, number>();
  const keyOf = ({ categorySlug, topicSlug }: Article): string => `${categorySlug}/${topicSlug}`;
  for (const article of articles) countIn(counts, keyOf(article));
  return articles.toSorted((a, b) => (counts.get(keyOf(b)) ?? 0) - (counts.get(keyOf(a)) ?? 0))[0];
}

/** The locales that use a slug for any category or topic. */
function localesUsing(library: Library, level: Level, slug: string): string[] {
  const uses = ({ categories }: Shelf): boolean =>
    level === 'categorySlug'
      ? pick(categories, slug) !== undefined
      : level === 'topicSlug' && [...categories.values()].some(({ topics }) => pick(topics, slug));
  return library.shelves().flatMap((shelf) => (uses(shelf) ? shelf.locale : []));
}

/** The error for slugs that are right in another language, or in a mix of languages. */
function languageError(library: Library, { locale }: Shelf, asked: Asked): SitewellError | undefined {
  const levels = levelsOf(asked);
  const holds = (version: Article, level: Level): boolean => version[level] === decodePath(asked[level] ?? '');
  const users = new Map(levels.map((level) => [level, localesUsing(library, level, asked[level] ?? '')]));
  const isHeld = (all: Article[], level: Level): boolean => all.some((version) => holds(version, level));
  // A category's slug may come from a language that this one article was never translated into.
  const isFromElsewhere = (all: Article[], level: Level): boolean =>
    users.get(level)?.some((user) => user !== locale && all.every(({ page }) => page.language !== user)) ?? false;
  const candidates = named(library, asked).map((article) => [article, ...library.translations(article)]);
  const exact = candidates.filter((all) => levels.every((level) => isHeld(all, level)));
  const near = candidates.filter((all) => levels.every((level) => isHeld(all, level) || isFromElsewhere(all, level)));
  const versions = (exact.length > 0 ? exact : near).flat();
  if (versions.length === 0) return undefined;

  const show = (article: Article): Partial<Slugs> => Object.fromEntries(levels.map((level) => [level, article[level]]));
  const spell = (article: Article): string => levels.map((level) => `${level} "${article[level]}"`).join(', ');
  const right = commonest(versions.filter(({ page }) => page.language === locale));
  if (right) {
    const reasons = levels
      .filter((level) => !holds(right, level))
      .map((level) => {
        const owners = new Set(versions.filter((version) => holds(version, level)).map(({ page }) => page.language));
        return `${level} belongs to locale ${(owners.size > 0 ? [...owners] : (users.get(level) ?? [])).join(' or ')}`;
      });
    return new SitewellError('slug_locale_mismatch', {
      message: `Slugs are localised and this call is in ${locale}, but ${reasons.join(', and ')}.`,
      recovery: `Call again with locale "${locale}", ${spell(right)}.`,
      details: { locale, slugs: show(right) },
    });
  }
  const available = [...new Map(versions.map((version) => [version.page.language, version]))];
  const calls = available.map(([tag, version]) => `locale "${tag}", ${spell(version)}`);
  return new SitewellError('translation_not_found', {
    message: `These slugs belong to another language, and there is no translation in ${locale}.`,
    recovery: `If another language will do, call again with ${calls.join('; or with ')}.`,
    status: 404,
    details: {
      languages: available.map(([tag]) => tag),
      alternatives: available.map(([tag, version]) => ({ locale: tag, ...show(version) })),
    },
  });
}

function notFound(
  { locale, categories, byPage }: Shelf,
  { categorySlug, topicSlug, articleSlug }: Asked,
): SitewellError {
  const category = pick(categories, categorySlug);
  const topic = pick(category?.topics, topicSlug);
  const [level, advice] = !category
    ? ['category', adviseOn(categorySlug, categories.keys(), 'list_knowledge_categories')]
    : !topic
      ? ['topic', adviseOn(topicSlug, category.topics.keys(), 'list_knowledge_categories')]
      : ['article', adviseOn(articleSlug ?? '', topic.articles.keys(), 'list_knowledge_topic_articles')];
  const elsewhere = articleSlug && [...byPage.values()].find((article) => article.articleSlug === articleSlug);
  return new SitewellError(`${level}_not_found`, {
    message: `There is no such ${level} in locale ${locale}.`,
    status: 404,
    ...advice,
    ...(elsewhere && {
      recovery: `An article with that slug has categorySlug "${elsewhere.categorySlug}", topicSlug "${elsewhere.topicSlug}".`,
      details: { ...advice.details, slugs: slugsOf(elsewhere) },
    }),
  });
}

export function requireTopic(library: Library, shelf: Shelf, { categorySlug, topicSlug }: Asked): Topic {
  const topic = pick(pick(shelf.categories, categorySlug)?.topics, topicSlug);
  if (topic) return topic;
  throw languageError(library, shelf, { categorySlug, topicSlug }) ?? notFound(shelf, { categorySlug, topicSlug });
}

export function requireArticle(library: Library, shelf: Shelf, asked: Slugs): Article {
  const topic = pick(pick(shelf.categories, asked.categorySlug)?.topics, asked.topicSlug);
  const article = pick(topic?.articles, asked.articleSlug);
  if (article) return article;
  throw languageError(library, shelf, asked) ?? notFound(shelf, asked);
}
