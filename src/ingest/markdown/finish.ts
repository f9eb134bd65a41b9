import { decodeHTMLStrict } from 'entities/decode';
import type { Definition, Heading, Image, ImageReference, Link, LinkReference, Nodes, Parents } from 'mdast';
import { escapeMarkdown } from '../../core/escape.js';
import { MAX_NESTING } from '../../core/limits.js';
import { markHeading, markLink } from '../../core/marks.js';
import { oneLine } from '../../core/text.js';
import { HEADING_ATTRIBUTES } from './attribute-lists.js';
import { tooDeep } from './conversion.js';
import { PART_LENGTH, parseInParts } from './parts.js';
import { textOf } from './plain-text.js';
import { printDestination } from './print.js';

export interface FinishOptions {
  /** From front matter. A first H1 that only repeats it is dropped. */
  title?: string;
  /** The id of a heading that names none. Undefined leaves it to GitHub's rule. */
  headingId?(text: string): string;
  href(written: string): string;
}

const ANY_STRUCTURE = /[[<#]|&#?\w+;|^[ \t>]*(?:=+|-+)[ \t]*$|^[ \t>*+-]{257}|```|~~~/m;
/** The parser takes quadratic time over these, so they are refused before it sees them. */
const TOO_MANY_MARKERS = /^(?:[ \t]{0,4}(?:>|[-*+] |\d+[.)] )){300}(?![-* ]*$)/m;
const ENTITY = /(?<!\\)&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]\w{1,31});/gi;

/** Takes the title out, and marks links and headings. All else stays as its author wrote it. */
export function finish(markdown: string, options: FinishOptions): { title?: string; body: string } {
  if (markdown.length >= 300 && TOO_MANY_MARKERS.test(markdown)) throw tooDeep();
  if (!ANY_STRUCTURE.test(markdown)) return { title: options.title, body: markdown };
  const editor = new Editor(markdown, (href) => markLink(options.href(href)), options);
  const body = editor.edit();
  return { title: editor.title, body };
}

/** Changes the destinations of links and images, and nothing else. */
export function rewriteLinks(markdown: string, rewrite: (href: string) => string): string {
  if (TOO_MANY_MARKERS.test(markdown)) throw tooDeep();
  return markdown.includes('[') ? new Editor(markdown, (href) => printDestination(rewrite(href))).edit() : markdown;
}

/** Copies the source, and replaces only the ranges of the nodes that must change. */
class Editor {
  title: string | undefined;
  private source: string;
  private readonly destination: (href: string) => string;
  private readonly options: FinishOptions | undefined;
  private readonly definitions = new Map<string, Definition>();
  private readonly hasEntities: boolean;
  private output = '';
  private copied = 0;
  private hasHeading = false;

  constructor(source: string, destination: (href: string) => string, options?: FinishOptions) {
    this.source = source;
    this.destination = destination;
    this.options = options;
    this.title = options?.title;
    this.hasEntities = source.search(ENTITY) >= 0;
  }

  edit(): string {
    const whole = this.source;
    const isLong = whole.length > PART_LENGTH;
    const hasDefinitions = whole.includes(']:');
    if (isLong && hasDefinitions) for (const { nodes } of parseInParts(whole)) this.collectDefinitions(nodes, 0);
    const parts: string[] = [];
    let fence = '';
    for (const { text, nodes, from, to } of parseInParts(
      whole,
      hasDefinitions ? (label) => this.definitions.has(label) : undefined,
    )) {
      if (!isLong && hasDefinitions) this.collectDefinitions(nodes, 0);
      this.source = text;
      this.copied = from;
      for (const node of nodes) this.visit(node, 0);
      this.copyTo(to);
      // A string built from many small slices keeps them all alive until it is read whole.
      parts.push(isLong ? this.output.normalize('NFC') : this.output);
      this.output = '';
      fence = closingFence(nodes.at(-1), text);
    }
    return parts.join('') + fence;
  }

  private collectDefinitions(nodes: readonly Nodes[], depth: number): void {
    if (depth > MAX_NESTING * 2) throw tooDeep();
    for (const node of nodes) {
      if (node.type === 'definition' && !this.definitions.has(node.identifier))
        this.definitions.set(node.identifier, node);
      else if ('children' in node && node.type !== 'paragraph' && node.type !== 'table')
        this.collectDefinitions(node.children, depth + 1);
    }
  }

  private copyTo(index: number): void {
    if (index <= this.copied) return;
    this.output += this.source.slice(this.copied, index);
    this.copied = index;
  }

  private replace(start: number, end: number, text: string): void {
    this.copyTo(start);
    this.output += text;
    this.copied = Math.max(this.copied, end);
  }

  /** With the blank lines after it, if it starts its line. */
  private remove(start: number, end: number): void {
    let after = end;
    if (start === 0 || this.source[start - 1] === '\n') {
      if (this.source[after] === '\n') after++;
      if (start < 2 || this.source[start - 2] === '\n' || this.copied === start)
        while (this.source[after] === '\n') after++;
    }
    this.replace(start, after, '');
  }

  private visitChildren(parent: Parents, depth: number): void {
    if (depth > MAX_NESTING + 1) throw tooDeep();
    for (const node of parent.children) this.visit(node, depth);
  }

