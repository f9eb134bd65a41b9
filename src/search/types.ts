import type { Heading, Page, Range } from '../core/page.js';

export interface SearchRequest {
  /** Any string. */
  query: string;
  limit: number;
  /** Only pages in these of the site's languages. Without it, the query's language leads where that is clear. */
  languages?: readonly string[];
  /** Only pages that it accepts. */
  accept?(page: Page): boolean;
  /** How many passages one page may give; 1 unless set. */
  passagesPerPage?: number;
  /** Pages that match by title, summary or keywords come before those that match only in the body. */
  titlesFirst?: boolean;
}

export interface Hit {
  page: Page;
  /** Exactly `range` of the page's document. */
  text: string;
  range: Range;
  /** The heading that the passage stands under. */
  heading: Heading;
}

export interface SearchIndex {
  /** Best first. */
  search(request: SearchRequest): Hit[];
}

/** An index as it is stored: named byte arrays, which the snapshot file aligns to 8 bytes. */
export type IndexSections = Record<string, Uint8Array>;

export interface Stemmer {
  /** The Snowball stemmer of a primary language such as `pt`, if it has one. It takes lower-case words. */
  forLanguage(language: string): ((word: string) => string) | undefined;
}
