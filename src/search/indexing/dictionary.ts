import type { ShardArrays } from '../format.js';
import { tableSize } from '../lexicon.js';
import { IntList } from './int-list.js';
import type { PageAnalysis } from './page-analyser.js';
import type { TextList } from './text-list.js';
import { type Vocabulary, WHOLE } from './vocabulary.js';

export interface Dictionary {
  arrays: Pick<
    ShardArrays,
    Extract<keyof ShardArrays, 'accented' | `${'word' | 'gram'}${string}` | `term${'Text' | 'Starts' | 'Slots'}`>
  >;
  /** From the vocabulary's number of a term to the stored one. */
  storedNumbers: Int32Array;
  termCount: number;
  formCount: number;
}

/** Turns counts, each one place to the right, into where each list starts. Gives their sum. */
export function accumulate(starts: Uint32Array): number {
  for (let at = 1; at < starts.length; at++) starts[at]! += starts[at - 1]!;
  return starts[starts.length - 1]!;
}

function usedForms(
  vocabulary: Vocabulary,
  analyses: readonly PageAnalysis[],
): { order: Int32Array; pages: Int32Array } {
  const pages = new Int32Array(vocabulary.formCount);
  const order = new Int32Array(vocabulary.formCount);
  let count = 0;
  for (const { forms } of analyses) {
    for (let at = 0; at < forms.length; at++) if (pages[forms[at]!]!++ === 0) order[count++] = forms[at]!;
  }
  return { order: order.subarray(0, count), pages };
}

function shortestFirst(list: TextList, chosen: Int32Array): Int32Array {
  const longest = chosen.reduce((most, number) => Math.max(most, list.lengthOf(number)), 0);
  const next = new Uint32Array(longest + 2);
  for (let at = 0; at < chosen.length; at++) next[list.lengthOf(chosen[at]!) + 1]!++;
  const sorted = new Int32Array(accumulate(next));
  for (let at = 0; at < chosen.length; at++) sorted[next[list.lengthOf(chosen[at]!)]!++] = chosen[at]!;
  return sorted;
}

/** An identifier's parts are indexed, so the whole would only crowd them among related terms. */
function indexGrams(
  vocabulary: Vocabulary,
  terms: Int32Array,
  isPart: Uint8Array,
): Pick<ShardArrays, 'gramStarts' | 'gramTerms'> {
  const hashes = vocabulary.grams.values;
  const own = vocabulary.gramStarts.values;
  const gramStarts = new Uint32Array(tableSize(terms.length) + 1);
  const mask = gramStarts.length - 2;
  for (let stored = 0; stored < terms.length; stored++) {
    const term = terms[stored]!;
    for (let at = own[term]!; isPart[term] && at < own[term + 1]!; at++) gramStarts[(hashes[at]! & mask) + 1]!++;
  }
  const gramTerms = new Uint32Array(accumulate(gramStarts));
  const next = gramStarts.slice();
  for (let stored = 0; stored < terms.length; stored++) {
    const term = terms[stored]!;
    for (let at = own[term]!; isPart[term] && at < own[term + 1]!; at++) {
      gramTerms[next[hashes[at]! & mask]!++] = (stored << 8) | (hashes[at]! >>> 24);
    }
  }
  return { gramStarts, gramTerms };
}

/**
 * Stores only what these pages use, numbered in the order in which they use it. So a withdrawn page's words
 * leave with it, and the same pages give the same bytes whatever was built before.
 */
export function buildDictionary(vocabulary: Vocabulary, analyses: readonly PageAnalysis[]): Dictionary {
  const forms = usedForms(vocabulary, analyses);
  const storedNumbers = new Int32Array(vocabulary.terms.length).fill(-1);
  const isPart = new Uint8Array(vocabulary.terms.length);
  const pagesOfWord = new Int32Array(vocabulary.words.length);
  const usedTerms = new IntList();
  const usedWords = new IntList();
  forms.order.forEach((form) => {
    for (let at = vocabulary.formStarts.values[form]!; at < vocabulary.formStarts.values[form + 1]!; at++) {
      const word = vocabulary.pieceWords.values[at]!;
      const term = vocabulary.wordTerms.values[word]!;
      if (storedNumbers[term]! < 0) {
        storedNumbers[term] = usedTerms.length;
        usedTerms.push(term);
      }
      if ((vocabulary.pieces.values[at]! & WHOLE) === 0) isPart[term] = 1;
      if (pagesOfWord[word] === 0) usedWords.push(word);
      pagesOfWord[word]! += forms.pages[form]!;
    }
  });
  const words = shortestFirst(vocabulary.words, usedWords.view());
  const byWord = (read: (word: number) => number): Uint32Array => new Uint32Array(words.map(read).buffer);
  const storedTerms = vocabulary.terms.store(usedTerms.view());
  const storedWords = vocabulary.words.store(words);
  return {
    arrays: {
      termText: storedTerms.text,
      termStarts: storedTerms.starts,
      termSlots: storedTerms.slots,
      wordText: storedWords.text,
      wordStarts: storedWords.starts,
      wordSlots: storedWords.slots,
      wordTerms: byWord((word) => storedNumbers[vocabulary.wordTerms.values[word]!]!),
      wordPages: byWord((word) => pagesOfWord[word]!),
      wordLetters: byWord((word) => vocabulary.wordLetters.values[word]!),
      accented: byWord((word) => vocabulary.wordAccents.values[word]!)
        .filter((hash) => hash !== 0)
        .sort(),
      ...indexGrams(vocabulary, usedTerms.view(), isPart),
    },
    storedNumbers,
    termCount: usedTerms.length,
    formCount: forms.order.length,
  };
}
