import type { Lexicon } from '../lexicon.js';
import { lettersOf } from '../spelling.js';
import type { Shard } from './shard.js';

const SHORTEST = 4;
const TWO_EDITS_FROM = 9;
const LONGEST = 40;

/** Whether at most `edits` letters added, dropped, changed or swapped make the rest of `typed` the rest of a word. */
function isWithin(typed: string, from: number, text: Uint16Array, start: number, end: number, edits: number): boolean {
  let [own, at] = [from, start];
  while (own < typed.length && at < end && typed.charCodeAt(own) === text[at]) {
    own++;
    at++;
  }
  if (own >= typed.length || at >= end) return typed.length - own + (end - at) <= edits;
  if (edits === 0) return false;
  const swapped = at + 1 < end && typed.charCodeAt(own) === text[at + 1] && typed.charCodeAt(own + 1) === text[at];
  return (
    (swapped && isWithin(typed, own + 2, text, at + 2, end, edits - 1)) ||
    isWithin(typed, own + 1, text, at + 1, end, edits - 1) ||
    isWithin(typed, own + 1, text, at, end, edits - 1) ||
    isWithin(typed, own, text, at + 1, end, edits - 1)
  );
}

function firstOfLength(words: Lexicon, length: number): number {
  let [low, high] = [0, words.size];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words.lengthOf(middle) < length) low = middle + 1;
    else high = middle;
  }
  return low;
}

function wordsWithin({ words, wordLetters }: Shard, typed: string, edits: number): number[] {
  const letters = lettersOf(typed);
  const found: number[] = [];
  const end = firstOfLength(words, typed.length + edits + 1);
  for (let word = firstOfLength(words, Math.max(SHORTEST, typed.length - edits)); word < end; word++) {
    // Each edit drops at most one letter and brings at most one. `x & (x - 1)` clears one bit.
    let dropped = letters & ~wordLetters[word]!;
    let brought = ~letters & wordLetters[word]!;
    dropped &= dropped - 1;
    brought &= brought - 1;
    if ((edits === 1 ? dropped | brought : (dropped & (dropped - 1)) | (brought & (brought - 1))) !== 0) continue;
    if (isWithin(typed, 0, words.text, words.starts[word]!, words.starts[word + 1]!, edits)) found.push(word);
  }
  return found;
}

/** The terms of the site's words nearest to one that it does not have, the most used first. */
export function correct(shard: Shard, typed: string): number[] {
  if (typed.length < SHORTEST || typed.length > LONGEST) return [];
  let words = wordsWithin(shard, typed, 1);
  if (words.length === 0 && typed.length >= TWO_EDITS_FROM) words = wordsWithin(shard, typed, 2);
  words.sort((a, b) => shard.wordPages[b]! - shard.wordPages[a]!);
  return [...new Set(words.map((word) => shard.wordTerms[word]!))].slice(0, 3);
}
