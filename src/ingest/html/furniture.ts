import { addTo, countIn } from '../../core/group.js';
import { HEADING_MARK, MARKED_LINKS } from '../../core/marks.js';
import type { SourcePage } from '../../core/source.js';

/** On fewer pages, a repeated paragraph may be chance. */
const MIN_PAGES = 5;
/** A part of a site needs more pages than the whole: the pages of a small part are often alike in real content. */
const MIN_PART_PAGES = 30;
const MIN_SHARE = 0.9;
const SAMPLE_SIZE = 200;
/** Furniture stands above or below the content, within this many blocks of the page's start or end. */
const EDGE_BLOCKS = 12;
const MAX_BLOCK_LENGTH = 4000;
/** Between blocks of the page's own, a shorter text is a label of the template, such as "Ingredients". */
const MIN_INNER_LENGTH = 80;

/** The blocks that stand at an edge of (nearly) every page of the site, of a language or of a top folder. */
export function findFurniture(pages: readonly SourcePage[]): ReadonlySet<string> {
  const groups = new Map<string, SourcePage[]>();
  for (const page of pages) {
    const folder = page.path.slice(0, Math.max(0, page.path.indexOf('/', 1)));
    for (const name of ['site', `language ${page.language}`, `part ${page.language} ${folder}`]) {
      addTo(groups, name, page);
    }
  }
  const furniture = new Set<string>();
  for (const [name, group] of groups) {
    const isWholeSite = name !== 'site' && group.length === pages.length;
    if (isWholeSite || group.length < (name.startsWith('part') ? MIN_PART_PAGES : MIN_PAGES)) continue;
    for (const key of repeatedIn(sampleOf(group), name.startsWith('part'))) furniture.add(key);
  }
  return new Set([...furniture].sort());
}

/** Chosen by path, so that neither the pages' order nor one more page changes it much. */
function sampleOf(pages: SourcePage[]): SourcePage[] {
  const stride = 2 ** Math.floor(Math.log2(Math.max(1, pages.length / SAMPLE_SIZE)));
  return pages.filter(({ path }) => stride === 1 || (hashOf(path) >>> 8) % stride === 0);
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function repeatedIn(pages: SourcePage[], isPart: boolean): Set<string> {
  // Copies of one page are no evidence.
  const bodies = new Set(pages.map(({ body }) => body).filter(Boolean));
  if (bodies.size < MIN_PAGES) return new Set();
  const keyLists = [...bodies].map((body) => keysOf(blocksOf(body)));
  const repeated = commonTo(keyLists);
  if (!isPart) return repeated;
  // Amid a page's own text, what a whole part repeats is still about the page: "This API is experimental."
  const isOwn = (key: string): boolean => !repeated.has(key);
  return commonTo(
    keyLists.map((keys) => keys.filter((_, at) => at < keys.findIndex(isOwn) || at > keys.findLastIndex(isOwn))),
  );
}

function commonTo(keyLists: string[][]): Set<string> {
  const counts = new Map<string, number>();
  for (const keys of keyLists) for (const key of new Set(keys)) if (key) countIn(counts, key);
  return new Set([...counts].filter(([, count]) => count >= keyLists.length * MIN_SHARE).map(([key]) => key));
}

/** The body without its furniture. A page that has nothing else keeps it. */
export function dropFurniture(body: string, furniture: ReadonlySet<string>): string {
  if (furniture.size === 0) return body;
  const blocks = blocksOf(body);
  const keys = keysOf(blocks);
  const repeats = keys.map((key) => furniture.has(key));
  const firstOwn = repeats.indexOf(false);
  const lastOwn = repeats.lastIndexOf(false);
  if (firstOwn < 0 || !repeats.includes(true)) return body;
  const kept = blocks.filter((block, at) => {
    if (!repeats[at]) return true;
    if (at > lastOwn) return false;
    // A heading or a label belongs to the page's own text after it.
    if (!repeats[at + 1] && (block.endsWith(HEADING_MARK) || /:$|^\*\*[^*]+\*\*$/.test(block))) return true;
    return at > firstOwn && (block.endsWith(HEADING_MARK) || (keys[at] as string).length < MIN_INNER_LENGTH);
  });
  return kept.join('\n\n');
}

/** The top-level blocks: an empty line in a code block or a list item divides nothing. */
function blocksOf(body: string): string[] {
  const blocks: string[] = [];
  let start = 0;
  let from = 0;
  while (start < body.length) {
    if (from === start && body.startsWith('```', start)) {
      const [ticks] = /^`+/.exec(body.slice(start, start + 100)) as RegExpExecArray;
      from = Math.max(from, body.indexOf(`\n${ticks}`, start));
    }
    const found = body.indexOf('\n\n', from);
    const end = found < 0 ? body.length : found;
    from = end + 2;
    if (body[from] === ' ') continue;
    blocks.push(body.slice(start, end));
    start = from;
  }
  return blocks;
}

/** What is compared of each block: nothing for code, tables and the middle of the page. */
function keysOf(blocks: string[]): string[] {
  return blocks.map((block, at) => {
    const isInside = at >= EDGE_BLOCKS && at < blocks.length - EDGE_BLOCKS;
    if (isInside || block.length > MAX_BLOCK_LENGTH || /^(?:```|\| )/.test(block)) return '';
    // One target is `a.html` here and `../guide/a.html` there.
    return block.replace(
      MARKED_LINKS,
      (_, href: string) => href.split('/').findLast((part) => /[^.]/.test(part)) ?? '',
    );
  });
}
