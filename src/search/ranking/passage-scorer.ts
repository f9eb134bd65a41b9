import { IN_LINK, MAX_POSITION } from '../format.js';
import { WEIGHTS } from '../weights.js';
import type { Layout } from './layout.js';
import { Matches } from './matches.js';
import { MAX_CLAUSES, type Plan } from './plan.js';
import type { PageScore } from './rank-pages.js';

export interface PassageScore {
  passage: number;
  score: number;
  /** The sentence, row or line that holds most of the query. */
  unit: number;
  /** The passages just after it that hold much of what it holds of the query: bit 0 is the next one. */
  sequels: number;
}

/** How many positions apart two words still count as near. */
const NEAR = 4;

// Working memory. Searching never waits, so all queries share it.
const matches = new Matches();
const counts = new Float32Array(MAX_CLAUSES);
const weights = new Float32Array(MAX_CLAUSES);
/** By position, with a margin at each end: the clauses that stand there. */
const standing = new Int32Array(MAX_POSITION + 1 + 2 * NEAR);

function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** Scores a page's passages by BM25 with their headings and title, and by how close together the words stand. */
export class PassageScorer {
  /** By clause: the next clause of the query, as a set, and how many positions on it stands. */
  readonly #followers: number[];
  readonly #gaps: number[];
  /** By clause: the clauses of other words. */
  readonly #strangers: number[];
  readonly #fullWeight: number;

  constructor(readonly plan: Plan) {
    const { clauses } = plan;
    this.#fullWeight = clauses.reduce((sum, { weight }) => sum + weight, 0);
    this.#followers = clauses.map(() => 0);
    this.#gaps = clauses.map(() => NEAR);
    this.#strangers = clauses.map(() => 0);
    clauses.forEach((own, index) => {
      clauses.forEach((other, otherIndex) => {
        const gap = other.position - own.position;
        if (gap !== 0) this.#strangers[index]! |= 1 << otherIndex;
        if (gap <= 0 || gap >= this.#gaps[index]! || !own.inSequence || !other.inSequence) return;
        this.#gaps[index] = gap;
        this.#followers[index] = 1 << otherIndex;
      });
    });
  }

  /** The page's best passage, or its first when it matches only outside its text. */
  best(page: PageScore): PassageScore {
    const layout = matches.read(this.plan, page);
    const inTitle = this.#inTitle();
    const floor = matches.farthestReach * WEIGHTS.worthScoring;
    let best = 0;
    let bestScore = 0;
    for (let at = 0; at < matches.passageCount; at++) {
      const passage = matches.passages[at]!;
      if (matches.reach[passage]! < floor) continue;
      const score = this.#score(layout, passage, inTitle, bestScore);
      if (score < bestScore || (score === bestScore && passage > best)) continue;
      best = passage;
      bestScore = score;
    }
    return { passage: best, score: bestScore, unit: matches.bestUnit(layout, best), sequels: matches.sequelsOf(best) };
  }

  /** The page's best passages, best first. */
  several(page: PageScore, count: number): PassageScore[] {
    const layout = matches.read(this.plan, page);
    const inTitle = this.#inTitle();
    return Array.from(
      matches.passageCount > 0 ? matches.passages.subarray(0, matches.passageCount) : [0],
      (passage) => ({
        passage,
        score: this.#score(layout, passage, inTitle, 0),
      }),
    )
      .sort((a, b) => b.score - a.score || a.passage - b.passage)
      .slice(0, count)
      .map(({ passage, score }) => ({ passage, score, unit: matches.bestUnit(layout, passage), sequels: 0 }));
  }

  #inTitle(): number {
    let set = 0;
    for (let clause = 0; clause < this.plan.clauses.length; clause++)
      if (matches.title[clause]! > 0) set |= 1 << clause;
    return set;
  }

