import { BACKTICK, DASH, DOT, HASH, PLUS, SPACE, TAB } from '../analysis/characters.js';

// Documents are normalised Markdown, so the first bytes of a line tell what it is.

const [STAR, COLON, QUOTE, TILDE, CLOSE_PARENTHESIS] = [42, 58, 62, 126, 41];
const LONGEST_TERM = 400;

/** The first byte after a line's indent and quote marks. */
export function skipIndent(bytes: Uint8Array, from: number, end: number): number {
  let at = from;
  while (at < end && (bytes[at] === SPACE || bytes[at] === TAB || bytes[at] === QUOTE)) at++;
  return at;
}

function runLength(bytes: Uint8Array, from: number, end: number): number {
  let at = from;
  while (at < end && bytes[at] === bytes[from]) at++;
  return at - from;
}

/** From 1 to 6, or 0 on any other line. */
export function headingLevel(bytes: Uint8Array, at: number, end: number): number {
  const level = bytes[at] === HASH ? runLength(bytes, at, end) : 0;
  return level <= 6 && bytes[at + level] === SPACE ? level : 0;
}

/** The first byte after a list marker, or `from` on a line without one. */
export function skipListMarker(bytes: Uint8Array, from: number, end: number): number {
  let at = from;
  while (at < end && bytes[at]! >= 48 && bytes[at]! <= 57) at++;
  if (at + 1 >= end || bytes[at + 1] !== SPACE) return from;
  const mark = bytes[at];
  const isMarker =
    at > from ? mark === DOT || mark === CLOSE_PARENTHESIS : mark === DASH || mark === STAR || mark === PLUS;
  return isMarker ? skipIndent(bytes, at + 1, end) : from;
}

/** The length of the fence that opens a code block here, or 0. */
export function openingFence(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at] !== BACKTICK && bytes[at] !== TILDE) return 0;
  const length = runLength(bytes, at, end);
  return length >= 3 && !bytes.subarray(at + length, end).includes(BACKTICK) ? length : 0;
}

export function closesFence(bytes: Uint8Array, at: number, end: number, mark: number, length: number): boolean {
  if (bytes[at] !== mark) return false;
  const own = runLength(bytes, at, end);
  return own >= length && skipIndent(bytes, at + own, end) === end;
}

/** A line all in bold, as a definition's term or a run-in heading is written. */
export function isTerm(bytes: Uint8Array, at: number, end: number): boolean {
  if (end - at < 5 || end - at > LONGEST_TERM) return false;
  return bytes[at] === STAR && bytes[at + 1] === STAR && bytes[end - 1] === STAR && bytes[end - 2] === STAR;
}

/** Whether the line that ends at `end` announces what follows. */
export function isLeadIn(bytes: Uint8Array, end: number): boolean {
  return bytes[end - 1] === COLON;
}
