import { IN_DESCRIPTION, MAX_IMPACT, POSTING_PAGE_SHIFT } from '../format.js';
import type { Clause, Plan } from './plan.js';
import type { Shard } from './shard.js';

/** A page of a shard with its BM25F score. */
export interface PageScore {
  page: number;
  score: number;
  /** What `weigh` gave it. */
  factor: number;
  /** It matches by title, summary or keywords, and the request puts those first. */
  leads: boolean;
  /** The `bit` of each variant that it may hold. */
  holds: number;
}

interface Selection {
  count: number;
  titlesFirst: boolean;
  /** From 0, which leaves the page out, to 1. Asked only of pages that could be among the best. */
  weigh(page: number): number;
}

/** More than any score. */
const LEAD = 1e5;

function addClause(shard: Shard, { variants }: Clause, serial: number): void {
  const { postings, postingStarts } = shard;
  const { scores, best, bestFor, holds } = shard.scratch();
  for (const { term, weight, bit } of variants) {
    const perImpact = weight / MAX_IMPACT;
    const end = postingStarts[term + 1]!;
    for (let at = postingStarts[term]!; at < end; at++) {
      const posting = postings[at]!;
      const page = posting >>> POSTING_PAGE_SHIFT;
      const score = (posting & MAX_IMPACT) * perImpact;
      const earned = bestFor[page] === serial ? best[page]! : 0;
      holds[page]! |= bit;
      if (score <= earned) continue;
      scores[page]! += score - earned;
      best[page] = score;
      bestFor[page] = serial;
    }
  }
}

function markDescribed(shard: Shard, { variants }: Clause): void {
  const { postings, postingStarts } = shard;
  const { described } = shard.scratch();
  for (const { term } of variants.filter(({ isWord }) => isWord)) {
    for (let at = postingStarts[term]!; at < postingStarts[term + 1]!; at++) {
      if (postings[at]! & IN_DESCRIPTION) described[postings[at]! >>> POSTING_PAGE_SHIFT] = 1;
    }
  }
}

/** Equal pages keep the site's order. */
function selectBest(shard: Shard, { count, titlesFirst, weigh }: Selection): number[] {
  const { scores, described } = shard.scratch();
  const size = Math.min(count, scores.length);
  const pages: number[] = [];
  const keys: number[] = [];
  let floor = 0;
  for (let page = 0; page < scores.length; page++) {
    const lead = titlesFirst ? described[page]! * LEAD : 0;
    if (scores[page]! + lead <= floor) continue;
    const factor = weigh(page);
    const key = scores[page]! * factor + lead;
    if (factor === 0 || key <= floor) continue;
    let at = Math.min(pages.length, size - 1);
    for (; at > 0 && keys[at - 1]! < key; at--) {
      keys[at] = keys[at - 1]!;
      pages[at] = pages[at - 1]!;
    }
    keys[at] = key;
    pages[at] = page;
    if (pages.length === size) floor = keys[size - 1]!;
  }
  return pages;
}

/** The best pages by their whole text and fields, best first. */
export function rankPages({ shard, clauses }: Plan, selection: Selection): PageScore[] {
  const { scores, bestFor, holds, described } = shard.scratch();
  try {
    clauses.forEach((clause, index) => {
      if (clause.isAid) return;
      addClause(shard, clause, index + 1);
      if (selection.titlesFirst) markDescribed(shard, clause);
    });
    return selectBest(shard, selection).map((page) => ({
      page,
      score: scores[page]!,
      factor: selection.weigh(page),
      leads: described[page] === 1,
      holds: holds[page]!,
    }));
  } finally {
    scores.fill(0);
    bestFor.fill(0);
    holds.fill(0);
    if (selection.titlesFirst) described.fill(0);
  }
}
