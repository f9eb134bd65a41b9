import { LRUCache } from 'lru-cache';
import type { CallNote } from '../../core/http/gate.js';

const MAX_BYTES = 16 * 1024 * 1024;
/** What an entry costs besides its bytes and key: the buffer's header, the note and the cache's own slots. */
const ENTRY_OVERHEAD = 600;

/** A result as it goes on the wire, and what the call log keeps of it. */
export interface Serialised {
  bytes: Uint8Array;
  note: CallNote;
}

export type ResultCache = LRUCache<string, Serialised>;

/** Serialising and encoding a long document costs several times more than sending it, so it is done once. */
export function createResultCache(): ResultCache {
  return new LRUCache({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }, key) => bytes.length + key.length * 2 + ENTRY_OVERHEAD,
  });
}
