import { lazy } from '../../core/lazy.js';
import { type Analyser, createAnalyser } from '../analysis/analyser.js';
import { type EverydayWords, everydayWords } from '../analysis/everyday.js';
import { fold } from '../analysis/words.js';
import { PAGE_FIELDS, type ShardArrays, type ShardFacts, shardArrays } from '../format.js';
import { Lexicon } from '../lexicon.js';
import { stopWordsOf } from '../stop-words.js';
import type { IndexSections, Stemmer } from '../types.js';

/** One language's part of an open index. Its pages are numbered from 0. */
export interface Shard extends ShardFacts, ShardArrays {
  pageCount: number;
  terms: Lexicon;
  words: Lexicon;
  analyse: Analyser;
  /** Without accents. */
  stopWords: ReadonlySet<string>;
  everyday(): EverydayWords;
  scratch(): Scratch;
}

/** Working memory, cleared after each query. All but `grams` is by page. */
interface Scratch {
  scores: Float32Array;
  /** What the page has earned by the clause that `bestFor` names. */
  best: Float32Array;
  bestFor: Uint8Array;
  holds: Int32Array;
  described: Uint8Array;
  /** By term: the grams that it shares with a word. */
  grams: Uint8Array;
}

export function openShard(facts: ShardFacts, sections: IndexSections, stemmer: Stemmer): Shard {
  const arrays = shardArrays(facts.language, sections);
  const pageCount = arrays.pages.length / PAGE_FIELDS;
  const analyse = createAnalyser(facts.language, stemmer);
  return {
    ...facts,
    ...arrays,
    pageCount,
    terms: new Lexicon(arrays.termText, arrays.termStarts, arrays.termSlots),
    words: new Lexicon(arrays.wordText, arrays.wordStarts, arrays.wordSlots),
    analyse,
    everyday: lazy(() => everydayWords(facts.language, analyse)),
    stopWords: new Set(stopWordsOf(facts.language).map(fold)),
    scratch: lazy(() => ({
      scores: new Float32Array(pageCount),
      best: new Float32Array(pageCount),
      bestFor: new Uint8Array(pageCount),
      holds: new Int32Array(pageCount),
      described: new Uint8Array(pageCount),
      grams: new Uint8Array(arrays.termPassages.length),
    })),
  };
}

export function pagesWith({ postingStarts }: Shard, term: number): number {
  return postingStarts[term + 1]! - postingStarts[term]!;
}
