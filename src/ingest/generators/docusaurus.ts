import { posix } from 'node:path';
import { type Fields, isFields, toFields } from '../../core/fields.js';
import { toLanguageTag } from '../../core/language.js';
import { field, toText, toTexts } from '../data/fields.js';
import { readLiteral } from '../data/literals.js';
import type { ContentRoot, Generator, Layout, PageFile, Placement } from './generator.js';
import { filePattern } from './patterns.js';
import { addressOf, slugOf } from './plain.js';
import { type Project, siteFacts, toNavigation, toRoute } from './project.js';

const CONFIG = /^docusaurus\.config\.[cm]?[jt]s$/;
/** `01-intro` has a number prefix; `1.2-notes` and `2021-11-plans` are a version and a date. */
const NUMBER_PREFIX = /^(?!\d+[-_.]\d)(\d+)\s*[-_.]+\s*(?=[^-_.\s])/;
const DATED = /^(.*?)(\d{4})[-/](\d{1,2})[-/](\d{1,2})[-/]?(.*?)(?:\/index)?$/;

export const docusaurus: Generator = {
  name: 'docusaurus',
  landmark: String.raw`docusaurus\.config\.[cm]?[jt]s$|sidebars\.(?:json|[cm]?[jt]s)$|versioned_docs/`,
  fileSign: /(?:^|\/)_category_\.(?:json|ya?ml)$/,
  textSign: /^import .*['"]@(?:theme|site|docusaurus)\/|^sidebar_(?:position|label):/m,

  describe(project) {
    const file = project.find(CONFIG);
    const objects = project.objects(file);
    const config = objects.find((object) => 'baseUrl' in object || 'presets' in object) ?? {};
    const preset = objects.find((object) => ['docs', 'blog'].some((key) => isPluginOptions(object[key]))) ?? {};
    const language = field(config, 'i18n', 'defaultLocale');
    const layout: Collected = { roots: {}, navigation: {}, scopes: [] };

    if (!file && !project.find(/^(?:sidebars\.\w+$|versioned_docs\/)/)) layout.roots[project.folder] = { route: '' };
    if (preset.docs !== false) addDocs(project, toFields(preset.docs), layout);
    if (preset.blog !== false) addPlugin(project, 'blog', toFields(preset.blog), layout);
    addPlugin(project, 'pages', { path: 'src/pages', routeBasePath: '/', ...toFields(preset.pages) }, layout);
    for (const plugin of Array.isArray(config.plugins) ? config.plugins : []) {
      const [name, options] = Array.isArray(plugin) ? plugin : [plugin];
      if (/content-docs$/.test(String(name))) addDocs(project, toFields(options), layout);
      if (/content-blog$/.test(String(name))) addPlugin(project, 'blog', toFields(options), layout);
    }
    return {
      ...layout,
      configured: file !== undefined,
      site: siteFacts({
        title: config.title,
        description: config.tagline,
        url: config.url,
        base: config.baseUrl,
        language,
      }),
      staticFolders: toTexts(config.staticDirectories ?? 'static').map((folder) => project.resolve(folder)),
      ignored: [project.resolve('build')],
      ending: config.trailingSlash === true ? '/' : '',
      settings: { dropsSlash: config.trailingSlash === false, categories: categoryPositions(project) },
    };
  },

  place(page) {
    const placed = page.root.kind === 'blog' ? placePost(page) : placeDoc(page);
    return page.layout.settings.dropsSlash ? { ...placed, address: placed.address.replace(/\/$/, '') } : placed;
  },
};

type Collected = Pick<Layout, 'roots' | 'navigation' | 'scopes'>;

function isPluginOptions(value: unknown): boolean {
  return value === false || (isFields(value) && !('sidebar' in value || 'versionPersistence' in value));
}

function addPlugin(project: Project, kind: string, options: Fields, layout: Collected): void {
  const root = { route: toRoute(options.routeBasePath ?? kind), kind };
  addRoot(project, toText(options.path) ?? kind, pluginFolder(kind, options), root, options, layout);
}

function pluginFolder(kind: string, { id }: Fields): string {
  return `docusaurus-plugin-content-${kind}${id && id !== 'default' ? `-${id}` : ''}`;
}

function addDocs(project: Project, options: Fields, layout: Collected): void {
  const prefix = options.id && options.id !== 'default' ? `${options.id}_` : '';
  const folderOf = (name: string): string =>
    name === 'current' ? (toText(options.path) ?? 'docs') : `${prefix}versioned_docs/version-${name}`;
  const released = options.disableVersioning ? [] : releasedVersions(project, prefix);
  const only = toTexts(options.onlyIncludeVersions);
  const names = [...released, ...(options.includeCurrentVersion === false ? [] : ['current'])].filter(
    (name) => only.length === 0 || only.includes(name),
  );
  const wanted = toText(options.lastVersion) ?? names[0] ?? 'current';
  // Some sites copy `docs` to the newest version's folder only when they build.
  const latest = project.hasFolder(folderOf(wanted)) ? wanted : 'current';

  for (const name of names) {
    const own = toFields(field(options, 'versions', name));
    const isCurrent = name === 'current';
    const path = own.path ?? (name === latest ? '' : isCurrent ? 'next' : name);
    const label = toText(own.label) ?? (name === latest ? wanted : isCurrent ? 'next' : name);
    const root: ContentRoot = {
      route: toRoute(options.routeBasePath ?? 'docs') + toRoute(path),
      kind: `${prefix}${name}`,
      version: names.length > 1 ? { name: label, current: name === latest } : undefined,
    };
    const translated = `${pluginFolder('docs', options)}/${isCurrent ? name : `version-${name}`}`;
    addRoot(project, folderOf(name), translated, root, { ...options, ...own }, layout);
    const sidebars = isCurrent
      ? (project.files.find((file) => file === toText(options.sidebarPath)?.replace(/^\.\//, '')) ??
        project.find(/^sidebars\./))
      : `${prefix}versioned_sidebars/version-${name}-sidebars.json`;
    const ids = sidebarIds(project.objects(sidebars)[0]);
    Object.assign(
      layout.navigation,
      toNavigation(ids.map((id) => [`${root.kind}:${id.replace(`version-${name}/`, '')}`])),
    );
  }
}

function releasedVersions(project: Project, prefix: string): string[] {
  const listed = toTexts(readLiteral(project.text(`${prefix}versions.json`)));
  if (listed.length > 0) return listed;
  const found = project.files.flatMap((file) =>
    file.startsWith(`${prefix}versioned_docs/version-`) ? (file.split('/')[1]?.slice('version-'.length) ?? []) : [],
  );
  return [...new Set(found)].sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

/** A root, and its translations under `i18n`. */
function addRoot(
  project: Project,
  folder: string,
  translated: string,
  root: ContentRoot,
  options: Fields,
  layout: Collected,
): void {
  const roots: [string, ContentRoot][] = [[folder, root]];
  const locales = new Set(project.files.flatMap((file) => /^i18n\/([^/]+)\//.exec(file)?.[1] ?? []));
  for (const locale of locales) {
    const own = { route: `/${locale}${root.route}`, sharedRoute: root.route, language: toLanguageTag(locale) };
    roots.push([`i18n/${locale}/${translated}`, { ...root, ...own }]);
  }
  for (const [name, own] of roots.filter(([name]) => project.hasFolder(name))) {
    const resolved = project.resolve(name);
    layout.roots[resolved] = own;
    for (const glob of toTexts(options.exclude))
      layout.scopes.push({ pattern: filePattern(resolved, glob), sign: 'excluded' });
    if (options.noIndex === true) layout.scopes.push({ pattern: filePattern(resolved, ''), sign: 'noindex' });
  }
}

function sidebarIds(item: unknown): string[] {
  if (typeof item === 'string') return [item];
  if (Array.isArray(item)) return item.flatMap(sidebarIds);
  if (!isFields(item)) return [];
  return sidebarIds(typeof item.type === 'string' ? [item.id, item.link, item.items] : Object.values(item));
}

function categoryPositions(project: Project): Fields {
  const files = project.files.filter((file) => docusaurus.fileSign?.test(file));
  const positionOf = (file: string): number => Number(/\bposition["']?\s*:\s*(-?[\d.]+)/.exec(project.text(file))?.[1]);
  const positions = files.map((file) => [project.resolve(posix.dirname(file)), positionOf(file)] as const);
  return Object.fromEntries(positions.filter(([, position]) => Number.isFinite(position)));
}

function placeDoc(page: PageFile): Placement {
  const { root, fields, layout } = page;
  const keepsNumbers = root.kind === 'pages' || fields.get('parsenumberprefixes') === false;
  const strip = (name: string): string => (keepsNumbers ? name : name.replace(NUMBER_PREFIX, ''));
  const folders = page.folders.map(strip);
  const id = toText(fields.get('id')) ?? strip(page.name);
  const isIndex =
    page.name === 'index' || (root.kind !== 'pages' && page.name.toLowerCase() === page.folders.at(-1)?.toLowerCase());
  const slug = slugOf(page);
  const own = slug
    ? posix.join('/', ...(slug.startsWith('/') ? [] : folders), slug)
    : addressOf('', folders, isIndex ? 'index' : id);
  const number = NUMBER_PREFIX.exec((isIndex && page.folders.at(-1)) || page.name)?.[1];
  const position = isIndex ? field(layout.settings, 'categories', page.file.replace(/[^/]*$/, '')) : undefined;
  return {
    address: root.route + own,
    entry: `${root.kind}:${[...folders, id].join('/')}`,
    order: (position ?? number) === undefined ? undefined : Number(position ?? number),
  };
}

function placePost(page: PageFile): Placement {
  const own = [...page.folders, page.name].join('/');
  const [, folder, year, month = '', day = '', name] = DATED.exec(own) ?? [];
  const date = year && `${year}-${month}-${day}`;
  const path = slugOf(page) ?? (year ? `${year}/${month}/${day}/${folder}${name}` : own.replace(/\/index$/, ''));
  return { address: posix.join('/', page.root.route, path), date };
}
