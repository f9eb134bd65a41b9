import type { Page } from '../../core/page.js';
import type { Slabs } from '../../core/slabs.js';
import { toUtf8 } from '../../core/text.js';
import { IN_LINK, LAST_PLACE, LONG_STEP, MAX_POSITION, PASSAGE_FIELDS, SIZES, STEP_SHIFT } from '../format.js';
import { WEIGHTS } from '../weights.js';
import { ByteTable } from './byte-table.js';
import { Cutter } from './cut.js';
import { IntList } from './int-list.js';
import { TokenStream } from './token-stream.js';
import type { Vocabulary } from './vocabulary.js';

/** What describes a page beside its document. The title comes first. */
export type PageFields = [title: string, summary: string, keywords: string, context: string];

// A term's evidence on a page: its count in quarters (12 bits), its passages (12 bits), then where else it stands.
export const MAX_COUNT = 0xfff;
export const PASSAGES_SHIFT = 12;
export const FIELDS_SHIFT = 24;
export const [TITLE, SUMMARY, KEYWORDS, CONTEXT, SUBHEADING] = [1, 2, 4, 8, 16];

/** A page's share of the index. It depends on no other page. */
export interface PageAnalysis {
  /** For each term: its number, its evidence, and where its places start. */
  terms: Int32Array;
  forms: Int32Array;
  /** The numbers of the URLs that it links to. */
  links: Int32Array;
  layout: Int32Array;
  places: Uint16Array;
  /** In positions. */
  length: number;
  titleLength: number;
}

// What is counted for each term while a page is read.
const [COUNT, PASSAGES, FIELDS, LAST_PASSAGE, PLACES, LAST_AT, TALLY_FIELDS] = [0, 1, 2, 3, 4, 5, 6];

export class PageAnalyser {
  /** Numbers the URLs that pages link to. */
  readonly destinations = new ByteTable();
  readonly #tokens: TokenStream;
  readonly #cutter: Cutter;
  /** By term: where its tally starts, plus one. All zero between pages. */
  readonly #tallyOf = new IntList();
  readonly #tallies = new IntList();
  readonly #terms = new IntList();

  constructor(readonly vocabulary: Vocabulary) {
    this.#tokens = new TokenStream(vocabulary);
    this.#cutter = new Cutter(this.#tokens, this.destinations);
  }

  analyse(page: Page, fields: PageFields, slabs: Slabs): PageAnalysis {
    const tokens = this.#tokens;
    const { passages, units, links } = this.#cutter;
    tokens.startPage();
    this.#cutter.cut(page.bytes, page.length);
    this.#tallies.length = this.#terms.length = 0;
    const length = this.#tallyBody();
    const [titleLength = 0] = fields.map((text, field) => this.#tallyField(text, 1 << field));
    const { terms, placeCount } = this.#listTerms(slabs);
    const places = this.#writePlaces(slabs.take(Uint16Array, placeCount));
    for (const term of this.#terms.view()) this.#tallyOf.values[term] = 0;

    const layout = slabs.take(Int32Array, 1 + passages.length + units.length);
    layout[0] = passages.length / PASSAGE_FIELDS - 1;
    layout.set(passages.view(), 1);
    layout.set(units.view(), 1 + passages.length);
    return {
      terms,
      forms: tokens.forms.copyTo(slabs),
      links: links.copyTo(slabs),
      layout,
      places,
      length,
      titleLength,
    };
  }

  #tally(term: number): number {
    const known = this.#tallyOf.values[term]!;
    if (known > 0) return known - 1;
    const at = this.#tallies.length;
    for (let field = 0; field < TALLY_FIELDS; field++) this.#tallies.push(0);
    this.#tallyOf.values[term] = at + 1;
    this.#terms.push(term);
    return at;
  }

  #tallyBody(): number {
    const { passages, passageTokens } = this.#cutter;
    const { terms, places } = this.#tokens;
    this.#tallyOf.reserve(this.vocabulary.terms.length);
    let length = 0;
    for (let passage = 0; passage + 1 < passageTokens.length; passage++) {
      const sizes = passages.values[passage * PASSAGE_FIELDS + SIZES]!;
      const headingLength = passage > 0 ? (sizes >> 8) & 0xff : 0;
      length += sizes & 0xff;
      for (let token = passageTokens.values[passage]!; token < passageTokens.values[passage + 1]!; token++) {
        const at = this.#tally(terms.values[token]!);
        const tallies = this.#tallies.values;
        const place = places.values[token]!;
        const step = passage - tallies[at + LAST_PASSAGE]!;
        if (step > 0 || tallies[at + PLACES] === 0) tallies[at + PASSAGES]!++;
        tallies[at + COUNT]! += place & IN_LINK ? WEIGHTS.linkedQuarters : 4;
        tallies[at + PLACES]! += step < LONG_STEP ? 1 : 3;
        tallies[at + LAST_PASSAGE] = passage;
        if ((place & MAX_POSITION) < headingLength) tallies[at + FIELDS]! |= SUBHEADING;
      }
    }
    return length;
  }

