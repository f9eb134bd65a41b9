import type { Fields } from '../../core/fields.js';
import type { Rule, SiteFacts } from '../../core/source.js';
import type { Project } from './project.js';

export type GeneratorName =
  'plain' | 'docusaurus' | 'starlight' | 'hugo' | 'jekyll' | 'mkdocs' | 'vitepress' | 'mintlify';

/** A folder whose Markdown files are pages. */
export interface ContentRoot {
  /** What its pages' addresses start with: empty, or like `/de/docs`. */
  route: string;
  /** The same without the language, which links translations. Defaults to `route`. */
  sharedRoute?: string;
  language?: string;
  version?: { name: string; current: boolean };
  /** The generator's name for this content, such as `blog` or a Jekyll collection. */
  kind?: string;
}

/** What a config says of all the files that match a pattern. */
export interface Scope {
  /** A regular expression over files. */
  pattern: string;
  /** Front matter for pages that don't set it themselves. */
  defaults?: Fields;
  sign?: Rule;
}

/**
 * How a folder's files become pages. Plain data: it goes to worker threads, and a change converts every page again,
 * so it lists no ordinary page. Folders are named from the source folder, and are empty or end in `/`.
 */
export interface Layout {
  generator: GeneratorName;
  /** False when the generator was recognised without its config file. */
  configured: boolean;
  site: SiteFacts;
  /** The folder of the generator's project. */
  project: string;
  roots: Record<string, ContentRoot>;
  /** Folders whose files are copied to the site's root. */
  staticFolders: string[];
  /** Build output, templates and configuration: folders or files. */
  ignored: string[];
  /** HTML files that start with front matter. */
  sourceHtml: string[];
  /** What follows a page's path in its address. */
  ending: '' | '/' | '.html';
  /** The languages that a file's name may carry, as in `a.de.md`. */
  languageSuffixes: Record<string, string>;
  /** The entries of the site's menu, by the generator's name for each page. */
  navigation: Record<string, { order: number; title?: string }>;
  scopes: Scope[];
  /** Address patterns, by the generator's name for the pages that they cover. */
  permalinks: Record<string, string>;
  /** The values that pages may quote. */
  variables: Fields;
  /** Further settings that only this generator reads. */
  settings: Fields;
}

export interface PageFile {
  file: string;
  layout: Layout;
  rootFolder: string;
  root: ContentRoot;
  /** The folders between its root and the file. */
  folders: string[];
  /** The file's name without its extension and language. A folder's own page is `index`. */
  name: string;
  /** The language in the file's name, as written. */
  suffix?: string;
  /** Front matter, by folded key. */
  fields: ReadonlyMap<string, unknown>;
  exists(file: string): boolean;
  firstHeading(): string | undefined;
}

export interface Placement {
  /** Decoded. Ends in `/` for a folder's own page. */
  address: string;
  /** The layout's `ending` does not apply. */
  isExact?: boolean;
  /** Its key in the layout's `navigation`. */
  entry?: string;
  order?: number;
  /** From the file's name. */
  date?: string;
  signs?: Rule[];
}

export interface Generator {
  name: GeneratorName;
  /** Files that mark its project's folder, as a regular expression from that folder on. */
  landmark?: string;
  /** File names that give it away anywhere. */
  fileSign?: RegExp;
  /** Syntax that gives it away in a page. */
  textSign?: RegExp;
  /** Undefined when the landmark proves to be another tool's file. */
  describe(project: Project): Partial<Layout> | undefined;
  place(page: PageFile): Placement;
  /** Where its heading ids differ from GitHub's. `repeat` counts earlier headings with the same id. */
  headingId?(text: string, repeat: number, layout: Layout): string;
}
