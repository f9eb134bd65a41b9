import { posix } from 'node:path';
import { type Fields, isFields, toFields, toList } from '../../core/fields.js';
import { toLanguageTag } from '../../core/language.js';
import type { Rule } from '../../core/source.js';
import { field, isOff, isOn, toText, toTexts } from '../data/fields.js';
import { splitFrontMatter } from '../data/front-matter.js';
import type { Generator, Layout, PageFile, Scope } from './generator.js';
import { isLanguageName } from './languages.js';
import { escapePattern, fillPermalink, localDate } from './patterns.js';
import { addressOf, permalinkOf, routeWithSuffix, slugOf } from './plain.js';
import { type Project, siteFacts } from './project.js';

const SECTION_FILE = /(?:^|\/)_index(?:\.([\w-]+))?\.(?:md|markdown|html)$/;
const CONFIG = String.raw`(?:hugo|config)\.(?:toml|ya?ml|json)$`;

export const hugo: Generator = {
  name: 'hugo',
  landmark: String.raw`${CONFIG}|config/_default/|content/(?:.*/)?_index\.`,
  fileSign: SECTION_FILE,
  textSign: /\{\{[<%]\s*[\w/-]+[^\n]*?[>%]\}\}/,

  describe(project) {
    const config = readConfig(project);
    const get = (...path: string[]): unknown => field(config, ...path);
    const isConfigured = Object.keys(config).length > 0;
    const language = toText(get('defaultContentLanguage')) ?? 'en';
    const named = toText(get('contentDir')) ?? 'content';
    const content = project.hasFolder(named) ? named : '.';
    const declared = Object.keys(toFields(get('languages')));
    const roots: Layout['roots'] = { [project.resolve(content)]: { route: '' } };
    const scopes: Scope[] = [];

    for (const key of declared.length > 0 ? declared : languageFolders(project, content)) {
      const folder = toText(get('languages', key, 'contentDir')) ?? posix.join(content, key);
      const isDefault = key.toLowerCase() === language.toLowerCase();
      const route = isDefault && !isOn(get('defaultContentLanguageInSubdir')) ? '' : `/${key.toLowerCase()}`;
      const own = project.hasFolder(folder) ? folder : isDefault ? content : undefined;
      if (own) roots[project.resolve(own)] = { route, sharedRoute: '', language: toLanguageTag(key) };
      if (isOn(get('languages', key, 'disabled')) || toTexts(get('disableLanguages')).includes(key)) {
        const inFolder = own ? `^${escapePattern(project.resolve(own))}|` : '';
        scopes.push({ pattern: `${inFolder}\\.${escapePattern(key)}\\.\\w+$`, sign: 'excluded' });
      }
    }
    for (const pattern of toTexts(get('ignoreFiles')))
      scopes.push({ pattern: ignorePattern(pattern), sign: 'excluded' });
    const rootFolders = Object.keys(roots).sort((a, b) => b.length - a.length);
    for (const folder of rootFolders) scopes.push(...cascadeScopes(get('cascade'), folder, folder));
    scopes.push(...sectionCascades(project, rootFolders));

    const ownOr = (...path: string[]): unknown => get('languages', language, ...path) ?? get(...path);
    const permalinks = Object.entries(toFields(get('permalinks', 'page') ?? get('permalinks')));
    return {
      configured: isConfigured,
      site: siteFacts({
        title: ownOr('title'),
        description: ownOr('params', 'description'),
        url: get('baseURL'),
        language: get('defaultContentLanguage') ?? (declared.length > 0 ? language : get('languageCode')),
      }),
      roots,
      scopes,
      staticFolders: toTexts(get('staticDir') ?? 'static').map((folder) => project.resolve(folder)),
      ignored:
        content === '.' && !isConfigured
          ? []
          : [
              toText(get('publishDir')) ?? 'public',
              'resources',
              'layouts',
              'themes',
              'archetypes',
              'config',
              'data',
            ].map((folder) => project.resolve(folder)),
      ending: isOn(get('uglyURLs')) ? '.html' : '/',
      languageSuffixes: Object.fromEntries(declared.map((key) => [key, toLanguageTag(key) ?? key])),
      permalinks: Object.fromEntries(
        permalinks.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
      ),
      variables: toFields(get('params')),
      settings: {
        keepsCase: isOn(get('disablePathToLower')),
        hasBundles: isConfigured || project.find(SECTION_FILE) !== undefined,
      },
    };
  },

  place(page) {
    const { fields, layout } = page;
    const route = routeWithSuffix(page);
    const signs = buildSigns(page);
    const url = slugOf(page, 'url');
    if (url) {
      const address = url.startsWith('/') ? url : `${route}/${url}`;
      return { address, isExact: /\.\w+$/.test(url), signs };
    }
    const permalink = layout.configured ? undefined : permalinkOf(page);
    if (permalink) return { signs, ...permalink };

    const isBundle = page.name === 'index' && page.folders.length > 0;
    const hyphenated = page.folders.map((folder) => folder.replaceAll(' ', '-'));
    const folders = isBundle ? hyphenated.slice(0, -1) : hyphenated;
    const name = isBundle ? (hyphenated.at(-1) ?? '') : page.name.replaceAll(' ', '-');
    const isSection = SECTION_FILE.test(page.file) || name === 'index';
    const slug = isSection ? undefined : slugOf(page);
    const pattern = isSection ? undefined : toText(field(layout.permalinks, folders[0] ?? '/'));
    const title = toText(fields.get('title')) ?? name;
    const names = {
      filename: name,
      contentbasename: name,
      slugorfilename: slug ?? name,
      slugorcontentbasename: slug ?? name,
    };
    const values = { ...names, title, slug: slug ?? title, section: folders[0], sections: folders.join('/') };
    const byFile = isSection
      ? addressOf('', hyphenated, 'index')
      : addressOf('', slug?.startsWith('/') && !layout.configured ? [] : folders, slug ?? name);
    const own = pattern
      ? fillPermalink(pattern, values, localDate(fields.get('date') ?? fields.get('publishdate')))
      : byFile;
    const safe = own.replace(/[^\p{L}\p{N}\p{M}\s_.~+@/-]/gu, '').replace(/-?\s+-?\s*/g, '-');
    return { address: route + (layout.settings.keepsCase ? safe : safe.toLowerCase()), signs };
  },

  // Unlike GitHub, Hugo drops combining marks, and so the vowel signs of Hindi and Bengali.
  headingId(text, repeat) {
    const id =
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{Nd}_ -]/gu, '')
        .replaceAll(' ', '-') || 'heading';
    return repeat > 0 ? `${id}-${repeat}` : id;
  },
};

