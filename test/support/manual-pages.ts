import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Each Debian package, the root of its site, and the folder of its pages within that. */
const FOLDERS = {
  'postgresql-doc-15': ['usr/share/doc/postgresql-doc-15/html', ''],
  'python3.11-doc': ['usr/share/doc/python3.11/html', ''],
  'libreoffice-help-de': ['usr/share/libreoffice/help', 'de/text'],
  'rust-doc': ['usr/share/doc/rust-doc/html', ''],
} as const;

export type Manual = keyof typeof FOLDERS;
export const MANUALS = Object.keys(FOLDERS) as Manual[];

/** About `count` pages of a manual, evenly spaced in the order of their names. */
export function samplePages(manual: Manual, count: number): { file: string; address: string }[] {
  const unpacked = process.env.SITEWELL_MANUALS;
  if (!unpacked) throw new Error(`Set SITEWELL_MANUALS to the folder where Debian's ${manual} is unpacked.`);
  const [root, folder] = FOLDERS[manual];
  const names = readdirSync(join(unpacked, root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .sort();
  const stride = Math.max(1, Math.floor(names.length / count));
  return names
    .filter((_, index) => index % stride === 0)
    .map((name) => ({ file: join(unpacked, root, folder, name), address: encodeURI(join('/', folder, name)) }));
}
