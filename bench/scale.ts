import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { load, quantile, tool, verdict } from './support/load.js';
import { BIN, type Measured, startSitewell } from './support/process.js';
import { generatedSite, manual, queries, scratch, smallSite } from './support/sites.js';

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** One call at a time, so that it is the search's own time and not a queue's. */
async function searchP99(server: Measured, query: () => string): Promise<number> {
  const next = (): ReturnType<typeof tool> => tool('search', { query: query() });
  await load(server, next, { calls: 1500 });
  return (await load(server, next, { calls: 2000, connections: 1 })).p99Ms;
}

interface Footprint {
  startMs: number;
  cpuMs: number;
  rssMb: number;
  peakMb: number;
  p99Ms: number;
  summary: string;
}

async function footprint(folder: string, query: () => string): Promise<Footprint> {
  const server = await startSitewell(folder);
  const p99Ms = await searchP99(server, query);
  const { rssMb, peakMb } = await server.usage();
  await server.stop();
  const summary = /^Published (.*?pages)/m.exec(server.output())?.[1] ?? '';
  return { startMs: server.startMs, cpuMs: server.ready.cpuMs, rssMb, peakMb, p99Ms, summary };
}

async function fromSnapshot(folder: string, sourceMs: number): Promise<void> {
  const file = join(scratch(), 'site.snapshot');
  execFileSync(process.execPath, [BIN, 'build', folder, '--out', file, '--site-url', 'https://example.com'], {
    stdio: 'ignore',
  });
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    const server = await startSitewell(file);
    times.push(server.startMs);
    await server.stop();
  }
  const ms = quantile(times, 0.5);
  verdict(
    'start from a snapshot file, 10,000 pages: 10x faster than from the source',
    `${seconds(ms)} against ${seconds(sourceMs)}: ${(sourceMs / ms).toFixed(1)}x`,
    sourceMs / ms >= 10,
  );
}

export async function run(): Promise<void> {
  const small = await footprint(smallSite(), queries(smallSite()));
  const tenThousand = generatedSite(10_000);
  const medium = await footprint(tenThousand, queries());
  await fromSnapshot(tenThousand, medium.startMs);

  const hundredThousand = generatedSite(100_000);
  const large = await footprint(hundredThousand, queries());
  rmSync(hundredThousand, { recursive: true });
  verdict(
    '10x the pages (10,000 to 100,000): at most 11x the build CPU, and 10x the memory',
    `CPU ${seconds(medium.cpuMs)} to ${seconds(large.cpuMs)}: ${(large.cpuMs / medium.cpuMs).toFixed(1)}x; resident ${medium.rssMb.toFixed(0)} to ${large.rssMb.toFixed(0)} MB: ${(large.rssMb / medium.rssMb).toFixed(1)}x`,
    large.cpuMs / medium.cpuMs <= 11 && large.rssMb / medium.rssMb <= 10,
  );

  const rust = await footprint(manual('rust-doc'), queries(join(manual('rust-doc'), 'book')));
  for (const [name, { summary, startMs, peakMb, rssMb, p99Ms }] of Object.entries({
    'rust-doc': rust,
    generated: large,
  })) {
    verdict(
      `${name}, ${summary}: builds and serves in 4 GB, search p99 within 20x of the small site's`,
      `ready in ${seconds(startMs)}; peak ${peakMb.toFixed(0)} MB, then ${rssMb.toFixed(0)} MB; p99 ${p99Ms.toFixed(1)} ms against ${small.p99Ms.toFixed(1)} ms: ${(p99Ms / small.p99Ms).toFixed(1)}x`,
      peakMb <= 4000 && p99Ms / small.p99Ms <= 20,
    );
  }
}
