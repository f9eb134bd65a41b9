import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import type { Command } from 'commander';
import { messageOf, OwnerError } from '../../core/errors.js';

interface Options {
  html?: string;
  json?: boolean;
  top: string;
}

async function* linesOf(files: readonly string[]): AsyncGenerator<string> {
  const { createGunzip } = await import('node:zlib');
  for (const file of files) {
    const stored = file === '-' ? process.stdin : createReadStream(file);
    // A failure destroys the last stream, whose reader reports it.
    const input = /\.gz$/i.test(file) ? pipeline(stored, createGunzip(), () => {}) : stored;
    try {
      yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
    } catch (error) {
      throw new OwnerError(`Cannot read ${file}: ${messageOf(error)}. The server writes a log when \`log\` is set.`);
    }
  }
}

async function run(files: string[], { html, json, top }: Options): Promise<void> {
  if (!/^[1-9]\d*$/.test(top)) throw new OwnerError('--top takes a whole number of 1 or more.');
  if (html && files.some((file) => resolve(file) === resolve(html))) {
    throw new OwnerError('--html names the log itself. Choose another file.');
  }
  const { inertJson } = await import('../../access/call-record.js');
  const { summarise } = await import('../../access/insights.js');
  const { insightsPage, insightsText } = await import('../../surfaces/insights/report.js');
  const insights = await summarise(linesOf(files), Number(top));
  if (insights.calls === 0 && insights.skippedLines > 0) {
    throw new OwnerError(`No line of ${files.join(', ')} is a call record. A call log is JSON lines in UTF-8.`);
  }
  process.stdout.write(json ? `${inertJson(JSON.stringify(insights, null, 2))}\n` : insightsText(insights));
  if (!html) return;
  await writeFile(html, insightsPage(insights)).catch((error: unknown) => {
    throw new OwnerError(`Cannot write ${html}: ${messageOf(error)}`);
  });
  if (!json) process.stdout.write(`\nWrote ${html}\n`);
}

export function register(program: Command): void {
  program
    .command('insights')
    .description('Show what agents asked, read and did not find')
    .argument('<log...>', 'call logs, plain or .gz; "-" reads standard input')
    .option('--html <file>', 'also write a page with charts')
    .option('--json', 'print JSON in place of text')
    .option('--top <count>', 'rows in each list', '20')
    .action(run);
}
