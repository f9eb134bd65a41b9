/** Code points of a document, end exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Heading {
  level: number;
  /** Plain text, without Markdown syntax. */
  text: string;
  /** The fragment that reaches it on the site, not percent-encoded. Empty for the page's H1. */
  anchor: string;
  /** Where its line starts, in code points. */
  start: number;
}

/** What a source may know about a page, and the Snapshot keeps as given. */
export interface PageFacts {
  /** RFC 3339, and only when recorded: a file's modification time is not a date of its content. */
  published?: string;
  modified?: string;
  expires?: string;
  author?: string;
  keywords?: readonly string[];
  /** Position among its siblings, lowest first. */
  order?: number;
  /** Set on versioned docs. Search puts the current version first. */
  version?: { name: string; current: boolean };
}

/** One published page. */
export interface Page extends PageFacts {
  /** Its position in `Snapshot.pages`. */
  readonly number: number;
  /** Its id: decoded, in NFC, with no extension or trailing slash. The home page is `/`. */
  readonly path: string;
  /** Where people read it: absolute and percent-encoded. */
  readonly url: string;
  readonly title: string;
  /** Plain text on one line: the owner's description, else the opening words. */
  readonly summary: string;
  /** A BCP 47 tag in its usual case, such as `pt-BR`. */
  readonly language: string;
  /** Shared by a page and its translations. */
  readonly translationKey: string;
  readonly contentHash: string;
  /** The document's length in code points. */
  readonly length: number;
  /** The document in UTF-8. */
  readonly bytes: Uint8Array;
  /** The document: one H1, then the body. Decoded on each read, so keep it in a variable. */
  readonly markdown: string;
  /** In document order, the H1 first. */
  readonly headings: readonly Heading[];
  /** Front matter or CMS fields. Pick what you need: the rest is the owner's business. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly jsonLd: readonly unknown[];
  /** The file, URL or record that it came from. Never shown to the public. */
  readonly origin: string;
  /** For built HTML, the path of the page's own file in `Snapshot.files`. */
  readonly file?: string | undefined;
}

/** A page that should be public but could not be read. */
export interface Gap {
  /** Never shown to the public. */
  origin: string;
  /** The path that it would have had, where that is known. */
  path?: string;
  /** Names no file, so that it can be shown. */
  reason: string;
  /** More on the cause, for the owner alone. */
  detail?: string | undefined;
}

/** A file that is served as it is: built HTML, an image, or the site's own `robots.txt`. */
export interface SiteFile {
  /** The decoded URL path, with its extension. */
  path: string;
  /** Its `Content-Type`. */
  type: string;
  /** Its content, or the real path from which the platform reads it. */
  content: Uint8Array | string;
}
