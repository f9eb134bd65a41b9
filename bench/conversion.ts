import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import TurndownService from 'turndown';
// @ts-expect-error: the package has no types
import { gfm } from 'turndown-plugin-gfm';
import { htmlConfig } from '../src/ingest/html/config.js';
import { convertHtml } from '../src/ingest/html/page.js';
import { MANUALS, samplePages } from '../test/support/manual-pages.js';

const PAGES = 120;
const ROUNDS = 3;

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] as number;
}

/** Bytes to Markdown, against turndown with its GFM plugin: warmed, interleaved, the median of three rounds. */
export async function run(): Promise<void> {
  const settings = htmlConfig.parse({});
  const turndown = new TurndownService({ codeBlockStyle: 'fenced' }).use(gfm).remove(['script', 'style']);
  console.log('HTML to Markdown, MB per CPU second');
  for (const manual of MANUALS) {
    const pages = samplePages(manual, PAGES).map(({ file, address }) => ({ bytes: readFileSync(file), address }));
    const megabytes = pages.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
    const rounds = Array.from({ length: ROUNDS + 1 }, () => ({
      ours: cpuSeconds(() => {
        for (const { bytes, address } of pages) convertHtml(bytes, { address, settings });
      }),
      theirs: cpuSeconds(() => {
        for (const { bytes } of pages) turndown.turndown(bytes.toString());
      }),
    })).slice(1);
    const ours = megabytes / median(rounds.map((round) => round.ours));
    const theirs = megabytes / median(rounds.map((round) => round.theirs));
    console.log(
      `  ${manual.padEnd(20)} sitewell ${ours.toFixed(1).padStart(5)}  turndown ${theirs.toFixed(1).padStart(4)}` +
        `  ${(ours / theirs).toFixed(1)}x (target 3x)`,
    );
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) await run();
