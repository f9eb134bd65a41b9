import type { Gap, Page, SiteFile } from '../core/page.js';
import type { SearchIndex } from '../search/types.js';

/** A level of the site's tree: a page, a folder, or both. */
export interface TreeNode {
  readonly path: string;
  readonly title: string;
  readonly page: Page | undefined;
  /** In reading order. */
  readonly children: readonly TreeNode[];
  /** Pages here and below. */
  readonly pageCount: number;
}

/** Everything that is public, and nothing else. Immutable: a rebuild makes a new one. */
export interface Snapshot {
  readonly revision: string;
  /** The newest date recorded on any page. */
  readonly lastModified: string | undefined;
  readonly title: string;
  readonly description: string;
  /** Without a trailing slash. */
  readonly siteUrl: string;
  /** The default first, then by number of pages. */
  readonly languages: readonly string[];
  /** In reading order. */
  readonly pages: readonly Page[];
  readonly gaps: readonly Gap[];
  /** By decoded URL path. */
  readonly files: ReadonlyMap<string, SiteFile>;
  readonly index: SearchIndex;
  page(path: string): Page | undefined;
  node(path: string): TreeNode | undefined;
  /** The same page in other languages. */
  translations(page: Page): readonly Page[];
}
