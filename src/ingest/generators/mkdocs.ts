import { posix } from 'node:path';
import { type Fields, isFields, toFields, toList } from '../../core/fields.js';
import { MARKDOWN_FILE } from '../../core/file-names.js';
import { toLanguageTag } from '../../core/language.js';
import { field, isOff, isOn, toText, toTexts } from '../data/fields.js';
import type { Generator, Layout, PageFile, Placement, Scope } from './generator.js';
import { filePattern, ignoreScope, localDate } from './patterns.js';
import { placeByFile, routeWithSuffix, slugOf } from './plain.js';
import { type Project, siteFacts, toNavigation, toRoute } from './project.js';

export const mkdocs: Generator = {
  name: 'mkdocs',
  landmark: String.raw`mkdocs\.ya?ml$`,
  textSign: /^(?:!!!|\?\?\?\+?) \w|^=== "|^--8<--/m,

  describe(project) {
    const file = project.find(/^mkdocs\.ya?ml$/);
    if (!file) return { ending: '/' };
    const own = project.config(file);
    const config = { ...project.config(toText(own.INHERIT) && posix.normalize(String(own.INHERIT))), ...own };
    const docs = project.resolve(toText(config.docs_dir) ?? 'docs');
    const i18n = optionsOf(config.plugins, 'i18n');
    const locales = toList(i18n?.languages).filter(isFields);
    const language =
      toText(locales.find((locale) => isOn(locale.default))?.locale) ?? field(config, 'theme', 'language');
    const roots: Layout['roots'] = { [docs]: { route: '' } };
    const languageSuffixes: Layout['languageSuffixes'] = {};
    const scopes: Scope[] = [
      ...ignoreScope(docs, `/templates/\n${toTexts(config.exclude_docs).join('\n')}`, 'excluded'),
      ...ignoreScope(docs, toTexts(config.draft_docs).join('\n'), 'draft'),
      ...toTexts(optionsOf(config.plugins, 'exclude')?.glob).map(
        (glob): Scope => ({ pattern: filePattern(docs, glob.replace(/^\*(?!\*)/, '**/*')), sign: 'excluded' }),
      ),
      ...metaScopes(project, docs, config),
    ];

    for (const { locale, build } of locales) {
      const name = String(locale);
      const tag = toLanguageTag(name) ?? name;
      const isInFolder = i18n?.docs_structure === 'folder';
      if (isInFolder)
        roots[`${docs}${name}/`] = { route: name === language ? '' : `/${name}`, sharedRoute: '', language: tag };
      else languageSuffixes[name] = tag;
      if (isOff(build))
        scopes.push({ pattern: filePattern(docs, isInFolder ? name : `**/*.${name}.md`), sign: 'excluded' });
    }
    const blog = optionsOf(config.plugins, 'blog');
    const blogFolder = toText(blog?.blog_dir) ?? 'blog';
    if (blog) roots[posix.join(docs, blogFolder, 'posts/')] = { route: toRoute(blogFolder), kind: 'blog' };
    const snippets = optionsOf(config.markdown_extensions, 'pymdownx.snippets');
    const theme = toText(field(config, 'theme', 'custom_dir'));
    return {
      configured: true,
      site: siteFacts({
        title: config.site_name,
        description: config.site_description,
        // `!ENV [NAME, default]` reads as a list.
        url: toList(config.site_url).at(-1),
        language,
      }),
      roots,
      scopes,
      languageSuffixes,
      ignored: [toText(config.site_dir) ?? 'site', ...(theme ? [theme] : [])].map((folder) => project.resolve(folder)),
      ending: isOff(config.use_directory_urls) ? '.html' : '/',
      navigation: toNavigation(
        navEntries(config.nav).map(([page, title]) => [posix.join(docs, page).replace(MARKDOWN_FILE, ''), title]),
      ),
      permalinks: { blog: toText(blog?.post_url_format) ?? '{date}/{slug}' },
      variables: {
        ...toFields(config.extra),
        config: {
          site_name: config.site_name,
          site_url: config.site_url,
          repo_url: config.repo_url,
          extra: config.extra,
        },
      },
      settings: {
        snippetFolders: toTexts(snippets?.base_path).map((folder) => project.resolve(folder)),
        keepsUnicodeIds: optionsOf(config.markdown_extensions, 'toc')?.slugify !== undefined,
      },
    };
  },

  place: (page) => (page.root.kind === 'blog' ? placePost(page) : placeByFile(page, routeWithSuffix(page))),

  headingId(text, repeat, layout) {
    const letters = layout.settings.keepsUnicodeIds
      ? text.replace(/[^\p{L}\p{N}\s_-]/gu, '')
      : text.normalize('NFKD').replace(/[^\w\s-]/g, '');
    const id = letters
      .trim()
      .toLowerCase()
      .replace(layout.settings.keepsUnicodeIds ? /\s/g : /[-\s]+/g, '-');
    return repeat > 0 || id === '' ? `${id}_${id === '' ? repeat + 1 : repeat}` : id;
  },
};

/** The options of an entry in a list or map of plugins. Undefined when it is not there. */
function optionsOf(entries: unknown, name: string): Fields | undefined {
  for (const entry of toList(entries)) {
    if (entry === name) return {};
    if (isFields(entry) && name in entry) return toFields(entry[name]);
  }
  return undefined;
}

function navEntries(item: unknown, title?: string): [page: string, title?: string][] {
  if (typeof item === 'string') return [[item, title]];
  if (Array.isArray(item)) return item.flatMap((child) => navEntries(child));
  return Object.entries(toFields(item)).flatMap(([label, child]) => navEntries(child, label));
}

/** Material's meta plugin gives a folder's pages the front matter in its `.meta.yml`. */
function metaScopes(project: Project, docs: string, config: Fields): Scope[] {
  if (!optionsOf(config.plugins, 'meta')) return [];
  const folders = new Set<string>();
  for (const file of project.files) {
    for (let end = file.indexOf('/'); end >= 0; end = file.indexOf('/', end + 1)) folders.add(file.slice(0, end + 1));
  }
  return [...folders]
    .filter((folder) => (project.folder + folder).startsWith(docs))
    .map((folder) => ({
      pattern: filePattern(project.folder + folder, ''),
      defaults: project.config(`${folder}.meta.yml`),
    }))
    .filter(({ defaults }) => Object.keys(defaults).length > 0);
}

function placePost(page: PageFile): Placement {
  const date = page.fields.get('date');
  const slugify = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
  const values: Fields = {
    date: localDate(field(date, 'created') ?? date)
      ?.slice(0, 10)
      .replaceAll('-', '/'),
    slug: slugOf(page) ?? slugify(toText(page.fields.get('title')) ?? page.firstHeading() ?? page.name),
    file: page.name,
    categories: slugify(toTexts(page.fields.get('categories'))[0] ?? ''),
  };
  const own = page.layout.permalinks.blog?.replace(/\{(\w+)\}/g, (_, name: string) => toText(values[name]) ?? '');
  return { address: `${page.root.route}/${own}` };
}
