import type { Stemmer } from '../types.js';
import { stemSlovak } from './slovak.js';
import { fold, isSpelt } from './words.js';

/** Gives the term that a lower-case word is indexed under. */
export type Analyser = (word: string) => string;

const SAME_RULES: Record<string, string> = { nb: 'no', nn: 'no', hr: 'sr', bs: 'sr', ms: 'id' };

/** The accents that Snowball's Portuguese rules look for, put back on a folded word. */
// biome-ignore format: a table
const PORTUGUESE_ENDINGS: Record<string, string> = {
  cao: 'ção', coes: 'ção', oes: 'ão', ao: 'ão', encia: 'ência', encias: 'ência', ancia: 'ância', ancias: 'ância',
  avel: 'ável', aveis: 'ável', ivel: 'ível', iveis: 'ível', ns: 'm', ais: 'al',
};
const PORTUGUESE_ENDING = new RegExp(`(?<=..)(?:${Object.keys(PORTUGUESE_ENDINGS).join('|')})$`);

/** The analysis of a primary language. One without a stemmer is folded only, and relies on related words. */
export function createAnalyser(language: string, stemmer: Stemmer): Analyser {
  const stem = stemFor(language, stemmer);
  return (word) => fold((word.length > 2 && isSpelt(word) && stem(word)) || word);
}

function stemFor(language: string, stemmer: Stemmer): (word: string) => string {
  if (language === 'sk') return (word) => stemSlovak(fold(word));
  // In Chinese, Japanese and Korean pages, the words in Latin letters are mostly English.
  const rules = /^(?:zh|ja|ko|th)$/.test(language) ? 'en' : (SAME_RULES[language] ?? language);
  const snowball = stemmer.forLanguage(rules) ?? ((word: string): string => word);
  if (rules === 'pt')
    return (word) => snowball(fold(word).replace(PORTUGUESE_ENDING, (end) => PORTUGUESE_ENDINGS[end]!));
  return rules === 'en' ? (word) => snowball(fold(word)) : snowball;
}
