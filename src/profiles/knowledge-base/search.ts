import { groupBy } from '../../core/group.js';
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
  /** By their first letters. Each article has the weight of the field that holds the word. */
  words: Map<string, [word: string, articles: Map<Article, number>][]>;
}

const headwords = new WeakMap<Shelf, Headwords>();

function headwordsOf(shelf: Shelf): Headwords {
  const known = headwords.get(shelf);
  if (known) return known;
  const byWord = new Map<string, Map<Article, number>>();
  function add(text: string, article: Article, weight: number): void {
    for (const word of wordsOf(fold(text))) {
      const articles = byWord.get(word);
      if (articles) articles.set(article, weight);
      else byWord.set(word, new Map([[article, weight]]));
    }
  }
  for (const [page, article] of shelf.byPage) {
    add(givenDefinition(page) ?? '', article, 1);
    add(`${page.title} ${givenKeyword(page) ?? ''}`, article, NAME_WEIGHT);
  }
  const made: Headwords = {
    stopWords: new Set(stopWordsOf(primaryLanguage(shelf.locale)).map(fold)),
    words: groupBy(byWord, ([word]) => word.slice(0, STEM)),
  };
  headwords.set(shelf, made);
  return made;
}

/** A number is no ending: `http2` is not a form of `http3`. */
function differOnlyInEnding(a: string, b: string): boolean {
  if (/\d/.test(a) || /\d/.test(b)) return a === b;
  const shared = Math.max(STEM, Math.max(a.length, b.length) - LONGEST_ENDING);
  return a.slice(0, shared) === b.slice(0, shared);
}

/** For each word of the query, the articles that have each of its forms. The rarest word comes first. */
function lookUp({ stopWords, words }: Headwords, query: string): Map<Article, number>[][] {
  const sizeOf = (forms: Map<Article, number>[]): number => forms.reduce((sum, { size }) => sum + size, 0);
  return [...new Set(wordsOf(fold(query)))]
    .filter((word) => !stopWords.has(word))
    .map((word) =>
      (words.get(word.slice(0, STEM)) ?? []).flatMap(([form, articles]) =>
        differOnlyInEnding(word, form) ? articles : [],
      ),
    )
    .sort((a, b) => sizeOf(a) - sizeOf(b));
}

/** 0 unless the article's headwords have every word of the query. */
function weigh(article: Article, words: Map<Article, number>[][]): number {
  let sum = 0;
  for (const forms of words) {
    const weight = forms.reduce((best, articles) => Math.max(best, articles.get(article) ?? 0), 0);
    if (weight === 0) return 0;
    sum += weight;
  }
  return sum;
}

/** The index's own order, with the articles whose headwords match better put ahead. */
function promote(found: Article[], words: Map<Article, number>[][], limit: number): Article[] {
  const weights = new Map(found.map((article) => [article, weigh(article, words)]));
  const floor = found.length < limit ? 0 : Math.min(...weights.values());
  for (const articles of floor < words.length * NAME_WEIGHT ? (words[0] ?? []) : []) {
    for (const article of articles.keys()) {
      const weight = weigh(article, words);
      if (weight > floor) weights.set(article, weight);
    }
  }
  return [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([article]) => article);
}

export function searchShelf(
  { index }: Snapshot,
  shelf: Shelf,
  { query, limit }: { query: string; limit: number },
): { article: Article; text: string; range: Range }[] {
  const search = (accept: (page: Page) => boolean): Hit[] =>
    index.search({ query, limit, languages: [shelf.locale], titlesFirst: true, accept });
  const hits = new Map(search((page) => shelf.byPage.has(page)).map((hit) => [hit.page, hit]));
  const found = [...hits.keys()].flatMap((page) => shelf.byPage.get(page) ?? []);
  const leading = promote(found, lookUp(headwordsOf(shelf), query), limit);

  const unquoted = new Set(leading.map(({ page }) => page).filter((page) => !hits.has(page)));
  if (unquoted.size > 0) for (const hit of search((page) => unquoted.has(page))) hits.set(hit.page, hit);
  return leading.map((article) => {
    const { text, range } = hits.get(article.page) ?? readFragment(article.page, { maxChars: OPENING_CHARS });
    return { article, text, range };
  });
}
