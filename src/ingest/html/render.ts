import { markHeading } from '../../core/marks.js';
import { anchorOf } from './anchors.js';
import { codeOf, fence, languageOf } from './code.js';
import { escapeLineStart } from './escape.js';
import { FOOTNOTE } from './footnotes.js';
import { ICON, MATH, NOTE, SIGNATURE, TITLE } from './hints.js';
import { collapse } from './line.js';
import { formulaOf } from './math.js';
import { Output } from './output.js';
import { destinationOf, Phrasing, type Resolve } from './phrasing.js';
import { columnNames, fillSlots, isLayout, readTable, type Table } from './table.js';
import { BLOCK, HEADING } from './tags.js';
import { type Element, elementsIn, find, isBlank, type Node, openingText, textOf } from './tree.js';

export interface RenderOptions {
  resolve: Resolve;
  /** Added to the level of each heading. */
  demotion: number;
}

const NOTE_KIND = /(?<![a-z])(note|tip|warning|caution|important|danger)(?![a-z])/i;

/** Marked Markdown of a pruned tree. */
export function render(root: Element, options: RenderOptions): string {
  const renderer = new Renderer(options);
  renderer.flow(root.children);
  return renderer.output.finish();
}

class Renderer {
  readonly output = new Output();
  private readonly inline: Phrasing;
  private readonly demotion: number;
  /** The level of the heading or term that the text stands under. */
  private level = 1;
  /** The destination of a link around blocks, as on a card. Their first line takes it. */
  private cardLink: string | undefined;

  constructor({ resolve, demotion }: RenderOptions) {
    this.inline = new Phrasing(resolve);
    this.demotion = demotion;
  }

  /** Writes nodes as blocks: each run of inline ones is a paragraph. */
  flow(nodes: readonly Node[]): void {
    let start = 0;
    for (let at = 0; at <= nodes.length; at++) {
      const node = at < nodes.length ? nodes[at] : undefined;
      if (node !== undefined && !isBlock(node)) continue;
      if (at > start + 1 || (at > start && !isBlank(nodes[start] as Node))) this.paragraph(nodes.slice(start, at));
      if (node !== undefined) this.block(node);
      start = at + 1;
    }
  }

  private phrase(nodes: readonly Node[], marker?: string): string {
    const write = (): void => {
      for (const node of nodes) this.inline.node(node);
    };
    const linked = (): void => this.inline.link(this.cardLink, write);
    if (marker) this.inline.emphasise(marker, linked);
    else linked();
    const markdown = this.inline.line.take();
    if (markdown !== '') this.cardLink = undefined;
    return markdown;
  }

  private paragraph(nodes: readonly Node[], marker?: string): void {
    const markdown = this.phrase(nodes, marker);
    if (this.output.isNested && /^[☐☑]/.test(markdown)) {
      this.output.block(`[${markdown[0] === '☑' ? 'x' : ' '}] ${breakLines(markdown.slice(1).trimStart())}`);
    } else this.output.block(breakLines(markdown));
  }

  private block(element: Element): void {
    const { name, hints } = element;
    const footnote = name !== 'a' && element.get(FOOTNOTE);
    if (footnote) this.output.within(`[^${footnote}]: `, '    ', () => this.flow(element.children));
    else if (element.traits & HEADING) this.heading(element, Math.max(2, Number(name[1]) + this.demotion));
    else if (hints & MATH && formulaOf(element)) this.paragraph([element]);
    else if (isCode(element)) this.code(element);
    else if (name === 'ul' || name === 'ol' || name === 'menu' || name === 'dir') this.list(element);
    else if (name === 'dl') this.definitions(element);
    else if (name === 'table') this.table(element);
    else if (name === 'blockquote') this.output.within('> ', '> ', () => this.flow(element.children));
    else if (name === 'hr') this.output.rule();
    else if (name === 'a') this.card(element);
    else if (hints & NOTE && isNote(element)) this.note(element);
    else if (/^(?:summary|legend|dt)$/.test(name) && !element.holdsBlock) this.paragraph(element.children, '**');
    else this.flow(element.children);
  }

