// What the builder stores about spelling, and the query computes the same way.

export const GRAM = 4;

/** Which letters a word has. One edit changes at most two bits. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << (word.charCodeAt(at) & 31);
  return letters;
}

/** A term of n letters has n - 2 grams: its runs of four, where the first stands for the start and three letters. */
export function gramCount(termLength: number): number {
  return Math.max(0, termLength - GRAM + 2);
}

/** The low bits choose a bucket, and the top 8 are kept in it to tell its grams apart. */
export function hashGram(term: string, gram: number): number {
  let hash = 0;
  for (let at = Math.max(0, gram - 1); at < gram + GRAM - 1; at++) {
    hash = Math.imul(hash ^ term.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
