import type { Analyser } from '../analysis/analyser.js';
import { wordAt } from '../analysis/characters.js';
import { fold, isSpelt, splitWord } from '../analysis/words.js';
import { hashText } from '../lexicon.js';
import { gramCount, hashGram, lettersOf } from '../spelling.js';
import { ByteTable } from './byte-table.js';
import { IntList } from './int-list.js';
import { TextList } from './text-list.js';

/** A piece of a form: its term, two bits of its word's hash, and whether it is a whole rather than a part. */
export const PIECE_TERM_SHIFT = 3;
export const WHOLE = 1;

/**
 * All that one language's pages have written. A form (`getUsers`) is analysed once into words (`get`, `users`,
 * `getusers`), and a word once into its term (`user`). The numbers last across rebuilds and are never stored.
 */
export class Vocabulary {
  readonly terms = new TextList();
  /** The hashes of each term's grams, and where each term's start. */
  readonly grams = new IntList();
  readonly gramStarts = new IntList();
  /** Without accents. */
  readonly words = new TextList();
  readonly wordTerms = new IntList();
  readonly wordLetters = new IntList();
  /** The hash of a word with its accents, or 0 when it has none. */
  readonly wordAccents = new IntList();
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
    this.gramStarts.push(0);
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
      (this.wordTerms.values[number]! << PIECE_TERM_SHIFT) | ((this.words.hashes.values[number]! & 3) << 1) | whole,
    );
    this.pieceWords.push(number);
  }

  #addWord(word: string): number {
    const term = this.#analyse(word);
    const folded = fold(word);
    this.wordTerms.push(this.#termNumbers.get(term) ?? this.#addTerm(term));
    this.wordLetters.push(lettersOf(folded));
    this.wordAccents.push(folded === word ? 0 : hashText(word));
    this.#wordNumbers.set(word, this.words.length);
    return this.words.add(folded);
  }

  #addTerm(term: string): number {
    const grams = isSpelt(term) ? gramCount(term.length) : 0;
    for (let gram = 0; gram < grams; gram++) this.grams.push(hashGram(term, gram));
    this.gramStarts.push(this.grams.length);
    this.#termNumbers.set(term, this.terms.length);
    return this.terms.add(term);
  }
}
