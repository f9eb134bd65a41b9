import type { IndexSections } from './types.js';

/**
 * The stored index: one shard for each primary language, each a set of flat arrays.
 *
 * A term has one posting for each page that holds it, which is enough to rank pages. The posting points into
 * that page's places, which are read only for the best few. A page's layout and places name no term and no
 * other page, so a rebuild copies those of unchanged pages.
 */
const SHARD_ARRAYS = {
  /** For each page: its number in the Snapshot, and where its layout and its places start. */
  pages: Uint32Array,
  layouts: Uint32Array,
  places: Uint16Array,
  termText: Uint16Array,
  termStarts: Uint32Array,
  termSlots: Uint32Array,
  /** How many passages hold each term. */
  termPassages: Uint32Array,
  postingStarts: Uint32Array,
  postings: Uint32Array,
  /** For each posting, where the term's places start among its page's. */
  pointers: Uint32Array,
  /** Words as written but without accents, shortest first. They tell the query's language, and mend typos. */
  wordText: Uint16Array,
  wordStarts: Uint32Array,
  wordSlots: Uint32Array,
  wordTerms: Uint32Array,
  wordPages: Uint32Array,
  wordLetters: Uint32Array,
  /** The hashes of the words that have accents, as written, in rising order. */
  accented: Uint32Array,
  gramStarts: Uint32Array,
  gramTerms: Uint32Array,
};

type ArrayName = keyof typeof SHARD_ARRAYS;
export type ShardArrays = {
  [Name in ArrayName]: (typeof SHARD_ARRAYS)[Name] extends Uint16ArrayConstructor ? Uint16Array : Uint32Array;
};

export interface ShardFacts {
  language: string;
  /** How many language tags share the shard, as `pt-BR` and `pt-PT` do. */
  tagCount: number;
  passageCount: number;
  /** In positions. */
  averagePassage: number;
}

export function shardSections(language: string, arrays: ShardArrays): IndexSections {
  return Object.fromEntries(
    Object.entries(arrays).map(([name, array]) => [
      `${language}.${name}`,
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    ]),
  );
}

export function shardArrays(language: string, sections: IndexSections): ShardArrays {
  return Object.fromEntries(
    Object.entries(SHARD_ARRAYS).map(([name, View]) => {
      const { buffer, byteOffset, byteLength } = sections[`${language}.${name}`]!;
      return [name, new View(buffer as ArrayBuffer, byteOffset, byteLength / View.BYTES_PER_ELEMENT)];
    }),
  ) as ShardArrays;
}

export const PAGE_FIELDS = 3;

// A posting: the page in 18 bits, three flags, and how strongly the page is about the term, from 0 to MAX_IMPACT.
export const POSTING_PAGE_SHIFT = 14;
export const IN_TITLE = 1 << 13;
/** In the title, the summary or the keywords. */
export const IN_DESCRIPTION = 1 << 12;
export const HAS_PLACES = 1 << 11;
export const MAX_IMPACT = HAS_PLACES - 1;

// A place is one occurrence: its position in the passage, flags, and the passages passed since the term's last place.
export const MAX_POSITION = 127;
export const IN_LINK = 1 << 7;
export const LAST_PLACE = 1 << 8;
/** Two bits of the word's hash tell, three times in four, that it is another form than the query's. */
export const FORM_SHIFT = 9;
export const STEP_SHIFT = 11;
/** This step says that the passage's number follows in two more places. */
export const LONG_STEP = 31;

// A layout: the number of passages, then the passages, then the units. Each list has one extra entry as its end.
export const PASSAGE_FIELDS = 4;
export const FIRST_UNIT = 0;
export const FIRST_CODE_POINT = 1;
/** Its positions, then those of the heading that opens it (8 bits each), then that heading's level. */
export const SIZES = 2;
/** The passage that opens with the nearest heading above; 0 under the H1. */
export const PARENT = 3;
/** A term of a definition list heads its definition, below all real headings. */
export const TERM_LEVEL = 7;

/** A unit is a sentence, a row or a line of code: its first byte, then its kind and (4 bits up) its first position. */
export const UNIT_FIELDS = 2;
/** The rest of a sentence or line that is too long for one unit. */
export const FRAGMENT = 0;
export const CODE_LINE = 1;
export const SENTENCE = 2;
export const ROW = 3;
export const ITEM = 4;
// From here on, a unit opens a block.
export const CODE = 5;
export const TABLE = 6;
export const PARAGRAPH = 7;
export const TERM = 8;
export const HEADING = 9;
