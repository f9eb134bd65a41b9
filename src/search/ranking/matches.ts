import {
  FORM_SHIFT,
  HAS_PLACES,
  IN_TITLE,
  LAST_PLACE,
  LONG_STEP,
  MAX_POSITION,
  PAGE_FIELDS,
  POSTING_PAGE_SHIFT,
  STEP_SHIFT,
} from '../format.js';
import { WEIGHTS } from '../weights.js';
import { Layout } from './layout.js';
import { MAX_CLAUSES, type Plan, type Variant } from './plan.js';
import type { PageScore } from './rank-pages.js';
import type { Shard } from './shard.js';

/** Where the term's posting for the page is, or -1. */
function findPosting({ postings, postingStarts }: Shard, term: number, page: number): number {
  let low = postingStarts[term]!;
  let high = postingStarts[term + 1]! - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const found = postings[middle]! >>> POSTING_PAGE_SHIFT;
    if (found === page) return middle;
    if (found < page) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** Far more than any real page has. It bounds the work on one that repeats a word a million times. */
const MAX_MATCHES = 1 << 15;
const SEQUELS = 6;

/**
 * Where a query's words stand on one page, as a linked list for each passage. Matches are numbered from 1.
 * One instance is reused, since a query reads many pages and none outlives the next.
 */
export class Matches {
  /** The passages that have a match. */
  readonly passages = new Int32Array(MAX_MATCHES);
  passageCount = 0;
  /** By passage. */
  first = new Int32Array(1024);
  /** By passage: the clauses that its heading holds. */
  inHeading = new Int32Array(1024);
  /** By passage: the summed weight of the clauses that it holds, and the most that any passage has. */
  reach = new Float32Array(1024);
  farthestReach = 0;
  readonly next = new Int32Array(MAX_MATCHES);
  readonly clause = new Uint8Array(MAX_MATCHES);
  /** The low byte of the place: its position and IN_LINK. */
  readonly place = new Uint8Array(MAX_MATCHES);
  readonly weight = new Float32Array(MAX_MATCHES);
  /** By clause: its weight in the page's title. */
  readonly title = new Float32Array(MAX_CLAUSES);
  #count = 0;

  read({ shard, clauses }: Plan, { page, holds }: PageScore): Layout {
    const layout = new Layout(shard, page);
    this.#clear(layout.passageCount);
    const placesStart = shard.pages[page * PAGE_FIELDS + 2]!;
    for (let clause = 0; clause < clauses.length; clause++) {
      this.title[clause] = 0;
      const { variants, isAid } = clauses[clause]!;
      for (const variant of variants) {
        if (!isAid && (holds & variant.bit) === 0) continue;
        const at = findPosting(shard, variant.term, page);
        if (at < 0) continue;
        const posting = shard.postings[at]!;
        if (posting & IN_TITLE) this.title[clause] = Math.max(this.title[clause]!, variant.weight);
        if (posting & HAS_PLACES)
          this.#readPlaces(shard.places, placesStart + shard.pointers[at]!, layout, clause, variant);
      }
    }
    return layout;
  }

  positionOf(match: number): number {
    return this.place[match]! & MAX_POSITION;
  }

  /** The unit of a passage that holds most of the query. */
  bestUnit(layout: Layout, passage: number): number {
    const end = layout.firstUnit(passage + 1);
    let best = layout.firstUnit(passage);
    let bestScore = 0;
    for (let unit = best; unit < end; unit++) {
      const from = layout.unitPosition(unit);
      const to = unit + 1 < end ? layout.unitPosition(unit + 1) : MAX_POSITION + 1;
      let score = 0;
      let seen = 0;
      for (let match = this.first[passage]!; match !== 0; match = this.next[match]!) {
        const bit = 1 << this.clause[match]!;
        if (this.positionOf(match) < from || this.positionOf(match) >= to || seen & bit) continue;
        seen |= bit;
        score += this.weight[match]!;
      }
      if (score <= bestScore) continue;
      best = unit;
      bestScore = score;
    }
    return best;
  }

  sequelsOf(passage: number): number {
    const floor = this.first[passage] ? this.reach[passage]! * WEIGHTS.sequel : 0;
    let set = 0;
    for (let step = 0; step < SEQUELS; step++) {
      const later = passage + 1 + step;
      if (this.first[later] && this.reach[later]! >= floor) set |= 1 << step;
    }
    return set;
  }

  #clear(passageCount: number): void {
    for (let at = 0; at < this.passageCount; at++)
      this.first[this.passages[at]!] = this.inHeading[this.passages[at]!] = 0;
    this.passageCount = this.#count = this.farthestReach = 0;
    if (passageCount < this.first.length) return;
    this.first = new Int32Array(2 * passageCount);
    this.inHeading = new Int32Array(2 * passageCount);
    this.reach = new Float32Array(2 * passageCount);
  }

  #readPlaces(places: Uint16Array, from: number, layout: Layout, clause: number, { weight, form }: Variant): void {
    const { first, reach, next, clause: clauses, place: placesOf, weight: weights } = this;
    const otherForm = form < 0 ? weight : weight * WEIGHTS.otherForm;
    let passage = 0;
    let match = this.#count;
    for (let at = from, place = 0; (place & LAST_PLACE) === 0 && match < MAX_MATCHES - 1; ) {
      place = places[at++]!;
      const step = place >> STEP_SHIFT;
      passage = step === LONG_STEP ? (places[at++]! << 16) | places[at++]! : passage + step;
      const previous = first[passage]!;
      if (previous === 0) this.passages[this.passageCount++] = passage;
      if (previous === 0 || clauses[previous] !== clause) {
        reach[passage] = previous === 0 ? weight : reach[passage]! + weight;
        if (reach[passage]! > this.farthestReach) this.farthestReach = reach[passage]!;
      }
      first[passage] = ++match;
      next[match] = previous;
      clauses[match] = clause;
      placesOf[match] = place;
      weights[match] = ((place >> FORM_SHIFT) & 3) === form ? weight : otherForm;
      if ((place & MAX_POSITION) < layout.headingLength(passage)) this.inHeading[passage]! |= 1 << clause;
    }
    this.#count = match;
  }
}
