import type { Hit } from '../types.js';
import { byRank, type Candidate, joinScores } from './candidates.js';
import { excerpt, type Span } from './excerpt.js';
import { Layout } from './layout.js';
import type { PassageScore } from './passage-scorer.js';

/**
 * How many characters the first results may have together. The first is the likeliest to hold the answer,
 * what one leaves goes to the next, and a reply with five stays within 1,400 tokens.
 */
const ALLOWED_SO_FAR = [1400, 2250, 2900, 3400, 3850];
const LARGEST = 1400;
const LARGEST_OF_SEVERAL = 900;
const LATER = 600;

function addHit(
  hits: Hit[],
  { page, ranked, scorer }: Candidate,
  { passage, unit, sequels }: PassageScore,
  taken?: Span[],
): void {
  const allowed = ALLOWED_SO_FAR[hits.length];
  const left = allowed === undefined ? LATER : hits.reduce((rest, { text }) => rest - text.length, allowed);
  const layout = new Layout(scorer.plan.shard, ranked.page);
  const hit = excerpt({
    page,
    layout,
    passage,
    centre: unit,
    sequels,
    size: Math.min(taken ? LARGEST_OF_SEVERAL : LARGEST, Math.max(left, LATER / 2)),
    taken,
  });
  if (hit) hits.push(hit);
}

export function oneHitEach(candidates: readonly Candidate[], limit: number): Hit[] {
  const hits: Hit[] = [];
  for (const candidate of candidates.slice(0, limit)) {
    addHit(hits, candidate, candidate.passage ?? candidate.scorer.best(candidate.ranked));
  }
  return hits;
}

/** The best passages of all pages, none overlapping another. */
export function severalHitsEach(candidates: readonly Candidate[], limit: number, perPage: number): Hit[] {
  const passages = candidates.slice(0, limit).flatMap((candidate) => {
    const taken: Span[] = [];
    // Neighbouring passages often end up in one excerpt, so more are scored than can be shown.
    return candidate.scorer.several(candidate.ranked, 6 * Math.min(limit, perPage)).map((passage) => ({
      candidate,
      passage,
      taken,
      leads: candidate.leads,
      score: joinScores(candidate, passage.score),
    }));
  });
  const hits: Hit[] = [];
  for (const { candidate, passage, taken } of passages.sort(byRank)) {
    if (hits.length < limit && taken.length < perPage) addHit(hits, candidate, passage, taken);
  }
  return hits;
}
