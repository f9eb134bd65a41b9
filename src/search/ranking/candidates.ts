import type { Page } from '../../core/page.js';
import { PAGE_FIELDS } from '../format.js';
import type { SearchRequest } from '../types.js';
import { WEIGHTS } from '../weights.js';
import { type PassageScore, PassageScorer } from './passage-scorer.js';
import type { Plan } from './plan.js';
import { type PageScore, rankPages } from './rank-pages.js';
import type { Standing } from './standing.js';

/** A page on its way to being a result. */
export interface Candidate {
  page: Page;
  ranked: PageScore;
  scorer: PassageScorer;
  leads: boolean;
  /** What its language and its version multiply a score by. */
  factor: number;
  score: number;
  /** Its best passage, once that is known. */
  passage: PassageScore | undefined;
}

export function byRank(a: Pick<Candidate, 'leads' | 'score'>, b: Pick<Candidate, 'leads' | 'score'>): number {
  return Number(b.leads) - Number(a.leads) || b.score - a.score;
}

export function joinScores({ factor, ranked }: Candidate, passageScore: number): number {
  return factor * ((1 - WEIGHTS.passageShare) * ranked.score + WEIGHTS.passageShare * passageScore);
}

/** Older versions come after the current one, unless the query names one. */
function versionWeigher(query: string): (version: NonNullable<Page['version']>) => number {
  const numberOf = (name: string): string => name.toLowerCase().replace(/^v(?=\d)|\.x$/g, '');
  let named: Set<string> | undefined;
  return ({ name, current }) => {
    named ??= new Set(query.match(/\bv?\d+(?:\.(?:\d+|x))*/gi)?.map(numberOf));
    if (named.has(numberOf(name))) return 1;
    return current ? (named.size > 0 ? WEIGHTS.unnamedVersion : 1) : WEIGHTS.oldVersion;
  };
}

/** One page for each set of translations: in the likeliest language that has it. */
function withoutTranslations(candidates: readonly Candidate[]): Candidate[] {
  const firsts = new Map<string, Candidate>();
  return candidates.filter((candidate) => {
    const first = firsts.get(candidate.page.translationKey);
    if (!first) firsts.set(candidate.page.translationKey, candidate);
    return !first || first.page.language === candidate.page.language;
  });
}

/**
 * The best pages, best first. `plans` come with the likeliest language first. Passages are read for a fixed number
 * of pages, so a longer list starts as the shorter one did.
 */
export function findCandidates(
  plans: readonly Plan[],
  pages: readonly Page[],
  request: SearchRequest,
  standing: Standing,
): Candidate[] {
  const { languages, accept, titlesFirst = false } = request;
  const weighVersion = versionWeigher(request.query);
  const found = plans.flatMap((plan, order) => {
    const { shard, total } = plan;
    const pageOf = (local: number): Page => pages[shard.pages[local * PAGE_FIELDS]!]!;
    const weigh = (local: number): number => {
      const page = pageOf(local);
      if ((languages && !languages.includes(page.language)) || (accept && !accept.call(request, page))) return 0;
      return standing(page) * (page.version ? weighVersion(page.version) : 1);
    };
    const scorer = new PassageScorer(plan);
    const scale = (order === 0 ? 1 : WEIGHTS.otherLanguage) / total;
    const count = Math.max(WEIGHTS.depth, request.limit) * shard.tagCount;
    const best = rankPages(plan, { count, titlesFirst, weigh });
    const own = best.map((ranked): Candidate => {
      // The best page tells the query's region, and the rest keep to it.
      const isSameRegion = shard.tagCount === 1 || pageOf(ranked.page).language === pageOf(best[0]!.page).language;
      const factor = ranked.factor * scale * (isSameRegion ? 1 : WEIGHTS.otherRegion);
      return {
        page: pageOf(ranked.page),
        ranked,
        scorer,
        leads: ranked.leads,
        factor,
        score: factor * ranked.score,
        passage: undefined,
      };
    });
    return shard.tagCount > 1 ? own.sort(byRank) : own;
  });
  const isMixed = plans.length > 1 || plans.some(({ shard }) => shard.tagCount > 1);
  const candidates = isMixed ? withoutTranslations(found).sort(byRank) : found;
  const best = candidates.slice(0, WEIGHTS.depth);
  for (const candidate of best) {
    candidate.passage = candidate.scorer.best(candidate.ranked);
    candidate.score = joinScores(candidate, candidate.passage.score);
  }
  return [...best.sort(byRank), ...candidates.slice(best.length)];
}
