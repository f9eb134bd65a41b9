import type { Heading, Page, PageFacts } from '../core/page.js';
import { fromUtf8 } from '../core/text.js';

/** What lists and search read of every page. Parsed when the Snapshot opens. */
export type PageRow = [
  path: string,
  /** What follows the site URL. */
  address: string,
  title: string,
  summary: string,
  language: string,
  translationKey: string,
  contentHash: string,
  length: number,
  facts: PageFacts,
];

/** The rest, which stays in bytes until it is asked for. */
export interface PageDetails {
  origin: string;
  headings: Heading[];
  data?: Record<string, unknown> | undefined;
  jsonLd?: unknown[] | undefined;
  file?: string | undefined;
}

export interface PageRecord {
  row: PageRow;
  /** The document in UTF-8. */
  text: Uint8Array;
  /** `PageDetails` as JSON. */
  details: Uint8Array;
}

export class StoredPage implements Page {
  readonly number: number;
  readonly path: string;
  readonly url: string;
  readonly title: string;
  readonly summary: string;
  readonly language: string;
  readonly translationKey: string;
  readonly contentHash: string;
  readonly length: number;
  readonly bytes: Uint8Array;
  readonly published: PageFacts['published'];
  readonly modified: PageFacts['modified'];
  readonly expires: PageFacts['expires'];
  readonly author: PageFacts['author'];
  readonly keywords: PageFacts['keywords'];
  readonly order: PageFacts['order'];
  readonly version: PageFacts['version'];
  #details: Uint8Array | PageDetails;

  constructor(number: number, siteUrl: string, { row, text, details }: PageRecord) {
    const [path, address, title, summary, language, translationKey, contentHash, length, facts] = row;
    this.number = number;
    this.path = path;
    this.url = siteUrl + address;
    this.title = title;
    this.summary = summary;
    this.language = language;
    this.translationKey = translationKey;
    this.contentHash = contentHash;
    this.length = length;
    this.bytes = text;
    this.published = facts.published;
    this.modified = facts.modified;
    this.expires = facts.expires;
    this.author = facts.author;
    this.keywords = facts.keywords;
    this.order = facts.order;
    this.version = facts.version;
    this.#details = details;
  }

  #parsed(): PageDetails {
    if (this.#details instanceof Uint8Array) this.#details = JSON.parse(fromUtf8(this.#details)) as PageDetails;
    return this.#details;
  }

  get markdown(): string {
    return fromUtf8(this.bytes);
  }

  get headings(): readonly Heading[] {
    return this.#parsed().headings;
  }

  get data(): Readonly<Record<string, unknown>> {
    return this.#parsed().data ?? {};
  }

  get jsonLd(): readonly unknown[] {
    return this.#parsed().jsonLd ?? [];
  }

  get origin(): string {
    return this.#parsed().origin;
  }

  get file(): string | undefined {
    return this.#parsed().file;
  }
}

/** In epoch milliseconds. */
export function firstExpiry(pages: readonly StoredPage[]): number | undefined {
  return pages.flatMap(({ expires }) => (expires ? Date.parse(expires) : [])).sort((a, b) => a - b)[0];
}
