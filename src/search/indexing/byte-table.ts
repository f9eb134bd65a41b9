import { IntList } from './int-list.js';

/** Numbers runs of bytes from 0, in the order in which they are first met. */
export class ByteTable {
  size = 0;
  #text = new Uint8Array(1 << 12);
  readonly #starts = new IntList();
  /** Pairs of a hash and a number plus one. */
  #slots = new Int32Array(1 << 10);

  constructor() {
    this.#starts.push(0);
  }

  numberOf(bytes: Uint8Array, from: number, to: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
    hash ^= hash >>> 15;
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const number = slots[slot + 1]! - 1;
      if (number < 0) return this.#add(bytes, from, to, hash, slot);
      if (slots[slot] !== hash) continue;
      const text = this.#text;
      let own = this.#starts.values[number]!;
      if (this.#starts.values[number + 1]! - own !== to - from) continue;
      let at = from;
      while (at < to && text[own++] === bytes[at]) at++;
      if (at === to) return number;
    }
  }

  #add(bytes: Uint8Array, from: number, to: number, hash: number, slot: number): number {
    const start = this.#starts.values[this.size]!;
    const end = start + to - from;
    if (end > this.#text.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#text);
      this.#text = larger;
    }
    for (let at = start; at < end; at++) this.#text[at] = bytes[from + at - start]!;
    this.#starts.push(end);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = ++this.size;
    if (this.size * 4 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.#slots = slots;
  }
}
