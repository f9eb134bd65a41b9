import { lazy } from '../../core/lazy.js';
import { decodePath } from '../../core/paths.js';
import { listDocuments } from '../../operations/documents.js';
import { findPage } from '../../operations/lookup.js';
import type { Resources } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { pageResource } from '../shared/page-resource.js';

/** Few enough to fit an agent's context. `search_website` lists the rest. */
const INDEXED = 200;

export function websiteResources(site: Site): Resources {
  const { title, description, revision, pages } = site.snapshot;
  const index = {
    uri: `${site.settings.scheme}://website/index`,
    name: 'website-index',
    title,
    description: 'The public pages. If nextCursor is set, pass it to search_website with an empty query for more.',
    mimeType: 'application/json',
  };
  const documentUri = `${site.settings.scheme}://website/document`;
  const indexText = lazy(() =>
    JSON.stringify({ title, description, revision, total: pages.length, ...listDocuments(site, { limit: INDEXED }) }),
  );

  return {
    list: () => [index],
    templates: [
      {
        uriTemplate: `${documentUri}{?path}`,
        name: 'website-document',
        description: 'A public page as Markdown, by its path.',
        mimeType: 'text/markdown',
        complete(argument, typed) {
          const start = typed.startsWith('/') ? typed : `/${typed}`;
          return argument === 'path' ? pages.filter(({ path }) => path.startsWith(start)).map(({ path }) => path) : [];
        },
      },
    ],
    read(uri) {
      if (uri === index.uri) return { uri, mimeType: index.mimeType, text: indexText() };
      // RFC 6570 expands a space as %20, so a plus sign is itself: URLSearchParams would lose the one in /c++.
      const prefix = `${documentUri}?path=`;
      const path = uri.startsWith(prefix) ? decodePath(uri.slice(prefix.length)) : '';
      const page = path ? findPage(site, path) : undefined;
      return page && pageResource(uri, page, revision);
    },
  };
}
