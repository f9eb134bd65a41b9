import type { Layout } from './generator.js';

/** The innermost content root that holds a file. */
export function rootFolderOf(file: string, { roots }: Pick<Layout, 'roots'>): string | undefined {
  for (let end = file.lastIndexOf('/'); end > 0; end = file.lastIndexOf('/', end - 1)) {
    const folder = file.slice(0, end + 1);
    if (roots[folder]) return folder;
  }
  return roots[''] && '';
}

/** The `de` of `a.de.md`, if it is one of the site's languages. */
export function suffixOf(file: string, { languageSuffixes }: Layout): string | undefined {
  const suffix = /[^/]\.([\w-]{2,12})\.\w+$/.exec(file)?.[1];
  return suffix && Object.hasOwn(languageSuffixes, suffix) ? suffix : undefined;
}
