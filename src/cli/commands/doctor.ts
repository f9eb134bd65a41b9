import { type Command, InvalidArgumentError } from 'commander';
import type { Finding, Report } from '../../core/diagnosis.js';
import { escapeTerminal } from '../../core/escape.js';
import { parseWebUrl } from '../../core/paths.js';
import { counted } from '../../core/wording.js';
import { say } from '../terminal.js';

/** A bare domain is on HTTPS, and this machine is not. */
function toUrl(text: string): string {
  const scheme = /^(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/.test(text) ? 'http' : 'https';
  const url = parseWebUrl(text.includes('://') ? text : `${scheme}://${text}`);
  if (url && !/^[./]/.test(text)) return url.href;
  throw new InvalidArgumentError('Expected the address of a site, such as https://example.com.');
}

function describe({ url, findings }: Report): string {
  const width = Math.max(...findings.map(({ check }) => check.length));
  const lines = findings.flatMap(({ level, check, message, remedy }) => {
    const label = `${(level === 'fault' ? 'FAULT' : level).padEnd(6)}  ${check.padEnd(width)}  `;
    return [label + message, ...(remedy ? [`${' '.repeat(label.length)}→ ${remedy}`] : [])];
  });
  const count = (level: Finding['level']): number => findings.filter((finding) => finding.level === level).length;
  const total = `${counted(count('fault'), 'fault')}, ${counted(count('advice'), 'piece')} of advice.`;
  return [`Examined ${url}`, '', ...lines, '', total].map(escapeTerminal).join('\n');
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('Check any deployed site from outside, and say how to mend each finding')
    .argument('<url>', 'a page of the site, or its MCP endpoint', toUrl)
    .option('--json', 'print JSON')
    .action(async (url: string, flags: { json?: boolean }) => {
      const { examine } = await import('../../doctor/examine.js');
      const report = await examine(url, { fetch });
      say(flags.json ? JSON.stringify(report, null, 2) : describe(report));
      if (report.findings.some(({ level }) => level === 'fault')) process.exitCode = 1;
    });
}
