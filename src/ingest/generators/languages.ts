import { MARKDOWN_FILE } from '../../core/file-names.js';
import { addTo, countIn } from '../../core/group.js';
import { primaryLanguage, toLanguageTag } from '../../core/language.js';
import { lazy } from '../../core/lazy.js';
import { decodeText } from '../data/decode.js';
import type { Layout } from './generator.js';
import type { FolderView } from './project.js';
import { rootFolderOf } from './roots.js';

/** As a folder's name, these are hardly ever anything but a language. */
const CLEAR = new Set(
  'bg bn da de el en es et fa fi fr he hu ja ko lv nl pt ro ru sk sl sv th tr uk ur vi zh'.split(' '),
);
/** `it`, `hr`, `id` and `ml` are as often a department or a topic. */
const DOUBTFUL = new Set(
  'af am ar az be bs ca cs cy eo eu fil ga gl gu hi hr hy id is it ka kk km kn ky lo lt mk ml mn mr ms my nb ne nn no pa pl si sq sr sw ta te tl uz'.split(
    ' ',
  ),
);
/** Countries, which translators and their tools use in place of the language. */
const COUNTRIES = new Map(
  Object.entries({
    br: 'pt-BR',
    cn: 'zh-CN',
    tw: 'zh-TW',
    hk: 'zh-HK',
    mo: 'zh-MO',
    jp: 'ja',
    kr: 'ko',
    ua: 'uk',
    cz: 'cs',
  }),
);
const NAME = /^[a-z]{2,3}(?:[-_](?:hans|hant|latn|cyrl))?(?:[-_](?:[a-z]{2}|\d{3}))?$/i;
const CONTAINER = /(?:^|\/)(?:translations?|i18n|l10n|locales?|langs?)\/$/i;
const ENGLISH = new Set('the and of to is are for with you your this that from how it be on or'.split(' '));

function languageOf(name: string): string | undefined {
  const tag = NAME.test(name) ? (COUNTRIES.get(name.toLowerCase()) ?? toLanguageTag(name)) : undefined;
  return tag && (CLEAR.has(primaryLanguage(tag)) || DOUBTFUL.has(primaryLanguage(tag))) ? tag : undefined;
}

/** Each language by its English name and by its own. */
const namedLanguages = lazy((): Map<string, string> => {
  const names = (tag: string): string[] =>
    ['en', tag].map((locale) => new Intl.DisplayNames(locale, { type: 'language' }).of(tag) ?? tag);
  return new Map(
    [...CLEAR, ...DOUBTFUL].flatMap((tag) => names(tag).map((name): [string, string] => [name.toLowerCase(), tag])),
  );
});

/** The language that front matter gives, as a tag or a name. A programming language is none. */
export function languageNamed(written: string | undefined): string | undefined {
  if (written === undefined || /^(?:sql|css|php|cpp|xml|js|ts|go|sh|py|lua)$/i.test(written)) return undefined;
  return toLanguageTag(written) ?? namedLanguages().get(written.toLowerCase());
}

export function isLanguageName(name: string): boolean {
  return languageOf(name) !== undefined;
}

function isClear(name: string): boolean {
  return CLEAR.has(name.slice(0, 2).toLowerCase()) && name.toLowerCase() !== 'uk';
}

