import type { Hit } from '../types.js';
import { byRank, type Candidate, joinScores } from './candidates.js';
import { excerpt, type Span } from './excerpt.js';
import { matches } from './passage-scorer.js';

/** In characters, by rank. The first result is the likeliest to hold the answer, and five stay within 1,400 tokens. */
const SIZES = [1400, 1000, 800, 700, 600];

function show({ page, local, scorer }: Candidate, passage: number, rank: number, taken?: Span[]): Hit | undefined {
  const layout = matches.read(scorer.plan, local);
  return excerpt({ page, layout, matches, passage, size: SIZES[rank] ?? SIZES.at(-1)!, taken });
}

export function oneHitEach(candidates: readonly Candidate[], limit: number): Hit[] {
  return candidates
    .slice(0, limit)
    .flatMap(
      (candidate, rank) =>
        show(candidate, candidate.passage ?? candidate.scorer.best(candidate.local).passage, rank) ?? [],
    );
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
    const hit = taken.length < perPage ? show(candidate, passage, hits.length, taken) : undefined;
    if (hit && hits.push(hit) === limit) break;
  }
  return hits;
}
