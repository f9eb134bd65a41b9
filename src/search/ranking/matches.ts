import {
  FORM_SHIFT,
  HAS_PLACES,
  IN_LINK,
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
  readonly next = new Int32Array(MAX_MATCHES);
  readonly clause = new Uint8Array(MAX_MATCHES);
  readonly position = new Uint8Array(MAX_MATCHES);
  readonly isLinked = new Uint8Array(MAX_MATCHES);
  readonly weight = new Float32Array(MAX_MATCHES);
  /** By clause: its weight in the page's title. */
  readonly title = new Float32Array(MAX_CLAUSES);
  #count = 0;

  read({ shard, clauses }: Plan, page: number): Layout {
    const layout = new Layout(shard, page);
    this.#clear(layout.passageCount);
    const placesStart = shard.pages[page * PAGE_FIELDS + 2]!;
    for (let clause = 0; clause < clauses.length; clause++) {
      this.title[clause] = 0;
      for (const variant of clauses[clause]!.variants) {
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

  #clear(passageCount: number): void {
    for (let at = 0; at < this.passageCount; at++)
      this.first[this.passages[at]!] = this.inHeading[this.passages[at]!] = 0;
    this.passageCount = this.#count = 0;
    if (passageCount < this.first.length) return;
    this.first = new Int32Array(2 * passageCount);
    this.inHeading = new Int32Array(2 * passageCount);
  }

  #readPlaces(places: Uint16Array, from: number, layout: Layout, clause: number, { weight, form }: Variant): void {
    const otherForm = form < 0 ? weight : weight * WEIGHTS.otherForm;
    let passage = 0;
    for (let at = from, place = 0; (place & LAST_PLACE) === 0 && this.#count < MAX_MATCHES - 1; ) {
      place = places[at++]!;
      const step = place >> STEP_SHIFT;
      passage = step === LONG_STEP ? (places[at++]! << 16) | places[at++]! : passage + step;
      const match = ++this.#count;
      if (this.first[passage] === 0) this.passages[this.passageCount++] = passage;
      this.next[match] = this.first[passage]!;
      this.first[passage] = match;
      this.clause[match] = clause;
      this.position[match] = place & MAX_POSITION;
      this.isLinked[match] = place & IN_LINK;
      this.weight[match] = ((place >> FORM_SHIFT) & 3) === form ? weight : otherForm;
      if ((place & MAX_POSITION) < layout.headingLength(passage)) this.inHeading[passage]! |= 1 << clause;
    }
  }
}
