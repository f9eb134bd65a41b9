import type { Command } from 'commander';
import { addCallerFlags, type CallerFlags, openCaller } from '../caller.js';
import { isFound, type Scored, scoreQuestions, scoreTable, summarise } from '../evaluation.js';
import { say } from '../terminal.js';

interface Flags extends CallerFlags {
  json?: boolean;
  strict?: boolean;
}

function describeMiss(miss: Scored): string {
  const { query, pages, answers, rank, found, unknownPages } = miss;
  const lines = isFound(miss)
    ? [`The page is result ${rank}, but its passage lacks: ${answers.join(' | ')}`]
    : [`Expected: ${pages.join(', ')}${rank ? ` (result ${rank})` : ''}`, `Found:    ${found.join(', ') || 'nothing'}`];
  if (unknownPages.length > 0) lines.push(`Not on this site: ${unknownPages.join(', ')}`);
  return [query, ...lines].join('\n  ');
}

async function evaluate(file: string, flags: Flags): Promise<void> {
  const questions = await (await import('../questions.js')).readQuestions(file);
  const scored = await scoreQuestions(await openCaller(flags), questions);
  const misses = scored.filter((one) => !isFound(one) || one.answered === false);
  if (flags.json) say(JSON.stringify({ ...summarise(scored), misses }, null, 2));
  else {
    if (misses.length > 0) say(`Misses\n\n${misses.map(describeMiss).join('\n\n')}\n`);
    say(scoreTable(scored));
    if (!misses.every(isFound)) say('\nWhere people and pages use different words, add them to `search.synonyms`.');
  }
  if (flags.strict && misses.length > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  addCallerFlags(program.command('eval'))
    .description('Score search on your own questions')
    .argument('<file>', 'a YAML, JSON or JSON Lines list of {query, pages, answers}')
    .option('--json', 'print the scores and misses as JSON')
    .option('--strict', 'exit with 1 on any miss')
    .action(evaluate);
}
