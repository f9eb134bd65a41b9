import type { Command } from 'commander';
import { RULE_NAMES } from '../../build/summary.js';
import { escapeTerminal } from '../../core/escape.js';
import { counted } from '../../core/wording.js';
import type { Audit } from '../audit.js';
import { addProjectFlags, type ProjectFlags } from '../flags.js';
import { say } from '../terminal.js';

function withDetail(line: string, detail: string | undefined): string {
  return detail ? `${line} (${detail})` : line;
}

/** A page that the owner left out is no finding; one left out because it could not be read is. */
function countFindings({ leftOut, gaps, losses, brokenLinks, missingTranslations, profiles }: Audit): number {
  const unreadable = leftOut.filter(({ rule }) => rule === 'unreadable-front-matter');
  return [unreadable, gaps, losses, brokenLinks, missingTranslations, profiles].reduce(
    (sum, { length }) => sum + length,
    0,
  );
}

function describe(found: Audit): string {
  const sections: Record<string, string[]> = {
    Published: found.published.map(({ path, language, title }) => `${path}  [${language}]  ${title}`),
    'Left out': found.leftOut.map(({ origin, rule, detail }) => withDetail(`${origin}: ${RULE_NAMES[rule]}`, detail)),
    'Could not be read': found.gaps.map(({ origin, path, reason, detail }) =>
      withDetail(`${withDetail(origin, path)}: ${reason}`, detail),
    ),
    'Lost in conversion': found.losses.map(({ origin, loss }) => `${origin}: ${loss}`),
    'Broken links': found.brokenLinks.map(({ origin, href }) => `${origin}: ${href}`),
    'Missing translations': found.missingTranslations.map(({ path, missing }) => `${path}: ${missing.join(', ')}`),
    Profiles: found.profiles,
    "Generated files that yield to the site's own": found.displaced,
  };
  const blocks = Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(
      ([title, lines]) =>
        `${title} (${lines.length})\n${lines.map((line) => `  ${escapeTerminal(line)}`).join('\n')}\n\n`,
    );
  return `${blocks.join('')}${counted(found.published.length, 'page')} published, ${found.leftOut.length} left out, ${counted(countFindings(found), 'finding')}.`;
}

async function check(
  source: string | undefined,
  flags: ProjectFlags & { json?: boolean; strict?: boolean },
): Promise<void> {
  const [local, { audit }] = await Promise.all([
    import('../local-site.js').then(({ openLocalSite }) => openLocalSite(source, flags, { allowEmpty: true })),
    import('../audit.js'),
  ]);
  const found = await audit(local);
  say(flags.json ? JSON.stringify({ ...found, findings: countFindings(found) }, null, 2) : describe(found));
  if (found.published.length === 0 || (flags.strict && countFindings(found) > 0)) process.exitCode = 1;
}

export function register(program: Command): void {
  addProjectFlags(program.command('check'))
    .description('List what is published, what is left out and why, and what needs mending')
    .argument('[source]', 'a folder, an http(s) URL or a snapshot file (default: the configured sources)')
    .option('--json', 'print JSON')
    .option('--strict', 'exit 1 on a finding')
    .action(check);
}
