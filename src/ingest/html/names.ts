import { traitsOf } from './tags.js';
import { detach } from './tree.js';

export interface Name {
  /** In lower case. */
  text: string;
  traits: number;
}

const SLOTS = 1024;
const MAX_LENGTH = 32;
const slots: ({ written: string; name: Name } | undefined)[] = new Array(SLOTS).fill(undefined);

/**
 * The tag or attribute name at a place in the source. A page repeats a few names thousands of times, so they are
 * remembered: that saves a slice and a change of case for each, and the engine compares them by identity.
 */
export function nameAt(source: string, start: number, end: number): Name {
  const length = end - start;
  let hash = length;
  for (let at = start; at < end; at++) hash = (hash * 31 + source.charCodeAt(at)) & 0xffffff;
  const slot = slots[hash % SLOTS];
  if (slot?.written.length === length) {
    let same = 0;
    while (same < length && slot.written.charCodeAt(same) === source.charCodeAt(start + same)) same++;
    if (same === length) return slot.name;
  }
  const written = detach(source.slice(start, end));
  // A property key is the engine's one copy of that string.
  const [text = ''] = Object.keys({ [written.toLowerCase()]: 0 });
  const name = { text, traits: traitsOf(text) };
  if (length <= MAX_LENGTH) slots[hash % SLOTS] = { written, name };
  return name;
}
