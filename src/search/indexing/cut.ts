import {
  BACKTICK,
  classAt,
  codePointAt,
  countCodePointsIn,
  DOT,
  LETTER,
  NEWLINE,
  PIPE,
  SPACE,
  widthOf,
} from '../analysis/characters.js';
import { isOperator, isSign, signsEnd } from '../analysis/operators.js';
import {
  CODE,
  CODE_LINE,
  FRAGMENT,
  HEADING,
  ITEM,
  MAX_POSITION,
  PARAGRAPH,
  PASSAGE_FIELDS,
  ROW,
  SENTENCE,
  SIZES,
  TABLE,
  TERM,
  TERM_LEVEL,
  UNIT_FIELDS,
} from '../format.js';
import { WEIGHTS } from '../weights.js';
import type { ByteTable } from './byte-table.js';
import { IntList } from './int-list.js';
import { closesFence, headingLevel, isLeadIn, isTerm, openingFence, skipIndent, skipListMarker } from './lines.js';
import type { TokenStream } from './token-stream.js';

/** In positions. A passage ends at the first unit past its limit, so the two limits together stay within MAX_POSITION. */
const LONGEST_PASSAGE = 80;
const LONGEST_UNIT = 45;
const SHORTEST_SENTENCE = 4;
const LONGEST_UNIT_BYTES = 900;

const [EXCLAMATION, HASH, OPEN, CLOSE, SLASH, COLON, QUESTION, OPEN_BRACKET, CLOSE_BRACKET] = [
  33, 35, 40, 41, 47, 58, 63, 91, 93,
];
/** The full stops of Chinese, Japanese, Hindi and Arabic, after which no space need follow. */
const WIDE_STOPS = new Set([...'。！？।؟'].map((stop) => stop.codePointAt(0)));

/** Reads a document once, cutting it into passages and units while its words go to the token stream. */
export class Cutter {
  readonly passages = new IntList();
  readonly units = new IntList();
  /** The first token of each passage, and one more for the end. */
  readonly passageTokens = new IntList();
  /** The number of each URL that the page links to, once. */
  readonly links = new IntList();
  readonly #linkedOn = new IntList();
  #pageSerial = 0;
  #bytes: Uint8Array = new Uint8Array();
  #isAscii = true;
  #counted = { bytes: 0, codePoints: 0 };
  /** The headings that are in force, outermost first. */
  #open: { level: number; passage: number }[] = [];
  #unitStart = 0;
  #unitPosition = 0;
  #linkToken = -1;

  constructor(
    readonly tokens: TokenStream,
    readonly destinations: ByteTable,
  ) {}

  cut(bytes: Uint8Array, codePoints: number): void {
    this.#bytes = bytes;
    this.#pageSerial++;
    this.#isAscii = codePoints === bytes.length;
    this.#counted = { bytes: 0, codePoints: 0 };
    this.#open = [];
    this.passages.length = this.units.length = this.passageTokens.length = this.links.length = 0;
    this.#readLines(bytes);
    this.#startPassage(bytes.length, 0);
    this.#addUnit(bytes.length, HEADING);
  }

  #readLines(bytes: Uint8Array): void {
    let fence = 0;
    let fenceMark = 0;
    /** The kind of the last line with text, and where it ended. */
    let last = HEADING;
    let lastEnd = 0;
    let afterBlank = true;
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      const first = skipIndent(bytes, start, end);
      if (first === end) {
        afterBlank = true;
        continue;
      }
      if (fence > 0) {
        if (closesFence(bytes, first, end, fenceMark, fence)) fence = 0;
        else {
          if (last !== CODE) this.#startUnit(start, CODE_LINE, false);
          this.#readText(first, end, CODE_LINE);
        }
        last = CODE_LINE;
        lastEnd = end;
        afterBlank = fence === 0;
        continue;
      }
      const text = skipListMarker(bytes, first, end);
      const level = headingLevel(bytes, text, end);
      fence = openingFence(bytes, text, end);
      fenceMark = bytes[text]!;
      let kind = afterBlank || last === HEADING ? PARAGRAPH : SENTENCE;
      if (level > 0) kind = HEADING;
      else if (fence > 0) kind = CODE;
      else if (bytes[text] === PIPE) kind = afterBlank || (last !== TABLE && last !== ROW) ? TABLE : ROW;
      else if ((text > first || kind === PARAGRAPH) && isTerm(bytes, text, end)) kind = TERM;
      else if (text > first) kind = ITEM;