  private heading(element: Element, level: number): void {
    // A passage can start only at a heading that stands outside lists and quotes.
    if (this.output.isNested) {
      this.label(element);
      return;
    }
    const markdown = this.title(element).replace(/\n+/g, ' ');
    if (markdown === '') return;
    this.level = Math.min(6, level);
    const plain = collapse(textOf(element)).trim();
    const text = markdown.replace(/(?<=^| )#+$/, '\\$&');
    this.output.block(`${'#'.repeat(this.level)} ${text}${markHeading(plain, anchorOf(element))}`);
  }

  private title(element: Element): string {
    if (!(element.hints & SIGNATURE)) return this.phrase(element.children);
    const [source] = elementsIn(element).filter((inner) => /^\[\w+\]$/.test(textOf(inner)) && inner.linked > 0);
    if (source) element.children = element.children.filter((child) => child !== source);
    this.inline.line.code(textOf(element));
    return this.phrase(source ? [' ', source] : []);
  }

  private label(element: Element): void {
    const isMarked = element.linked > 0 || find(element, ({ name }) => name === 'code');
    if (element.hints & SIGNATURE) this.output.block(breakLines(this.title(element)));
    else this.paragraph(element.children, isMarked && element.name === 'dt' ? undefined : '**');
  }

  private code(element: Element): void {
    const code = codeOf(element);
    if (code !== '') this.output.block(fence(code, languageOf(element)));
  }

  private card(link: Element): void {
    this.cardLink = destinationOf(link) ?? this.cardLink;
    this.flow(link.children);
    this.cardLink = undefined;
  }

  private note(element: Element): void {
    const parts = element.children.filter((node) => typeof node === 'string' || !(node.hints & ICON) || node.size > 0);
    const first = parts.find((node) => !isBlank(node));
    const isTitle = typeof first === 'object' && (first.hints & TITLE || first.traits & HEADING) && first.size < 200;
    const kind = NOTE_KIND.exec(element.className)?.[1]?.toLowerCase();
    this.output.within('> ', '> ', () => {
      if (isTitle) this.paragraph(first.children, '**');
      else if (
        kind &&
        element.size > 0 &&
        !openingText(element, kind.length).trimStart().toLowerCase().startsWith(kind)
      ) {
        this.output.block(`**${kind[0]?.toUpperCase()}${kind.slice(1)}**`);
      }
      this.flow(isTitle ? parts.filter((node) => node !== first) : parts);
    });
  }

  private list(list: Element): void {
    const start = Number.parseInt(list.get('start') ?? '', 10);
    let number = start >= 0 && start < 1e8 ? start : 1;
    const items: Node[][] = [];
    for (const child of list.children) {
      if (typeof child !== 'string' && child.name === 'li') {
        items.push(child.get(FOOTNOTE) ? [child] : child.children);
      } else if (!isBlank(child)) {
        // A list that stands directly in a list belongs to the item before it.
        if (items.length === 0 || (typeof child === 'object' && !/^[uo]l$/.test(child.name))) items.push([]);
        items.at(-1)?.push(child);
      }
    }
    const writeItem = this.output.list();
    for (const item of items) {
      const [only] = item;
      if (typeof only === 'object' && only.name === 'li') this.flow(item);
      else writeItem(list.name === 'ol' ? `${number++}. ` : '- ', () => this.flow(item));
    }
  }

  /** Terms with an anchor, as in an API reference, become headings: each can then be found and cited alone. */
  private definitions(list: Element): void {
    const nodes = list.children.flatMap((child) =>
      typeof child !== 'string' && child.name === 'div' ? child.children : child,
    );
    const isAnchored = (node: Node): boolean => isTerm(node) && node.id !== '';
    if (!this.output.isNested && nodes.some(isAnchored)) {
      const { level } = this;
      for (const node of nodes) {
        if (isTerm(node) && (node.id !== '' || node.hints & SIGNATURE)) this.heading(node, level + 1);
        else this.flow([node]);
      }
      this.level = level;
      return;
    }
    const entries: Node[][] = [];
    for (const node of nodes) {
      if (isBlank(node)) continue;
      if (entries.length === 0 || isTerm(node)) entries.push([]);
      entries.at(-1)?.push(node);
    }
    const writeItem = this.output.list();
    for (const entry of entries) {
      writeItem('- ', () => {
        for (const node of entry) {
          if (isTerm(node) && !node.holdsBlock) this.label(node);
          else this.flow([node]);
        }
      });
    }
  }

  private table(element: Element): void {
    const table = readTable(element, (characters) => this.output.spend(characters));
    this.flow(table.loose);
    if (isLayout(element, table)) for (const cell of new Set(table.rows.flat())) this.flow(cell?.children ?? []);
    else if (table.width === 1 || find(element, needsLines)) this.records(table);
    else this.grid(table);
  }

  private grid(table: Table): void {
    const slots = fillSlots(table, (cell) => this.phrase(cell.children).replaceAll('|', '\\|').replace(/\n+/g, '<br>'));
    const names = columnNames(slots.slice(0, table.headerRows), table.width);
    const rows = [names, names.map(() => '---'), ...slots.slice(table.headerRows).filter((row) => row.some(Boolean))];
    if (!slots.some((row) => row.some(Boolean))) return;
    rows.forEach((row, index) => {
      this.output.setTight(index > 0);
      this.output.block(`| ${row.join(' | ')} |`);
    });
  }

  /** A Markdown table cannot hold code blocks or tables, so each row becomes an item that names its columns. */
  private records(table: Table): void {
    const headers = { ...table, rows: table.rows.slice(0, table.headerRows) };
    const slots = fillSlots(headers, (cell) => this.phrase(cell.children).replace(/\n+/g, ' / '));
    const names = columnNames(slots, table.width).map((name) => (name.includes('*') ? name : name && `**${name}**`));
    const rows = table.rows.slice(table.headerRows);
    const isNamedOnce = table.width === 1 || rows.length === 0;
    if (isNamedOnce) this.output.block(escapeLineStart(names.join(' / ')));
    const written = new Set<Element>();
    const writeItem = this.output.list();
    for (const row of rows) {
      writeItem('- ', () => {
        row.forEach((cell, column) => {
          if (!cell || cell === row[column - 1] || cell.children.every(isBlank)) return;
          if (!isNamedOnce) this.output.block(escapeLineStart(names[column] ?? ''));
          if (written.has(cell) && (cell.holdsBlock || cell.children.length > 8)) this.output.block('↑');
          else this.flow(cell.children);
          written.add(cell);
        });
      });
    }
  }
}

function isBlock(node: Node): node is Element {
  return typeof node !== 'string' && ((node.traits & BLOCK) !== 0 || node.holdsBlock) && node.name !== 'video';
}

function isCode({ name }: Element): boolean {
  return name === 'pre' || name === 'code' || name === 'xmp' || name === 'listing' || name === 'plaintext';
}

/** With sections of its own it is an article, whatever its class. */
function isNote(element: Element): boolean {
  const headings = elementsIn(element).filter(({ traits }) => traits & HEADING);
  return /^(?:div|aside|section|p)$/.test(element.name) && headings.length < 2;
}

function isTerm(node: Node): node is Element {
  return typeof node !== 'string' && node.name === 'dt';
}

function needsLines(element: Element): boolean {
  return element.name === 'table' || (element.name === 'pre' && codeOf(element).includes('\n'));
}

/** Two spaces end a line inside a paragraph. */
function breakLines(markdown: string): string {
  if (!markdown.includes('\n')) return escapeLineStart(markdown);
  return markdown
    .split('\n\n')
    .map((paragraph) => paragraph.split('\n').map(escapeLineStart).join('  \n'))
    .join('\n\n');
}
