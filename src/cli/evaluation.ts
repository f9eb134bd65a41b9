import { SitewellError } from '../core/errors.js';
import { groupBy } from '../core/group.js';
import { countCodePoints, estimateTokens } from '../core/text.js';
import { JUDGED, judge, type Outcome, SHOWN } from '../search/judge.js';
import type { Caller } from './caller.js';
import type { OwnQuestion } from './questions.js';

export interface Scored extends OwnQuestion, Outcome {
  /** The first five results. */
  found: string[];
  /** Of the reply with five results. */
  tokens: number;
  /** Expected pages that the site does not have. */
  unknownPages: string[];
}

export interface Scores {
  questions: number;
  /** The shares of questions with an expected page first, and in the first five. */
  recallAt1: number;
  recallAt5: number;
  ndcgAt10: number;
  /** Among the questions that give an answer; null when none does. */
  answered: number | null;
  medianTokens: number;
}

interface Reply {
  results: { id: string; text: string }[];
}

/** The id of a page given as a path or URL, in any form that `fetch` takes. */
async function idOf(call: Caller, page: string): Promise<string | undefined> {
  try {
    return (await call<{ id: string }>('fetch', { id: page.replace(/#.*/, ''), maxChars: 2000 })).id;
  } catch (error) {
    if (error instanceof SitewellError && error.status === 404) return undefined;
    throw error;
  }
}

export async function scoreQuestions(call: Caller, questions: readonly OwnQuestion[]): Promise<Scored[]> {
  const ids = new Map<string, string | undefined>();
  const scored: Scored[] = [];
  for (const question of questions) {
    const { query, language, section, pages } = question;
    const reply = await call<Reply>('search', { query, language, section, limit: JUDGED });
    for (const { id } of reply.results) ids.set(id, id);
    for (const page of pages) if (!ids.has(page)) ids.set(page, await idOf(call, page));
    const results = reply.results.slice(0, SHOWN);
    scored.push({
      ...question,
      ...judge({ ...question, pages: pages.map((page) => ids.get(page) ?? page) }, reply.results),
      found: results.map(({ id }) => id),
      tokens: estimateTokens(countCodePoints(JSON.stringify({ ...reply, results }))),
      unknownPages: pages.filter((page) => ids.get(page) === undefined),
    });
  }
  return scored;
}

export function isFound({ rank }: Outcome): boolean {
  return rank !== undefined && rank <= SHOWN;
}

export function summarise(scored: readonly Scored[]): Scores {
  const mean = (values: readonly (number | boolean)[]): number =>
    values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
  const answers = scored.flatMap(({ answered }) => answered ?? []);
  return {
    questions: scored.length,
    recallAt1: mean(scored.map(({ rank }) => rank === 1)),
    recallAt5: mean(scored.map(isFound)),
    ndcgAt10: mean(scored.map(({ ndcg }) => ndcg)),
    answered: answers.length > 0 ? mean(answers) : null,
    medianTokens: scored.map(({ tokens }) => tokens).sort((a, b) => a - b)[scored.length >> 1] ?? 0,
  };
}

/** A row for all questions, and one for each kind when there are several. */
export function scoreTable(scored: readonly Scored[]): string {
  const kinds = [...groupBy(scored, ({ kind }) => kind ?? 'other')];
  const groups = [['all', scored] as const, ...(kinds.length > 1 ? kinds : [])];
  const percent = (share: number | null): string => (share === null ? '-' : `${(100 * share).toFixed(1)}%`);
  const header = ['', 'questions', 'recall@1', 'recall@5', 'nDCG@10', 'answered', 'median tokens'];
  const rows = groups.map(([name, own]) => {
    const { questions, recallAt1, recallAt5, ndcgAt10, answered, medianTokens } = summarise(own);
    return [
      name,
      `${questions}`,
      percent(recallAt1),
      percent(recallAt5),
      ndcgAt10.toFixed(3),
      percent(answered),
      `${medianTokens}`,
    ];
  });
  const nameWidth = Math.max(...groups.map(([name]) => name.length));
  return [header, ...rows]
    .map((row) =>
      row.map((cell, at) => (at === 0 ? cell.padEnd(nameWidth) : cell.padStart(header[at]?.length ?? 0))).join('  '),
    )
    .join('\n');
}