/** Adds the languages that folders (`de/a.md`) and file names (`a.de.md`) give and the config does not. */
export function addLanguages(layout: Layout, view: FolderView, pages: readonly string[]): void {
  const folders = new Map<string, string[]>();
  const suffixes = new Map<string, string[]>();
  const others: string[] = [];
  for (const file of pages) {
    const found = languageFolder(file, layout);
    const suffix = /[^/]\.([\w-]{2,10})\.\w+$/.exec(file)?.[1];
    if (found) addTo(folders, found, file);
    else if (suffix && isLanguageName(suffix)) addTo(suffixes, suffix, file);
    else others.push(file);
  }
  if (folders.size + suffixes.size === 0) return;

  const all = new Set(pages);
  const clearFolders = new Map<string, string[]>();
  for (const folder of folders.keys()) if (isClear(split(folder)[1])) addTo(clearFolders, split(folder)[0], folder);
  const isForeign = (files: string[]): boolean => readsAsAnotherLanguage(wordsOf(view, files), wordsOf(view, others));

  for (const [folder, files] of folders) {
    const [parent, name] = split(folder);
    const rootFolder = rootFolderOf(`${parent}.`, layout) ?? '';
    const inner = parent.slice(rootFolder.length);
    const siblings = clearFolders.get(parent)?.filter((other) => other !== folder) ?? [];
    const hasTwin = (places: string[]): boolean =>
      files.some((file) => places.some((place) => all.has(place + file.slice(folder.length))));
    const isLeading = /^(?:(?:docs?|content|pages|src)\/)*$/.test(inner);
    const isLanguage =
      CONTAINER.test(parent) ||
      (isClear(name)
        ? isLeading || hasTwin([parent, ...siblings])
        : (siblings.length > 1 && hasTwin(siblings)) ||
          ((isLeading || hasTwin([parent, ...siblings])) && isForeign(files)));
    const root = layout.roots[rootFolder];
    if (!isLanguage || !root) continue;
    layout.roots[folder] = {
      ...root,
      route: `${root.route}/${inner}${name}`,
      sharedRoute: `${root.sharedRoute ?? root.route}/${inner.replace(CONTAINER, '')}`.replace(/\/$/, ''),
      language: languageOf(name),
    };
  }
  for (const [suffix, files] of suffixes) {
    const hasTwin = files.some((file) =>
      ['', '.en'].some((other) => all.has(file.replace(/\.[\w-]+(?=\.\w+$)/, other))),
    );
    // Generated references have names such as `fn.de.html`.
    if (
      (isClear(suffix) && (hasTwin || MARKDOWN_FILE.test(files[0] ?? '') || files.length * 10 > pages.length)) ||
      (hasTwin && isForeign(files))
    )
      layout.languageSuffixes[suffix] ??= languageOf(suffix) ?? suffix;
  }
}

function split(folder: string): [parent: string, name: string] {
  const start = folder.lastIndexOf('/', folder.length - 2) + 1;
  return [folder.slice(0, start), folder.slice(start, -1)];
}

/** The outermost folder of a file that is named like a language, unless its root already is one language's. */
function languageFolder(file: string, layout: Layout): string | undefined {
  let start = (rootFolderOf(file, layout) ?? '').length;
  const root = layout.roots[file.slice(0, start)];
  if (root?.language && root.sharedRoute !== undefined) return undefined;
  for (let end = file.indexOf('/', start); end >= 0; start = end + 1, end = file.indexOf('/', start)) {
    if (end - start <= 10 && isLanguageName(file.slice(start, end))) return file.slice(0, end + 1);
  }
  return undefined;
}

function wordsOf(view: FolderView, files: readonly string[]): string[] {
  return files.slice(0, 4).flatMap((file) => {
    const text = decodeText(view.read(file) ?? new Uint8Array()).slice(0, 20_000);
    const prose = text.replace(
      /^---\n[\s\S]*?\n---|```[\s\S]*?```|<(script|style)\b[\s\S]*?<\/\1|<[^<>]*>|\]\([^()]*\)|^import .*/gm,
      ' ',
    );
    return prose.toLowerCase().match(/\p{L}+/gu) ?? [];
  });
}

/** Whether a text lacks the commonest words of English, and those of the rest of the site. */
function readsAsAnotherLanguage(words: string[], rest: string[]): boolean {
  const share = (text: string[], common: Set<string>): number =>
    text.filter((word) => common.has(word)).length / Math.max(1, text.length);
  const counts = new Map<string, number>();
  for (const word of rest) if (word.length > 1) countIn(counts, word);
  const commonest = new Set(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 12)
      .map(([word]) => word),
  );
  return (
    words.length > 0 &&
    share(words, ENGLISH) < 0.06 &&
    share(words, commonest) <= Math.max(0.1, share(rest, commonest) / 2)
  );
}
