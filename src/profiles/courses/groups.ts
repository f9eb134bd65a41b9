import picomatch from 'picomatch';
import { groupBy } from '../../core/group.js';
import { matchLanguages } from '../../core/language.js';
import type { Gap, Page } from '../../core/page.js';
import { isWithin } from '../../core/paths.js';
import type { Snapshot, TreeNode } from '../../snapshot/snapshot.js';
import { entryText, field } from '../shared/fields.js';
import { isNumbered, languagePrefix, lastSegment, segmentsOf, toSlug, withoutNumber } from '../shared/names.js';
import { asciiSlug } from './ids.js';
import type { CourseSettings, CoursesSettings } from './settings.js';

/** The pages of one course, before anything is named. */
export interface Group {
  /** Its folder, or its slug in the config. */
  name: string;
  title: string;
  /** The page that describes it. */
  home?: Page | undefined;
  pages: Page[];
  /** Modules that could not be read. */
  gaps: Gap[];
  given?: CourseSettings | undefined;
}

const ROOT_NAMES = new Set(['courses', 'cursos', 'kurse', 'kurzy', 'cours', 'corsi']);

/** One page of each set of translations: the one in `language` where it exists. */
function withoutTranslations(pages: readonly Page[], language: string): Page[] {
  const versions = groupBy(pages, (page) => page.translationKey);
  return pages.filter((page) => {
    const all = versions.get(page.translationKey) ?? [page];
    const languages = all.map((version) => version.language);
    return page.language === (matchLanguages(language, languages)[0] ?? languages[0]);
  });
}

function speaks(page: Page, language: string): boolean {
  return matchLanguages(language, [page.language]).length > 0;
}

function pagesOf(node: TreeNode): Page[] {
  return [...(node.page ? [node.page] : []), ...node.children.flatMap(pagesOf)];
}

/** A folder that is called "courses", at the top or under one more, such as a language's. */
function namedRoot(snapshot: Snapshot, language: string): string | undefined {
  const top = snapshot.node('/')?.children ?? [];
  const named = [...top, ...top.flatMap((node) => node.children)].filter(
    (node) => node.children.length > 0 && ROOT_NAMES.has(withoutNumber(lastSegment(node.path)).toLowerCase()),
  );
  return (named.find((node) => pagesOf(node).some((page) => speaks(page, language))) ?? named[0])?.path;
}

function folderGroups(snapshot: Snapshot, root: string, language: string): Group[] {
  const depth = segmentsOf(root).length;
  const folderOf = (path: string): string =>
    `/${segmentsOf(path)
      .slice(0, depth + 1)
      .join('/')}`;
  const below = snapshot.pages.filter((page) => page.path !== root && isWithin(page.path, root));
  const pages = groupBy(withoutTranslations(below, language), (page) => folderOf(page.path));
  const gaps = groupBy(
    snapshot.gaps.filter(({ path }) => path && isWithin(path, root) && segmentsOf(path).length > depth + 1),
    ({ path }) => folderOf(path ?? ''),
  );
  return [...new Set([...pages.keys(), ...gaps.keys()])].map((folder) => ({
    name: lastSegment(folder),
    title: snapshot.node(folder)?.title ?? lastSegment(folder),
    home: snapshot.page(folder),
    pages: pages.get(folder)?.filter((page) => page.path !== folder) ?? [],
    gaps: gaps.get(folder) ?? [],
  }));
}

/** With no folder of courses, numbered lessons at the top are one course; otherwise each folder there is one. */
function topLevelGroups(snapshot: Snapshot, language: string): Group[] {
  const first = snapshot.pages.find((page) => page.path !== '/' && speaks(page, language));
  const top = (first && languagePrefix(first)) || '/';
  const groups = folderGroups(snapshot, top, language);
  const numbered = groups.filter((group) => isNumbered(group.name));
  if (numbered.filter((group) => group.pages.length === 0).length * 2 <= numbered.length) {
    const isLanguageFolder = ({ name, pages }: Group): boolean =>
      pages.some((page) => languagePrefix(page) === `/${name}`);
    return groups.filter((group) => group.pages.length + group.gaps.length > 0 && !isLanguageFolder(group));
  }
  const pages = numbered.flatMap((group) => [...(group.home ? [group.home] : []), ...group.pages]);
  const gaps = snapshot.gaps.filter(
    ({ path = '' }) => isWithin(path, top) && isNumbered(segmentsOf(path.slice(top.length))[0] ?? ''),
  );
  // Module ids hold this name, so it cannot come from a title that someone may edit.
  return [{ name: 'course', title: snapshot.title, home: snapshot.page(top), pages, gaps }];
}

function matching<Item extends { path?: string; origin: string }>(items: readonly Item[], globs: string[]): Item[] {
  const found = globs.flatMap((glob) => {
    const matches = picomatch(glob.replace(/^\.?\//, '') || '.');
    return items.filter(({ path, origin }) => matches(path?.slice(1) ?? '') || matches(origin));
  });
  return [...new Set(found)];
}

/** A CMS keeps its lessons in a collection of their own, and each names its course. */
function adoptByField(snapshot: Snapshot, groups: Group[], language: string): void {
  const byName = new Map<string, Group>();
  for (const group of groups) {
    for (const name of [group.title, withoutNumber(group.name), group.name]) byName.set(toSlug(name), group);
  }
  const placed = new Set(
    groups.flatMap(({ home, pages }) => [home, ...pages].map((page) => page?.translationKey ?? '')),
  );
  const named = snapshot.pages.filter(
    (page) => !placed.has(page.translationKey) && field(page.data, 'course', 'curso'),
  );
  for (const page of withoutTranslations(named, language)) {
    const name = entryText(field(page.data, 'course', 'curso'), 'slug', 'title');
    byName.get(toSlug(name ?? ''))?.pages.push(page);
  }
}

export function findGroups(snapshot: Snapshot, settings: CoursesSettings): Group[] {
  const language = settings.language ?? snapshot.languages[0] ?? 'en';
  const root = settings.root ?? namedRoot(snapshot, language);
  let groups: Group[] = [];
  if (root) groups = folderGroups(snapshot, root, language);
  else if (!settings.courses.some(({ pages }) => pages)) groups = topLevelGroups(snapshot, language);

  const folders = new Map(groups.map((group) => [asciiSlug(withoutNumber(group.name)), group]));
  for (const given of settings.courses) {
    const group = folders.get(given.slug) ?? { name: given.slug, title: given.slug, pages: [], gaps: [] };
    if (!folders.has(given.slug)) groups.push(group);
    folders.set(given.slug, group);
    group.given = given;
    if (!given.pages) continue;
    group.pages = withoutTranslations(matching(snapshot.pages, given.pages), language);
    group.gaps = matching(snapshot.gaps, given.pages);
  }
  adoptByField(snapshot, groups, language);
  return groups;
}