      if (kind === HEADING || kind === TERM) this.#readHeading(start, text, end, level, kind === TERM && last === TERM);
      else {
        const mayCut = kind !== SENTENCE && kind !== CODE && !isLeadIn(bytes, lastEnd);
        if (kind !== SENTENCE || this.#endsSentence(lastEnd - 1, first)) this.#startUnit(start, kind, mayCut);
        this.#readText(text, end, kind === CODE ? CODE_LINE : kind);
      }
      last = kind;
      lastEnd = end;
      afterBlank = false;
    }
  }

  /** Terms that follow one another share a definition, and so a passage. */
  #readHeading(start: number, text: number, end: number, level: number, joins: boolean): void {
    if (!joins || this.tokens.position >= LONGEST_PASSAGE) this.#startPassage(start, level || TERM_LEVEL);
    this.#addUnit(start, level > 0 ? HEADING : joins ? SENTENCE : TERM);
    const sizes = this.passages.length - PASSAGE_FIELDS + SIZES;
    this.#readText(text, end, HEADING);
    const wasCut = sizes !== this.passages.length - PASSAGE_FIELDS + SIZES;
    const length = wasCut ? 0 : Math.min(this.tokens.position, MAX_POSITION);
    this.passages.values[sizes] = (this.passages.values[sizes]! & ~0xff00) | (length << 8);
  }

  #readText(from: number, end: number, kind: number): void {
    const bytes = this.#bytes;
    const { tokens } = this;
    const isProse = kind !== CODE_LINE && kind !== HEADING && kind !== ROW && kind !== TABLE;
    let inCode = kind === CODE_LINE;
    this.#linkToken = -1;
    for (let at = from; at < end; ) {
      const byte = bytes[at]!;
      if (byte === SPACE) {
        at++;
        continue;
      }
      const characterClass = classAt(bytes, at);
      if (characterClass >= LETTER) {
        const isFull =
          tokens.position - this.#unitPosition >= LONGEST_UNIT || at - this.#unitStart > LONGEST_UNIT_BYTES;
        if (isFull) this.#startUnit(at, FRAGMENT, false);
        at = tokens.take(bytes, at, end, characterClass);
      } else if (byte === CLOSE_BRACKET && kind !== CODE_LINE) at = this.#closeLink(at + 1, end);
      else if (inCode && isSign(byte)) at = this.#readSigns(at, end);
      else {
        if (byte === BACKTICK && kind !== CODE_LINE && bytes[at + 1] !== BACKTICK) inCode = !inCode;
        if (byte === OPEN_BRACKET) this.#linkToken = tokens.terms.length;
        let next = at + widthOf(byte);
        if (isProse && (byte === DOT || byte === QUESTION || byte === EXCLAMATION || byte >= 0x80)) {
          while (next < end && bytes[next] === SPACE) next++;
          if (next < end && this.#linkToken < 0 && this.#endsSentence(at, next)) this.#startUnit(next, SENTENCE, false);
        }
        at = next;
      }
    }
  }

  #readSigns(from: number, lineEnd: number): number {
    const bytes = this.#bytes;
    const end = signsEnd(bytes, from, lineEnd);
    const setOff = bytes[from - 1] === BACKTICK && bytes[end] === BACKTICK;
    if (isOperator(bytes, from, end, setOff)) this.tokens.takeOperator(bytes, from, end, setOff);
    return end;
  }

  #endsSentence(stop: number, next: number): boolean {
    if (this.tokens.position - this.#unitPosition < SHORTEST_SENTENCE) return false;
    const byte = this.#bytes[stop]!;
    if (byte >= 0xc0) return WIDE_STOPS.has(codePointAt(this.#bytes, stop));
    const following = this.#bytes[next]!;
    const goesOn = next === stop + 1 || (following >= 97 && following <= 122);
    return !goesOn && (byte === DOT || byte === QUESTION || byte === EXCLAMATION);
  }

  /** Passes over the destination that follows a closing bracket, if one does. It is no part of the text. */
  #closeLink(from: number, end: number): number {
    const bytes = this.#bytes;
    const firstToken = this.#linkToken;
    this.#linkToken = -1;
    if (from + 1 >= end || bytes[from] !== OPEN) return from;
    let at = from + 1;
    while (at < end && bytes[at]! >= 97 && bytes[at]! <= 122) at++;
    if (at > from + 1 ? bytes[at] !== COLON : bytes[at] !== SLASH && bytes[at] !== HASH) return from;
    let fragment = -1;
    for (; at < end && bytes[at] !== CLOSE && bytes[at] !== SPACE; at++) {
      if (bytes[at] === HASH && fragment < 0) fragment = at;
    }
    if (firstToken >= 0) this.tokens.markAsLink(firstToken);
    const destination = this.destinations.numberOf(bytes, from + 1, fragment < 0 ? at : fragment);
    const linkedOn = this.#linkedOn.reserve(destination + 1);
    if (linkedOn[destination] !== this.#pageSerial) this.links.push(destination);
    linkedOn[destination] = this.#pageSerial;
    return at;
  }

  #startUnit(at: number, kind: number, mayCut: boolean): void {
    const { position } = this.tokens;
    if (this.passages.length === 0 || position >= (mayCut ? WEIGHTS.passageLength : LONGEST_PASSAGE)) {
      this.#startPassage(at, 0);
    }
    this.#addUnit(at, kind);
  }

  #addUnit(at: number, kind: number): void {
    this.#unitStart = at;
    this.#unitPosition = this.tokens.position;
    this.units.push(at);
    this.units.push(kind | (this.#unitPosition << 4));
  }

  #startPassage(at: number, level: number): void {
    const { passages, tokens } = this;
    const passage = passages.length / PASSAGE_FIELDS;
    if (passage > 0) passages.values[passages.length - PASSAGE_FIELDS + SIZES]! |= Math.min(tokens.position, 0xff);
    if (level > 0) while ((this.#open.at(-1)?.level ?? 0) >= level) this.#open.pop();
    const counted = this.#counted;
    counted.codePoints += this.#isAscii ? at - counted.bytes : countCodePointsIn(this.#bytes, counted.bytes, at);
    counted.bytes = at;
    passages.push(this.units.length / UNIT_FIELDS);
    passages.push(counted.codePoints);
    passages.push(level << 16);
    passages.push(this.#open.at(-1)?.passage ?? 0);
    if (level > 0) this.#open.push({ level, passage });
    this.passageTokens.push(tokens.terms.length);
    tokens.position = 0;
  }
}
