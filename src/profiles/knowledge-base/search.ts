import { primaryLanguage } from '../../core/language.js';
import type { Page, Range } from '../../core/page.js';
import { readFragment } from '../../operations/fragment.js';
import { stopWordsOf } from '../../search/stop-words.js';
import type { Hit } from '../../search/types.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { fold, wordsOf } from '../shared/names.js';
import { givenDefinition, givenKeyword } from './parts.js';
import type { Article, Shelf } from './shelf.js';

const STEM = 4;
const LONGEST_ENDING = 2;
const OPENING_CHARS = 600;
const NAME_WEIGHT = 2;

/** The words of titles, main keywords and definitions. The last two are front matter, which no document holds. */
interface Headwords {
  stopWords: Set<string>;
  /** By a word's first letters, then by the word: each article with the weight of the field that has it. */
  words: Map<string, Map<string, Map<Article, number>>>;
}

const headwords = new WeakMap<Shelf, Headwords>();

function headwordsOf(shelf: Shelf): Headwords {
  const known = headwords.get(shelf);
  if (known) return known;
  const made: Headwords = {
    stopWords: new Set(stopWordsOf(primaryLanguage(shelf.locale)).map(fold)),
    words: new Map(),
  };
  function add(text: string, article: Article, weight: number): void {
    for (const word of wordsOf(fold(text))) {
      const forms = made.words.get(word.slice(0, STEM)) ?? new Map<string, Map<Article, number>>();
      made.words.set(word.slice(0, STEM), forms.set(word, (forms.get(word) ?? new Map()).set(article, weight)));
    }
  }
  for (const [page, article] of shelf.byPage) {
    add(givenDefinition(page) ?? '', article, 1);
    add(`${page.title} ${givenKeyword(page) ?? ''}`, article, NAME_WEIGHT);
  }
  headwords.set(shelf, made);
  return made;
}

function differOnlyInEnding(a: string, b: string): boolean {
  const shared = Math.max(STEM, Math.max(a.length, b.length) - LONGEST_ENDING);
  return a.slice(0, shared) === b.slice(0, shared);
}

/** The articles whose headwords have every word of the query, each with the sum of their weights. */
function matchHeadwords({ stopWords, words }: Headwords, query: string): Map<Article, number> {
  let matches: Map<Article, number> | undefined;
  for (const word of new Set(wordsOf(fold(query)))) {
    if (stopWords.has(word)) continue;
    const next = new Map<Article, number>();
    for (const [form, articles] of words.get(word.slice(0, STEM)) ?? []) {
      if (!differOnlyInEnding(word, form)) continue;
      for (const [article, weight] of articles) {
        const before = matches ? matches.get(article) : 0;
        if (before !== undefined) next.set(article, Math.max(before + weight, next.get(article) ?? 0));
      }
    }
    matches = next;
    if (next.size === 0) break;
  }
  return matches ?? new Map();
}

export function searchShelf(
  { index }: Snapshot,
  shelf: Shelf,
  { query, limit }: { query: string; limit: number },
): { article: Article; text: string; range: Range }[] {
  const search = (accept: (page: Page) => boolean): Hit[] =>
    index.search({ query, limit, languages: [shelf.locale], titlesFirst: true, accept });
  const weights = matchHeadwords(headwordsOf(shelf), query);
  const hits = new Map(search((page) => shelf.byPage.has(page)).map((hit) => [hit.page, hit]));
  const leading = [...new Set([...[...hits.keys()].flatMap((page) => shelf.byPage.get(page) ?? []), ...weights.keys()])]
    .sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0))
    .slice(0, limit);

  const unquoted = new Set(leading.map(({ page }) => page).filter((page) => !hits.has(page)));
  if (unquoted.size > 0) for (const hit of search((page) => unquoted.has(page))) hits.set(hit.page, hit);
  return leading.map((article) => {
    const { text, range } = hits.get(article.page) ?? readFragment(article.page, { maxChars: OPENING_CHARS });
    return { article, text, range };
  });
}
