import { type QueryWord, readQuery } from './query-words.js';
import type { Shard } from './shard.js';

/** The owner's groups by the first stem of each phrase. */
export type Synonyms = Map<string, { stems: string[]; others: string[][] }[]>;

export interface SynonymMatch {
  /** The query's words that spell one phrase of a group. */
  words: QueryWord[];
  /** The stems of each other phrase. */
  others: string[][];
}

const takesPosition = ({ role }: QueryWord): boolean => role !== 'whole' && role !== 'pair';

export function compileSynonyms(shard: Shard, groups: readonly (readonly string[])[]): Synonyms {
  const synonyms: Synonyms = new Map();
  for (const group of groups) {
    const phrases = group.map((phrase) => readQuery(phrase).filter(takesPosition)).filter((words) => words.length > 0);
    for (const phrase of phrases) {
      const stems = phrase.map(({ text }) => shard.analyse(text));
      const others = phrases
        .filter((other) => other !== phrase)
        .map((other) => {
          const content = other.filter(({ folded }) => !shard.stopWords.has(folded));
          return (content.length > 0 ? content : other).map(({ text }) => shard.analyse(text));
        });
      synonyms.set(stems[0]!, [...(synonyms.get(stems[0]!) ?? []), { stems, others }]);
    }
  }
  return synonyms;
}

export function matchSynonyms(shard: Shard, synonyms: Synonyms, query: readonly QueryWord[]): SynonymMatch[] {
  if (synonyms.size === 0) return [];
  const words = query.filter(takesPosition);
  const typed = words.map(({ text }) => shard.analyse(text));
  return typed.flatMap((stem, at) =>
    (synonyms.get(stem) ?? [])
      .filter(({ stems }) => stems.every((own, offset) => own === typed[at + offset]))
      .map(({ stems, others }) => ({ words: words.slice(at, at + stems.length), others })),
  );
}
