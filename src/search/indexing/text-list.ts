import { hashText, tableSize } from '../lexicon.js';
import { IntList } from './int-list.js';

/** Numbered strings, kept flat and hashed so that each rebuild can store a choice of them quickly. */
export class TextList {
  readonly text = new IntList();
  /** With one more for the end. */
  readonly starts = new IntList();
  readonly hashes = new IntList();

  constructor() {
    this.starts.push(0);
  }

  get length(): number {
    return this.hashes.length;
  }

  lengthOf(number: number): number {
    return this.starts.values[number + 1]! - this.starts.values[number]!;
  }

  add(entry: string): number {
    for (let at = 0; at < entry.length; at++) this.text.push(entry.charCodeAt(at));
    this.starts.push(this.text.length);
    this.hashes.push(hashText(entry));
    return this.length - 1;
  }

  /** The arrays of a `Lexicon` of the chosen entries, in that order. Of equal entries, it finds the first. */
  store(chosen: Int32Array): { text: Uint16Array; starts: Uint32Array; slots: Uint32Array } {
    const starts = new Uint32Array(chosen.length + 1);
    for (let id = 0; id < chosen.length; id++) starts[id + 1] = starts[id]! + this.lengthOf(chosen[id]!);
    const text = new Uint16Array(starts[chosen.length]!);
    const slots = new Uint32Array(tableSize(chosen.length));
    const mask = slots.length - 1;
    const own = this.text.values;
    for (let id = 0; id < chosen.length; id++) {
      let from = this.starts.values[chosen[id]!]!;
      for (let at = starts[id]!; at < starts[id + 1]!; at++) text[at] = own[from++]!;
      let slot = this.hashes.values[chosen[id]!]! & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    }
    return { text, starts, slots };
  }
}
