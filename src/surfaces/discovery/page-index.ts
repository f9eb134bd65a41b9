import type { Page } from '../../core/page.js';
import { shorten } from '../../core/text.js';
import { counted } from '../../core/wording.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import { fileUrl, inSection, type Offer, PATHS, siteTitle } from './offer.js';
import { blocks, link, linkItem, plain, section } from './prose.js';
import { firstFork, inLanguage, pagesUnder } from './tree-walk.js';

/** Agents cut off a fetched file at 50,000 characters. */
const MAX_CHARACTERS = 49_000;
const MAX_PARTS = 50;
const MAX_TITLE = 150;
const MAX_SUMMARY = 200;

/** What sets llms.txt apart from sitemap.md. */
export interface IndexFormat {
  name: string;
  extension: string;
  /** All that stands before the lists in the file at the root. */
  opening(): string;
  pageUrl(page: Page): string;
  pageNote(page: Page): string;
}

/**
 * Which index a file holds. Its name says all of it, as `/docs/llms.de.201-400.txt` does, so that one file
 * of a large site is made without laying out the others.
 */
export interface IndexScope {
  path: string;
  language?: string | undefined;
  /** Of the level's entries, from 0, end exclusive. */
  range?: { start: number; end: number } | undefined;
}

function indexPath({ name, extension }: IndexFormat, { path, language, range }: IndexScope): string {
  const part = range && `${range.start + 1}-${range.end}`;
  return inSection(path, [name, language, part, extension].filter(Boolean).join('.'));
}

/** The items that fit, in order. */
function fitting(items: Iterable<string>, room: number): { taken: string[]; all: boolean } {
  const taken: string[] = [];
  let left = room;
  for (const item of items) {
    left -= item.length + 1;
    if (left < 0) return { taken, all: false };
    taken.push(item);
  }
  return { taken, all: true };
}

/** A level's own page, then what lies below it. */
function entriesOf(node: TreeNode): readonly TreeNode[] {
  return node.page ? [{ ...node, children: [], pageCount: 1 }, ...node.children] : node.children;
}

function labelOf(node: TreeNode | undefined, max = MAX_TITLE): string {
  return shorten(node?.page?.title ?? node?.title ?? '', max);
}

/** Writes the index files of one format, each under the size limit. */
export class PageIndex {
  constructor(
    private readonly offer: Offer,
    private readonly format: IndexFormat,
  ) {}

  /** Undefined when the site has no such part. */
  find(scope: IndexScope): (() => string) | undefined {
    const { snapshot } = this.offer.site;
    const { path, language, range } = scope;
    const whole = snapshot.node(path);
    if (!whole?.children.length || (language && !snapshot.languages.includes(language))) return undefined;
    const node = language ? inLanguage(whole, language) : whole;
    if (!node || (range && (range.start >= range.end || range.end > entriesOf(firstFork(node)).length)))
      return undefined;
    return () => this.nested(firstFork(node), scope);
  }

  root(): string {
    const { snapshot } = this.offer.site;
    const opening = this.format.opening();
    const root = snapshot.node('/');
    if (!root?.pageCount) return `${opening}\n`;
    if (snapshot.languages.length < 2) return this.compose(opening, firstFork(root), { path: '/' });

    const trees = snapshot.languages.flatMap((language) => {
      const tree = inLanguage(root, language);
      return tree ? [{ language, tree: firstFork(tree) }] : [];
    });
    const everything = fitting(this.everyLanguage(trees), MAX_CHARACTERS - opening.length);
    const [first, ...others] = trees;
    if (everything.all || !first) return `${opening}\n${everything.taken.join('\n')}\n`;

    const links = others.map(({ language, tree }) =>
      linkItem(language, this.urlOf({ path: '/', language }), `an index of ${counted(tree.pageCount, 'page')}`),
    );
    const languages = section('Other languages', links.join('\n'));
    return this.compose(opening, first.tree, { path: '/', language: first.language }, languages);
  }

  private nested(node: TreeNode, scope: IndexScope): string {
    const { site } = this.offer;
    const { language, range } = scope;
    const title = node.path === '/' ? siteTitle(site) : `${siteTitle(site)}: ${labelOf(node)}`;
    const part = range ? `Entries ${range.start + 1} to ${range.end} of an index` : 'An index';
    const opening = blocks(
      `# ${plain(title)}`,
      `> ${part} of ${counted(node.pageCount, 'page')}${language ? ` in ${language}` : ''}.`,
      `The whole site is in ${link('llms.txt', fileUrl(this.offer, PATHS.llms))}.`,
    );
    return this.compose(opening, node, scope);
  }

  /** Every page if they fit; else one level, with links to its sections; else links to parts of that level. */
  private compose(opening: string, node: TreeNode, scope: IndexScope, closing = ''): string {
    const room = MAX_CHARACTERS - opening.length - closing.length;
    const finish = (lists: string): string => `${blocks(opening, lists.trim(), closing)}\n`;
    const everything = scope.range ? undefined : fitting(this.everyPage(node), room);
    if (everything?.all) return finish(everything.taken.join('\n'));

    const entries = entriesOf(node);
    const { start, end } = scope.range ?? { start: 0, end: entries.length };
    const level = fitting(this.level(entries.slice(start, end), scope.language), end - start > 1 ? room : Infinity);
    if (level.all) return finish(section('Contents', level.taken.join('\n')));

    // A quarter of each part stays free, so that entries longer than these seldom force another level.
    const size = Math.max(1, Math.floor(level.taken.length * 0.75), Math.ceil((end - start) / MAX_PARTS));
    const parts: string[] = [];
    for (let from = start; from < end; from += size) {
      const range = { start: from, end: Math.min(end, from + size) };
      const label = `${labelOf(entries[from], 60)} … ${labelOf(entries[range.end - 1], 60)}`;
      parts.push(linkItem(label, this.urlOf({ ...scope, range }), `an index of entries ${from + 1} to ${range.end}`));
    }
    return finish(section('Contents', parts.join('\n')));
  }

  private *everyLanguage(trees: { language: string; tree: TreeNode }[]): Generator<string> {
    for (const { language, tree } of trees) yield* this.everyPage(tree, ` (${language})`);
  }

  private *everyPage(node: TreeNode, suffix = ''): Generator<string> {
    const entries = entriesOf(node);
    const loose = entries.filter(({ pageCount }) => pageCount === 1);
    if (loose.length > 0) yield `\n## Pages${suffix}\n`;
    for (const entry of loose) yield* this.pageItems(entry);
    for (const entry of entries) {
      if (entry.pageCount === 1) continue;
      yield `\n## ${plain(labelOf(entry) + suffix)}\n`;
      yield* this.pageItems(entry);
    }
  }

  private *level(entries: readonly TreeNode[], language: string | undefined): Generator<string> {
    for (const entry of entries) {
      if (entry.pageCount === 1) yield* this.pageItems(entry);
      else {
        const note = `an index of ${counted(entry.pageCount, 'page')}. ${shorten(entry.page?.summary ?? '', MAX_SUMMARY)}`;
        yield linkItem(labelOf(entry), this.urlOf({ path: entry.path, language }), note);
      }
    }
  }

  private *pageItems(node: TreeNode): Generator<string> {
    const { pageUrl, pageNote } = this.format;
    for (const page of pagesUnder(node)) {
      yield linkItem(shorten(page.title, MAX_TITLE), pageUrl(page), shorten(pageNote(page), MAX_SUMMARY));
    }
  }

  private urlOf(scope: IndexScope): string {
    return fileUrl(this.offer, indexPath(this.format, scope));
  }
}
