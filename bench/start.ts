import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, verdict } from './support/load.js';
import { startProcess, startSitewell } from './support/process.js';
import { smallSite } from './support/sites.js';

const ROUNDS = 5;
/** For the builder's thread to end. */
const SETTLE_MS = 500;

export async function run(): Promise<void> {
  const starts = [
    () => startSitewell(smallSite()),
    () => startProcess(['bench/peers/turndown-minisearch.mjs', smallSite()]),
  ];
  const runs = starts.map((): Record<'ms' | 'cpuMs' | 'rssMb', number>[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, start] of starts.entries()) {
      const server = await start();
      await sleep(SETTLE_MS);
      runs[at]!.push({ ms: server.startMs, cpuMs: server.ready.cpuMs, rssMb: (await server.usage()).rssMb });
      await server.stop();
    }
  }
  const medians = (key: 'ms' | 'cpuMs' | 'rssMb'): number[] =>
    runs.map((each) =>
      Math.round(
        quantile(
          each.map((one) => one[key]),
          0.5,
        ),
      ),
    );
  const [[ms = 0, peerMs = 0], [cpu, peerCpu], [rss = 0, peerRss]] = [
    medians('ms'),
    medians('cpuMs'),
    medians('rssMb'),
  ];
  verdict(
    '500 pages, 10 MB of HTML, to ready: 2x faster than turndown plus MiniSearch',
    `${ms} ms (${cpu} ms CPU); peer ${peerMs} ms (${peerCpu} ms CPU): ${(peerMs / ms).toFixed(1)}x`,
    peerMs / ms >= 2,
  );
  verdict('resident memory once ready: 150 MB', `${rss} MB; that peer ${peerRss} MB`, rss <= 150);
}