  /** Gives the field's length. */
  #tallyField(text: string, field: number): number {
    const tokens = this.#tokens;
    const first = tokens.terms.length;
    tokens.position = 0;
    tokens.takePlainText(toUtf8(text));
    this.#tallyOf.reserve(this.vocabulary.terms.length);
    for (let token = first; token < tokens.terms.length; token++) {
      const at = this.#tally(tokens.terms.values[token]!);
      this.#tallies.values[at + FIELDS]! |= field;
    }
    return tokens.position;
  }

  /** Also turns each tally's number of places into where its next place goes. */
  #listTerms(slabs: Slabs): { terms: Int32Array; placeCount: number } {
    const tallies = this.#tallies.values;
    const terms = slabs.take(Int32Array, this.#terms.length * 3);
    let placeCount = 0;
    for (let index = 0, at = 0; index < this.#terms.length; index++, at += TALLY_FIELDS) {
      terms[index * 3] = this.#terms.values[index]!;
      terms[index * 3 + 1] =
        Math.min(tallies[at + COUNT]!, MAX_COUNT) |
        (Math.min(tallies[at + PASSAGES]!, MAX_COUNT) << PASSAGES_SHIFT) |
        (tallies[at + FIELDS]! << FIELDS_SHIFT);
      terms[index * 3 + 2] = placeCount;
      placeCount += tallies[at + PLACES]!;
      tallies[at + PLACES] = terms[index * 3 + 2]!;
      tallies[at + LAST_PASSAGE] = 0;
    }
    return { terms, placeCount };
  }

  #writePlaces(written: Uint16Array): Uint16Array {
    const { passageTokens } = this.#cutter;
    const { terms, places } = this.#tokens;
    const tallies = this.#tallies.values;
    const tallyOf = this.#tallyOf.values;
    for (let passage = 0; passage + 1 < passageTokens.length; passage++) {
      for (let token = passageTokens.values[passage]!; token < passageTokens.values[passage + 1]!; token++) {
        const at = tallyOf[terms.values[token]!]! - 1;
        const step = Math.min(passage - tallies[at + LAST_PASSAGE]!, LONG_STEP);
        let next = tallies[at + PLACES]!;
        tallies[at + LAST_AT] = next;
        written[next++] = places.values[token]! | (step << STEP_SHIFT);
        if (step === LONG_STEP) {
          written[next++] = passage >>> 16;
          written[next++] = passage;
        }
        tallies[at + PLACES] = next;
        tallies[at + LAST_PASSAGE] = passage;
      }
    }
    for (let at = 0; at < this.#tallies.length; at += TALLY_FIELDS) {
      if (tallies[at + PASSAGES]! > 0) written[tallies[at + LAST_AT]!]! |= LAST_PLACE;
    }
    return written;
  }
}
