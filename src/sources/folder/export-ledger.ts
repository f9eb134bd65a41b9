import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** One line for each file that a static export wrote: its SHA-256, a space and its path as JSON. */
export const LEDGER = '.sitewell-export';
const ENTRY = /^([\da-f]{64}) (".*")\r?$/gm;

/** The digests that exports to this folder wrote, by path from the folder with a leading slash. */
export function readLedger(folder: string): Map<string, string[]> {
  const file = join(folder, LEDGER);
  const recorded = new Map<string, string[]>();
  for (const [, digest = '', json = ''] of (existsSync(file) ? readFileSync(file, 'utf8') : '').matchAll(ENTRY)) {
    const path: string = JSON.parse(json);
    recorded.set(path, [...(recorded.get(path) ?? []), digest]);
  }
  return recorded;
}
