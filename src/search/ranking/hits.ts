import type { Hit } from '../types.js';
import { byRank, type Candidate, joinScores } from './candidates.js';
import { excerpt, type Span } from './excerpt.js';
import { matches } from './passage-scorer.js';

/**
 * How many characters the first results may have together. The first is the likeliest to hold the answer,
 * what one leaves goes to the next, and a reply with five stays within 1,400 tokens.
 */
const ALLOWED_SO_FAR = [1500, 2400, 3100, 3700, 4200];
const LARGEST = 1500;
const LATER = 600;

function addHit(hits: Hit[], { page, local, scorer }: Candidate, passage: number, taken?: Span[]): void {
  const allowed = ALLOWED_SO_FAR[hits.length];
  const left = allowed === undefined ? LATER : hits.reduce((rest, { text }) => rest - text.length, allowed);
  const layout = matches.read(scorer.plan, local);
  const hit = excerpt({ page, layout, matches, passage, size: Math.min(LARGEST, Math.max(left, LATER / 2)), taken });
  if (hit) hits.push(hit);
}

export function oneHitEach(candidates: readonly Candidate[], limit: number): Hit[] {
  const hits: Hit[] = [];
  for (const candidate of candidates.slice(0, limit)) {
    addHit(hits, candidate, candidate.passage ?? candidate.scorer.best(candidate.local).passage);
  }
  return hits;
}

/** The best passages of all pages, none overlapping another. */
export function severalHitsEach(candidates: readonly Candidate[], limit: number, perPage: number): Hit[] {
  const passages = candidates.slice(0, limit).flatMap((candidate) => {
    const taken: Span[] = [];
    const scored = candidate.scorer.all(candidate.local);
    return (scored.length > 0 ? scored : [{ passage: 0, score: 0 }])
      .slice(0, 4 * Math.min(limit, perPage))
      .map(({ passage, score }) => ({
        candidate,
        passage,
        taken,
        leads: candidate.leads,
        score: joinScores(candidate, score),
      }));
  });
  const hits: Hit[] = [];
  for (const { candidate, passage, taken } of passages.sort(byRank)) {
    if (hits.length < limit && taken.length < perPage) addHit(hits, candidate, passage, taken);
  }
  return hits;
}
