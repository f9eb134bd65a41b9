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
  /** It is the word, not only a related one. */
  isWord: boolean;
  /** The hash bits of the word as typed, or -1 when this is another word. */
  form: number;
  /** One of 32, by which a page notes that it holds this variant. Variants may share one. */
  bit: number;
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
const NO_TERM = -1;
/** Japanese writes its particles, its endings and the frame of a question in this script. */
const HIRAGANA = /^[\u3041-\u3096]+$/;

function inverseFrequency(count: number, among: number): number {
  return Math.log(1 + (among - count + 0.5) / (count + 0.5));
}

/** Passages tell more than pages on a site of few, long pages. A word that the site lacks is as rare as any can be. */
function rarity(shard: Shard, term: number): number {
  const pages = term === NO_TERM ? 1 : pagesWith(shard, term);
  const passages = term === NO_TERM ? 1 : Math.max(pages, shard.termPassages[term]!);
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
  /** Whether the query has more than light words. If so, they make no match by themselves. */
  hasSubject = false;
  readonly #byStem = new Map<string, Clause>();
  #expanded = 0;
  #variantCount = 0;

  constructor(readonly shard: Shard) {}

  /** Gives its clause, unless the query has had the word already. */
  addWord(word: QueryWord, fullScale: number, expand: boolean): Clause | undefined {
    const { shard } = this;
    // The site's own spelling of a word has the accents that the stemmer needs, whether or not they were typed.
    const written = shard.words.find(word.folded);
    const known = written < 0 ? NO_TERM : shard.wordTerms[written]!;
    const stem = shard.analyse(word.text);
    if (this.#byStem.has(stem)) return undefined;
    const isLight = word.role === 'word' && !word.stressed && shard.everyday().light.has(stem);
    const scale = isLight ? fullScale * WEIGHTS.light : fullScale;
    const wasFounded = this.isFounded;
    const clause = this.#addClause(word.position, word.role !== 'whole' && word.role !== 'pair');
    this.#byStem.set(stem, clause);
    const terms = [shard.terms.find(stem), known].filter((term) => term !== NO_TERM);
    for (const term of terms)
      this.#addVariant(clause, term, scale * rarity(shard, term), true, hashText(word.folded) & 3);
    const own = terms[0] ?? NO_TERM;
    this.total += scale * rarity(shard, own);
    if (expand && isSpelt(word.folded) && this.#expanded++ < MAX_EXPANDED) {
      const meant = own === NO_TERM ? this.#mend(clause, word, scale) : own;
      if (word.role !== 'whole') this.#addRelatives(clause, stem, meant, scale);
    }
    this.hasSubject ||= !isLight;
    if (isLight) this.isFounded = wasFounded;
    return clause;
  }

  /** Reads a word that the site lacks as a typo and as a compound. Gives the likeliest correction. */
  #mend(clause: Clause, { folded, position, role }: QueryWord, scale: number): number {
    const { shard } = this;
    const [likeliest = NO_TERM, ...others] = correct(shard, folded);
    const weight = scale * WEIGHTS.typo * rarity(shard, likeliest);
    if (likeliest !== NO_TERM) this.#addVariant(clause, likeliest, weight, true);
    for (const term of others) this.#addVariant(clause, term, weight * WEIGHTS.typo, true);
    for (const term of role === 'whole' ? [] : splitCompound(shard, folded)) {
      this.#addVariant(
        this.#addClause(position, false),
        term,
        scale * WEIGHTS.compoundPart * rarity(shard, term),
        true,
      );
    }
    return likeliest;
  }

  #addRelatives(clause: Clause, stem: string, meant: number, scale: number): void {
    const { shard } = this;
    // A rare relative must not outweigh the word itself.
    const ceiling = rarity(shard, meant);
    const add = (term: number, nearness: number): void =>
      this.#addVariant(clause, term, scale * nearness * Math.min(rarity(shard, term), ceiling), false);
    for (const { term, similarity, isClose } of relatedTerms(shard, stem, meant)) {
      add(term, WEIGHTS.related * similarity);
      if (isClose) this.isFounded = true;
    }
    for (const kindred of shard.everyday().kindred.get(stem) ?? []) {
      const term = shard.terms.find(kindred);
      if (term !== NO_TERM) add(term, WEIGHTS.kindred);
    }
  }

  /** Lets `stems` together stand for `words`, as a synonym does, or two words that the site writes as one. */
  addAlternative(words: readonly QueryWord[], stems: readonly string[], nearness: number): void {
    const { shard } = this;
    const terms = stems.map((stem) => shard.terms.find(stem));
    if (terms.includes(NO_TERM)) return;
    const clauses = words.flatMap(({ text }) => this.#byStem.get(shard.analyse(text)) ?? []);
    if (terms.length === 1 && clauses.length > 0) {
      const own = rarity(shard, terms[0]!);
      for (const clause of clauses) {
        const typed = clause.variants.find(({ form }) => form >= 0);
        this.#addVariant(clause, terms[0]!, nearness * Math.min(typed?.weight ?? own, own), true);
      }
      return;
    }
    terms.forEach((term, offset) => {
      if (this.#byStem.has(stems[offset]!)) return;
      const weight = (nearness * rarity(shard, term)) / Math.sqrt(terms.length);
      this.#addVariant(this.#addClause(words[0]!.position + offset, true), term, weight, true);
    });
  }

  #addClause(position: number, inSequence: boolean): Clause {
    const clause: Clause = { variants: [], weight: 0, position, inSequence, isAid: false };
    this.clauses.push(clause);
    return clause;
  }

  #addVariant(clause: Clause, term: number, weight: number, isWord: boolean, form = -1): void {
    const known = clause.variants.find((variant) => variant.term === term);
    if (known) {
      known.weight = Math.max(known.weight, weight);
      known.isWord ||= isWord;
    } else clause.variants.push({ term, weight, isWord, form, bit: 1 << (this.#variantCount++ & 31) });
    clause.weight = Math.max(clause.weight, weight);
    this.isFounded ||= isWord;
  }
}

/** Undefined when the shard has nothing for the query. */
export function planQuery(shard: Shard, query: readonly QueryWord[], synonyms: Synonyms): Plan | undefined {
  const planner = new Planner(shard);
  const isStop = ({ folded, stressed }: QueryWord): boolean => !stressed && shard.stopWords.has(folded);
  const scales = { word: 1, pair: 1, whole: WEIGHTS.whole, part: WEIGHTS.part, ideograph: WEIGHTS.ideograph };
  const onlyStops = query.every(isStop);
  const scaleOf = ({ role, text }: QueryWord): number =>
    scales[role] * (role !== 'word' && HIRAGANA.test(text) ? WEIGHTS.stopWord : 1);
  for (const word of query) if (onlyStops || !isStop(word)) planner.addWord(word, scaleOf(word), !onlyStops);
  query.forEach((word, at) => {
    const previous = query[at - 1];
    if (word.role !== 'word' || previous?.role !== 'word' || isStop(previous)) return;
    if (shard.words.find(previous.folded + word.folded) < 0) return;
    planner.addAlternative([previous, word], [shard.analyse(previous.text + word.text)], WEIGHTS.joined);
  });
  for (const { words, others } of matchSynonyms(shard, synonyms, query)) {
    for (const stems of others) planner.addAlternative(words, stems, WEIGHTS.synonym);
  }
  if (planner.hasSubject && !planner.isFounded) return undefined;
  // Among a few keywords, a stop word is there for a reason: "with statement", "group by".
  for (const word of query.length <= SHORT_QUERY ? query.filter(isStop) : []) {
    const clause = planner.addWord(word, WEIGHTS.stopWord, false);
    if (clause) clause.isAid = true;
  }
  const clauses = planner.clauses
    .filter(({ variants }) => variants.length > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_CLAUSES);
  return { shard, clauses, total: planner.total };
}
