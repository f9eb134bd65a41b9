import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { MAX_NESTING, TOO_DEEP } from '../../core/limits.js';
import { withoutMarks } from '../../core/marks.js';
import { GapError } from '../../core/source.js';
import { nameAt } from './names.js';
import { BLOCK, HEADING, LANDMARK, RAW, SCOPE, TABLE_PART, traitsOf, VOID } from './tags.js';
import { Element } from './tree.js';

export interface Document {
  html: Element;
  /** Holds the head's elements too. */
  body: Element;
  /** In document order: the elements that describe the page, and those with an `id` or a `role`. */
  landmarks: Element[];
}

/** `html` and `body` are no nesting of the author's. */
const BASE_DEPTH = 2;

export function parse(source: string, isXhtml = false): Document {
  const text = normalised(source);
  const builder = new TreeBuilder(text, isXhtml);
  // Decoding afterwards, and only where there is an ampersand, lets the tokenizer skip through text.
  const tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: isXhtml }, builder);
  tokenizer.write(text);
  tokenizer.end();
  return builder;
}

function normalised(text: string): string {
  return withoutMarks(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);
}

/**
 * Ends elements where browsers do. htmlparser2's own parser looks only at the innermost open element, so with
 * optional end tags left out (`<li><p>a<li><p>b`, `<td><b>a<td>b`) it nests what are siblings.
 */
class TreeBuilder implements TokenizerCallbacks, Document {
  readonly html = new Element('html');
  readonly body = new Element('body', this.html);
  readonly landmarks: Element[] = [];
  private readonly open: Element[] = [this.html, this.body];
  private current = this.body;
  /** The element whose start tag is being read. */
  private pending = this.body;
  private attributeName = '';
  private attributeValue = '';
  private isLandmark = false;
  /** Where the outermost `svg` or `math` stands in `open`, else 0. */
  private foreignAt = 0;
  /** Where the next ampersand stands, so that text before it need not be searched. */
  private ampersandAt = -1;
  private readonly source: string;
  private readonly isXhtml: boolean;

  constructor(source: string, isXhtml: boolean) {
    this.source = source;
    this.isXhtml = isXhtml;
    this.html.children.push(this.body);
  }

  isInForeignContext(): boolean {
    return this.foreignAt > 0;
  }

  ontext(start: number, end: number): void {
    const text = this.source.slice(start, end);
    const isPlain = this.current.traits & RAW || !this.hasAmpersand(start, end);
    this.current.children.push(isPlain ? text : normalised(decodeHTML(text)));
  }

  oncdata(start: number, end: number, offset: number): void {
    if (this.foreignAt > 0 || this.isXhtml) this.current.children.push(this.source.slice(start, end - offset));
  }

  onopentagname(start: number, end: number): void {
    const { text: name, traits } = nameAt(this.source, start, end);
    this.pending = name === 'html' ? this.html : name === 'body' ? this.body : new Element(name, undefined, traits);
    this.isLandmark = (this.pending.traits & LANDMARK) !== 0;
  }

  onattribname(start: number, end: number): void {
    this.attributeName = nameAt(this.source, start, end).text;
  }

  onattribdata(start: number, end: number): void {
    const value = this.source.slice(start, end);
    this.attributeValue = this.hasAmpersand(start, end) ? normalised(decodeHTMLAttribute(value)) : value;
  }

  onattribend(): void {
    const name = this.attributeName;
    this.pending.set(name, this.attributeValue);
    if (name === 'id' || name === 'role') this.isLandmark = true;
    this.attributeValue = '';
  }

  onopentagend(): void {
    this.insert(false);
  }

  onselfclosingtag(): void {
    const { name } = this.pending;
    this.insert(this.isXhtml || this.foreignAt > 0 || name === 'svg' || name === 'math');
  }

