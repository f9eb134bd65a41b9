import { type Fields, isFields, toList } from '../../core/fields.js';
import { MARKDOWN_FILE } from '../../core/file-names.js';
import { groupBy } from '../../core/group.js';
import type { Page } from '../../core/page.js';
import { isWithin, parentPath } from '../../core/paths.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { asText, entryText, field } from '../shared/fields.js';
import { fold, isNumbered, languagePrefix, lastSegment, segmentsOf, withoutNumber, wordsOf } from '../shared/names.js';
import type { KnowledgeBaseSettings } from './settings.js';

/** A category or a topic. */
export interface Label {
  slug: string;
  title: string;
  page?: Page | undefined;
  /** Its level of the site's tree, when it has one. */
  folder?: string;
}

export interface Placement {
  page: Page;
  slug: string;
  category: Label;
  topic: Label;
}

/** A page with the path of its knowledge base's root and its own segments below that. */
interface Entry {
  page: Page;
  root: string;
  segments: string[];
}

const INDEX_FILE = /(?:^|\/)(?:_?index|readme)(?:\.[\w-]+)?\.\w+$/i;

function isMarkdownIndex({ origin }: Page): boolean {
  return MARKDOWN_FILE.test(origin) && INDEX_FILE.test(origin);
}

function entryUnder(page: Page, root: string): Entry {
  return { page, root, segments: segmentsOf(page.path.slice(root.length)) };
}

function underRoots(snapshot: Snapshot, pages: readonly Page[], given: string[]): Entry[] {
  const translated = given.flatMap((root) => {
    const home = snapshot.page(root);
    return home ? snapshot.translations(home).map(({ path }) => path) : [];
  });
  const roots = [...given, ...translated].sort((a, b) => b.length - a.length);
  return pages.flatMap((page) => {
    const prefix = languagePrefix(page);
    const root = [...roots.map((path) => (path === '/' ? prefix || '/' : prefix + path)), ...roots].find((path) =>
      isWithin(page.path, path),
    );
    return root ? entryUnder(page, root === '/' ? '' : root) : [];
  });
}

/** Steps into the folder with most of the articles, while they lie deeper than category › topic › article. */
function underLikelyRoot(entries: Entry[]): Entry[] {
  const folders = new Set(entries.map(({ page }) => parentPath(page.path)));
  const deep = entries.filter(
    ({ page, segments }) =>
      !folders.has(page.path) && (segments.length > 3 || (segments.length === 3 && !isMarkdownIndex(page))),
  );
  const [name, members = []] =
    [...groupBy(deep, ({ segments }) => segments[0])].find(([, { length }]) => length * 2 > deep.length) ?? [];
  const deeper = members.filter(({ segments }) => segments.length > 3);
  if (!name || deeper.length * 2 < members.length) return entries;
  const inside = entries.filter(({ segments }) => segments[0] === name);
  return underLikelyRoot(inside.map(({ page, root }) => entryUnder(page, `${root}/${name}`)));
}

/** As the slug of a taxonomy page is made: lower case with hyphens, and with its own letters. */
function termSlug(text: string): string {
  return wordsOf(text.toLowerCase()).join('-');
}

function firstFilled(value: unknown): unknown {
  return toList(value).find((entry) => isFields(entry) || (typeof entry === 'string' && entry.trim() !== ''));
}

/** A label from front matter: a name, the first of a list, or a related CMS record. */
function labelOf(value: unknown, givenSlug?: unknown): Label | undefined {
  const entry = firstFilled(value);
  const title = entryText(entry, 'title', 'name', 'label', 'slug') ?? asText(givenSlug);
  const slug = asText(givenSlug) ?? (isFields(entry) ? asText(entry.slug) : undefined) ?? termSlug(title ?? '');
  return title && slug ? { slug, title } : undefined;
}

function labelsOf(data: Fields, { fields }: KnowledgeBaseSettings): Record<'category' | 'topic', Label | undefined> {
  const topic = fields.topic ? field(data, fields.topic) : field(data, 'topic', 'topics', 'thema', 'téma', 'tópico');
  const related = firstFilled(topic);
  const category = fields.category
    ? field(data, fields.category)
    : field(data, 'category', 'categories', 'kategorie', 'kategória', 'categoria');
  return {
    category: labelOf(category ?? (isFields(related) ? related.category : undefined), field(data, 'categorySlug')),
    topic: labelOf(topic, field(data, 'topicSlug')),
  };
}

