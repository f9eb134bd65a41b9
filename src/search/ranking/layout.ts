import { FIRST_CODE_POINT, FIRST_UNIT, PAGE_FIELDS, PARENT, PASSAGE_FIELDS, SIZES, UNIT_FIELDS } from '../format.js';
import type { Shard } from './shard.js';

/** Reads one page's passages and units from the index. */
export class Layout {
  readonly passageCount: number;
  readonly #values: Uint32Array;
  readonly #passages: number;
  readonly #units: number;

  constructor({ pages, layouts }: Shard, page: number) {
    const start = pages[page * PAGE_FIELDS + 1]!;
    this.#values = layouts;
    this.passageCount = layouts[start]!;
    this.#passages = start + 1;
    this.#units = start + 1 + (this.passageCount + 1) * PASSAGE_FIELDS;
  }

  #field(passage: number, field: number): number {
    return this.#values[this.#passages + passage * PASSAGE_FIELDS + field]!;
  }

  firstUnit(passage: number): number {
    return this.#field(passage, FIRST_UNIT);
  }

  firstCodePoint(passage: number): number {
    return this.#field(passage, FIRST_CODE_POINT);
  }

  length(passage: number): number {
    return this.#field(passage, SIZES) & 0xff;
  }

  headingLength(passage: number): number {
    return (this.#field(passage, SIZES) >> 8) & 0xff;
  }

  /** Of the heading that opens the passage, or 0. */
  level(passage: number): number {
    return this.#field(passage, SIZES) >> 16;
  }

  parent(passage: number): number {
    return this.#field(passage, PARENT);
  }

  unitStart(unit: number): number {
    return this.#values[this.#units + unit * UNIT_FIELDS]!;
  }

  unitKind(unit: number): number {
    return this.#values[this.#units + unit * UNIT_FIELDS + 1]! & 15;
  }

  unitPosition(unit: number): number {
    return this.#values[this.#units + unit * UNIT_FIELDS + 1]! >> 4;
  }
}
