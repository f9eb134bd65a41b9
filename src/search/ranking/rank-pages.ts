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
  const { scores, best, bestFor } = shard.scratch();
  for (const { term, weight } of variants) {
    const perImpact = weight / MAX_IMPACT;
    const end = postingStarts[term + 1]!;
    for (let at = postingStarts[term]!; at < end; at++) {
      const posting = postings[at]!;
      const page = posting >>> POSTING_PAGE_SHIFT;
      const score = (posting & MAX_IMPACT) * perImpact;
      const earned = bestFor[page] === serial ? best[page]! : 0;
      if (score <= earned) continue;
      scores[page]! += score - earned;
      best[page] = score;
      bestFor[page] = serial;
    }
  }
}

function markDescribed({ postings, postingStarts }: Shard, { variants }: Clause, described: Uint8Array): void {
  for (const { term } of variants.filter(({ isWord }) => isWord)) {
    for (let at = postingStarts[term]!; at < postingStarts[term + 1]!; at++) {
      if (postings[at]! & IN_DESCRIPTION) described[postings[at]! >>> POSTING_PAGE_SHIFT] = 1;
    }
  }
}

/** The best pages by their whole text and fields, best first. Equal pages keep the site's order. */
export function rankPages({ shard, clauses }: Plan, { count, titlesFirst, weigh }: Selection): PageScore[] {
  const { scores, bestFor, described } = shard.scratch();
  try {
    clauses.forEach((clause, index) => {
      if (clause.isAid) return;
      addClause(shard, clause, index + 1);
      if (titlesFirst) markDescribed(shard, clause, described);
    });
    const best: PageScore[] = [];
    const keys: number[] = [];
    let floor = 0;
    for (let page = 0; page < scores.length; page++) {
      const score = scores[page]!;
      const lead = titlesFirst ? described[page]! * LEAD : 0;
      if (score + lead <= floor) continue;
      const factor = weigh(page);
      const key = score * factor + lead;
      if (factor === 0 || key <= floor) continue;
      let at = best.length === count ? count - 1 : best.length;
      for (; at > 0 && keys[at - 1]! < key; at--) {
        keys[at] = keys[at - 1]!;
        best[at] = best[at - 1]!;
      }
      keys[at] = key;
      best[at] = { page, score, factor, leads: lead > 0 };
      if (best.length === count) floor = keys[count - 1]!;
    }
    return best;
  } finally {
    scores.fill(0);
    bestFor.fill(0);
    if (titlesFirst) described.fill(0);
  }
}
