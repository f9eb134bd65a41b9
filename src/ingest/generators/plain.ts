import { posix } from 'node:path';
import { HTML_FILE, MARKDOWN_FILE } from '../../core/file-names.js';
import { decodePath } from '../../core/paths.js';
import { isOff, toText } from '../data/fields.js';
import type { Generator, PageFile, Placement } from './generator.js';
import type { Project } from './project.js';

const OUTPUT_FOLDERS = ['_site/', 'site/', 'public/', 'dist/', 'build/', '_build/', 'out/', '_book/', 'book/'];

export const plain: Generator = {
  name: 'plain',
  describe: (project) => ({ ignored: OUTPUT_FOLDERS.filter((folder) => isBuiltFromSources(project, folder)) }),

  place(page) {
    const slug = slugOf(page);
    const name = page.suffix ? `${page.name}.${page.suffix}` : page.name;
    if (slug === undefined) {
      const address = addressOf(page.root.route, page.folders, name);
      // No site is known to want the slash.
      return permalinkOf(page) ?? { address: page.layout.ending ? address : address.replace(/\/$/, '') };
    }
    const own = page.name === 'index' ? page.folders.slice(0, -1) : page.folders;
    const address = slug.startsWith('/') ? slug : posix.join('/', page.root.route, ...own, slug);
    return permalinkOf(page) ?? { address };
  },
};

/** Whether the folder holds HTML pages named like the Markdown beside it. Stale output may hold withdrawn pages. */
function isBuiltFromSources({ files }: Project, folder: string): boolean {
  const nameOf = (file: string): string => posix.parse(file.replace(/\/(?:index|readme)(?=\.\w+$)/i, '')).name;
  const built = new Set(files.filter((file) => file.startsWith(folder) && HTML_FILE.test(file)).map(nameOf));
  return (
    built.size > 0 &&
    files.some((file) => !file.startsWith(folder) && MARKDOWN_FILE.test(file) && built.has(nameOf(file)))
  );
}

export function addressOf(route: string, folders: readonly string[], name: string): string {
  return [route, ...folders, name === 'index' ? '' : name].join('/');
}

export function slugOf({ fields }: PageFile, key = 'slug'): string | undefined {
  const slug = toText(fields.get(key));
  return slug && decodePath(slug.replace(/^https?:\/\/[^/]*\/?/i, '/').replace(/[?#].*/, '')).replace(/\p{Cc}/gu, '');
}

export function permalinkOf(page: PageFile): Placement | undefined {
  if (isOff(page.fields.get('permalink'))) {
    return { address: addressOf(page.root.route, page.folders, page.name), signs: ['partial'] };
  }
  const permalink = slugOf(page, 'permalink');
  // One with placeholders is a template for a generator that is not known here.
  return permalink && !/\{[{%]|(?:^|\/):/.test(permalink) ? { address: `/${permalink}`, isExact: true } : undefined;
}

/** The placement of generators whose addresses follow the files alone. Without a config, a slug is trusted over the guess. */
export function placeByFile(page: PageFile, route = page.root.route): Placement {
  const isNamed = !page.layout.configured && (page.fields.has('slug') || page.fields.has('permalink'));
  return {
    ...(isNamed ? plain.place(page) : { address: addressOf(route, page.folders, page.name) }),
    entry: page.file.replace(MARKDOWN_FILE, ''),
  };
}

/** The route of a page whose file name may carry its language. The default language has no prefix. */
export function routeWithSuffix({ root, suffix, layout }: PageFile): string {
  const isDefault = !suffix || layout.languageSuffixes[suffix] === (layout.site.language ?? 'en');
  return isDefault ? root.route : `/${suffix}${root.sharedRoute ?? root.route}`;
}
