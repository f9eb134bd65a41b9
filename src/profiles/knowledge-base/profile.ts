import { matchLanguages } from '../../core/language.js';
import { defineProfile, type ProfileDefinition } from '../../operations/profile.js';
import { openLibrary } from './library.js';
import { knowledgeBaseSettings } from './settings.js';
import type { Shelf } from './shelf.js';
import { knowledgeOperations } from './tools.js';

function findingsOf({ locale, categories, renamed }: Shelf): string[] {
  if (categories.size === 0) return [`No article was found in ${locale}. Set "root" to the path of its categories.`];
  const sections = [...categories.values()].flatMap((category) => [category, ...category.topics.values()]);
  const unlinked = new Set(sections.filter(({ url }) => !url).map(({ slug }) => slug));
  return [
    ...renamed.map(({ page, articleSlug }) => `${page.origin} shares a slug in its topic, so it is "${articleSlug}".`),
    ...(unlinked.size > 0
      ? [
          `These categories and topics in ${locale} have no URL. Add their pages or set "urls": ${[...unlinked].join(', ')}.`,
        ]
      : []),
  ];
}

export const knowledgeBase: ProfileDefinition = defineProfile({
  name: 'knowledge-base',
  endpoint: '/mcp',
  limit: { name: 'knowledge-base', requests: 240, seconds: 3600 },
  limitErrorCode: -32603,
  settings: knowledgeBaseSettings,
  create(site, settings) {
    const { languages } = site.snapshot;
    return {
      operations: knowledgeOperations(site, openLibrary(site, settings), settings.attributionTerms),
      guidance:
        'Pass the three slugs from a search or a list to get_knowledge_article, with the same locale: slugs differ ' +
        `by language. Locales: ${languages.join(', ')}. The default is ${settings.defaultLocale ?? languages[0]}.`,
    };
  },
  findings(site, settings) {
    const { defaultLocale } = settings;
    const isMissing = defaultLocale && matchLanguages(defaultLocale, site.snapshot.languages).length === 0;
    return [
      ...(isMissing ? [`"defaultLocale" is ${defaultLocale}, but no page is in that language.`] : []),
      ...openLibrary(site, settings).shelves().flatMap(findingsOf),
    ];
  },
});
