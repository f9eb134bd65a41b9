import { isFields, toFields, toList } from '../../core/fields.js';
import { toLanguageTag } from '../../core/language.js';
import type { Rule } from '../../core/source.js';
import { field, isOn, toText } from '../data/fields.js';
import type { Generator, Layout } from './generator.js';
import { filePattern, ignoreScope } from './patterns.js';
import { placeByFile } from './plain.js';
import { siteFacts, toNavigation } from './project.js';

interface Entry {
  page: string;
  language?: string;
  version?: string;
  isHidden?: boolean;
}

export const mintlify: Generator = {
  name: 'mintlify',
  landmark: String.raw`(?:docs|mint)\.json$`,
  textSign: /<(?:CardGroup|AccordionGroup|ParamField|ResponseField)\b|^sidebarTitle:|^import .*['"]\/snippets\//m,

  describe(project) {
    const file = project.find(/^docs\.json$/) ?? project.find(/^mint\.json$/);
    const config = /"navigation"/.test(project.text(file)) ? project.config(file) : undefined;
    const scopes: Layout['scopes'] = [{ pattern: filePattern(project.folder, 'snippets'), sign: 'partial' }];
    if (!config) return file ? undefined : { scopes };

    const indexesAll = field(config, 'seo', 'indexing') === 'all' || isOn(field(config, 'seo', 'indexHiddenPages'));
    const entries = entriesOf(config.navigation, { page: '' }).filter(({ isHidden }) => indexesAll || !isHidden);
    const roots: Layout['roots'] = { [project.folder]: { route: '' } };
    const current = entries.find((entry) => entry.version)?.version;
    const firstFolder = (entry: Entry): string => /^[^/]+(?=\/)/.exec(entry.page)?.[0] ?? '';
    // A language or version that has a folder to itself is a root of its own.
    for (const folder of new Set(entries.map(firstFolder))) {
      const own = entries.filter((entry) => firstFolder(entry) === folder);
      const shared = (key: 'language' | 'version'): string | undefined =>
        own.every((entry) => entry[key] === own[0]?.[key]) ? own[0]?.[key] : undefined;
      const [language, version] = [shared('language'), shared('version')];
      const route = folder && `/${folder}`;
      roots[project.resolve(folder)] = {
        route,
        sharedRoute: language?.toLowerCase().split('-')[0] === folder.toLowerCase().split('-')[0] ? '' : route,
        language: language && toLanguageTag({ cn: 'zh', jp: 'ja', ua: 'uk' }[language] ?? language),
        version: version ? { name: version, current: version === current } : undefined,
      };
    }
    return {
      configured: true,
      site: siteFacts({
        title: config.name,
        description: config.description,
        url: field(config, 'seo', 'metatags', 'canonical'),
      }),
      roots,
      scopes: [
        ...scopes,
        ...ignoreScope(project.folder, `drafts/\n*.draft.mdx\n${project.text('.mintignore')}`, 'draft'),
      ],
      navigation: toNavigation(entries.map(({ page }) => [project.folder + page])),
      variables: toFields(config.variables),
      settings: { indexesAll, listsPages: entries.length > 0 && !JSON.stringify(config.navigation).includes('"$ref"') },
    };
  },

  place(page) {
    const { fields, layout } = page;
    const placed = placeByFile(page);
    const entry = [placed.entry ?? '', placed.entry?.replace(/\/index$/, '') ?? ''].find((key) =>
      Object.hasOwn(layout.navigation, key),
    );
    const isHome = placed.address === '/' && /index\.\w+$/.test(page.file);
    // Mintlify keeps a page that its navigation does not name out of search and away from assistants.
    const isHidden = isOn(fields.get('hidden')) || (layout.settings.listsPages && !entry && !isHome);
    const signs: Rule[] = [];
    if (isHidden && !layout.settings.indexesAll && !/(?:^|\/)snippets\//.test(page.file)) signs.push('unlisted');
    if (toList(fields.get('groups')).length > 0) signs.push('private');
    if (/^https?:/.test(toText(fields.get('url')) ?? '')) signs.push('redirect');
    return { ...placed, address: placed.address.replace(/\/$/, ''), entry, signs };
  },
};

function entriesOf(item: unknown, inherited: Entry, key = ''): Entry[] {
  if (typeof item === 'string')
    return key === 'pages' || key === 'root' ? [{ ...inherited, page: item.replace(/^\/|\.mdx?$/g, '') }] : [];
  if (Array.isArray(item)) return item.flatMap((child) => entriesOf(child, inherited, key));
  if (!isFields(item)) return [];
  const own = {
    page: '',
    language: toText(item.language) ?? inherited.language,
    version: toText(item.version) ?? inherited.version,
    isHidden: inherited.isHidden || isOn(item.hidden),
  };
  return Object.entries(item).flatMap(([name, child]) => entriesOf(child, own, name));
}
