import * as z from 'zod';
import { SitewellError } from '../../core/errors.js';
import { nearest } from '../../core/nearest.js';
import { isWithin, withAnchor } from '../../core/paths.js';
import { rangeSchema } from '../../operations/fragment.js';
import { findNode, requireLanguages } from '../../operations/lookup.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';

const input = z.object({
  query: z.string().max(1000).describe('A question or keywords'),
  language: z.string().optional().describe('Such as en or pt-BR'),
  section: z.string().optional().describe('Search only below this path'),
  limit: z.int().min(1).max(25).default(5),
});

const output = z.object({
  results: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      url: z.string(),
      text: z.string(),
      range: rangeSchema,
      contentHash: z.string(),
    }),
  ),
  revision: z.string(),
  coverage: z
    .object({ pages: z.int(), languages: z.array(z.string()), section: z.string() })
    .optional()
    .describe('What was searched, when nothing matched'),
});

function requireSection(site: Site, asked: string): string {
  const node = findNode(site, asked);
  if (node) return node.path;
  const top = site.snapshot.node('/')?.children.filter(({ children }) => children.length > 0) ?? [];
  const paths = top.flatMap((node) => [node, ...node.children]).map(({ path }) => path);
  throw new SitewellError('not_found', {
    message: 'There is no such section.',
    recovery: 'Search without a section, or list the sections with browse.',
    status: 404,
    details: { suggestions: nearest(asked, paths) },
  });
}

export function searchOperation(site: Site): Operation {
  const { snapshot } = site;
  return defineOperation({
    name: 'search',
    title: 'Search the site',
    description:
      'Search this site. Returns the best pages, each with the literal passage that answers and a url to cite. Often no fetch is needed.',
    input,
    output,
    run({ query, language, section: askedSection, limit }) {
      const languages = language ? requireLanguages(site, language) : undefined;
      const section = askedSection ? requireSection(site, askedSection) : '/';
      const accept = section === '/' ? undefined : ({ path }: { path: string }) => isWithin(path, section);
      const results = snapshot.index
        .search({ query, limit, languages, accept })
        .map(({ page, heading, text, range }) => ({
          id: page.path,
          title: page.title,
          url: withAnchor(page.url, heading.anchor),
          text,
          range,
          contentHash: page.contentHash,
        }));
      const { revision } = snapshot;
      if (results.length > 0) return { results, revision };
      const pages = languages
        ? snapshot.pages.filter((page) => languages.includes(page.language) && isWithin(page.path, section)).length
        : (snapshot.node(section)?.pageCount ?? 0);
      return { results, revision, coverage: { pages, languages: [...(languages ?? snapshot.languages)], section } };
    },
    note: ({ query }, found) => ({ query, results: found?.results.length }),
  });
}
