import { BACKSLASH, classAt, DASH, LETTER, PIPE } from './characters.js';

// Operators such as `->>` and `?.` are words in code, and punctuation elsewhere.

const SIGNS = '!#$%&*+-./:<=>?@^|~';
/** A longer run is a rule or a drawing. */
const LONGEST = 4;

const signs = new Uint8Array(256);
for (const sign of SIGNS) signs[sign.charCodeAt(0)] = 1;

export function isSign(byte: number): boolean {
  return signs[byte] === 1;
}

/** The end of the run of signs at `start`. In a table, a pipe has a backslash before it. */
export function signsEnd(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && (isSign(bytes[at]!) || (bytes[at] === BACKSLASH && bytes[at + 1] === PIPE))) at++;
  return at;
}

/** Whether a run of signs is an operator. A single sign is one only when it is `setOff`, as by backticks. */
export function isOperator(bytes: Uint8Array, start: number, end: number, setOff: boolean): boolean {
  if (end - start > LONGEST || (end - start < 2 && !setOff)) return false;
  const opensFlag = bytes[start] === DASH && bytes[end - 1] === DASH && end < bytes.length;
  return !(opensFlag && classAt(bytes, end) === LETTER);
}
