import { LRUCache } from 'lru-cache';
import type { Rate } from '../core/http/gate.js';

const MAX_WINDOWS = 100_000;

/** One counter that a request is charged to. Its window opens with its first request. */
export interface Quota extends Rate {
  key: string;
  /** It is a part of the quota before it in the list, and its window ends with that one's. */
  isShare?: boolean;
}

export interface Usage {
  used: number;
  resetMs: number;
}

export interface Tally {
  /** The index of the first quota without room, or -1 when the request was admitted. */
  refusedBy: number;
  usage: Usage[];
}

export interface Counters {
  /** Charges every quota or none, so that refused requests use up nobody's budget. Never fails. */
  take(quotas: readonly Quota[], units: number): Tally | Promise<Tally>;
}

interface Window {
  used: number;
  endsAt: number;
}

/** Counters of one process. Past `maxWindows`, those of the callers who were quiet longest are forgotten. */
export function memoryCounters(maxWindows = MAX_WINDOWS): { take(quotas: readonly Quota[], units: number): Tally } {
  // `max` would allocate every slot at the start.
  const open = new LRUCache<string, Window>({ maxSize: maxWindows, sizeCalculation: () => 1 });
  return {
    take(quotas, units) {
      const now = Date.now();
      const windows: Window[] = [];
      let refusedBy = -1;
      for (const { key, requests, seconds, isShare } of quotas) {
        let window = open.get(key);
        if (!window || window.endsAt <= now) {
          window = { used: 0, endsAt: (isShare && windows.at(-1)?.endsAt) || now + seconds * 1000 };
          open.set(key, window);
        }
        if (refusedBy < 0 && window.used + units > requests) refusedBy = windows.length;
        windows.push(window);
      }
      if (refusedBy < 0) for (const window of windows) window.used += units;
      return { refusedBy, usage: windows.map(({ used, endsAt }) => ({ used, resetMs: endsAt - now })) };
    },
  };
}
