import * as z from 'zod';
import { baseUrl, duration } from '../../core/config/values.js';
import { MAX_PAGES } from '../../core/limits.js';

export const crawlSourceConfig = z
  .strictObject({
    url: baseUrl.describe('The live site. With a path, only the pages below it are read.'),
    refresh: duration.prefault('1h').describe('How often the site is read again.'),
    proxy: z.boolean().default(true).describe("Pass every request that is not sitewell's own to the site."),
    proxyHost: z
      .enum(['origin', 'public'])
      .optional()
      .describe(
        'The `Host` of proxied requests. A domain gets its own; an address or one-word name gets the public one.',
      ),
    discover: z
      .enum(['auto', 'links', 'both'])
      .default('auto')
      .describe('How pages are found. `auto` takes the sitemap, and follows links only when there is none.'),
    maxLinked: z.int().min(0).max(MAX_PAGES).default(20_000).describe('The most addresses to find by links.'),
    maxSimilar: z.int().min(1).default(2000).describe('The most linked addresses that differ only in their numbers.'),
    maxDepth: z.int().min(0).default(50).describe('The most links to follow from the home page or a sitemap entry.'),
    concurrency: z.int().min(1).max(64).default(6).describe('Requests at a time. `Crawl-delay` makes it one.'),
    timeout: duration.prefault('30s').describe('How long one request may take.'),
  })
  .describe('A live site, read over HTTP.');

export type CrawlSettings = z.output<typeof crawlSourceConfig>;
