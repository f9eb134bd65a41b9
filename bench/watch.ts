import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, type Cost, load, quantile, tool, verdict } from './support/load.js';
import { startSitewell } from './support/process.js';
import { generatedPath, generatedSite, queries } from './support/sites.js';

const EDITS = 15;
const POLL_MS = 10;

export async function run(): Promise<void> {
  const folder = generatedSite(10_000);
  const server = await startSitewell(folder, ['--watch']);
  const query = queries();
  const shows = async (path: string, text: string): Promise<boolean> =>
    (await ask(server, { path: `/${path}.md` })).includes(text);

  /** A steady trickle of searches, as from live agents, for as long as `work` takes. */
  async function during(work: () => Promise<void>): Promise<Cost> {
    let isWorking = true;
    const options = { calls: () => isWorking, connections: 1, countFailures: true, pauseMs: 2 };
    const cost = load(server, () => tool('search', { query: query() }), options);
    await work();
    isWorking = false;
    return cost;
  }

  // The calm run polls too, so that only the rebuilds differ.
  const pollOnly = async (): Promise<void> => {
    for (const end = performance.now() + 8000; performance.now() < end; await sleep(POLL_MS))
      await shows(generatedPath(0), '');
  };
  await during(pollOnly);
  const calm = await during(pollOnly);

  const delays: number[] = [];
  const { p99Ms, failed } = await during(async () => {
    for (let edit = 0; edit < EDITS; edit++) {
      const path = generatedPath(edit * 600);
      const began = performance.now();
      appendFileSync(join(folder, `${path}.md`), `\nAmendment number ${edit}.\n`);
      while (!(await shows(path, 'Amendment'))) await sleep(POLL_MS);
      delays.push(performance.now() - began);
      await sleep(200);
    }
  });
  await server.stop();

  const ms = quantile(delays, 0.5);
  const [sooner, slower] = [server.startMs / ms, p99Ms / calm.p99Ms];
  verdict(
    'one edit under --watch, 10,000 pages: live 10x sooner than a full build, and no failed request',
    `${ms.toFixed(0)} ms against ${server.startMs.toFixed(0)} ms: ${sooner.toFixed(1)}x; ${failed} failed`,
    sooner >= 10 && failed === 0,
  );
  verdict(
    'search p99 meanwhile: within 3x',
    `${p99Ms.toFixed(1)} ms against ${calm.p99Ms.toFixed(1)} ms: ${slower.toFixed(1)}x`,
    slower <= 3,
  );
}
