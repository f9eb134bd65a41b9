import type { Report } from '../../core/diagnosis.js';
import { examine } from '../../doctor/examine.js';
import { guardedFetch, type Network, PUBLIC_INTERNET } from './guarded-fetch.js';

/** The readiness report of a site that a stranger named. Undefined when it did not answer, or not in time. */
export async function inspect(
  url: string,
  stop: AbortSignal,
  network: Network = PUBLIC_INTERNET,
): Promise<Report | undefined> {
  const guarded = guardedFetch(network);
  const close = (): Promise<void> => guarded.close().catch(() => {});
  let hasAnswered = false;
  stop.addEventListener('abort', close);
  try {
    if (stop.aborted) return undefined;
    const report = await examine(url, {
      async fetch(address, init) {
        const response = await guarded.fetch(address, init);
        hasAnswered = true;
        return response;
      },
    });
    return hasAnswered && !stop.aborted ? report : undefined;
  } catch {
    return undefined;
  } finally {
    stop.removeEventListener('abort', close);
    await close();
  }
}
