import { hash } from 'node:crypto';
import type { PageFacts } from '../core/page.js';
import { titleOfPath } from '../core/paths.js';
import type { Slabs } from '../core/slabs.js';
import { oneLine, shorten } from '../core/text.js';
import type { PageDetails, PageRecord } from '../snapshot/stored-page.js';
import { composeDocument, openingWords } from './document.js';
import type { Links } from './links.js';
import type { Sourced } from './selection.js';

export interface FinishedPage {
  record: PageRecord;
  /** A hash of the page that does not depend on the site URL, so that replicas agree on the revision. */
  identity: string;
  linkedFiles: string[];
  brokenLinks: string[];
}

interface Context {
  body: string;
  /** The owner's description of this page. */
  summary: string | undefined;
  language: string;
  translationKey: string;
  /** The path of its own HTML file. */
  file: string | undefined;
  links: Links;
  slabs: Slabs;
}

function clean(text: string | undefined, max: number): string {
  return shorten(
    oneLine(text ?? '')
      .toWellFormed()
      .normalize('NFC'),
    max,
  );
}

function encode(text: string, slabs: Slabs): Uint8Array {
  const bytes = slabs.take(Uint8Array, Buffer.byteLength(text));
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).write(text);
  return bytes;
}

/** Makes a published page into what the Snapshot stores. */
export function finishPage(
  sourced: Sourced,
  { body, summary: own, language, translationKey, file, links, slabs }: Context,
): FinishedPage {
  const { page } = sourced;
  const { path, origin, data, jsonLd, published, modified, expires, author, keywords, order, version } = page;
  const title = clean(page.title, 300) || titleOfPath(path);
  const linkedFiles = new Set<string>();
  const brokenLinks = new Set<string>();
  const { markdown, length, headings } = composeDocument(title, body, (href) => {
    const target = links.resolve(href, sourced);
    if (target.file) linkedFiles.add(target.file);
    if (target.broken) brokenLinks.add(href);
    return target.url;
  });
  const text = encode(markdown, slabs);
  const summary = clean(own, 500) || openingWords(markdown);
  const facts: PageFacts = { published, modified, expires, author, keywords, order, version };
  const details: PageDetails = { origin, headings, data, jsonLd, file };
  const described = JSON.stringify([
    path,
    page.address,
    title,
    page.summary,
    language,
    translationKey,
    facts,
    data,
    jsonLd,
  ]);
  return {
    record: {
      row: [path, links.addressOf(page), title, summary, language, translationKey, hash('sha256', text), length, facts],
      text,
      details: encode(JSON.stringify(details), slabs),
    },
    identity: hash('sha1', described + body, 'base64'),
    linkedFiles: [...linkedFiles],
    brokenLinks: [...brokenLinks],
  };
}
