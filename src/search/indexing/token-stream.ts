import { classAt, IDEOGRAPH, LETTER, widthOf, wordEnd, wordStart } from '../analysis/characters.js';
import { FORM_SHIFT, IN_LINK, MAX_POSITION } from '../format.js';
import { IntList } from './int-list.js';
import { PIECE_TERM_SHIFT, type Vocabulary, WHOLE } from './vocabulary.js';

/** The terms of one page in order, each with its place. */
export class TokenStream {
  readonly terms = new IntList();
  readonly places = new IntList();
  /** Each form that the page uses, once. */
  readonly forms = new IntList();
  /** Of the next token, in its passage. */
  position = 0;
  readonly #formSeenOn = new IntList();
  #pageSerial = 0;

  constructor(readonly vocabulary: Vocabulary) {}

  startPage(): void {
    this.terms.length = this.places.length = this.forms.length = this.position = 0;
    this.#pageSerial++;
  }

  /** Takes the word or the ideograph at `at`, and says where it ends. */
  take(bytes: Uint8Array, at: number, end: number, characterClass: number): number {
    if (characterClass === LETTER) {
      const after = wordEnd(bytes, at, end);
      this.#add(this.vocabulary.formOf(bytes, wordStart(bytes, at), after));
      return after;
    }
    const next = at + widthOf(bytes[at]!);
    if (next < end && classAt(bytes, next) === IDEOGRAPH) {
      const { position } = this;
      this.#add(this.vocabulary.formOf(bytes, at, next + widthOf(bytes[next]!)));
      this.position = position;
    }
    this.#add(this.vocabulary.formOf(bytes, at, next));
    return next;
  }

  /** One that is not `setOff` is used in passing: it takes no position, and counts as little as a word in a link. */
  takeOperator(bytes: Uint8Array, from: number, to: number, setOff: boolean): void {
    this.#add(this.vocabulary.formOf(bytes, from, to));
    if (setOff) this.position++;
    else this.markAsLink(this.terms.length - 1);
  }

  takePlainText(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const characterClass = classAt(bytes, at);
      at = characterClass >= LETTER ? this.take(bytes, at, bytes.length, characterClass) : at + widthOf(bytes[at]!);
    }
  }

  markAsLink(firstToken: number): void {
    for (let token = firstToken; token < this.places.length; token++) this.places.values[token]! |= IN_LINK;
  }

  #add(form: number): void {
    const seenOn = this.#formSeenOn.reserve(form + 1);
    if (seenOn[form] !== this.#pageSerial) {
      seenOn[form] = this.#pageSerial;
      this.forms.push(form);
    }
    const { formStarts, pieces } = this.vocabulary;
    for (let at = formStarts.values[form]!, end = formStarts.values[form + 1]!; at < end; at++) {
      const piece = pieces.values[at]!;
      this.terms.push(piece >> PIECE_TERM_SHIFT);
      this.places.push(Math.min(this.position, MAX_POSITION) | (((piece >> 1) & 3) << FORM_SHIFT));
      if ((piece & WHOLE) === 0) this.position++;
    }
  }
}
