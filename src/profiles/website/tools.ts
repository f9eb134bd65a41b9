import * as z from 'zod';
import { creditOf } from '../../operations/credit.js';
import {
  DEEPEST_MATCH,
  describeDocument,
  documentSchema,
  listDocuments,
  wholeDocumentSchema,
} from '../../operations/documents.js';
import { fragmentArguments, fragmentFields, rangeSchema, readFragment } from '../../operations/fragment.js';
import { requirePage } from '../../operations/lookup.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';

const searchInput = z.object({
  query: z.string().max(1000).describe('Keywords or a question. An empty query lists every page'),
  cursor: z.int().min(0).default(0).describe('nextCursor of the previous results'),
  limit: z.int().min(1).max(50).default(5),
});

const searchOutput = z.object({
  documents: z.array(
    documentSchema.extend({
      text: z.string().optional(),
      range: rangeSchema.optional(),
      contentHash: z.string().optional(),
    }),
  ),
  nextCursor: z.int().nullable(),
  revision: z.string(),
});

const readInput = z.object({
  path: z.string().describe("A page's path, such as /pricing, or its URL"),
  ...fragmentArguments(20_000),
});

const readOutput = wholeDocumentSchema.extend(fragmentFields);

/** The documents API's order, with each page's best passage, so that one call can answer. */
function searchPassages(
  site: Site,
  { query, cursor, limit }: z.output<typeof searchInput>,
): Omit<z.output<typeof searchOutput>, 'revision'> {
  const end = cursor + limit;
  const hits = site.snapshot.index.search({ query, limit: Math.min(end + 1, DEEPEST_MATCH), titlesFirst: true });
  return {
    documents: hits.slice(cursor, end).map(({ page, text, range }) => ({
      ...describeDocument(site, page),
      text,
      range,
      contentHash: page.contentHash,
    })),
    nextCursor: end < hits.length ? end : null,
  };
}

export function websiteOperations(site: Site): Operation[] {
  const { revision } = site.snapshot;
  return [
    defineOperation({
      name: 'search_website',
      title: 'Search the website',
      description: 'Finds public pages, by title and summary first, each with its path and its best passage.',
      input: searchInput,
      output: searchOutput,
      run: (input) => ({ ...(input.query.trim() ? searchPassages : listDocuments)(site, input), revision }),
      note: ({ query }, output) => ({ query, results: output?.documents.length }),
    }),
    defineOperation({
      name: 'read_website_document',
      title: 'Read a page',
      description: 'A public page as Markdown. While nextCursor is not null, pass it as cursor for the next fragment.',
      input: readInput,
      output: readOutput,
      run(input) {
        const page = requirePage(site, input.path, 'search_website');
        const { text, ...fragment } = readFragment(page, input);
        return { ...describeDocument(site, page), markdown: text, ...fragment, revision, ...creditOf(site, page) };
      },
      note: ({ path }, output) => ({ page: output?.path ?? path }),
    }),
  ];
}
