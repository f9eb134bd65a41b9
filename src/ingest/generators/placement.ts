import { posix } from 'node:path';
import { type Fields, foldKey } from '../../core/fields.js';
import { toPagePath } from '../../core/paths.js';
import type { Rule } from '../../core/source.js';
import { foldKeys } from '../data/fields.js';
import type { FrontMatter } from '../data/front-matter.js';
import { GENERATORS } from './all.js';
import type { ContentRoot, Layout, PageFile, Scope } from './generator.js';
import { addressOf } from './plain.js';
import { rootFolderOf, suffixOf } from './roots.js';

export interface Place {
  path: string;
  address: string;
  /** The same for a page and its translations, whatever their slugs. */
  sharedPath: string;
  language?: string;
  version?: ContentRoot['version'];
  /** Its place and label in the site's menu. */
  entry?: { order: number; title?: string };
  order?: number;
  date?: string;
  signs: Rule[];
}

const DRAFT_FOLDER = /(?:^|\/)_drafts?\//i;
/** A name that starts with an underscore, other than Hugo's `_index`, Jekyll's `_posts` and Python's `__init__`. */
const UNDERSCORED = /(?:^|\/)_(?!index\.|posts\/|_\w+__\b)/;
const patterns = new WeakMap<Scope, RegExp>();

function scopesOf(file: string, layout: Layout): Scope[] {
  return layout.scopes.filter((scope) => {
    const pattern = patterns.get(scope) ?? new RegExp(scope.pattern, 'i');
    patterns.set(scope, pattern);
    return pattern.test(file);
  });
}

/** What the place of a file says against publishing it. */
export function locationSigns(file: string, layout: Layout): Rule[] {
  const signs = scopesOf(file, layout).flatMap((scope) => scope.sign ?? []);
  if (DRAFT_FOLDER.test(file)) signs.unshift('draft');
  else if (UNDERSCORED.test(file.slice(rootFolderOf(file, layout)?.length ?? layout.project.length)))
    signs.push('partial');
  return signs;
}

/** Front matter over the defaults that the config and the sections above give it. */
function withDefaults(file: string, data: Fields, layout: Layout): Fields {
  const layers = scopesOf(file, layout).flatMap(({ defaults }) => (defaults ? [defaults] : []));
  if (layers.length === 0) return data;
  const entries = [...layers, data].flatMap((layer) => Object.entries(layer));
  const own = new Set(Object.keys(data));
  const last = new Map(entries.map(([key], index) => [foldKey(key), index]));
  return Object.fromEntries(entries.filter(([key], index) => own.has(key) || last.get(foldKey(key)) === index));
}

/** A file's place on the site, and its front matter with the defaults that apply to it. */
export function placeFile(
  file: string,
  front: FrontMatter,
  layout: Layout,
  read: (file: string) => Uint8Array | undefined,
): { data: Fields; place: Place } {
  const data = withDefaults(file, front.data, layout);
  const exists = (other: string): boolean => read(other) !== undefined;
  const firstHeading = (): string | undefined => /^# +(.+)/m.exec(front.body)?.[1];
  return { data, place: placePage({ file, layout, fields: foldKeys(data), exists, firstHeading }) };
}

function placePage(known: Pick<PageFile, 'file' | 'layout' | 'fields' | 'exists' | 'firstHeading'>): Place {
  const { file, layout, fields, exists, firstHeading } = known;
  const rootFolder = rootFolderOf(file, layout) ?? '';
  const root = layout.roots[rootFolder] ?? { route: '' };
  const folders = file.slice(rootFolder.length).split('/');
  const stem = folders.pop()?.replace(/\.\w+$/, '') ?? '';
  const suffix = suffixOf(file, layout);
  const own = suffix ? stem.slice(0, -suffix.length - 1) : stem;
  const yields = (): boolean =>
    layout.generator !== 'plain' &&
    ['index.md', 'index.mdx', 'index.html', '_index.md'].some((index) => exists(file.replace(/[^/]*$/, index)));
  const name = /^_?index$/i.test(own) || (/^readme$/i.test(own) && !yields()) ? 'index' : own;

  const placed = GENERATORS[layout.generator].place({
    file,
    layout,
    fields,
    exists,
    firstHeading,
    rootFolder,
    root,
    folders,
    name,
    suffix,
  });
  const address = withEnding(posix.join('/', placed.address), placed.isExact ? '' : layout.ending);
  const path = toPagePath(address);
  const sharedPath = toPagePath(`${addressOf(root.sharedRoute ?? root.route, folders, name)}/index.md`);
  const signs = [...locationSigns(file, layout), ...(placed.signs ?? [])];
  // Deeper down, a page named 404 is about the status code.
  if (path === '/404' || sharedPath === '/404') signs.push('error-page');
  return {
    path,
    address,
    sharedPath,
    language: suffix ? layout.languageSuffixes[suffix] : root.language,
    version: root.version,
    entry:
      placed.entry !== undefined && Object.hasOwn(layout.navigation, placed.entry)
        ? layout.navigation[placed.entry]
        : undefined,
    order: placed.order,
    date: placed.date,
    signs,
  };
}

function withEnding(address: string, ending: Layout['ending']): string {
  return address.endsWith('/') || address.endsWith('.html') ? address : address + ending;
}
