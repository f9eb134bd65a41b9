import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openCaller } from '../src/cli/caller.js';
import { type Scored, scoreQuestions, scoreTable } from '../src/cli/evaluation.js';
import { readQuestions } from '../src/cli/questions.js';

/** Each site and its question files. LibreOffice's languages are one site, so search must tell them apart unasked. */
const SITES = {
  'usr/share/doc/postgresql-doc-15/html': ['postgresql'],
  'usr/share/doc/python3.11/html': ['python'],
  'usr/share/libreoffice/help': ['libreoffice-de', 'libreoffice-pt'],
};

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The model-written questions of each set, scored on Debian's manuals as the built CLI converts them. */
export async function scoreManuals(sets: readonly string[]): Promise<Map<string, Scored[]>> {
  const unpacked = process.env.SITEWELL_MANUALS;
  if (!unpacked) throw new Error("Set SITEWELL_MANUALS to the folder where Debian's manuals are unpacked.");
  const scored = new Map(sets.map((set) => [set, [] as Scored[]]));
  const folder = mkdtempSync(join(tmpdir(), 'sitewell-answers-'));
  try {
    for (const [root, names] of Object.entries(SITES)) {
      const source = join(folder, 'manual.snapshot');
      execFileSync(process.execPath, [inProject('dist/cli/main.js'), 'build', join(unpacked, root), '--out', source], {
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

export async function run(): Promise<void> {
  for (const [set, scored] of await scoreManuals(['held-out', 'tuning', 'more-tuning'])) {
    console.log(`Answers in one call, on model-written questions: ${set}\n${scoreTable(scored)}\n`);
  }
}
