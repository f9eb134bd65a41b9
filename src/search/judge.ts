import { oneLine } from '../core/text.js';

export interface Question {
  query: string;
  /** Any of these answers it. */
  pages: readonly string[];
  /** Text of which one should be in the results. */
  answers: readonly string[];
}

export interface Outcome {
  /** Of the first expected page, from 1, among the first ten results. */
  rank: number | undefined;
  ndcg: number;
  /** Whether an expected page's passage, among the first five, holds an answer. Undefined when none is given. */
  answered: boolean | undefined;
}

export const SHOWN = 5;
export const JUDGED = 10;

/** Text as it reads, so that an answer can be copied from the rendered page. */
function asRead(markdown: string): string {
  const plain = markdown
    .replace(/\]\([^()\s]*\)/g, '')
    .replace(/^[ >]+/gm, '')
    .replace(/[\\`*_[\]]/g, '');
  return oneLine(plain.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"')).toLowerCase();
}

function discounted(ranks: readonly number[]): number {
  return ranks.reduce((sum, rank) => sum + 1 / Math.log2(rank + 1), 0);
}

export function judge({ pages, answers }: Question, results: readonly { id: string; text: string }[]): Outcome {
  const expected = new Set(pages);
  const ranks = results.slice(0, JUDGED).flatMap(({ id }, index) => (expected.has(id) ? [index + 1] : []));
  const ideal = Array.from({ length: Math.min(expected.size, JUDGED) }, (_, index) => index + 1);
  const passages = results.slice(0, SHOWN).flatMap(({ id, text }) => (expected.has(id) ? [asRead(text)] : []));
  return {
    rank: ranks[0],
    ndcg: discounted(ranks) / discounted(ideal),
    answered:
      answers.length > 0 ? answers.some((answer) => passages.some((text) => text.includes(asRead(answer)))) : undefined,
  };
}