function readConfig(project: Project): Fields {
  const main = project.find(/^hugo\.(?:toml|ya?ml|json)$/) ?? project.find(new RegExp(`^${CONFIG}`));
  const isHugos =
    main?.startsWith('hugo') ||
    /^[\s"]*(?:base_?url|languageCode|contentDir|defaultContentLanguage)\b/im.test(project.text(main));
  const config = isHugos ? project.config(main) : {};
  for (const file of project.files) {
    const key = /^config\/_default\/(\w+)\.(?:toml|ya?ml|json)$/.exec(file)?.[1];
    if (!key) continue;
    const own = project.config(file);
    Object.assign(config, key === 'hugo' || key === 'config' || key in own ? own : { [key]: own });
  }
  return config;
}

/** Without a config, a folder for English beside others shows that each language has its own. */
function languageFolders(project: Project, content: string): string[] {
  const prefix = content === '.' ? '' : `${content}/`;
  const names = new Set(
    project.files.flatMap((file) =>
      file.startsWith(prefix) ? (/^([^/]+)\//.exec(file.slice(prefix.length))?.[1] ?? []) : [],
    ),
  );
  return names.has('en') ? [...names].filter(isLanguageName) : [];
}

/** Hugo matches these against absolute paths, and Go writes flags inline. */
function ignorePattern(pattern: string): string {
  return pattern.replace(/^\(\?\w+\)/, '').replace(/^(?:\.\*)?\\?\//, '(?:^|/)');
}

function sectionCascades(project: Project, rootFolders: string[]): Scope[] {
  const sections = project.files
    .filter((file) => SECTION_FILE.test(file))
    .sort((a, b) => a.split('/').length - b.split('/').length);
  return sections.flatMap((file): Scope[] => {
    const text = project.text(file);
    const folder = project.resolve(posix.dirname(file));
    const root = rootFolders.find((candidate) => folder.startsWith(candidate));
    if (root === undefined || !/cascade/i.test(text)) return [];
    const { data, fault } = splitFrontMatter(text);
    if (fault) return [{ pattern: `^${escapePattern(folder)}`, sign: 'unreadable-front-matter' }];
    const suffix = SECTION_FILE.exec(file)?.[1];
    const inLanguage = suffix && suffix !== 'en' ? `(?=.*\\.${suffix}\\.\\w+$)` : '';
    return cascadeScopes(field(data, 'cascade'), root, folder, inLanguage);
  });
}

function cascadeScopes(cascade: unknown, root: string, folder: string, condition = ''): Scope[] {
  return toList(cascade)
    .filter(isFields)
    .reverse()
    .flatMap(({ target, _target, params, ...values }): Scope[] => {
      const get = (key: string): string | undefined => toText(field(target ?? _target, key));
      const [path, kind, environment] = [get('path'), get('kind'), get('environment')];
      if (environment && !new RegExp(`^(?:${logicalPathPattern(environment)})$`).test('production')) return [];
      const isForPages = !kind || /page|\*/.test(kind);
      const isForSections = !kind || /section|\*/.test(kind);
      if (!isForPages && !isForSections && kind !== 'home') return [];
      let pattern = `^(?=${escapePattern(folder)})${condition}`;
      if (isForPages !== isForSections) pattern += `(?${isForPages ? '!' : '='}(?:.*/)?_index\\.)`;
      if (kind === 'home') pattern += `(?=${escapePattern(root)}_index\\.)`;
      if (path) pattern += escapePattern(root) + filesAtPath(path);
      return [{ pattern, defaults: { ...toFields(params), ...values } }];
    });
}

/** The files, from a content root, of the pages whose paths match a glob. A section's page has its folder's path. */
function filesAtPath(glob: string): string {
  const path = logicalPathPattern(glob);
  const home = new RegExp(`^(?:${path})$`).test('/') ? '|_index' : '';
  return String.raw`(?:(?:${path})(?<!(?:^|/)_?index(?:\.[\w-]+)?)(?:/_?index)?${home})(?:\.[\w-]+){1,2}$`;
}

/** Hugo's globs cover paths that start with `/`, and its `**` crosses folders anywhere. */
function logicalPathPattern(glob: string): string {
  const parts: Record<string, string> = {
    '**': '.*',
    '*': '[^/]*',
    '?': '[^/]',
    '{': '(?:',
    '}': ')',
    ',': '|',
    '/': '(?:/|(?<![^/]))',
  };
  return glob.replace(/\*\*|./g, (part) => parts[part] ?? escapePattern(part));
}

function buildSigns({ fields, file, folders, rootFolder, layout, exists }: PageFile): Rule[] {
  const build = fields.get('build');
  const [render, list] = [field(build, 'render'), field(build, 'list')];
  if (isOn(fields.get('headless')) || render === 'never' || isOff(render)) return ['partial'];
  if (render === 'link') return ['redirect'];
  if (list === 'never' || isOff(list)) return ['unlisted'];
  if (!layout.settings.hasBundles) return [];
  // Beside a bundle's `index.md`, other Markdown files are its resources.
  const above = /(?:^|\/)_?index\.[^/]+$/.test(file) ? folders.slice(0, -1) : folders;
  const isResource = above.some((_, depth) => {
    const folder = rootFolder + above.slice(0, depth + 1).join('/');
    return exists(`${folder}/index.md`) && !exists(`${folder}/_index.md`);
  });
  return isResource ? ['partial'] : [];
}
