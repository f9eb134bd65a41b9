import * as z from 'zod';
import type { Limit } from '../core/http/gate.js';
import type { Page } from '../core/page.js';
import { markdownPath } from '../core/paths.js';
import { creditFields, creditOf } from './credit.js';
import { requirePage } from './lookup.js';
import type { Site } from './site.js';

/** Shared by the documents API and the `website` profile. */
export const WEBSITE_LIMIT: Limit = { name: 'website', requests: 120, seconds: 900 };

/** Nobody pages further into search results than this; they ask again. */
export const DEEPEST_MATCH = 500;

export const documentSchema = z.object({
  path: z.string(),
  title: z.string(),
  summary: z.string(),
  section: z.string(),
  language: z.string(),
  url: z.string(),
  markdownUrl: z.string(),
});

export const documentListSchema = z.object({ documents: z.array(documentSchema), nextCursor: z.int().nullable() });

export const wholeDocumentSchema = documentSchema.extend({
  markdown: z.string(),
  contentHash: z.string(),
  revision: z.string(),
  ...creditFields,
});

export function describeDocument({ snapshot, publicUrl }: Site, page: Page): z.output<typeof documentSchema> {
  const { path, title, summary, language, url } = page;
  const top = path.split('/')[1] ?? '';
  const section = top && snapshot.node(`/${top}`)?.children.length ? top : '';
  return { path, title, summary, section, language, url, markdownUrl: publicUrl + markdownPath(path) };
}

/** The site's documents in reading order or, with a query, by titles and summaries first. The cursor is an offset. */
export function listDocuments(
  site: Site,
  { query, cursor = 0, limit }: { query?: string | undefined; cursor?: number | undefined; limit: number },
): z.output<typeof documentListSchema> {
  const { index, pages } = site.snapshot;
  const end = cursor + limit;
  const found = query?.trim()
    ? index.search({ query, limit: Math.min(end + 1, DEEPEST_MATCH), titlesFirst: true }).map(({ page }) => page)
    : pages;
  return {
    documents: found.slice(cursor, end).map((page) => describeDocument(site, page)),
    nextCursor: end < found.length ? end : null,
  };
}

/** One whole document. `searchTool` is what the error for an unknown path tells the agent to use. */
export function readDocument(site: Site, path: string, searchTool: string): z.output<typeof wholeDocumentSchema> {
  const page = requirePage(site, path, searchTool);
  return {
    ...describeDocument(site, page),
    markdown: page.markdown,
    contentHash: page.contentHash,
    revision: site.snapshot.revision,
    ...creditOf(site, page),
  };
}
