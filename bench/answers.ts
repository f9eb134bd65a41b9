import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openCaller } from '../src/cli/caller.js';
import { type Scored, scoreQuestions, scoreTable } from '../src/cli/evaluation.js';
import { readQuestions } from '../src/cli/questions.js';

/** Each site and its question files. LibreOffice's languages are one site, so search must tell them apart unasked. */
const MANUALS = {
  'usr/share/doc/postgresql-doc-15/html': ['postgresql'],
  'usr/share/doc/python3.11/html': ['python'],
  'usr/share/libreoffice/help': ['libreoffice-de', 'libreoffice-pt'],
};

/** Checkouts of public repositories, which docs/search.md names. */
const MARKDOWN_SITES = ['starlight', 'pnpm', 'opentelemetry', 'cncf-glossary', 'security-101'];

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

type ScoredSets = Promise<Map<string, Scored[]>>;

/** The model-written questions of each set, scored on the sites under `parent` as the built CLI converts them. */
async function scoreSites(parent: string, sites: Record<string, string[]>, sets: readonly string[]): ScoredSets {
  const scored = new Map(sets.map((set) => [set, [] as Scored[]]));
  const folder = mkdtempSync(join(tmpdir(), 'sitewell-answers-'));
  try {
    for (const [root, names] of Object.entries(sites)) {
      const source = join(folder, 'manual.snapshot');
      execFileSync(process.execPath, [inProject('dist/cli/main.js'), 'build', join(parent, root), '--out', source], {
        stdio: 'pipe',
      });
      const call = await openCaller({ source });
      for (const [set, results] of scored) {
        for (const name of names) {
          const questions = await readQuestions(inProject(`bench/questions/${name}.${set}.yaml`));
          results.push(
            ...(await scoreQuestions(
              call,
              questions.map((one) => ({ ...one, kind: one.kind ?? 'questions' })),
            )),
          );
        }
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return scored;
}

export function scoreManuals(sets: readonly string[]): ScoredSets {
  const unpacked = process.env.SITEWELL_MANUALS;
  if (!unpacked) throw new Error("Set SITEWELL_MANUALS to the folder where Debian's manuals are unpacked.");
  return scoreSites(unpacked, MANUALS, sets);
}

export function scoreMarkdownSites(parent: string, sets: readonly string[]): ScoredSets {
  return scoreSites(parent, Object.fromEntries(MARKDOWN_SITES.map((name) => [name, [name]])), sets);
}

function print(subject: string, sets: Map<string, Scored[]>): void {
  for (const [set, scored] of sets) {
    console.log(`Answers in one call, on model-written questions about ${subject}: ${set}\n${scoreTable(scored)}\n`);
  }
}

export async function run(): Promise<void> {
  print("Debian's manuals", await scoreManuals(['held-out', 'tuning', 'more-tuning']));
  const checkouts = process.env.SITEWELL_SITES;
  if (checkouts) print('Markdown sites', await scoreMarkdownSites(checkouts, ['held-out', 'tuning']));
  else
    console.log(`The Markdown sites were left out. Set SITEWELL_SITES to a folder with ${MARKDOWN_SITES.join(', ')}.`);
}
