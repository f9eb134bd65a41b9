import { posix } from 'node:path';
import { isFields, toFields } from '../../core/fields.js';
import { MARKDOWN_FILE } from '../../core/file-names.js';
import { toLanguageTag } from '../../core/language.js';
import { field, toText, toTexts } from '../data/fields.js';
import type { Generator, Layout } from './generator.js';
import { escapePattern, filePattern } from './patterns.js';
import { placeByFile } from './plain.js';
import { siteFacts, toNavigation, toRoute } from './project.js';

export const vitepress: Generator = {
  name: 'vitepress',
  landmark: String.raw`\.vitepress/`,
  textSign: /^::: ?code-group|^<script setup|^<<< @\/|<!--\s*@include:|\{\{\s*\$frontmatter\./m,

  describe(project) {
    const files = project.files.filter((file) => /^\.vitepress\/(?!theme\/).*\.[cm]?[jt]s$/.test(file));
    const main = files.filter((file) => /^\.vitepress\/config(?:\/index|\/shared)?\.\w+$/.test(file));
    const objects = main.flatMap((file) => project.objects(file));
    const config =
      objects.find((object) =>
        ['themeConfig', 'srcDir', 'srcExclude', 'cleanUrls', 'locales'].some(
          (key) => key in object && !('link' in object),
        ),
      ) ??
      objects.find((object) => 'title' in object) ??
      {};
    const source = project.resolve(toText(config.srcDir) ?? '.');
    const locales = toFields(config.locales);
    const language = field(locales, 'root', 'lang') ?? config.lang;
    const roots: Layout['roots'] = { [source]: { route: '' } };
    for (const locale of Object.keys(locales).filter((locale) => locale !== 'root')) {
      const tag = toLanguageTag(toText(field(locales, locale, 'lang')) ?? locale);
      roots[`${source}${locale}/`] = { route: `/${locale}`, sharedRoute: '', language: tag };
    }
    const all = files.flatMap((file) => project.objects(file).reverse());
    const sidebars = all.flatMap((object) => sidebarLinks(object.sidebar));
    // A sidebar that a function returns shows only as links in the file.
    const links = sidebars.length > 0 ? sidebars : sidebarLinks(all.filter((object) => 'items' in object));
    return {
      configured: main.length > 0,
      site: siteFacts({
        title: config.title,
        description: config.description,
        url: field(config, 'sitemap', 'hostname'),
        base: config.base,
        language,
      }),
      roots,
      scopes: toTexts(config.srcExclude).map((glob) => ({ pattern: filePattern(source, glob), sign: 'excluded' })),
      staticFolders: [`${source}public/`],
      ignored: [project.resolve('.vitepress'), project.resolve(toText(config.outDir) ?? '.vitepress/dist')],
      ending: config.cleanUrls === true ? '' : '.html',
      navigation: toNavigation(
        links.map((link) => [toRoute(link.replace(/(?:\/index)?(?:\.md|\.html)?(?:#.*)?$/, ''))]),
      ),
      permalinks: Object.fromEntries(Object.entries(toFields(config.rewrites)).map(([from, to]) => [from, String(to)])),
      settings: { source },
    };
  },

  place(page) {
    const placed = placeByFile(page);
    const rewritten = rewrite(page.file.slice(String(page.layout.settings.source).length), page.layout.permalinks);
    const address = rewritten ? `/${rewritten}`.replace(MARKDOWN_FILE, '').replace(/\/index$/, '/') : placed.address;
    // `[name].md` is a template that a script fills.
    return {
      ...placed,
      address,
      entry: toRoute(address),
      signs: /\[\w+\]/.test(page.file) ? ['partial'] : placed.signs,
    };
  },

  headingId(text, repeat) {
    const id = text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .replace(/[\s~`!@#$%^&*()\-_+=[\]{}|\\;:"'“”‘’<>,.?/]+/g, '-')
      .replace(/^-|-$/g, '')
      .replace(/^\d/, '_$&')
      .toLowerCase();
    return repeat > 0 ? `${id}-${repeat}` : id;
  },
};

function sidebarLinks(item: unknown, base = ''): string[] {
  if (Array.isArray(item)) return item.flatMap((child) => sidebarLinks(child, base));
  if (!isFields(item)) return [];
  if (!('link' in item || 'items' in item)) return sidebarLinks(Object.values(item), base);
  const own = toText(item.base) ?? base;
  return [...toTexts(item.link).map((link) => posix.join(own, link)), ...sidebarLinks(item.items, own)];
}

/** `rewrites` maps files, with `:name` for one segment and `:name*` for the rest. */
function rewrite(file: string, rewrites: Record<string, string>): string | undefined {
  const parameter = /:([a-z]\w*)(\*|\+|\(\.\*\))?/i;
  for (const [from, to] of Object.entries(rewrites)) {
    const parts = from.split(parameter);
    // The parts come in threes: plain text, a parameter's name, and its mark for "the rest".
    const pattern = parts.map((part, index) => {
      if (index % 3 === 0) return escapePattern(part);
      if (index % 3 === 1) return `(?<${part}>`;
      return part ? '.+)' : '[^/]+)';
    });
    const found = new RegExp(`^${pattern.join('')}$`).exec(file);
    if (found) return to.replace(new RegExp(parameter, 'gi'), (_, name: string) => found.groups?.[name] ?? '');
  }
  return undefined;
}
