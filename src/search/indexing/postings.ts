import { HAS_PLACES, IN_DESCRIPTION, IN_TITLE, MAX_IMPACT, POSTING_PAGE_SHIFT, type ShardArrays } from '../format.js';
import { WEIGHTS } from '../weights.js';
import { accumulate, type Dictionary } from './dictionary.js';
import {
  CONTEXT,
  FIELDS_SHIFT,
  KEYWORDS,
  MAX_COUNT,
  PASSAGES_SHIFT,
  type PageAnalysis,
  SUBHEADING,
  SUMMARY,
  TITLE,
} from './page-analyser.js';

type Postings = Pick<ShardArrays, 'termPassages' | 'postingStarts' | 'postings' | 'pointers'>;

/** What each combination of fields adds to a term's count, apart from the title, whose length matters. */
function fieldCounts(): Float64Array {
  const counts = [
    [SUMMARY, WEIGHTS.summary],
    [KEYWORDS, WEIGHTS.keywords],
    [CONTEXT, WEIGHTS.context],
    [SUBHEADING, WEIGHTS.subheading],
  ] as const;
  return Float64Array.from({ length: 32 }, (_, fields) =>
    counts.reduce((sum, [field, count]) => sum + (fields & field ? count : 0), 0),
  );
}

/** Sizes each term's list. `next` is its first free slot, by the vocabulary's number, which spares a look-up for each posting. */
function countPostings(
  analyses: readonly PageAnalysis[],
  { storedNumbers, termCount }: Dictionary,
): Pick<Postings, 'postingStarts' | 'termPassages'> & { next: Uint32Array } {
  // A term's pages and passages stand side by side, in one cache line.
  const counts = new Uint32Array(storedNumbers.length * 2);
  for (const { terms } of analyses) {
    for (let at = 0; at < terms.length; at += 3) {
      const pair = terms[at]! * 2;
      counts[pair]!++;
      counts[pair + 1]! += (terms[at + 1]! >> PASSAGES_SHIFT) & MAX_COUNT;
    }
  }
  const postingStarts = new Uint32Array(termCount + 1);
  const termPassages = new Uint32Array(termCount);
  storedNumbers.forEach((stored, term) => {
    if (stored < 0) return;
    postingStarts[stored + 1] = counts[term * 2]!;
    termPassages[stored] = counts[term * 2 + 1]!;
  });
  accumulate(postingStarts);
  const next = new Uint32Array(storedNumbers.length).map(
    (_, term) => postingStarts[Math.max(0, storedNumbers[term]!)]!,
  );
  return { postingStarts, termPassages, next };
}

/** Lists each term's pages, with BM25F's weight of the term on each. `linksTo` counts the pages that link to each. */
export function invert(analyses: readonly PageAnalysis[], dictionary: Dictionary, linksTo: Int32Array): Postings {
  const { postingStarts, termPassages, next } = countPostings(analyses, dictionary);
  const postings = new Uint32Array(postingStarts.at(-1)!);
  const pointers = new Uint32Array(postings.length);
  const totalLength = analyses.reduce((sum, { length }) => sum + length, 0);
  const totalTitleLength = analyses.reduce((sum, { titleLength }) => sum + titleLength, 0);
  const byFields = fieldCounts();
  const { pageK1, pageB, titleB } = WEIGHTS;
  analyses.forEach(({ terms, length, titleLength }, page) => {
    const perQuarter = 0.25 / (1 - pageB + (pageB * length * analyses.length) / (totalLength || 1));
    const title = WEIGHTS.title / (1 - titleB + (titleB * titleLength * analyses.length) / (totalTitleLength || 1));
    // Apart from the count, which a long page fills without its title.
    const titleBonus = WEIGHTS.titleBonus / Math.sqrt(titleLength || 1);
    const top = (MAX_IMPACT - 1) * (1 - (WEIGHTS.unlinked * WEIGHTS.fewLinks) / (WEIGHTS.fewLinks + linksTo[page]!));
    for (let at = 0; at < terms.length; at += 3) {
      const evidence = terms[at + 1]!;
      const fields = evidence >> FIELDS_SHIFT;
      let count = (evidence & MAX_COUNT) * perQuarter + byFields[fields]!;
      let flags = (evidence >> PASSAGES_SHIFT) & MAX_COUNT ? HAS_PLACES : 0;
      if (fields & (TITLE | SUMMARY | KEYWORDS)) flags |= IN_DESCRIPTION;
      let titled = 0;
      if (fields & TITLE) {
        count += title;
        titled = titleBonus;
        flags |= IN_TITLE;
      }
      const slot = next[terms[at]!]!++;
      postings[slot] =
        (page << POSTING_PAGE_SHIFT) |
        flags |
        (1 + top * (((1 - WEIGHTS.titleBonus) * count) / (count + pageK1) + titled));
      pointers[slot] = terms[at + 2]!;
    }
  });
  return { termPassages, postingStarts, postings, pointers };
}
