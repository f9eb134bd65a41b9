import { htmlConfig } from '../../src/ingest/html/config.js';
import { crawlSourceConfig } from '../../src/sources/crawl/config.js';
import { createCrawlSource } from '../../src/sources/crawl/source.js';

/** Gives the function that reads the site once more. */
export function crawlerOf(url, settings = {}, context = {}) {
  const source = createCrawlSource(crawlSourceConfig.parse({ url, ...settings }), {
    html: htmlConfig.parse(undefined),
    ignoreRobots: false,
    excluded: () => false,
    ...context,
  });
  return () => source.read({ progress() {} });
}

export const pathsOf = ({ pages }) => pages.map((page) => page.path).sort();
export const pageAt = ({ pages }, path) => pages.find((page) => page.path === path);
