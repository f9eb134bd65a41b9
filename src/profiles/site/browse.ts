import * as z from 'zod';
import { paginate } from '../../operations/cursor.js';
import { findNode, pageNotFound, requireLanguages } from '../../operations/lookup.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';

const ENTRIES_PER_CALL = 50;

const input = z.object({
  path: z.string().optional().describe('A section; the top level by default'),
  language: z.string().optional(),
  cursor: z.string().optional(),
});

const entry = z.object({
  path: z.string(),
  title: z.string(),
  summary: z.string().optional(),
  url: z.string().optional().describe('Present when there is a page to fetch at this path'),
  pageCount: z.int().describe('Pages here and below'),
});

const output = entry.extend({
  entries: z.array(entry),
  languages: z.array(z.string()),
  nextCursor: z.string().nullable(),
  revision: z.string(),
});

function countPages(node: TreeNode, languages: readonly string[] | undefined): number {
  if (!languages) return node.pageCount;
  const own = node.page && languages.includes(node.page.language) ? 1 : 0;
  return node.children.reduce((sum, child) => sum + countPages(child, languages), own);
}

export function browseOperation(site: Site): Operation {
  const { snapshot } = site;
  return defineOperation({
    name: 'browse',
    title: 'Browse the site',
    description: "List one level of the site's tree, with titles, summaries and page counts.",
    input,
    output,
    run({ path = '/', language, cursor }) {
      const languages = language ? requireLanguages(site, language) : undefined;
      const node = findNode(site, path);
      if (!node) throw pageNotFound(site, path, 'search');
      const describe = (level: TreeNode): z.output<typeof entry> => {
        const { page } = level;
        const pageCount = countPages(level, languages);
        if (!page || (languages && !languages.includes(page.language))) {
          return { path: level.path, title: page ? level.path : level.title, pageCount };
        }
        return { path: level.path, title: level.title, summary: page.summary || undefined, url: page.url, pageCount };
      };
      const children = languages ? node.children.filter((child) => countPages(child, languages) > 0) : node.children;
      const scope = `${snapshot.revision} ${node.path} ${languages}`;
      const { items, nextCursor } = paginate(children, { scope, cursor, size: ENTRIES_PER_CALL });
      return {
        ...describe(node),
        entries: items.map(describe),
        languages: [...snapshot.languages],
        nextCursor,
        revision: snapshot.revision,
      };
    },
  });
}
