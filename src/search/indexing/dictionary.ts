import { isSpelt } from '../analysis/words.js';
import type { ShardArrays } from '../format.js';
import { Lexicon, tableSize } from '../lexicon.js';
import { gramCount, hashGram, lettersOf } from '../spelling.js';
import type { PageAnalysis } from './page-analyser.js';
import { type Vocabulary, WHOLE } from './vocabulary.js';

export interface Dictionary {
  arrays: Pick<
    ShardArrays,
    Extract<keyof ShardArrays, `word${string}` | `gram${string}` | `term${'Text' | 'Starts' | 'Slots'}`>
  >;
  /** From the vocabulary's number of a term to the stored one. */
  storedNumbers: Int32Array;
  termCount: number;
  formCount: number;
}

/** Turns counts, each one place to the right, into where each list starts. */
export function accumulate(starts: Uint32Array): number {
  for (let at = 1; at < starts.length; at++) starts[at]! += starts[at - 1]!;
  return starts[starts.length - 1]!;
}

function usedForms(vocabulary: Vocabulary, analyses: readonly PageAnalysis[]): { order: number[]; pages: Int32Array } {
  const pages = new Int32Array(vocabulary.formCount);
  const order: number[] = [];
  for (const { forms } of analyses) {
    for (let at = 0; at < forms.length; at++) if (pages[forms[at]!]!++ === 0) order.push(forms[at]!);
  }
  return { order, pages };
}

function indexGrams(terms: readonly string[], isPart: Uint8Array): Pick<ShardArrays, 'gramStarts' | 'gramTerms'> {
  const gramStarts = new Uint32Array(tableSize(terms.length) + 1);
  const mask = gramStarts.length - 2;
  const counts = terms.map((term, number) => (isPart[number] && isSpelt(term) ? gramCount(term.length) : 0));
  const hashes = new Int32Array(counts.reduce((sum, count) => sum + count, 0));
  for (let term = 0, at = 0; term < terms.length; term++) {
    for (let gram = 0; gram < counts[term]!; gram++) {
      hashes[at] = hashGram(terms[term]!, gram);
      gramStarts[(hashes[at++]! & mask) + 1]!++;
    }
  }
  const gramTerms = new Uint32Array(accumulate(gramStarts));
  const next = gramStarts.slice();
  for (let term = 0, at = 0; term < terms.length; term++) {
    for (let gram = 0; gram < counts[term]!; gram++, at++) {
      gramTerms[next[hashes[at]! & mask]!++] = (term << 8) | (hashes[at]! >>> 24);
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
  const terms: string[] = [];
  const wordsByLength: number[][] = [];
  for (const form of forms.order) {
    for (let at = vocabulary.formStarts.values[form]!; at < vocabulary.formStarts.values[form + 1]!; at++) {
      const word = vocabulary.pieceWords.values[at]!;
      const term = vocabulary.wordTerms[word]!;
      if (storedNumbers[term]! < 0) storedNumbers[term] = terms.push(vocabulary.terms[term]!) - 1;
      if ((vocabulary.pieces.values[at]! & WHOLE) === 0) isPart[storedNumbers[term]!] = 1;
      if (pagesOfWord[word] === 0) {
        const { length } = vocabulary.words[word]!;
        wordsByLength[length] ??= [];
        wordsByLength[length].push(word);
      }
      pagesOfWord[word]! += forms.pages[form]!;
    }
  }
  const words = wordsByLength.flat();
  const spellings = words.map((word) => vocabulary.words[word]!);
  const termLexicon = Lexicon.of(terms);
  const wordLexicon = Lexicon.of(spellings);
  return {
    arrays: {
      termText: termLexicon.text,
      termStarts: termLexicon.starts,
      termSlots: termLexicon.slots,
      wordText: wordLexicon.text,
      wordStarts: wordLexicon.starts,
      wordSlots: wordLexicon.slots,
      wordTerms: new Uint32Array(words.map((word) => storedNumbers[vocabulary.wordTerms[word]!]!)),
      wordPages: new Uint32Array(words.map((word) => pagesOfWord[word]!)),
      wordLetters: new Uint32Array(spellings.map(lettersOf)),
      ...indexGrams(terms, isPart),
    },
    storedNumbers,
    termCount: terms.length,
    formCount: forms.order.length,
  };
}
