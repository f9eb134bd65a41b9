import { lazy } from '../../core/lazy.js';
import { decodePath, encodePath } from '../../core/paths.js';
import { findPage } from '../../operations/lookup.js';
import type { Resources } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';

const mimeType = 'text/markdown';

/** Every page at `<scheme>://pages/<path>`. */
export function pageResources(site: Site): Resources {
  const { pages } = site.snapshot;
  const base = `${site.settings.scheme}://pages`;
  const searchable = lazy(() => pages.map(({ path }) => ({ path, folded: path.toLowerCase() })));
  return {
    list: lazy(() =>
      pages.map(({ path, title, summary }) => ({
        uri: base + encodePath(path),
        name: path,
        title,
        description: summary || undefined,
        mimeType,
      })),
    ),
    templates: [
      {
        uriTemplate: `${base}{+path}`,
        name: 'page',
        description: 'A page as Markdown, by its path.',
        mimeType,
        complete(argument, typed) {
          if (argument !== 'path') return [];
          const wanted = typed.toLowerCase();
          const leading: string[] = [];
          const others: string[] = [];
          for (const { path, folded } of searchable()) {
            const at = folded.indexOf(wanted);
            if (at >= 0) (at <= 1 ? leading : others).push(path);
          }
          return leading.concat(others);
        },
      },
    ],
    read(uri) {
      if (!uri.startsWith(`${base}/`)) return undefined;
      const path = uri.slice(base.length);
      const page = site.snapshot.page(decodePath(path)) ?? findPage(site, path);
      return page && { uri, mimeType, text: page.markdown };
    },
  };
}
