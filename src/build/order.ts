import { parentPath } from '../core/paths.js';
import type { SourcePage } from '../core/source.js';
import type { Sourced } from './selection.js';

interface Level {
  own?: Sourced;
  children: Level[];
  /** The first name here or below, which keeps the number that a path may have dropped. */
  name: string;
  /** Whether everything here is in another language or an older version. */
  aside: boolean;
  order: number;
}

const names = new WeakMap<SourcePage, string>();

/** Compares as people do, `2-b` before `10-a`, and the same on every machine. */
function sortableName(page: SourcePage): string {
  let name = names.get(page);
  if (name === undefined) {
    name = page.origin.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
    names.set(page, name);
  }
  return name;
}

function compare(a: Level, b: Level): number {
  if (a.aside !== b.aside) return a.aside ? 1 : -1;
  if (a.order !== b.order) return a.order < b.order ? -1 : 1;
  return a.name < b.name ? -1 : Number(a.name > b.name);
}

/** Depth first: a page, then what lies below it, siblings by their `order` and then by file name. */
export function inReadingOrder(pages: Iterable<Sourced>, defaultLanguage: string): Sourced[] {
  const levels = new Map<string, Level>();
  const reach = (path: string, name: string, aside: boolean): Level => {
    const parent = path === '/' ? undefined : reach(parentPath(path), name, aside);
    let level = levels.get(path);
    if (!level) {
      level = { children: [], name, aside, order: Infinity };
      levels.set(path, level);
      parent?.children.push(level);
    }
    if (name < level.name) level.name = name;
    level.aside &&= aside;
    return level;
  };
  for (const sourced of pages) {
    const { path, language = defaultLanguage, version, order = Infinity } = sourced.page;
    const level = reach(path, sortableName(sourced.page), language !== defaultLanguage || version?.current === false);
    level.own = sourced;
    level.order = order;
  }

  // A folder with no page of its own stands where its first page does. Children come after their parents here.
  for (const level of [...levels.values()].reverse()) {
    if (!level.own) level.order = level.children.reduce((least, { order }) => Math.min(least, order), Infinity);
  }

  const ordered: Sourced[] = [];
  const visit = ({ own, children }: Level): void => {
    if (own) ordered.push(own);
    children.sort(compare).forEach(visit);
  };
  const root = levels.get('/');
  if (root) visit(root);
  return ordered;
}