  onclosetag(start: number, end: number): void {
    const name = nameAt(this.source, start, end).text;
    if (name === 'html' || name === 'body') return;
    if (name === this.current.name) this.closeFrom(this.open.length - 1);
    else if (name === 'br') this.current.children.push(new Element('br', this.current));
    else this.closeMisnested(name);
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  private hasAmpersand(start: number, end: number): boolean {
    if (this.ampersandAt < start) {
      const found = this.source.indexOf('&', start);
      this.ampersandAt = found < 0 ? this.source.length : found;
    }
    return this.ampersandAt < end;
  }

  private insert(isClosed: boolean): void {
    const element = this.pending;
    const { name, traits } = element;
    if (element === this.html || element === this.body || name === 'head') return;
    if (traits & BLOCK) this.closeImplied(element);
    else if (name === 'a' || name === 'button' || name === 'option') this.closeRepeated(name);
    element.parent = this.current;
    this.current.children.push(element);
    if (this.isLandmark && this.foreignAt === 0) this.landmarks.push(element);
    if (isClosed || traits & VOID) return;
    if (this.open.length >= MAX_NESTING + BASE_DEPTH) {
      throw new GapError(`Its HTML is ${TOO_DEEP}.`);
    }
    if (this.foreignAt === 0 && (name === 'svg' || name === 'math')) this.foreignAt = this.open.length;
    this.open.push(element);
    this.current = element;
  }

  private closeImplied({ name, traits }: Element): void {
    if (this.foreignAt > 0 && this.nearest((open) => open.name === 'foreignobject') < 0) this.closeFrom(this.foreignAt);
    if (traits & TABLE_PART && name !== 'table') {
      this.closeTablePart(name);
      return;
    }
    let at = this.nearest(isBlockOrButton);
    if (this.open[at]?.name === 'p') this.closeFrom(at);
    if (traits & HEADING && this.current.traits & HEADING) this.closeFrom(this.open.length - 1);
    if (name === 'li' || name === 'dt' || name === 'dd') {
      at = this.nearest((open) => open.traits & (BLOCK | SCOPE) && open.name !== 'div');
      const sibling = this.open[at]?.name;
      if (name === 'li' ? sibling === 'li' : sibling === 'dt' || sibling === 'dd') this.closeFrom(at);
    }
  }

  /** Ends all that is open inside the part of the table where `name` belongs. */
  private closeTablePart(name: string): void {
    const isCell = name === 'td' || name === 'th';
    const holder = this.nearest(
      (open) =>
        open.name === 'table' ||
        open.name === 'template' ||
        (isCell && open.name === 'tr') ||
        ((isCell || name === 'tr') && /^t(?:head|body|foot)$/.test(open.name)),
    );
    if (holder >= 0) this.closeFrom(holder + 1);
  }

  private closeRepeated(name: string): void {
    const at = this.nearest((open) => open.name === name || open.traits & (BLOCK | SCOPE));
    if (this.open[at]?.name === name) this.closeFrom(at);
  }

  private closeMisnested(name: string): void {
    const traits = traitsOf(name);
    let crossesBlock = false;
    for (let at = this.open.length - 1; at >= BASE_DEPTH; at--) {
      const open = this.open[at] as Element;
      if (open.name === name || open.traits & traits & HEADING) {
        // `<b><p>a</b>b</p>`: the paragraph goes on.
        if (crossesBlock && traits === 0 && this.foreignAt === 0 && name !== 'button') this.open.splice(at, 1);
        else this.closeFrom(at);
        return;
      }
      if (name !== 'template' && (traits & TABLE_PART ? open.name === 'table' : open.traits & SCOPE)) break;
      if (open.traits & BLOCK) crossesBlock = true;
    }
    if (name === 'p') this.current.children.push(new Element('p', this.current));
  }

  private nearest(test: (open: Element) => unknown): number {
    for (let at = this.open.length - 1; at >= BASE_DEPTH; at--) if (test(this.open[at] as Element)) return at;
    return -1;
  }

  private closeFrom(at: number): void {
    while (this.open.length > at) this.open.pop();
    this.current = this.open[at - 1] as Element;
    if (at <= this.foreignAt) this.foreignAt = 0;
  }
}

function isBlockOrButton(element: Element): unknown {
  return element.traits & (BLOCK | SCOPE) || element.name === 'button' || element.name === 'noscript';
}
