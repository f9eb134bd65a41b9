import { GRAM, gramCount, hashGram } from '../spelling.js';
import { WEIGHTS } from '../weights.js';
import { pagesWith, type Shard } from './shard.js';

export interface RelatedTerm {
  term: number;
  /** From 0 to 1. */
  similarity: number;
  /** One holds the other, or they differ only in a short ending: enough for a match with nothing else. */
  isClose: boolean;
}

/** A gram in more terms than this says little and costs much. */
const COMMONEST_GRAM = 1500;
const LONGEST = 60;

/** Covering the query's word matters more than having nothing else: "Inhaltsverzeichnis" answers "Verzeichnis". */
function similarityOf(shared: number, ownLength: number, otherLength: number): number {
  return (shared / ownLength) * Math.sqrt(shared / otherLength);
}

/**
 * Terms that share a run of letters with `stem`: forms that the stemmer keeps apart, and compounds with their parts.
 * This gives the recall of an index of character 4-grams, at the cost of indexing only the dictionary by them.
 */
export function relatedTerms(shard: Shard, stem: string, own: number): RelatedTerm[] {
  if (stem.length < GRAM || stem.length > LONGEST) return [];
  const { gramStarts, gramTerms, terms } = shard;
  const { grams } = shard.scratch();
  const touched: number[] = [];
  for (let gram = 0; gram < gramCount(stem.length); gram++) {
    const hash = hashGram(stem, gram);
    const bucket = hash & (gramStarts.length - 2);
    const end = gramStarts[bucket + 1]!;
    if (end - gramStarts[bucket]! > COMMONEST_GRAM) continue;
    for (let at = gramStarts[bucket]!; at < end; at++) {
      if ((gramTerms[at]! & 0xff) !== hash >>> 24) continue;
      const term = gramTerms[at]! >>> 8;
      if (grams[term] === 0) touched.push(term);
      // The lowest bit records a common start.
      grams[term]! += gram === 0 ? 1 : 2;
    }
  }
  const best: RelatedTerm[] = [];
  let floor = WEIGHTS.minSimilarity;
  for (const term of touched) {
    const count = grams[term]!;
    grams[term] = 0;
    if (count < 2 || term === own) continue;
    const length = terms.lengthOf(term);
    const shared = Math.min((count >> 1) + GRAM - 1, stem.length, length);
    const similarity = similarityOf(shared, stem.length, length) * (count & 1 ? 1 : WEIGHTS.inner);
    if (similarity <= floor) continue;
    const isClose =
      shared === stem.length ||
      (count & 1 ? shared >= stem.length - 2 && shared >= length - 2 && shared > GRAM : false);
    let at = best.length;
    for (; at > 0 && best[at - 1]!.similarity < similarity; at--) best[at] = best[at - 1]!;
    best[at] = { term, similarity, isClose };
    if (best.length > WEIGHTS.relatedCount) floor = best.pop()!.similarity;
  }
  return best;
}

/** Languages that write a compound as one word. */
const COMPOUNDING = new Set(['de', 'nl', 'sv', 'da', 'no', 'nb', 'nn', 'fi', 'et', 'hu', 'is', 'af']);
const LINKING_ENDS = ['', 's', 'n', 'e', 'en', 'es'];

/** The terms of the words that a compound is made of, if the site uses them all; else none. */
export function splitCompound(shard: Shard, word: string, depth = 0): number[] {
  if (word.length > LONGEST) return [];
  const shortest = COMPOUNDING.has(shard.language) ? 3 : 4;
  const termOf = (part: string): number => {
    const found = part.length < shortest || shard.stopWords.has(part) ? -1 : shard.words.find(part);
    if (found >= 0) return shard.wordTerms[found]!;
    return part.length > GRAM ? shard.terms.find(part) : -1;
  };
  let best: number[] = [];
  let bestUse = 0;
  for (let cut = shortest; cut <= word.length - GRAM; cut++) {
    const last = termOf(word.slice(cut));
    if (last < 0) continue;
    const front = word.slice(0, cut);
    const firsts = (shortest === 3 ? LINKING_ENDS : ['']).map((end) =>
      front.endsWith(end) ? termOf(front.slice(0, cut - end.length)) : -1,
    );
    const first = firsts.find((term) => term >= 0);
    const parts = first !== undefined ? [first] : depth === 0 && shortest === 3 ? splitCompound(shard, front, 1) : [];
    if (parts.length === 0) continue;
    parts.push(last);
    const use = parts.reduce((product, term) => product * pagesWith(shard, term), 1) ** (1 / parts.length);
    if (use > bestUse) [best, bestUse] = [parts, use];
  }
  return best;
}
