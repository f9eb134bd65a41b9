import { posix } from 'node:path';
import { isFields, toFields, toList } from '../../core/fields.js';
import { field, isOn, toText, toTexts } from '../data/fields.js';
import type { Generator, Layout, PageFile, Placement, Scope } from './generator.js';
import { escapePattern, filePattern, fillPermalink, localDate } from './patterns.js';
import { addressOf, plain, slugOf } from './plain.js';
import { siteFacts } from './project.js';

const STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title:output_ext',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title:output_ext',
  none: '/:categories/:title:output_ext',
};
const POST_NAME = /^(\d{4}-\d{1,2}-\d{1,2})-(.+)/;
const DAY = 24 * 60 * 60 * 1000;

export const jekyll: Generator = {
  name: 'jekyll',
  landmark: String.raw`_config\.(?:ya?ml|toml)$|_posts/|_layouts/`,
  fileSign: /(?:^|\/)_posts\//,
  textSign:
    /\{%-?\s*(?:include(?:_relative)? |raw\b|highlight |link |post_url |assign |comment\b)|\{\{-?\s*(?:site|page)\.\w|\| *relative_url/,

  describe(project) {
    const file = project.find(/^_config\.(?:ya?ml|toml)$/);
    const config = project.config(file);
    const source = project.resolve(toText(config.source) ?? '.');
    const collected = project.resolve(toText(config.source) ?? '.', toText(config.collections_dir) ?? '.');
    const style = toText(config.permalink) ?? 'date';
    const posts = toText(field(STYLES, style)) ?? style;
    const roots: Layout['roots'] = { [source]: { route: '' }, [`${collected}_posts/`]: { route: '', kind: 'posts' } };
    const permalinks: Layout['permalinks'] = { posts };

    for (const [name, options] of Object.entries(toFields(config.collections))) {
      const permalink = toText(field(options, 'permalink'));
      if (permalink) permalinks[name] = toText(field(STYLES, permalink)) ?? permalink;
      if (name !== 'posts' && isOn(field(options, 'output')))
        roots[`${collected}_${name}/`] = { route: `/${name}`, kind: name };
    }
    const included = toTexts(config.include).map((glob) => `(?!${filePattern(source, glob)})`);
    const excluded = toTexts(config.exclude).map(
      (glob): Scope => ({ pattern: `^${included.join('')}${filePattern(source, glob)}`, sign: 'excluded' }),
    );
    const { title, name, description, url, baseurl, lang, locale } = config;
    return {
      configured: file !== undefined,
      project: source,
      site: siteFacts({ title: title ?? name, description, url, base: baseurl, language: lang ?? locale }),
      roots,
      permalinks,
      scopes: [...defaultScopes(config.defaults, source, collected), ...excluded],
      ignored: [
        project.resolve(toText(config.destination) ?? '_site'),
        ...['_layouts', '_sass', '_plugins', '_data', 'vendor'].map((folder) => `${source}${folder}/`),
      ],
      ending: posts.endsWith('/') ? '/' : posts.endsWith(':output_ext') || posts.endsWith('.html') ? '.html' : '',
      variables: config,
    };
  },

  place(page) {
    const { root, layout, fields } = page;
    const isPost = root.kind === 'posts' || page.folders.includes('_posts');
    const [, date, name = page.name] = ((isPost || root.kind) && POST_NAME.exec(page.name)) || [];
    const kind = isPost ? 'posts' : root.kind;
    const pattern = slugOf(page, 'permalink') ?? (kind && toText(field(layout.permalinks, kind)));
    if (!pattern)
      return layout.configured && !page.suffix
        ? { address: addressOf(root.route, page.folders, page.name) }
        : plain.place(page);
    const day = localDate(fields.get('date')) ?? localDate(date);
    const placed: Placement = {
      address: fillPermalink(toText(field(STYLES, pattern)) ?? pattern, placeholders(page, name, day), day),
      isExact: true,
      date,
    };
    // Jekyll passes over a post whose name has no date.
    return isPost && !date ? { ...placed, signs: ['draft'] } : placed;
  },
};

function slugify(text: string): string {
  return text
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
}

function placeholders(page: PageFile, name: string, day = ''): Record<string, string | undefined> {
  const { fields, folders, root } = page;
  const above = root.kind ? [] : [root.route, ...folders.slice(0, Math.max(0, folders.indexOf('_posts')))];
  const listed = fields.get('categories');
  const categories = [
    ...above,
    ...toTexts(fields.get('category')),
    ...(typeof listed === 'string' ? listed.split(/\s+/) : toTexts(listed)),
  ];
  const slug = slugOf(page) ?? name;
  const [year = '', month, date] = day.slice(0, 10).split('-');
  return {
    categories: [...new Set(categories.map((category) => category.toLowerCase()))].join('/'),
    slugified_categories: [...new Set(categories.map(slugify))].join('/'),
    title: slug.replace(/[^\p{L}\p{M}\p{N}._~!$&'()+,;=@]+/gu, '-').replace(/^-|-$/g, ''),
    slug: slugify(slug),
    name: slugify(name),
    basename: page.name,
    collection: root.kind,
    path: (root.kind ? [...folders, page.name] : [root.route, ...folders]).join('/'),
    output_ext: '.html',
    short_year: year.slice(2),
    i_month: String(Number(month)),
    i_day: String(Number(date)),
    y_day: String((Date.parse(day.slice(0, 10)) - Date.parse(`${year}-01-01`)) / DAY + 1).padStart(3, '0'),
  };
}

/** The more specific scope wins, so it comes later. */
function defaultScopes(defaults: unknown, source: string, collected: string): Scope[] {
  const scopes = toList(defaults)
    .filter(isFields)
    .map(({ scope, values }) => {
      const path = posix.normalize(toText(field(scope, 'path')) ?? '.').replace(/^\.$/, '');
      const type = toText(field(scope, 'type'));
      const ofType = type === 'pages' ? '(?!(?:.*/)?_[^/]*/)' : type ? `(?=(?:.*/)?_${escapePattern(type)}/)` : '';
      const pattern = `^${ofType}(?:${filePattern(source, path)}|${filePattern(collected, path)})`;
      return { rank: path.length * 2 + (type ? 1 : 0), pattern, defaults: toFields(values) };
    });
  return scopes.sort((a, b) => a.rank - b.rank).map(({ pattern, defaults }) => ({ pattern, defaults }));
}
