import type { BuildReport } from '../build/report.js';
import { describeMissing } from '../build/summary.js';
import { escapeTerminal } from '../core/escape.js';
import { counted } from '../core/wording.js';

const PIPED_PROGRESS_MS = 2000;

let isProgressShown = false;
let lastPiped = performance.now();

function clearProgress(): void {
  if (isProgressShown) process.stderr.write('\r\u001b[K');
  isProgressShown = false;
}

/** Keeps line breaks and tabs, and shows every other control character: file names and pages are outside text. */
function printable(text: string): string {
  return `${text.replace(/[^\n\t]+/g, escapeTerminal)}\n`;
}

export function say(text: string): void {
  clearProgress();
  process.stdout.write(printable(text));
}

export function warn(text: string): void {
  clearProgress();
  process.stderr.write(printable(text));
}

/** One line that is redrawn on a terminal, and a plain line now and then in a log. */
export function showProgress(done: number, total: number | undefined): void {
  const line = `Reading pages: ${done.toLocaleString('en')}${total ? ` of ${total.toLocaleString('en')}` : ''}`;
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\u001b[K${line}`);
    isProgressShown = true;
  } else if (done !== total && performance.now() - lastPiped > PIPED_PROGRESS_MS) {
    lastPiped = performance.now();
    warn(line);
  }
}

export function describeReport(report: BuildReport): string {
  const missing = describeMissing(report);
  const published = `Published ${counted(report.pages, 'page')} (${report.languages.join(', ')}).`;
  return missing ? `${published} ${missing} \`sitewell check\` lists them.` : published;
}
