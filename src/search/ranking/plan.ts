import { isSpelt } from '../analysis/words.js';
import { hashText } from '../lexicon.js';
import { WEIGHTS } from '../weights.js';
import type { QueryWord } from './query-words.js';
import { relatedTerms, splitCompound } from './related.js';
import { pagesWith, type Shard } from './shard.js';
import { matchSynonyms, type Synonyms } from './synonyms.js';
import { correct } from './typos.js';

/** A term that can stand for a word of the query. */
export interface Variant {
  term: number;
  /** What a page can earn by it: its rarity times its nearness to the word. */
  weight: number;
  /** The hash bits of the word as typed, or -1 when this is another word. */
  form: number;
  /** It is the word, not only a related one. */
  isWord: boolean;
}

/** One idea of the query. A page or passage earns by its best variant only. */
export interface Clause {
  variants: Variant[];
  /** Of its best variant. */
  weight: number;
  position: number;
  /** It takes a position of its own, so it can be half of a phrase. */
  inSequence: boolean;
  /** A stop word: it helps to choose among pages that match, but makes none match. */
  isAid: boolean;
}

/** A query in one language's terms. */
export interface Plan {
  shard: Shard;
  clauses: Clause[];
  /** What a page would earn by holding every word, so that scores of different languages can be compared. */
  total: number;
}

/** A set of clauses fits in the bits of one integer. */
export const MAX_CLAUSES = 32;
/** How many words of one query are searched for by their spelling. */
const MAX_EXPANDED = 16;
const SHORT_QUERY = 4;

function inverseFrequency(count: number, among: number): number {
  return Math.log(1 + (among - count + 0.5) / (count + 0.5));
}

function rarity(shard: Shard, term: number): number {
  const pages = term < 0 ? 1 : pagesWith(shard, term);
  const passages = Math.min(shard.passageCount, Math.max(pages, term < 0 ? 0 : shard.termPassages[term]!));
  return (
    (1 - WEIGHTS.passageIdf) * inverseFrequency(pages, shard.pageCount) +
    WEIGHTS.passageIdf * inverseFrequency(passages, shard.passageCount)
  );
}

class Planner {
  readonly clauses: Clause[] = [];
  total = 0;
  /** Whether anything matches well enough to be a result by itself. */
  isFounded = false;
  readonly #byStem = new Map<string, Clause>();
  #expanded = 0;

  constructor(readonly shard: Shard) {}

