import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lazy } from '../../src/core/lazy.js';

const scratchRoot = lazy(() => {
  const root = mkdtempSync(join(tmpdir(), 'sitewell-bench-'));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  return root;
});

/** A new folder that goes when the benchmark ends. */
export function scratch(): string {
  return mkdtempSync(join(scratchRoot(), 'site-'));
}

/** The HTML of one of Debian's manuals, as `scripts/fetch-manuals` unpacks them. */
export function manual(name: string): string {
  return join(process.env.SITEWELL_MANUALS ?? '.cache/manuals', 'usr/share/doc', name, 'html');
}

export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The 500 neighbours in size among the PostgreSQL manual's pages that come closest to 10 MB. */
export const smallSite = lazy((): string => {
  const from = manual('postgresql-doc-15');
  const pages = readdirSync(from)
    .filter((name) => name.endsWith('.html'))
    .map((name) => ({ name, size: statSync(join(from, name)).size }))
    .sort((a, b) => b.size - a.size);
  while (pages.slice(0, 500).reduce((sum, { size }) => sum + size, 0) > 10_000_000) pages.shift();
  const folder = scratch();
  for (const { name } of pages.slice(0, 500)) copyFileSync(join(from, name), join(folder, name));
  return folder;
});

/** The sentences of the Python manual, which neither the small site nor `rust-doc` shares. */
const sentences = lazy((): string[] => sentencesOf(join(manual('python3.11'), 'library')));

function sentencesOf(folder: string): string[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.html'));
  const paragraphs = files
    .sort()
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/<p>[\s\S]*?<\/p>/g) ?? []);
  const plain = paragraphs.map((paragraph) =>
    paragraph.replace(/<[^>]*>|&#?\w+;|[*_`[\]{}\\#|]/g, '').replace(/\s+/g, ' '),
  );
  return plain.flatMap((text) => text.split(/(?<=\.) /)).filter(({ length }) => length > 40 && length < 300);
}

/** Queries that never repeat: runs of 2 to 9 words from the prose of the HTML in `folder`, or of generated sites. */
export function queries(folder?: string): () => string {
  const pool = folder ? sentencesOf(folder) : sentences();
  const random = seeded(7);
  const asked = new Set<string>();
  const next = (): string => {
    const words = pool[Math.floor(random() * pool.length)]!.trim().split(' ');
    const start = Math.floor(random() * Math.max(1, words.length - 4));
    const query = words.slice(start, start + 2 + Math.floor(random() * 8)).join(' ');
    if (asked.has(query)) return next();
    asked.add(query);
    return query;
  };
  return next;
}

export function generatedPath(number: number): string {
  return `part-${Math.floor(number / 1000)}/chapter-${Math.floor(number / 50) % 20}/page-${number}`;
}

/** A Markdown site of about 4 kB a page, from real sentences. Each page adds terms of its own, so the vocabulary grows. */
export function generatedSite(pages: number): string {
  const folder = scratch();
  const random = seeded(pages);
  const pool = sentences();
  const sentence = (): string => pool[Math.floor(random() * pool.length)]!.trim();
  const title = (): string => sentence().split(' ').slice(1, 5).join(' ');
  for (let number = 0; number < pages; number++) {
    const sections = Array.from({ length: 4 }, (_, at) => {
      const prose = (): string => Array.from({ length: 4 }, sentence).join(' ');
      const link = `[${title()}](/${generatedPath(Math.floor(random() * pages))})`;
      return `## ${title()}\n\n${prose()} See ${link}.\n\n\`\`\`sh\nrun --task${number.toString(36)}x${at}\n\`\`\`\n\n${prose()}\n`;
    });
    const file = join(folder, `${generatedPath(number)}.md`);
    if (number % 50 === 0) mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(file, `---\ntitle: ${JSON.stringify(title())}\n---\n\n${sections.join('\n')}`);
  }
  return folder;
}
