import { MAX_PAGES } from '../src/core/limits.js';
import { syntheticDiscovery } from '../test/support/synthetic-site.js';

const FILES = [
  '/llms.txt',
  '/sitemap.md',
  '/index.json',
  '/feed.json',
  '/sitemap.xml',
  '/sitemap-pages-1.xml',
  '/feeds/public-pages.jsonl',
  '/llms-full.txt',
];

/** CPU time of the first request for each file that grows with the site, at the largest size that is served. */
export async function run(): Promise<void> {
  const site = syntheticDiscovery(
    Array.from({ length: MAX_PAGES }, (_, index) => ({
      path: `/${index % 2 ? 'de' : 'en'}/section-${index % 200}/page-${index}`,
      language: index % 2 ? 'de' : 'en',
      published: new Date(1.6e12 + ((index * 7919) % MAX_PAGES) * 1e6).toISOString(),
    })),
  );
  console.log(`Discovery files of ${MAX_PAGES.toLocaleString('en')} generated pages, first request`);
  for (const path of FILES) {
    const before = process.cpuUsage();
    let bytes = 0;
    for (const chunk of await site.chunks(path)) bytes += chunk.length;
    const { user, system } = process.cpuUsage(before);
    console.log(
      `${path.padEnd(28)}${(bytes / 1000).toFixed(1).padStart(10)} kB${((user + system) / 1000).toFixed(0).padStart(7)} ms CPU`,
    );
  }
}
