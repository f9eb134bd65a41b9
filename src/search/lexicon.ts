/** FNV-1a over UTF-16 units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** A power of two that leaves at least half of a hash table empty. */
export function tableSize(entries: number): number {
  return 2 ** Math.ceil(Math.log2(2 * entries + 2));
}

/** Numbered strings in three flat arrays, found by hash without ever being made into objects. */
export class Lexicon {
  constructor(
    readonly text: Uint16Array,
    readonly starts: Uint32Array,
    readonly slots: Uint32Array,
  ) {}

  get size(): number {
    return this.starts.length - 1;
  }

  lengthOf(id: number): number {
    return this.starts[id + 1]! - this.starts[id]!;
  }

  /** The entry's number, or -1. */
  find(entry: string): number {
    const { text, starts, slots } = this;
    const mask = slots.length - 1;
    for (let slot = hashText(entry) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot]! - 1;
      if (this.lengthOf(id) !== entry.length) continue;
      const start = starts[id]!;
      let at = 0;
      while (at < entry.length && text[start + at] === entry.charCodeAt(at)) at++;
      if (at === entry.length) return id;
    }
    return -1;
  }
}
