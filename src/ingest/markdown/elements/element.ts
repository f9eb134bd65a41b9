import { decodeHTMLStrict } from 'entities/decode';
import type { Fields } from '../../../core/fields.js';
import { oneLine } from '../../../core/text.js';
import { cleanText } from '../../data/decode.js';
import { toText } from '../../data/fields.js';
import type { Scope } from '../conversion.js';
import { dedent, LINE_LEAD, quoteDepth } from '../indents.js';
import type { Tag } from './tags.js';

interface Source {
  /** The opening tag. */
  written: string;
  /** The start of its line. */
  before: string;
  /** Absent when it has no closing tag. */
  inner: (() => string) | undefined;
}

/** A tag with its content, which is rewritten only if it is asked for. */
export class Element implements Pick<Tag, 'syntax' | 'name' | 'attributes'> {
  readonly tag: Tag;
  readonly syntax: Tag['syntax'];
  readonly name: string;
  readonly attributes: Fields;
  readonly scope: Scope;
  readonly parent: Element | undefined;
  readonly written: string;
  readonly isPaired: boolean;
  private readonly source: Source;
  private content: string | undefined;

  constructor(tag: Tag, scope: Scope, parent: Element | undefined, source: Source) {
    this.tag = tag;
    this.syntax = tag.syntax;
    this.name = tag.name;
    this.attributes = tag.attributes;
    this.scope = scope;
    this.parent = parent;
    this.written = source.written;
    this.isPaired = source.inner !== undefined;
    this.source = source;
  }

  /** Whether text comes before it on its line. */
  get isInLine(): boolean {
    return this.lead.length < this.source.before.length;
  }

  /** Whether it is in a heading or a table row, which cannot go on over a line end. */
  get isInOneLine(): boolean {
    return this.isInHeading || this.source.before[this.lead.length] === '|' || this.source.before.includes(' | ');
  }

  get isInHeading(): boolean {
    return /^#{1,6} /.test(this.source.before.slice(this.lead.length)) || this.isWithin(/^h[1-6]$/i);
  }

  /** Whether it directly follows a word, as in `List<String>`. */
  get isInWord(): boolean {
    return /\w/.test(this.source.before.at(-1) ?? '');
  }

  private get lead(): string {
    return LINE_LEAD.exec(this.source.before)?.[0] ?? '';
  }

  /** The content where it stands, with code still held. */
  inner(): string {
    this.content ??= this.source.inner?.() ?? '';
    return this.content;
  }

  /** The content as Markdown of its own. */
  body(): string {
    return this.scope.conversion.settle(this.dedented());
  }

  dedented(): string {
    return dedent(this.inner(), quoteDepth(this.lead));
  }

  /** The first of these attributes that has a value, decoded. */
  value(...names: string[]): string | undefined {
    const found = names.map((name) => toText(this.attributes[name])).find(Boolean);
    return found && cleanText(decodeHTMLStrict(this.scope.conversion.release(found)));
  }

  /** The same as a line of Markdown. */
  label(...names: string[]): string | undefined {
    const found = this.value(...names);
    return found && oneLine(found).replace(/(`[^`]*`)|</g, (_, code) => code ?? '\\<');
  }

  block(markdown: string): string {
    return this.scope.conversion.hold(markdown, 'block');
  }

  /** Markdown that stays in its sentence if it is in one and can, and is a block otherwise. */
  fit(markdown: string): string {
    return markdown.includes('\n\n') ||
      this.scope.conversion.hasBlock(this.inner()) ||
      (!this.isInLine && this.inner().includes('\n'))
      ? this.block(markdown)
      : this.scope.conversion.hold(markdown, 'inline');
  }

  isWithin(names: RegExp): boolean {
    for (let above = this.parent; above; above = above.parent) if (names.test(above.name)) return true;
    return false;
  }
}
