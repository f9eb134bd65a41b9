import { toUtf8 } from '../../core/text.js';
import { classAt, IDEOGRAPH, LETTER, SPACE, widthOf, wordAt, wordEnd, wordStart } from '../analysis/characters.js';
import { isOperator, isSign, signsEnd } from '../analysis/operators.js';
import { fold, splitWord } from '../analysis/words.js';

/** A word of a query, before any language is chosen. */
export interface QueryWord {
  /** In lower case. */
  text: string;
  folded: string;
  position: number;
  /** A `part` belongs to an identifier that is also there as a `whole`. Two ideographs make a `pair`. */
  role: 'word' | 'part' | 'whole' | 'ideograph' | 'pair';
  /** Written as code or in capitals, so meant even when it is a stop word. */
  stressed: boolean;
}

const MAX_WORDS = 400;
const QUOTES = new Set([...'`"'].map((quote) => quote.charCodeAt(0)));

const QUESTION = 63;
/** What people end a sentence with. */
const PUNCTUATION = /^[.!?]+$/;

/** The operator that a run of signs stands for, if it is one. */
function operatorAt(bytes: Uint8Array, start: number, end: number): string | undefined {
  const isAll = start === 0 && end === bytes.length;
  const setOff = isAll || (QUOTES.has(bytes[start - 1]!) && QUOTES.has(bytes[end]!));
  const endsQuestion = !isAll && end === bytes.length && end - start > 2 && bytes[end - 1] === QUESTION;
  const last = endsQuestion ? end - 1 : end;
  if (!isOperator(bytes, start, last, setOff)) return undefined;
  const written = wordAt(bytes, start, last);
  const followsWord = start > 0 && bytes[start - 1]! > SPACE && !setOff;
  const isInside = last < bytes.length && classAt(bytes, last) === LETTER;
  return followsWord && !isInside && PUNCTUATION.test(written) ? undefined : splitWord(written).wholes[0];
}

/** Reads a query as pages are read, so that its words and positions agree with theirs. */
export function readQuery(query: string): QueryWord[] {
  const text = query.normalize('NFC').trim();
  const bytes = toUtf8(text);
  const read = (from: number, to: number): string => wordAt(bytes, from, to);
  const hasLowerCase = text !== text.toUpperCase();
  const words: QueryWord[] = [];
  let position = 0;
  const add = (word: string, role: QueryWord['role'], stressed = false): void => {
    words.push({ text: word, folded: fold(word), position, role, stressed });
    if (role !== 'whole' && role !== 'pair') position++;
  };
  for (let at = 0, end = 0; at < bytes.length && words.length < MAX_WORDS; at = end) {
    const characterClass = classAt(bytes, at);
    end = characterClass === LETTER ? wordEnd(bytes, at, bytes.length) : at + widthOf(bytes[at]!);
    if (characterClass === LETTER) {
      const written = read(wordStart(bytes, at), end);
      const { parts, wholes } = splitWord(written);
      const inCapitals = hasLowerCase && written.length > 1 && written === written.toUpperCase();
      const stressed = inCapitals || (QUOTES.has(bytes[at - 1]!) && QUOTES.has(bytes[end]!));
      for (const whole of wholes) add(whole, 'whole', true);
      for (const part of parts) add(part, wholes.length > 0 ? 'part' : 'word', stressed);
    } else if (characterClass === IDEOGRAPH) {
      if (end < bytes.length && classAt(bytes, end) === IDEOGRAPH) {
        add(read(at, end + widthOf(bytes[end]!)).normalize('NFKC'), 'pair');
      }
      add(read(at, end).normalize('NFKC'), 'ideograph');
    } else if (isSign(bytes[at]!)) {
      end = signsEnd(bytes, at, bytes.length);
      const operator = operatorAt(bytes, at, end);
      if (operator) add(operator, 'whole', true);
    }
  }
  return words;
}