  /** A passage that cannot reach `toBeat` may be scored lower than it is. */
  #score(layout: Layout, passage: number, inTitle: number, toBeat: number): number {
    const { passageB, passageK1, heading, parentHeading, passageTitle, linked } = WEIGHTS;
    const perMatch = 1 / (1 - passageB + (passageB * layout.length(passage)) / this.plan.shard.averagePassage);
    const headingLength = layout.headingLength(passage);
    let present = 0;
    let headingMatches = 0;
    for (let match = matches.first[passage]!; match !== 0; match = matches.next[match]!) {
      const clause = matches.clause[match]!;
      if ((present & (1 << clause)) === 0) counts[clause] = weights[clause] = 0;
      present |= 1 << clause;
      if (matches.positionOf(match) < headingLength) headingMatches++;
      counts[clause]! += matches.place[match]! & IN_LINK ? linked * perMatch : perMatch;
      if (matches.weight[match]! > weights[clause]!) weights[clause] = matches.weight[match]!;
    }
    const inHeading = matches.inHeading[passage]!;
    const cover = headingMatches > 0 ? Math.min(1, headingMatches / headingLength) : 0;
    let above = 0;
    for (let parent = layout.parent(passage); parent > 0; parent = layout.parent(parent))
      above |= matches.inHeading[parent]!;

    let score = 0;
    let reach = 0;
    let headed = 0;
    for (let left = present | above | inTitle; left !== 0; left &= left - 1) {
      const clause = lowestBit(left);
      const bit = 1 << clause;
      let count = present & bit ? counts[clause]! : 0;
      let weight = present & bit ? weights[clause]! : 0;
      reach += weight;
      if (inHeading & bit) {
        if (passage > 0) count += heading;
        headed += weight;
      }
      if (above & bit) {
        count += parentHeading;
        weight ||= this.#weightAbove(layout, passage, clause);
      }
      if (inTitle & bit) {
        count += passageTitle;
        weight = Math.max(weight, matches.title[clause]!);
      }
      score += (weight * count) / (count + passageK1);
    }
    // A heading that says just what the query says is what was asked for.
    const agreement = (cover * headed) / this.#fullWeight;
    score += WEIGHTS.exactHeading * agreement * agreement * this.#fullWeight;
    // A page says what matters most early.
    const early = 1 - (WEIGHTS.late * passage) / (passage + WEIGHTS.lateHalf);
    const isAlone = (present & (present - 1)) === 0;
    const isHopeless = early * (score + reach * (WEIGHTS.phrase + WEIGHTS.near)) < toBeat;
    return early * (isAlone || isHopeless ? score : score + this.#closeness(passage));
  }

  #weightAbove(layout: Layout, passage: number, clause: number): number {
    let parent = layout.parent(passage);
    while ((matches.inHeading[parent]! & (1 << clause)) === 0) parent = layout.parent(parent);
    let weight = 0;
    for (let match = matches.first[parent]!; match !== 0; match = matches.next[match]!) {
      if (matches.clause[match] === clause) weight = Math.max(weight, matches.weight[match]!);
    }
    return weight;
  }

  /** Each word earns once for standing near another, and each pair once for standing as it does in the query. */
  #closeness(passage: number): number {
    const first = matches.first[passage]!;
    for (let match = first; match !== 0; match = matches.next[match]!) {
      standing[matches.positionOf(match) + NEAR]! |= 1 << matches.clause[match]!;
    }
    let score = 0;
    let phrased = 0;
    let neared = 0;
    for (let match = first; match !== 0; match = matches.next[match]!) {
      const clause = matches.clause[match]!;
      const bit = 1 << clause;
      const at = matches.positionOf(match) + NEAR;
      const share = matches.place[match]! & IN_LINK ? WEIGHTS.linked : 1;
      const follower = standing[at + this.#gaps[clause]!]! & this.#followers[clause]!;
      if (follower !== 0 && (phrased & bit) === 0) {
        phrased |= bit;
        score += (share * WEIGHTS.phrase * (weights[clause]! + weights[lowestBit(follower)]!)) / 2;
      }
      if (neared & bit) continue;
      let around = 0;
      for (let step = 1; step <= NEAR; step++) around |= standing[at - step]! | standing[at + step]!;
      if ((around & this.#strangers[clause]!) === 0) continue;
      neared |= bit;
      score += share * WEIGHTS.near * weights[clause]!;
    }
    for (let match = first; match !== 0; match = matches.next[match]!) standing[matches.positionOf(match) + NEAR] = 0;
    return score;
  }
}
