import { HAS_PLACES, IN_DESCRIPTION, IN_TITLE, MAX_IMPACT, POSTING_PAGE_SHIFT, type ShardArrays } from '../format.js';
import { WEIGHTS } from '../weights.js';
import { accumulate, type Dictionary } from './dictionary.js';
import {
  CONTEXT,
  DEFINED,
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

/** The terms of the links that lead to each page. */
export interface LinkText {
  starts: Uint32Array;
  terms: Int32Array;
}

/** `targets` gives, by a destination's number, the page that it names, or -1. */
export function gatherLinkText(analyses: readonly PageAnalysis[], targets: Int32Array): LinkText {
  const starts = new Uint32Array(analyses.length + 1);
  analyses.forEach(({ links }, page) => {
    for (let at = 0; at < links.length; at += 2) {
      const target = targets[links[at]!]!;
      if (target >= 0 && target !== page) starts[target + 1]!++;
    }
  });
  const terms = new Int32Array(accumulate(starts));
  const next = starts.slice();
  analyses.forEach(({ links }, page) => {
    for (let at = 0; at < links.length; at += 2) {
      const target = targets[links[at]!]!;
      if (target >= 0 && target !== page) terms[next[target]!++] = links[at + 1]!;
    }
  });
  return { starts, terms };
}

/** What each combination of fields adds to a term's count, apart from the title, whose length matters. */
function fieldCounts(): Float64Array {
  const counts = [
    [SUMMARY, WEIGHTS.summary],
    [KEYWORDS, WEIGHTS.keywords],
    [CONTEXT, WEIGHTS.context],
    [SUBHEADING, WEIGHTS.subheading],
    [DEFINED, WEIGHTS.defined],
  ] as const;
  return Float64Array.from({ length: 64 }, (_, fields) =>
    counts.reduce((sum, [field, count]) => sum + (fields & field ? count : 0), 0),
  );
}

/** Lists each term's pages, with BM25F's weight of the term on each. */
export function invert(analyses: readonly PageAnalysis[], dictionary: Dictionary, linkText: LinkText): Postings {
  const { storedNumbers, termCount } = dictionary;
  const postingStarts = new Uint32Array(termCount + 1);
  const termPassages = new Uint32Array(termCount);
  let totalLength = 0;
  let totalTitleLength = 0;
  for (const { terms, length, titleLength } of analyses) {
    totalLength += length;
    totalTitleLength += titleLength;
    for (let at = 0; at < terms.length; at += 3) {
      const term = storedNumbers[terms[at]!]!;
      postingStarts[term + 1]!++;
      termPassages[term]! += (terms[at + 1]! >> PASSAGES_SHIFT) & MAX_COUNT;
    }
  }
  const postings = new Uint32Array(accumulate(postingStarts));
  const pointers = new Uint32Array(postings.length);
  const next = postingStarts.slice();
  const byFields = fieldCounts();
  const linked = new Int32Array(storedNumbers.length);
  const { pageK1, pageB, titleB, linkText: linkWeight } = WEIGHTS;
  analyses.forEach(({ terms, length, titleLength }, page) => {
    const perQuarter = 0.25 / (1 - pageB + (pageB * length * analyses.length) / (totalLength || 1));
    const title = WEIGHTS.title / (1 - titleB + (titleB * titleLength * analyses.length) / (totalTitleLength || 1));
    const [firstLink, lastLink] = [linkText.starts[page]!, linkText.starts[page + 1]!];
    for (let at = firstLink; at < lastLink; at++) linked[linkText.terms[at]!]!++;
    for (let at = 0; at < terms.length; at += 3) {
      const evidence = terms[at + 1]!;
      const fields = evidence >> FIELDS_SHIFT;
      const links = linked[terms[at]!]!;
      let count = (evidence & MAX_COUNT) * perQuarter + byFields[fields]!;
      if (links > 0) count += linkWeight * Math.sqrt(links);
      let flags = (evidence >> PASSAGES_SHIFT) & MAX_COUNT ? HAS_PLACES : 0;
      if (fields & (TITLE | SUMMARY | KEYWORDS)) flags |= IN_DESCRIPTION;
      if (fields & TITLE) {
        count += title;
        flags |= IN_TITLE;
      }
      const slot = next[storedNumbers[terms[at]!]!]!++;
      postings[slot] = (page << POSTING_PAGE_SHIFT) | flags | (1 + ((MAX_IMPACT - 1) * count) / (count + pageK1));
      pointers[slot] = terms[at + 2]!;
    }
    for (let at = firstLink; at < lastLink; at++) linked[linkText.terms[at]!] = 0;
  });
  return { termPassages, postingStarts, postings, pointers };
}
