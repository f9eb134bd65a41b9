import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { MARKDOWN_FILE } from '../../core/file-names.js';
import { MAX_NESTING, TOO_DEEP } from '../../core/limits.js';
import type { Gap } from '../../core/page.js';
import { toPagePath } from '../../core/paths.js';
import { type Rule, SourceError, type Withheld } from '../../core/source.js';
import { LEDGER, readLedger } from './export-ledger.js';

export interface Listing {
  /** Every file that may be read: its name from the folder, in NFC with `/`, to its real path. Sorted by name. */
  files: Map<string, string>;
  /** A generator's dot files that can keep pages out. They are read for that alone. */
  settingFiles: Map<string, string>;
  withheld: Withheld[];
  gaps: Gap[];
}

export interface WalkOptions {
  excluded(file: string): boolean;
  /** Real paths that are sitewell's own: the config, the local state, the log. */
  reserved: ReadonlySet<string>;
}

export const PAGE_FILE = /\.(?:mdx?|markdown|mdoc|x?html?)$/i;

const SETTING_FILE = /^\.(?:meta\.ya?ml|mintignore)$/;

const NEVER_CONTENT =
  /(?:^|\/)(?:node_modules|site-packages|vendor\/bundle|\.git|\.sitewell|sitewell\.config\.[a-z]+|\.vitepress\/(?:cache|dist))$/i;

/** The reason why the system could not read something, without the path that its own message holds. */
export function unreadable(error: unknown): string {
  return `It could not be read (${(error as NodeJS.ErrnoException).code ?? 'unknown error'}).`;
}

/** `.vitepress` is listed for the generator's config in it; nothing there is served. */
function ruleAgainstName(file: string, { excluded }: WalkOptions): Rule | undefined {
  if (/(?:^|\/)\.(?!(?:well-known|vitepress)(?:\/|$))/.test(file)) return 'dot-file';
  // Markdown that is excluded by its page path must not come back through an include or a link.
  return excluded(file) || (MARKDOWN_FILE.test(file) && excluded(toPagePath(file))) ? 'excluded' : undefined;
}

/** Lists a folder. A link is followed only to something that would be listed under its own name. */
export function walkFolder(root: string, options: WalkOptions): Listing {
  const found: [string, string][] = [];
  const settingFiles = new Map<string, string>();
  const withheld: Withheld[] = [];
  const gaps: Gap[] = [];
  const exported = new Set<string>();
  const followed = new Set<string>();

  function ruleAgainstLink(target: string): Rule | undefined {
    const inside = relative(root, target).split(sep);
    if (inside[0] === '..' || !target.startsWith(root)) return 'outside-link';
    const steps = inside.map((_, last) => inside.slice(0, last + 1).join('/'));
    if (steps.some((step) => NEVER_CONTENT.test(step) || options.reserved.has(join(root, step)))) return 'excluded';
    return inside.some((name) => /^_drafts$/i.test(name)) ? 'draft' : ruleAgainstName(inside.join('/'), options);
  }

  function visit(entry: Dirent, file: string, location: string, depth: number): void {
    if (NEVER_CONTENT.test(file) || options.reserved.has(location)) return;
    if (entry.isFile() && SETTING_FILE.test(entry.name)) settingFiles.set(file, location);
    let rule = ruleAgainstName(file, options);
    const isLink = entry.isSymbolicLink();
    const real = isLink && !rule ? realpathSync(location) : location;
    if (isLink) rule ??= ruleAgainstLink(real);
    if (rule) {
      if (!entry.isFile() || PAGE_FILE.test(file))
        withheld.push({ origin: entry.isDirectory() ? `${file}/` : file, rule });
      return;
    }
    const kind = isLink ? statSync(real) : entry;
    if (kind.isFile()) found.push([file, real]);
    if (!kind.isDirectory()) return;
    // Each link is entered once and never towards its own ancestor, so links cannot multiply the tree.
    if (isLink && (followed.has(location) || location.startsWith(real + sep))) return;
    if (isLink) followed.add(location);
    if (depth >= MAX_NESTING) gaps.push({ origin: file, reason: `It is ${TOO_DEEP}.` });
    else enter(real, `${file}/`, depth + 1);
  }

  function enter(folder: string, prefix: string, depth: number): void {
    const entries = readdirSync(folder, { withFileTypes: true });
    // Reading an export back as content would keep a withdrawn page alive. robots.txt may hold the owner's rules.
    for (const path of entries.some(({ name }) => name === LEDGER) ? readLedger(folder).keys() : []) {
      if (path !== '/robots.txt') exported.add(prefix + path.slice(1));
    }
    for (const entry of entries) {
      const file = prefix + entry.name.normalize('NFC');
      if (entry.name === LEDGER || exported.has(file)) continue;
      try {
        visit(entry, file, folder + sep + entry.name, depth);
      } catch (error) {
        if (entry.isDirectory() || PAGE_FILE.test(file)) gaps.push({ origin: file, reason: unreadable(error) });
      }
    }
  }

  try {
    enter(root, '', 0);
  } catch (error) {
    throw new SourceError(`The folder ${root}: ${unreadable(error)}`);
  }
  return { files: new Map(found.sort(([a], [b]) => (a < b ? -1 : 1))), settingFiles, withheld, gaps };
}