  private visit(node: Nodes, depth: number): void {
    const start = node.position?.start.offset;
    const end = node.position?.end.offset;
    if (start === undefined || end === undefined) return;
    switch (node.type) {
      case 'text':
        if (this.hasEntities) this.replace(start, end, this.source.slice(start, end).replace(ENTITY, decodeEntity));
        break;
      case 'link':
      case 'linkReference':
        // Otherwise it is a bare URL, and absolute already.
        if (this.source[start] === '[') this.link(node, start, end, depth);
        break;
      case 'image':
      case 'imageReference':
        this.image(node, start, end);
        break;
      case 'definition':
        // Its links are written out in place. One that no link uses is a comment.
        if (this.options) this.remove(start, end);
        break;
      case 'html':
        if (node.value.includes('<!--') || /^<[!?]/.test(node.value)) {
          this.replace(start, end, this.source.slice(start, end).replace(/<!--[\s\S]*?(?:-->|$)|<[!?][^<>]*>/g, ''));
        }
        break;
      case 'heading':
        if (this.options) this.heading(node, start, end, depth, this.options);
        else this.visitChildren(node, depth + 1);
        break;
      default:
        if ('children' in node) this.visitChildren(node, node.type === 'list' ? depth : depth + 1);
    }
  }

  private target(node: Link | Image | LinkReference | ImageReference): string | undefined {
    const { url = '', title = '' } = ('url' in node ? node : this.definitions.get(node.identifier)) ?? {};
    if (url === '' || /^\s*(?:data|javascript|vbscript):/i.test(url)) return undefined;
    return `(${this.destination(url)}${title ? ` "${oneLine(title).replace(/["\\|]/g, '\\$&')}"` : ''})`;
  }

  private link(node: Link | LinkReference, start: number, end: number, depth: number): void {
    const target = this.target(node);
    this.replace(start, start + 1, target ? '[' : '');
    this.visitChildren(node, depth + 1);
    this.replace(node.children.at(-1)?.position?.end.offset ?? start + 1, end, target ? `]${target}` : '');
  }

  private image(node: Image | ImageReference, start: number, end: number): void {
    const target = this.target(node);
    const description = escapeMarkdown(node.alt ?? '').replaceAll('|', '\\|');
    this.replace(start, end, target ? `![${description}]${target}` : description);
  }

  private heading(node: Heading, start: number, end: number, depth: number, options: FinishOptions): void {
    const { copied, output } = this;
    this.output = '';
    this.copied = node.children[0]?.position?.start.offset ?? end;
    this.visitChildren(node, depth + 1);
    this.copyTo(node.children.at(-1)?.position?.end.offset ?? end);
    let written = this.output.replace(/\n[ \t>]*/g, ' ').trim();
    let text = oneLine(textOf(node));
    this.output = output;
    this.copied = copied;

    const list = written.endsWith('}') ? HEADING_ATTRIBUTES.exec(written.slice(-600))?.[0] : undefined;
    if (list) {
      written = written
        .slice(0, -list.length)
        .replace(/ #+ ?$/, '')
        .trimEnd();
      text = text
        .slice(0, Math.max(0, text.lastIndexOf('{')))
        .replace(/ #+ ?$/, '')
        .trimEnd();
    }
    const named = list && /[{: ]#([^\s}\\]+)|\bid=["']?([^\s"'}]+)/.exec(list);
    const id = named ? (named[1] ?? named[2]) : text === '' ? undefined : options.headingId?.(text);
    const isTitle =
      node.depth === 1 && !this.hasHeading && text !== '' && (this.title === undefined || isSameText(this.title, text));
    if (text !== '') this.hasHeading = true;
    // An H1 that follows other headings names the page, and still starts its section.
    if (node.depth === 1 && text !== '') this.title ??= text;
    if (isTitle) this.remove(start, end);
    else if (text === '') this.replace(start, end, written);
    else this.replace(start, end, `${'#'.repeat(Math.max(2, node.depth))} ${written}${markHeading(text, id)}`);
  }
}

function isSameText(first: string, second: string): boolean {
  const letters = (text: string): string =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  return letters(first) === letters(second);
}

/** An entity as its character, unless that would be read as Markdown. */
function decodeEntity(entity: string, at: number, text: string): string {
  const character = decodeHTMLStrict(entity);
  if (character === '\u00ad') return '';
  if (character === '<') return '\\<';
  const isSafe =
    /^[^\0-\x7f\p{Cc}]+$|^["'/@,{}]$/u.test(character) ||
    (character === '>' && /[^\s>] ?$/.test(text.slice(Math.max(0, at - 2), at)));
  return isSafe || (character === '&' && !/^#?\w+;/.test(text.slice(at + entity.length, at + 40))) ? character : entity;
}

/** Code that a page leaves open would swallow whatever is put after it. */
function closingFence(last: Nodes | undefined, source: string): string {
  const code = last?.type === 'code' ? source.slice(last.position?.start.offset).trimEnd() : '';
  const fence = /^(?:`{3,}|~{3,})/.exec(code)?.[0];
  return fence && !(code.includes('\n') && code.endsWith(fence)) ? `${source.endsWith('\n') ? '' : '\n'}${fence}` : '';
}
