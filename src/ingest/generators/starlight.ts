import { slug as githubSlug } from 'github-slugger';
import { isFields, toFields, toList } from '../../core/fields.js';
import { toLanguageTag } from '../../core/language.js';
import { field, toText } from '../data/fields.js';
import type { Generator, Layout } from './generator.js';
import { addressOf, slugOf } from './plain.js';
import { siteFacts, toNavigation, toRoute } from './project.js';

const CONTENT = 'src/content/docs';

export const starlight: Generator = {
  name: 'starlight',
  landmark: `${CONTENT}/`,
  textSign: /^import [^;]{0,300}['"]@astrojs\/starlight\/|^sidebar:\n +order:/m,

  describe(project) {
    if (!project.hasFolder(CONTENT)) return { ending: '/' };
    const file = project.find(/^astro\.config\.[cm]?[jt]s$/);
    const objects = project.objects(file);
    const astro = objects.find((object) => 'integrations' in object) ?? {};
    const titled = objects.filter((object) => 'title' in object);
    const own = titled.find((object) => 'sidebar' in object || 'locales' in object) ?? titled.at(-1) ?? {};
    const locales = toFields(own.locales);
    const languageOf = (locale: string): string | undefined =>
      toLanguageTag(toText(field(locales, locale, 'lang')) ?? locale);
    const language = languageOf(toText(own.defaultLocale) ?? 'root');

    const roots: Layout['roots'] = { [project.resolve(CONTENT)]: { route: '', language: languageOf('root') } };
    for (const locale of Object.keys(locales).filter((locale) => locale !== 'root')) {
      roots[project.resolve(CONTENT, locale)] = { route: `/${locale}`, sharedRoute: '', language: languageOf(locale) };
    }
    const title = isFields(own.title) ? own.title[language ?? 'en'] : own.title;
    return {
      configured: file !== undefined,
      site: siteFacts({ title, description: own.description, url: astro.site, base: astro.base, language }),
      roots,
      staticFolders: [project.resolve('public')],
      ignored: [project.resolve('dist')],
      ending: field(astro, 'build', 'format') === 'file' ? '.html' : astro.trailingSlash === 'never' ? '' : '/',
      navigation: toNavigation(sidebarLinks(own.sidebar).map((link) => [toRoute(link)])),
    };
  },

  place(page) {
    const slug = slugOf(page);
    const own = addressOf(
      '',
      page.folders.map((folder) => githubSlug(folder)),
      githubSlug(page.name),
    );
    return { address: slug ? `/${slug}`.replace(/\/index$/, '/') : page.root.route + own, entry: toRoute(slug ?? own) };
  },
};

function sidebarLinks(items: unknown): string[] {
  return toList(items).flatMap(
    (item) => toText(item) ?? toText(field(item, 'slug') ?? field(item, 'link')) ?? sidebarLinks(field(item, 'items')),
  );
}
