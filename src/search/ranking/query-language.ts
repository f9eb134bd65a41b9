import { hashText } from '../lexicon.js';
import type { QueryWord } from './query-words.js';
import type { Shard } from './shard.js';

// How well one word speaks for a language, as the logarithm of a likelihood.
const UNKNOWN = Math.log(0.01);
const OTHER_FORM = Math.log(0.06);
const RARE = 0.15;
/** A language that trails the likeliest by more than this is clearly not the query's. */
const CLEAR_LEAD = 2;
/** The default language wins when the words say little. */
const DEFAULT_LEAD = 1;

function knowsStem(shard: Shard, stem: string): boolean {
  const { light, kindred } = shard.everyday();
  return shard.terms.find(stem) >= 0 || light.has(stem) || kindred.has(stem);
}

function writesAccents({ accented }: Shard, word: string): boolean {
  const hash = hashText(word) >>> 0;
  let [low, high] = [0, accented.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (accented[middle]! < hash) low = middle + 1;
    else high = middle;
  }
  return accented[low] === hash;
}

/** Accents may be left out, but those that are typed tell `distribuídos` from `distribuidos`. */
function likelihood(shard: Shard, word: QueryWord, byStem: boolean): number {
  const byLetters = likelihoodByLetters(shard, word, byStem);
  const isSpeltOtherwise = byLetters > OTHER_FORM && word.text !== word.folded && !writesAccents(shard, word.text);
  return isSpeltOtherwise ? OTHER_FORM : byLetters;
}

function likelihoodByLetters(shard: Shard, { text, folded, stressed }: QueryWord, byStem: boolean): number {
  if (!stressed && shard.stopWords.has(folded)) return 0;
  const word = shard.words.find(folded);
  if (word < 0) return byStem && knowsStem(shard, shard.analyse(text)) ? OTHER_FORM : UNKNOWN;
  return Math.log(RARE + (1 - RARE) * Math.sqrt(Math.min(1, shard.wordPages[word]! / shard.pageCount)));
}

/**
 * The languages to search together, likeliest first, and those to try in turn if they have nothing.
 * The site's own text is the model, so this works for any language and for a query of one word.
 */
export function orderLanguages(
  shards: readonly Shard[],
  query: readonly QueryWord[],
  defaultLanguage: string | undefined,
): Shard[][] {
  if (shards.length < 2) return [[...shards]];
  const rate = (shard: Shard, byStem: boolean): { shard: Shard; score: number } => {
    const start = shard.language === defaultLanguage ? DEFAULT_LEAD : 0;
    return { shard, score: query.reduce((sum, word) => sum + likelihood(shard, word, byStem), start) };
  };
  const rough = shards.map((shard) => rate(shard, false));
  // Stemming is slow, so it only settles between the languages that come close.
  const bar = Math.max(...rough.map(({ score }) => score)) - 2 * CLEAR_LEAD;
  const isClose = rough.filter(({ score }) => score > bar).length > 1;
  const ranked = rough
    .map((one) => (isClose && one.score > bar ? rate(one.shard, true) : one))
    .sort((a, b) => b.score - a.score);
  const { shard: likeliest, score: lead } = ranked[0]!;
  // A name such as OTEL_LOG_LEVEL has no language, and its page may not be translated.
  const missingNames = query.filter(({ role, folded }) => role === 'whole' && likeliest.words.find(folded) < 0);
  const together = ranked
    .filter(
      ({ shard, score }) =>
        lead - score < CLEAR_LEAD || missingNames.some(({ folded }) => shard.words.find(folded) >= 0),
    )
    .map(({ shard }) => shard);
  return [together, ...ranked.filter(({ shard }) => !together.includes(shard)).map(({ shard }) => [shard])];
}