  addWord(word: QueryWord, fullScale: number, expand: boolean): void {
    const { shard } = this;
    const stem = shard.analyse(word.text);
    if (this.#byStem.has(stem)) return;
    const isLight = word.role === 'word' && !word.stressed && shard.everyday().light.has(stem);
    const scale = isLight ? fullScale * WEIGHTS.light : fullScale;
    const clause = this.#addClause(word.position, word.role !== 'whole' && word.role !== 'pair');
    this.#byStem.set(stem, clause);
    // The word may be typed without the accents that the stemmer needs.
    const written = shard.words.find(word.folded);
    const terms = [shard.terms.find(stem), written < 0 ? -1 : shard.wordTerms[written]!].filter((term) => term >= 0);
    const form = hashText(word.folded) & 3;
    const own = terms[0] ?? -1;
    for (const term of terms)
      this.#addVariant(clause, { term, weight: scale * rarity(shard, term), form, isWord: true });
    this.total += scale * rarity(shard, own);
    if (expand && isSpelt(word.folded) && this.#expanded++ < MAX_EXPANDED) this.#expand(clause, word, stem, own, scale);
  }

  #expand(clause: Clause, word: QueryWord, stem: string, own: number, scale: number): void {
    const { shard } = this;
    const corrections = own < 0 ? correct(shard, word.folded) : [];
    corrections.forEach((term, rank) => {
      const weight = scale * WEIGHTS.typo * Math.min(rarity(shard, term), rarity(shard, corrections[0]!));
      this.#addVariant(clause, { term, weight: rank === 0 ? weight : weight * WEIGHTS.typo, form: -1, isWord: true });
    });
    if (word.role === 'whole') return;
    // A rare relative must not outweigh the word itself.
    const ceiling = rarity(shard, corrections[0] ?? own);
    const share = scale * (clause.variants.length > 0 ? WEIGHTS.related : WEIGHTS.relatedAlone);
    for (const { term, similarity, isClose } of relatedTerms(shard, stem, own)) {
      const weight = share * similarity * Math.min(rarity(shard, term), ceiling);
      this.#addVariant(clause, { term, weight, form: -1, isWord: false });
      if (isClose) this.isFounded = true;
    }
    for (const kindred of shard.everyday().kindred.get(stem) ?? []) {
      const term = shard.terms.find(kindred);
      if (term < 0) continue;
      const weight = scale * WEIGHTS.kindred * Math.min(rarity(shard, term), ceiling);
      this.#addVariant(clause, { term, weight, form: -1, isWord: false });
    }
    for (const term of own < 0 ? splitCompound(shard, word.folded) : []) {
      const weight = scale * WEIGHTS.compoundPart * rarity(shard, term);
      const part = this.#addClause(word.position, false);
      this.#addVariant(part, { term, weight, form: -1, isWord: false });
      this.isFounded = true;
    }
  }

  /** Lets `stems` together stand for `words`, as a synonym does, or two words that the site writes as one. */
  addAlternative(words: readonly QueryWord[], stems: readonly string[], nearness: number): void {
    const { shard } = this;
    const terms = stems.map((stem) => shard.terms.find(stem));
    if (terms.includes(-1)) return;
    const clauses = words.flatMap(({ text }) => this.#byStem.get(shard.analyse(text)) ?? []);
    const variantOf = (term: number, weight: number): Variant => ({ term, weight, form: -1, isWord: true });
    if (terms.length === 1 && clauses.length > 0) {
      const own = rarity(shard, terms[0]!);
      for (const clause of clauses) {
        const weight = clause.variants.some(({ isWord }) => isWord) ? Math.min(clause.weight, own) : own;
        this.#addVariant(clause, variantOf(terms[0]!, nearness * weight));
      }
      return;
    }
    terms.forEach((term, offset) => {
      if (this.#byStem.has(stems[offset]!)) return;
      const weight = (nearness * rarity(shard, term)) / Math.sqrt(terms.length);
      this.#addVariant(this.#addClause(words[0]!.position + offset, true), variantOf(term, weight));
    });
  }

  #addClause(position: number, inSequence: boolean): Clause {
    const clause: Clause = { variants: [], weight: 0, position, inSequence, isAid: false };
    this.clauses.push(clause);
    return clause;
  }

  #addVariant(clause: Clause, variant: Variant): void {
    const known = clause.variants.find(({ term }) => term === variant.term);
    if (!known) clause.variants.push(variant);
    else if (variant.weight > known.weight) Object.assign(known, variant);
    clause.weight = Math.max(clause.weight, variant.weight);
    if (variant.isWord) this.isFounded = true;
  }
}

/** Undefined when the shard has nothing for the query. */
export function planQuery(shard: Shard, query: readonly QueryWord[], synonyms: Synonyms): Plan | undefined {
  const planner = new Planner(shard);
  const isStop = ({ folded, stressed }: QueryWord): boolean => !stressed && shard.stopWords.has(folded);
  const scales = { word: 1, pair: 1, whole: WEIGHTS.whole, part: WEIGHTS.part, ideograph: WEIGHTS.ideograph };
  const onlyStops = query.every(isStop);
  query.forEach((word, at) => {
    if (isStop(word) && !onlyStops) return;
    planner.addWord(word, scales[word.role], !onlyStops);
    const previous = query[at - 1];
    if (word.role === 'word' && previous?.role === 'word' && !isStop(previous)) {
      const joined = shard.words.find(previous.folded + word.folded) >= 0;
      if (joined) planner.addAlternative([previous, word], [shard.analyse(previous.text + word.text)], WEIGHTS.joined);
    }
  });
  for (const { words, others } of matchSynonyms(shard, synonyms, query)) {
    for (const stems of others) planner.addAlternative(words, stems, WEIGHTS.synonym);
  }
  if (!planner.isFounded) return undefined;
  // Among a few keywords, a stop word is there for a reason: "with statement", "group by".
  const firstAid = planner.clauses.length;
  if (query.length <= SHORT_QUERY)
    for (const word of query.filter(isStop)) planner.addWord(word, WEIGHTS.stopWord, false);
  for (const clause of planner.clauses.slice(firstAid)) clause.isAid = true;
  const clauses = planner.clauses
    .filter(({ variants }) => variants.length > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CLAUSES);
  return { shard, clauses, total: planner.total || 1 };
}
