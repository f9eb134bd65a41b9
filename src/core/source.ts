import { messageOf, OwnerError } from './errors.js';
import type { Gap, PageFacts, SiteFile } from './page.js';

/** Why a page is left out. Sources report these; only the publication rule acts on them. */
export type Rule =
  | 'draft'
  | 'future'
  | 'expired'
  | 'private'
  | 'unlisted'
  | 'noindex'
  | 'robots'
  | 'error-page'
  | 'redirect'
  | 'partial'
  | 'dot-file'
  | 'outside-link'
  | 'excluded'
  | 'unreadable-front-matter';

/** What a converter makes of one Markdown or HTML text. */
export interface Converted extends PageFacts {
  /** Plain text. Absent when the text has none; the path then names the page. */
  title?: string;
  /** Markdown with LF line ends and no H1, whose links and headings carry the marks of `marks.ts`. */
  body: string;
  summary?: string;
  language?: string;
  translationKey?: string;
  /** `hreflang` links: language to href. */
  alternates?: Record<string, string>;
  /** The href of `rel="canonical"`, as written. */
  canonical?: string;
  /** Front matter or CMS fields, as JSON values. The publication rule reads `draft` and its like from here. */
  data?: Record<string, unknown>;
  jsonLd?: unknown[];
  /** Signs against publication that are not in `data`, such as a robots meta tag or a `_drafts` folder. */
  signs?: Rule[];
  /** What conversion could not carry over, for `sitewell check`. */
  losses?: string[];
}

export interface SourcePage extends Converted {
  /** The file (from the source folder, with `/`), URL or record. Unique in its source. */
  origin: string;
  /** In the form of `Page.path`. */
  path: string;
  /** Where people read it, decoded, from the site's root: `/a.html` or `/a/`. Defaults to `path`. */
  address?: string;
  /** `markdown`: links may name neighbouring files. `html`: links are URLs, and repeated text is furniture. */
  format: 'markdown' | 'html';
}

export interface Withheld {
  origin: string;
  rule: Rule;
  detail?: string;
}

export interface SourceFile extends SiteFile {
  /** Its file from the source folder, by which pages refer to it. */
  origin: string;
  /** Served only while a published page refers to it. */
  onlyIfLinked?: boolean;
}

/** What the source says of the whole site. The owner's config wins over it. */
export interface SiteFacts {
  title?: string;
  description?: string;
  url?: string;
  language?: string;
  /** The name of this content, when it already has one. */
  revision?: string;
}

export interface SourceContent {
  /** Hand back the same object for a page that did not change: work done on it is then reused. */
  pages: SourcePage[];
  /** What was left out without being converted. */
  withheld: Withheld[];
  gaps: Gap[];
  files: SourceFile[];
  site: SiteFacts;
}

export interface ReadOptions {
  /** When given, nothing has changed since the last read but the content of files with these base names. */
  edited?: ReadonlySet<string> | undefined;
  progress(done: number, total: number | undefined): void;
}

/** Lives as long as the server, so it can remember what it has read. */
export interface Source {
  /** For the owner: the folder or URL. */
  name: string;
  /** All of the content, or a `SourceError`: never a part. */
  read(options: ReadOptions): Promise<SourceContent>;
}

/** The source could not be read. Its last good content stays, less the pages seen to be withdrawn. */
export class SourceError extends OwnerError {
  override readonly name = 'SourceError';
  /** The origins of pages that must leave all the same. */
  readonly withdrawn: readonly string[];

  constructor(message: string, withdrawn: readonly string[] = []) {
    super(message);
    this.withdrawn = withdrawn;
  }
}

/** One page cannot be converted. It becomes a gap with this message as its reason. */
export class GapError extends Error {
  override readonly name = 'GapError';
}

/** Why a conversion failed. Only a `GapError` is worded for the public; any other message stays with the owner. */
export function causeOfGap(error: unknown): Pick<Gap, 'reason' | 'detail'> {
  if (error instanceof GapError) return { reason: error.message };
  return { reason: 'It could not be converted.', detail: messageOf(error) };
}
