import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask, type Call, LEGACY, load, MODERN, quantile, tool, verdict } from './support/load.js';
import { type Measured, startProcess, startSitewell } from './support/process.js';
import { queries, scratch, smallSite } from './support/sites.js';

const ROUNDS = 5;

/** The page whose document is closest to 20 kB without needing a second fragment. */
async function twentyKilobytePage(server: Measured): Promise<string> {
  let best = { id: '', length: 0 };
  for (const name of readdirSync(smallSite())) {
    const { id, metadata } = JSON.parse(await ask(server, { path: `/api/v1/fetch?id=/${name}` }));
    if (metadata?.length <= 20_000 && metadata.length > best.length) best = { id, length: metadata.length };
  }
  return best.id;
}

/** The median CPU µs a call of each contender, over interleaved rounds after one to warm up. */
async function race(contenders: [server: Measured, next: () => Call, calls: number][]): Promise<number[]> {
  const costs = contenders.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [at, [server, next, calls]] of contenders.entries()) {
      const { cpuMicroseconds } = await load(server, next, { calls });
      if (round > 0) costs[at]!.push(cpuMicroseconds);
    }
  }
  return costs.map((each) => quantile(each, 0.5));
}

export async function run(): Promise<void> {
  const ours = await startSitewell(smallSite());
  const id = await twentyKilobytePage(ours);
  const reply = join(scratch(), 'reply.json');
  writeFileSync(reply, await ask(ours, tool('fetch', { id })));
  const sdk = await startProcess(['bench/peers/sdk.mjs', reply]);
  const bare = await startProcess(['bench/peers/bare.mjs', reply]);
  const query = queries(smallSite());

  for (const revision of [MODERN, LEGACY]) {
    const call = tool('fetch', { id }, revision);
    const read = (): Call => call;
    const [fetch = 0, search = 0, peer = 0, floor = 0] = await race([
      [ours, read, 8000],
      [ours, () => tool('search', { query: query() }, revision), 3000],
      [sdk, read, 1500],
      [bare, read, 8000],
    ]);
    verdict(
      `fetch of a 20 kB document (${revision}): 10x less CPU than the SDK, within 4x of node:http`,
      `${fetch.toFixed(0)} µs; SDK ${peer.toFixed(0)} µs (${(peer / fetch).toFixed(1)}x); node:http ${floor.toFixed(0)} µs (${(fetch / floor).toFixed(1)}x)`,
      peer / fetch >= 10 && fetch / floor <= 4,
    );
    verdict(
      `search on 500 pages, no query repeated (${revision}): 2.5x less CPU than the SDK's read`,
      `${search.toFixed(0)} µs (${(peer / search).toFixed(1)}x)`,
      peer / search >= 2.5,
    );
  }
  await Promise.all([ours, sdk, bare].map((server) => server.stop()));
}
