import type { Analyser } from '../analysis/analyser.js';
import { wordAt } from '../analysis/characters.js';
import { fold, splitWord } from '../analysis/words.js';
import { hashText } from '../lexicon.js';
import { ByteTable } from './byte-table.js';
import { IntList } from './int-list.js';

/** A piece of a form: its term, two bits of its word's hash, and whether it is a whole rather than a part. */
export const PIECE_TERM_SHIFT = 3;
export const WHOLE = 1;

/**
 * All that one language's pages have written. A form (`getUsers`) is analysed once into words (`get`, `users`,
 * `getusers`), and a word once into its term (`user`). The numbers last across rebuilds and are never stored.
 */
export class Vocabulary {
  readonly terms: string[] = [];
  /** Without accents. */
  readonly words: string[] = [];
  readonly wordTerms: number[] = [];
  /** Where each form's pieces start, and one more for the end. */
  readonly formStarts = new IntList();
  readonly pieces = new IntList();
  readonly pieceWords = new IntList();
  readonly #forms = new ByteTable();
  readonly #wordNumbers = new Map<string, number>();
  readonly #termNumbers = new Map<string, number>();
  readonly #analyse: Analyser;

  constructor(analyse: Analyser) {
    this.#analyse = analyse;
    this.formStarts.push(0);
  }

  get formCount(): number {
    return this.#forms.size;
  }

  formOf(bytes: Uint8Array, from: number, to: number): number {
    const form = this.#forms.numberOf(bytes, from, to);
    if (form + 1 === this.formStarts.length) this.#addForm(wordAt(bytes, from, to));
    return form;
  }

  #addForm(written: string): void {
    const { parts, wholes } = splitWord(written);
    for (const word of wholes) this.#addPiece(word, WHOLE);
    for (const word of parts) this.#addPiece(word, 0);
    this.formStarts.push(this.pieces.length);
  }

  #addPiece(word: string, whole: number): void {
    const number = this.#wordNumbers.get(word) ?? this.#addWord(word);
    this.pieces.push(
      (this.wordTerms[number]! << PIECE_TERM_SHIFT) | ((hashText(this.words[number]!) & 3) << 1) | whole,
    );
    this.pieceWords.push(number);
  }

  #addWord(word: string): number {
    const term = this.#analyse(word);
    let termNumber = this.#termNumbers.get(term);
    if (termNumber === undefined) {
      termNumber = this.terms.push(term) - 1;
      this.#termNumbers.set(term, termNumber);
    }
    this.wordTerms.push(termNumber);
    this.#wordNumbers.set(word, this.words.length);
    return this.words.push(fold(word)) - 1;
  }
}
