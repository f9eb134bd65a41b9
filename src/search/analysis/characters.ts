import { fromUtf8 } from '../../core/text.js';

// Text is read as UTF-8, where pages already are, so that a word seen before never becomes a string.

export const SEPARATOR = 1;
export const LETTER = 2;
/** Chinese, Japanese and Korean, which are indexed by single characters and their pairs. */
export const IDEOGRAPH = 3;

/** Longer runs are cut, which bounds the work on any one word. */
const MAX_WORD_BYTES = 240;

const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ーｰ]/u;
/** With the soft hyphen and the joiners, which stand inside words. */
const LETTERS = /[\p{L}\p{N}\p{M}\u00ad]|\u200c|\u200d/u;

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (IDEOGRAPHS.test(character)) return IDEOGRAPH;
  return LETTERS.test(character) ? LETTER : SEPARATOR;
}

/** Beyond ASCII, filled as characters are met. */
const classes = new Uint8Array(0x110000);
for (let ascii = 0; ascii < 0x80; ascii++) classes[ascii] = classify(ascii);

/** The bytes of the character that starts with `lead`. */
export function widthOf(lead: number): number {
  return lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

export function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

export function codePointAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  const width = widthOf(lead);
  if (width === 1) return lead;
  let codePoint = lead & (0x7f >> width);
  for (let next = 1; next < width; next++) codePoint = (codePoint << 6) | (bytes[at + next]! & 0x3f);
  return codePoint;
}

export function countCodePointsIn(bytes: Uint8Array, from: number, to: number): number {
  let count = to - from;
  for (let at = from; at < to; at++) if (isContinuation(bytes[at]!)) count--;
  return count;
}

/** For a short run of ASCII this is several times faster than a decoder. */
export function wordAt(bytes: Uint8Array, from: number, to: number): string {
  const codes: number[] = [];
  for (let at = from; at < to; at++) {
    if (bytes[at]! >= 0x80) return fromUtf8(bytes.subarray(from, to));
    codes.push(bytes[at]!);
  }
  return String.fromCharCode(...codes);
}

export function classAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  if (lead < 0x80) return classes[lead]!;
  const codePoint = codePointAt(bytes, at);
  classes[codePoint] ||= classify(codePoint);
  return classes[codePoint]!;
}

export const [TAB, NEWLINE, SPACE, HASH, PLUS, DASH, DOT, BACKSLASH, UNDERSCORE] = [9, 10, 32, 35, 43, 45, 46, 92, 95];
export const [BACKTICK, PIPE] = [96, 124];

/** Where the word whose first letter is at `start` begins: the dashes of a flag belong to it. */
export function wordStart(bytes: Uint8Array, start: number): number {
  if (start === 0 || bytes[start - 1] !== DASH) return start;
  const first = start > 1 && bytes[start - 2] === DASH ? start - 2 : start - 1;
  const before = first > 0 ? bytes[first - 1]! : SPACE;
  return before < 0x80 && classes[before] === SEPARATOR && before !== BACKSLASH ? first : start;
}

/** The end of the word whose first letter is at `start`. `pg_dump`, `v1.2`, `e-mail` and `C++` are one word each. */
export function wordEnd(bytes: Uint8Array, start: number, end: number): number {
  const limit = Math.min(end, start + MAX_WORD_BYTES);
  let at = start;
  while (at < limit) {
    const byte = bytes[at]!;
    if (byte < 0x80 && classes[byte] === LETTER) at++;
    else if (byte === SPACE) break;
    else if (byte >= 0x80) {
      if (classAt(bytes, at) !== LETTER) break;
      at += widthOf(byte);
    } else {
      const after = skipConnector(bytes, at, limit);
      if (after === at) return at === start + 1 ? skipSigns(bytes, at, limit) : at;
      at = after;
    }
  }
  return at;
}

function skipConnector(bytes: Uint8Array, from: number, limit: number): number {
  let at = bytes[from] === BACKSLASH ? from + 1 : from;
  if (at + 1 >= limit) return from;
  const byte = bytes[at++];
  if (byte !== UNDERSCORE && byte !== DASH && byte !== DOT) return from;
  return classAt(bytes, at) === LETTER ? at : from;
}

function skipSigns(bytes: Uint8Array, at: number, limit: number): number {
  if (bytes[at] === HASH) return at + 1;
  return at + 1 < limit && bytes[at] === PLUS && bytes[at + 1] === PLUS ? at + 2 : at;
}
