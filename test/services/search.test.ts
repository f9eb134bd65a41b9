import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { scoreManuals, scoreMarkdownSites } from '../../bench/answers.js';
import { summarise } from '../../src/cli/evaluation.js';

const SETS = '../shared/data/relevance';

it.concurrent('leads Lucene by 0.03 nDCG@10 on the public sets, and trails on none', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '../shared/tools/relevance.mjs',
    SETS,
    `${SETS}/baselines.json`,
  ]);
  console.log(stdout);
  const [, mean, worst] = /mean (\S+), worst set (\S+)/.exec(stdout) ?? [];
  expect(Number(mean)).toBeGreaterThanOrEqual(0.03);
  expect(Number(worst)).toBeGreaterThanOrEqual(-0.01);
});

it.concurrent('answers the questions that were set aside, in one short reply', async () => {
  const scored = (await scoreManuals(['held-out'])).get('held-out') ?? [];
  const { questions, recallAt5, answered, medianTokens } = summarise(scored);
  expect(questions).toBe(80);
  expect(scored.flatMap(({ unknownPages }) => unknownPages)).toEqual([]);
  expect(recallAt5).toBeGreaterThanOrEqual(0.9);
  expect(summarise(scored.filter(({ kind }) => kind === 'keywords')).recallAt5).toBeGreaterThanOrEqual(0.97);
  expect(answered).toBeGreaterThanOrEqual(0.7);
  expect(medianTokens).toBeLessThanOrEqual(1400);
});

it.concurrent('answers the set-aside questions on Markdown sites with translations, versions and blogs', async () => {
  const scored = (await scoreMarkdownSites('../shared/data/sites', ['held-out'])).get('held-out') ?? [];
  const { questions, recallAt5, answered, medianTokens } = summarise(scored);
  expect(questions).toBe(52);
  expect(scored.flatMap(({ unknownPages }) => unknownPages)).toEqual([]);
  expect(recallAt5).toBeGreaterThanOrEqual(0.9);
  expect(answered).toBeGreaterThanOrEqual(0.7);
  expect(medianTokens).toBeLessThanOrEqual(1400);
});