/** Where each article of one language stands. */
export function placeArticles(
  snapshot: Snapshot,
  pages: readonly Page[],
  settings: KnowledgeBaseSettings,
): Placement[] {
  const entries = settings.root
    ? underRoots(snapshot, pages, settings.root)
    : underLikelyRoot(pages.map((page) => entryUnder(page, languagePrefix(page))));
  const language = pages[0]?.language;
  const hasChildren = ({ path }: Page): boolean => (snapshot.node(path)?.children.length ?? 0) > 0;
  const leaves = entries
    .filter(({ page, segments }) => segments.length > 0 && !hasChildren(page))
    .filter(({ page, segments }) => segments.length > 2 || !snapshot.translations(page).some(hasChildren))
    .map((entry) => ({ ...entry, ...labelsOf(entry.page.data, settings) }));
  const hasTopicFolders = leaves.some(({ segments }) => segments.length > 2);
  const isFlat = leaves.filter(({ segments }) => segments.length === 1).length * 2 > leaves.length && !hasTopicFolders;
  const numbered = new Map<string, boolean>();
  const folders = new Map<string, Label>();

  /** `301-redirects` keeps its number, and so does `10-tips` among names that have none. */
  function slugAt(path: string): string {
    const name = lastSegment(path);
    if (!/^(?:0|\d\d?\D)/.test(name)) return name;
    const parent = parentPath(path);
    if (!numbered.has(parent)) {
      const siblings = snapshot.node(parent)?.children ?? [];
      const count = siblings.filter((node) => isNumbered(lastSegment(node.path))).length;
      numbered.set(parent, count * 2 > siblings.length);
    }
    return name.startsWith('0') || numbered.get(parent) ? withoutNumber(name) : name;
  }

  /** A folder that several languages share lends its title to its own language alone. */
  function folderLabel(path: string): Label {
    let label = folders.get(path);
    if (!label) {
      const own = snapshot.page(path);
      const page = own && [own, ...snapshot.translations(own)].find((version) => version.language === language);
      const slug = slugAt(page?.path ?? path);
      label = { slug, title: page?.title ?? (own ? slug : (snapshot.node(path)?.title ?? slug)), page };
      if (!own) label.folder = path;
      folders.set(path, label);
    }
    return label;
  }

  /** Articles that nothing places are filed under the name of the knowledge base itself. */
  function rootLabel(root: string): Label {
    const label = folderLabel(root || '/');
    return { ...label, slug: termSlug(label.page?.title ?? '') || 'articles', title: label.page?.title ?? 'articles' };
  }

  /** A label that names the article's own folder means that folder, with its page and its slug. */
  function choose(given: Label | undefined, folder: Label | undefined): Label | undefined {
    const isSame = (a: string, b: string): boolean => termSlug(fold(a)) === termSlug(fold(b));
    return !given || (folder && (isSame(given.slug, folder.slug) || isSame(given.title, folder.title)))
      ? folder
      : given;
  }

  return leaves.flatMap(({ page, root, segments, ...given }) => {
    const isPlainFile = MARKDOWN_FILE.test(page.origin) && !isMarkdownIndex(page);
    const isSection = hasTopicFolders && segments.length < 3 && !isPlainFile && !given.topic;
    const isLoose = segments.length === 1 && !given.category;
    const isEmpty = page.length <= page.title.length + 4;
    if (isSection || (isLoose && (!isFlat || isEmpty || /(?:^|\/)_index\./.test(page.origin)))) return [];
    const folderAt = (depth: number): Label | undefined =>
      segments.length > depth ? folderLabel(`${root}/${segments.slice(0, depth).join('/')}`) : undefined;
    const category = choose(given.category, folderAt(1)) ?? rootLabel(root);
    const topic = choose(given.topic, folderAt(2)) ?? labelOf(field(page.data, 'tags')) ?? category;
    return { page, slug: slugAt(page.path), category, topic };
  });
}
