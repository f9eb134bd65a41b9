import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Call, load, quantile, tool, verdict } from './support/load.js';
import { BIN, type Measured, startProcess, startSitewell } from './support/process.js';
import { queries, scratch, smallSite } from './support/sites.js';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;
const MAX_ADDED = 0.15;

/** Both servers get the same calls at the same time, so that whatever else the machine does weighs on both. */
async function compare(
  what: string,
  servers: [on: Measured, off: Measured],
  make: () => Call,
  calls: number,
): Promise<void> {
  const rounds: { on: number; off: number }[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const batch = Array.from({ length: calls }, make);
    const costs = servers.map(async (server) => {
      let sent = 0;
      return (await load(server, () => batch[sent++]!, { calls })).cpuMicroseconds;
    });
    const [on = 0, off = 0] = await Promise.all(costs);
    if (round >= 0) rounds.push({ on, off });
  }
  const median = (pick: (round: { on: number; off: number }) => number): number => quantile(rounds.map(pick), 0.5);
  const added = median(({ on, off }) => on / off - 1);
  verdict(
    `${what}: limits and the call log add under ${MAX_ADDED * 100}% CPU`,
    `${median(({ on }) => on).toFixed(0)} µs; without them ${median(({ off }) => off).toFixed(0)} µs (${(added * 100).toFixed(1)}% added)`,
    added < MAX_ADDED,
  );
}

export async function run(): Promise<void> {
  const site = smallSite();
  const config = join(scratch(), 'config.yaml');
  writeFileSync(config, 'siteUrl: https://example.com');
  const servers = await Promise.all([
    startSitewell(site),
    startProcess([BIN, 'serve', site, '--port', '0', '--config', config, '--rate-limit', 'off']),
  ]);
  const sizeOf = (name: string): number => statSync(join(site, name)).size;
  const [longest] = readdirSync(site).sort((a, b) => sizeOf(b) - sizeOf(a));
  const read = tool('fetch', { id: `/${longest}` });
  const query = queries(site);
  await compare('a cached fetch of a long page', servers, () => read, 5000);
  await compare('search, no query repeated', servers, () => tool('search', { query: query() }), 1000);
  await Promise.all(servers.map((server) => server.stop()));
}
