import { lazy } from '../../core/lazy.js';

/** A written form, in lower case. */
export interface SplitWord {
  /** Each takes one position in the text: `getUserName` has three. */
  parts: string[];
  /** Ways to find it whole, without separators, so that `pg_dump`, `pgDump` and `pgdump` agree. */
  wholes: string[];
}

const PLAIN = /^(?:[A-Za-z\d][a-z\d]*|[A-Z\d]+)$/;
const OPERATOR = /^[!-/:-@^|~]+$/;
const ASCII = /^[ -~]*$/;
const INVISIBLE = /[\u00ad\\]|\u200c|\u200d|\p{Variation_Selector}/gu;
const PART_BOUNDARY = /[-_]|(?<=[\p{Ll}\d])(?=\p{Lu}\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Thai, Lao, Burmese and Khmer, whose words only a dictionary can part. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;
const VERSION = /(\d+\.\d+)(?:\.\d+)*/;

const segmenter = lazy(() => new Intl.Segmenter('th', { granularity: 'word' }));

function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

export function splitWord(written: string): SplitWord {
  if (PLAIN.test(written)) return { parts: [written.toLowerCase()], wholes: [] };
  const visible = written.replace(INVISIBLE, '');
  if (OPERATOR.test(visible)) return { parts: [], wholes: [visible] };
  if (UNSPACED.test(visible)) {
    const segments = [...segmenter().segment(lowerCase(visible))].filter(({ isWordLike }) => isWordLike);
    return { parts: segments.map(({ segment }) => segment), wholes: [] };
  }
  const text = ASCII.test(visible) ? visible : visible.normalize('NFKC');
  const parts: string[] = [];
  const wholes: string[] = [];
  const names = text.split('.');
  for (const name of names) {
    const own = name.split(PART_BOUNDARY).filter(Boolean).map(lowerCase);
    parts.push(...own);
    if (own.length > 1) wholes.push(own.join(''));
  }
  if (names.length > 1) {
    const version = VERSION.exec(text);
    // A release is also found by its major and minor number.
    wholes.push(...(version ? [version[0], version[1]!] : [parts.join('')]));
  }
  if (text.startsWith('-') && parts.length > 0) wholes.push(`-${parts.join('')}`);
  return { parts, wholes: wholes.length > 1 ? [...new Set(wholes)] : wholes };
}

/** Accents and optional vowel signs. Other marks, as in Hindi or Thai, are letters. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640/g;
// biome-ignore format: a table
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i', ς: 'σ', ى: 'ي', ی: 'ي', ک: 'ك',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** A lower-case word as it is typed without accents. */
export function fold(word: string): string {
  if (ASCII.test(word)) return word;
  const bare = word.normalize('NFD').replace(ACCENTS, '').normalize('NFC');
  return bare.replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter]!);
}

/** Whether a word is spelt with an alphabet, so that it can be stemmed, mistyped or part of a compound. */
export function isSpelt(word: string): boolean {
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code < 0x61 || (code > 0x7a && code < 0x80) || code >= 0x2e80) return false;
  }
  return true;
}
