import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { OwnerError } from '../../core/errors.js';
import { counted } from '../../core/wording.js';
import { addCallerFlags, type CallerFlags, openCaller } from '../caller.js';
import { say } from '../terminal.js';

interface Flags extends CallerFlags {
  language?: string;
  section?: string;
  limit?: string;
  json?: boolean;
}

interface Found {
  results: { title: string; url: string; text: string }[];
  coverage?: { pages: number; languages: string[] };
}

async function search(words: string[], flags: Flags): Promise<void> {
  const { language, section, limit } = flags;
  // `serve` and `check` take their source as an argument, so people give it here too.
  const last = words.at(-1) ?? '';
  if (words.length > 1 && !flags.source && !flags.server && /[/\\]/.test(last) && existsSync(last)) {
    throw new OwnerError(`To search in ${last}, write --source ${last}. To search for it, put the query in quotes.`);
  }
  const found = await (await openCaller(flags))<Found>('search', { query: words.join(' '), language, section, limit });
  const { results, coverage } = found;
  if (flags.json) say(JSON.stringify(found, null, 2));
  else if (coverage) say(`No match in ${counted(coverage.pages, 'page')} (${coverage.languages.join(', ')}).`);
  else
    say(
      results
        .map(({ title, url, text }, at) => `${at + 1}. ${title}\n   ${url}\n\n${text.replace(/^(?=.)/gm, '   ')}\n`)
        .join('\n'),
    );
}

export function register(program: Command): void {
  addCallerFlags(program.command('search'))
    .description('Search a site as an agent would')
    .argument('<query...>', 'a question or keywords')
    .option('--language <language>', 'only pages in this language')
    .option('--section <path>', 'only pages below this path')
    .option('--limit <count>', 'the number of results (default: 5)')
    .option('--json', 'print the result as an agent gets it')
    .action(search);
}
