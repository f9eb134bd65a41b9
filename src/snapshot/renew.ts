import { sha256Hex } from '../core/hash.js';
import { createIndexBuilder } from '../search/builder.js';
import type { Stemmer } from '../search/types.js';
import { WRITER } from './generated/writer.js';
import { decodeImage, encodeImage, type ImageFacts } from './image.js';
import { firstExpiry, StoredPage } from './stored-page.js';

export function needsRenewal({ writer, expiresAt = Infinity }: ImageFacts, now: number): boolean {
  return writer !== WRITER || expiresAt <= now;
}

function hasExpired({ expires }: StoredPage, now: number): boolean {
  return expires !== undefined && Date.parse(expires) <= now;
}

/** The image without the pages that have expired, indexed by this release. For runtimes that cannot run a build. */
export function renewImage(image: Uint8Array, stemmer: Stemmer, now: number): Uint8Array {
  const { facts, records: all, files } = decodeImage(image);
  const records = all.filter((record) => !hasExpired(new StoredPage(0, '', record), now));
  const pages = records.map((record, number) => new StoredPage(number, facts.siteUrl, record));
  const revision =
    records.length === all.length ? facts.revision : sha256Hex(`${facts.revision} ${records.length}`).slice(0, 12);
  return encodeImage({
    facts: { ...facts, writer: WRITER, revision, pages: pages.length, expiresAt: firstExpiry(pages) },
    records,
    files,
    index: createIndexBuilder(stemmer).build(pages),
  });
}
