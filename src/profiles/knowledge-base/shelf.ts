import { groupBy } from '../../core/group.js';
import { lazy } from '../../core/lazy.js';
import type { Page } from '../../core/page.js';
import { encodePath, parentPath } from '../../core/paths.js';
import type { Site } from '../../operations/site.js';
import { languagePrefix, lastSegment } from '../shared/names.js';
import { type Label, type Placement, placeArticles } from './placement.js';
import type { KnowledgeBaseSettings } from './settings.js';

export interface Slugs {
  categorySlug: string;
  topicSlug: string;
  articleSlug: string;
}

export interface Article extends Slugs {
  page: Page;
}

export interface Section {
  slug: string;
  title: string;
  description: string | undefined;
  url: string | undefined;
}

export interface Topic extends Section {
  articles: Map<string, Article>;
}

export interface Category extends Section {
  topics: Map<string, Topic>;
}

/** The knowledge base in one language. It holds no page of another. */
export interface Shelf {
  locale: string;
  categories: Map<string, Category>;
  byPage: Map<Page, Article>;
  /** Articles that had to take another slug, since theirs was in use in their topic. */
  renamed: Article[];
}

function freeSlug({ slug, page }: Placement, { articles }: Topic): string {
  if (!articles.has(slug)) return slug;
  const qualified = `${lastSegment(parentPath(page.path))}-${lastSegment(page.path)}`.replace(/^-/, '');
  return articles.has(qualified) ? `${qualified}-${articles.size}` : qualified;
}

export function buildShelf({ snapshot, publicUrl }: Site, locale: string, settings: KnowledgeBaseSettings): Shelf {
  const pages = snapshot.pages.filter((page) => page.language === locale);
  const placements = placeArticles(snapshot, pages, settings);
  const shelf: Shelf = { locale, categories: new Map(), byPage: new Map(), renamed: [] };
  const otherPages = lazy(() => {
    const articles = new Set(placements.map(({ page }) => page));
    const others = pages.filter((page) => !articles.has(page));
    return groupBy(others, ({ path }) => lastSegment(path));
  });

  function sectionOf(
    label: Label,
    pattern: string | undefined,
    { page: article, category, topic }: Placement,
  ): Section {
    const namesakes = label.page ? undefined : otherPages().get(label.slug);
    const page = label.page ?? (namesakes?.length === 1 ? namesakes[0] : undefined);
    const address = pattern
      ?.replaceAll('{locale}', locale.toLowerCase())
      .replaceAll('{category}', () => encodePath(category.slug))
      .replaceAll('{topic}', () => encodePath(topic.slug));
    const prefix = pattern?.includes('{locale}') ? '' : languagePrefix(article);
    // This server lists a folder that has no page, unless it passes that address on to a live site.
    const listing = label.folder && !article.origin.includes('://') ? publicUrl + encodePath(label.folder) : undefined;
    return {
      slug: label.slug,
      title: page?.title ?? label.title,
      description: page?.summary || undefined,
      url: page?.url ?? (address?.startsWith('/') ? snapshot.siteUrl + prefix + address : address) ?? listing,
    };
  }

  for (const placement of placements) {
    const { urls } = settings;
    const category: Category = shelf.categories.get(placement.category.slug) ?? {
      ...sectionOf(placement.category, urls.category, placement),
      topics: new Map(),
    };
    const topic: Topic = category.topics.get(placement.topic.slug) ?? {
      ...sectionOf(placement.topic, placement.topic === placement.category ? urls.category : urls.topic, placement),
      articles: new Map(),
    };
    const articleSlug = freeSlug(placement, topic);
    const article = { categorySlug: category.slug, topicSlug: topic.slug, articleSlug, page: placement.page };
    shelf.categories.set(category.slug, category);
    category.topics.set(topic.slug, topic);
    topic.articles.set(articleSlug, article);
    shelf.byPage.set(article.page, article);
    if (articleSlug !== placement.slug) shelf.renamed.push(article);
  }
  return shelf;
}

export function slugsOf({ categorySlug, topicSlug, articleSlug }: Slugs): Slugs {
  return { categorySlug, topicSlug, articleSlug };
}
