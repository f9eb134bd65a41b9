import { OwnerError } from '../core/errors.js';
import type { Gap, SiteFile } from '../core/page.js';
import { fromUtf8, toUtf8 } from '../core/text.js';
import type { IndexSections } from '../search/types.js';
import type { PageRecord, PageRow } from './stored-page.js';

/**
 * An image is a Snapshot as one run of bytes. It moves between threads without a copy, opens without
 * re-indexing and, with a checksum after it, is the snapshot file. docs/architecture.md has the layout.
 */
const MAGIC = 'SITEWELL';
const FORMAT = 1;
const PREFIX_BYTES = 16;

export interface ImageFacts {
  /** The release and search code that wrote it. Any other reads the pages and makes its own index. */
  writer: string;
  revision: string;
  title: string;
  description: string;
  siteUrl: string;
  /** Nobody named the site URL, so it follows the server's own address. */
  siteUrlIsDefault: boolean;
  pages: number;
  languages: string[];
  gaps: Gap[];
  /** The owner's `exclude` globs at the time. */
  exclude: string[];
  /** When the first page expires, in epoch milliseconds. */
  expiresAt?: number | undefined;
}

export interface ImageParts {
  facts: ImageFacts;
  records: readonly PageRecord[];
  files: readonly SiteFile[];
  index: IndexSections;
}

interface Header {
  facts: ImageFacts;
  /** Offset from the end of the header, and length. */
  sections: Record<string, [number, number]>;
}

/** A file's content is its location, or the number of its bytes in the `fileBytes` section. */
type FileRow = [path: string, type: string, content: string | number];

function align(offset: number): number {
  return Math.ceil(offset / 8) * 8;
}

function json(value: unknown): Uint8Array[] {
  return [toUtf8(JSON.stringify(value))];
}

export function encodeImage({ facts, records, files, index }: ImageParts): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  for (const { text, details } of records) pieces.push(text, details);
  const sizes = new Uint32Array(pieces.map(({ length }) => length));
  const fileRows = files.map(
    ({ path, type, content }): FileRow => [path, type, typeof content === 'string' ? content : content.length],
  );
  const sections: [string, Uint8Array[]][] = [
    ['rows', json(records.map(({ row }) => row))],
    ['sizes', [new Uint8Array(sizes.buffer)]],
    ['pages', pieces],
    ['files', json(fileRows)],
    ['fileBytes', files.flatMap(({ content }) => (typeof content === 'string' ? [] : [content]))],
    ...Object.entries(index).map(([name, bytes]): [string, Uint8Array[]] => [`index.${name}`, [bytes]]),
  ];

  const header: Header = { facts, sections: {} };
  let end = 0;
  for (const [name, chunks] of sections) {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    header.sections[name] = [end, length];
    end = align(end + length);
  }
  const headerBytes = toUtf8(JSON.stringify(header));
  let offset = align(PREFIX_BYTES + headerBytes.length);
  const image = new Uint8Array(offset + end);
  const view = new DataView(image.buffer);
  image.set(toUtf8(MAGIC));
  view.setUint32(8, FORMAT, true);
  view.setUint32(12, headerBytes.length, true);
  image.set(headerBytes, PREFIX_BYTES);
  for (const [, chunks] of sections) {
    for (const chunk of chunks) {
      image.set(chunk, offset);
      offset += chunk.length;
    }
    offset = align(offset);
  }
  return image;
}

export function isImage(bytes: Uint8Array): boolean {
  return bytes.length >= PREFIX_BYTES && fromUtf8(bytes.subarray(0, 8)) === MAGIC;
}

function readHeader(image: Uint8Array): Header & { start: number } {
  const view = new DataView(image.buffer, image.byteOffset, image.length);
  const format = view.getUint32(8, true);
  if (format > FORMAT)
    throw new OwnerError(`The snapshot has format ${format}, from a newer sitewell. Upgrade sitewell.`);
  const end = PREFIX_BYTES + view.getUint32(12, true);
  return { ...(JSON.parse(fromUtf8(image.subarray(PREFIX_BYTES, end))) as Header), start: align(end) };
}

export function readImageFacts(image: Uint8Array): ImageFacts {
  return readHeader(image).facts;
}

/** Returns a function that hands out consecutive pieces of `bytes`. */
function cutter(bytes: Uint8Array): (length: number) => Uint8Array {
  let offset = 0;
  return (length) => {
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
}

/** The parts are views of the image, not copies. */
export function decodeImage(given: Uint8Array): ImageParts {
  // Typed-array views need their alignment, which a buffer from a message or a bundler may lack.
  const image = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const { facts, sections, start } = readHeader(image);
  const section = (name: string): Uint8Array => {
    const [offset, length] = sections[name] ?? [0, 0];
    return new Uint8Array(image.buffer, image.byteOffset + start + offset, length);
  };

  const rows = JSON.parse(fromUtf8(section('rows'))) as PageRow[];
  const sizes = new Uint32Array(image.buffer, section('sizes').byteOffset, rows.length * 2);
  const nextOfPages = cutter(section('pages'));
  const nextOfFiles = cutter(section('fileBytes'));
  const indexNames = Object.keys(sections).filter((name) => name.startsWith('index.'));
  return {
    facts,
    records: rows.map((row, number) => ({
      row,
      text: nextOfPages(sizes[number * 2] ?? 0),
      details: nextOfPages(sizes[number * 2 + 1] ?? 0),
    })),
    files: (JSON.parse(fromUtf8(section('files'))) as FileRow[]).map(([path, type, content]) => ({
      path,
      type,
      content: typeof content === 'string' ? content : nextOfFiles(content),
    })),
    index: Object.fromEntries(indexNames.map((name) => [name.slice('index.'.length), section(name)])),
  };
}
