import type { Command } from 'commander';
import type { Fragment } from '../../operations/fragment.js';
import { addCallerFlags, type CallerFlags, openCaller } from '../caller.js';
import { say } from '../terminal.js';

async function read(id: string, flags: CallerFlags & { json?: boolean }): Promise<void> {
  const call = await openCaller(flags);
  const fragments: Fragment[] = [];
  do fragments.push(await call<Fragment>('fetch', { id, maxChars: 40_000, cursor: fragments.at(-1)?.nextCursor }));
  while (fragments.at(-1)?.nextCursor);

  const text = fragments.map((fragment) => fragment.text).join('');
  const range = { start: fragments[0]?.range.start, end: fragments.at(-1)?.range.end };
  const completeness = id.includes('#') ? fragments[0]?.completeness : 'complete';
  if (flags.json) say(JSON.stringify({ ...fragments.at(-1), text, range, completeness }, null, 2));
  // Piped, it is the exact document, which hashes to its `contentHash`.
  else if (process.stdout.isTTY) say(text);
  else process.stdout.write(text);
}

export function register(program: Command): void {
  addCallerFlags(program.command('read'))
    .description("Print a page's whole document")
    .argument('<path>', 'a path or URL of the site; #anchor reads one section')
    .option('--json', 'print it with its hash and metadata')
    .action(read);
}
