import * as z from 'zod';
import { DEFAULT_READ_RATE, type Limit } from '../core/http/gate.js';
import {
  documentListSchema,
  listDocuments,
  readDocument,
  WEBSITE_LIMIT,
  wholeDocumentSchema,
} from '../operations/documents.js';
import { defineOperation, type Operation, type RestOperation } from '../operations/operation.js';
import type { Site } from '../operations/site.js';
import { siteOperations } from './site/profile.js';

export const SITE_API = '/api/v1';
export const DOCUMENTS_API = '/api/website/v1/documents';

const input = z.object({
  q: z.string().max(1000).optional().describe('Search, by titles and summaries first'),
  limit: z.int().min(1).max(50).default(20),
  cursor: z.int().min(0).optional().describe('nextCursor of the previous reply'),
  path: z.string().optional().describe('Give this one document, with its `markdown`, in place of a list'),
});

const output = documentListSchema.extend(wholeDocumentSchema.shape).partial();

function documentsOperation(site: Site): Operation {
  return defineOperation({
    name: 'documents',
    title: 'List, search or read documents',
    description: "Lists or searches the site's documents as `documents` and `nextCursor`, or reads the one at `path`.",
    input,
    output,
    run: ({ q, path, cursor, limit }) =>
      path === undefined
        ? listDocuments(site, { query: q, cursor, limit })
        : readDocument(site, path, `${DOCUMENTS_API}?q=`),
    note: ({ q, path }, found) =>
      path ? { page: found?.path ?? path } : { query: q, results: found?.documents?.length },
  });
}

/** The REST operations, which are on whichever profiles are. `limitOf` applies the owner's limit for a profile. */
export function restOperations(site: Site, limitOf: (profile: string, standard: Limit) => Limit): RestOperation[] {
  const limit = limitOf('site', { name: 'api', ...DEFAULT_READ_RATE });
  return [
    ...siteOperations(site).map((operation) => ({ path: `${SITE_API}/${operation.name}`, operation, limit })),
    { path: DOCUMENTS_API, operation: documentsOperation(site), limit: limitOf('website', WEBSITE_LIMIT) },
  ];
}
