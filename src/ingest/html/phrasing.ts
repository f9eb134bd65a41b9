import { markLink } from '../../core/marks.js';
import { oneLine } from '../../core/text.js';
import { codeOf } from './code.js';
import { escapeText } from './escape.js';
import { FOOTNOTE } from './footnotes.js';
import { MATH } from './hints.js';
import { collapse, Line } from './line.js';
import { formulaOf } from './math.js';
import { drawingText, imageSource, isTrackingPixel } from './media.js';
import { BLOCK, HEADING } from './tags.js';
import { closest, type Element, elementsIn, find, type Node, openingText, textOf } from './tree.js';

/** Turns an href as written into the one to mark. */
export type Resolve = (href: string) => string;

const NO_DESTINATION = /^(?:javascript|vbscript|data|blob|about):|^#?$/i;
/** Raised signs and ordinals, which are no exponents. */
const NO_EXPONENT = /^(?:st|nd|rd|th|er|re|e|o|a|tm|[^\p{L}\p{N}]*|[[(].*)$/iu;

export function destinationOf(link: Element): string | undefined {
  const href = link.get('href')?.trim();
  return href === undefined || NO_DESTINATION.test(href.replace(/[\t\n]/g, '')) ? undefined : href;
}

/** Writes elements as inline Markdown. A block met on the way, as in a table cell, is set off by line breaks. */
export class Phrasing {
  readonly line = new Line();
  private readonly resolve: Resolve;
  /** The emphasis and link that are open: Markdown nests none of them in itself. */
  private readonly active = new Set<string>();

  constructor(resolve: Resolve) {
    this.resolve = resolve;
  }

  children(parent: Element): void {
    for (const child of parent.children) this.node(child);
  }

  node(node: Node): void {
    if (typeof node === 'string') this.line.text(node);
    else if (node.hints & MATH && this.formula(node)) return;
    else if (node.traits & BLOCK) this.block(node);
    else this.element(node);
  }

  emphasise(marker: string, write: () => void): void {
    if (this.active.has(marker)) {
      write();
      return;
    }
    this.active.add(marker);
    this.line.open(marker);
    write();
    this.line.close();
    this.active.delete(marker);
  }

  link(href: string | undefined, write: () => void): void {
    if (href === undefined || this.active.has('[')) {
      write();
      return;
    }
    this.active.add('[');
    this.line.open('[');
    write();
    this.line.close(`](${markLink(this.resolve(href))})`);
    this.active.delete('[');
  }

  private element(element: Element): void {
    const { line } = this;
    switch (element.name) {
      case 'span':
        this.children(element);
        break;
      case 'a':
        this.anchor(element);
        break;
      case 'code':
      case 'tt':
      case 'samp':
      case 'kbd':
        this.code(element);
        break;
      case 'strong':
      case 'b':
        this.emphasise('**', () => this.children(element));
        break;
      case 'em':
      case 'i':
        this.emphasise('*', () => this.children(element));
        break;
      case 'del':
      case 's':
      case 'strike':
        this.emphasise('~~', () => this.children(element));
        break;
      case 'br':
        line.lineBreak();
        break;
      case 'img':
        this.image(element);
        break;
      case 'svg':
        line.text(drawingText(element));
        break;
      case 'sup':
      case 'sub':
        this.script(element);
        break;
      case 'q':
      case 'rt':
        line.text(element.name === 'q' ? '“' : '(');
        this.children(element);
        line.text(element.name === 'q' ? '”' : ')');
        break;
      case 'math':
      case 'script':
        this.formula(element);
        break;
      case 'input':
        if (isTask(element)) line.markup(element.get('checked') === undefined ? '☐' : '☑');
        break;
      case 'iframe':
      case 'video':
      case 'audio':
      case 'embed':
        this.player(element);
        break;
      case 'label':
      case 'button':
        line.text(' ');
        this.children(element);
        line.text(' ');
        break;
      default:
        this.children(element);
    }
  }

  private block(element: Element): void {
    const { line } = this;
    line.lineBreak();
    if (element.name === 'pre') {
      for (const text of codeOf(element).split('\n')) {
        line.code(text);
        line.lineBreak();
      }
      return;
    }
    if (element.name === 'li') line.text('• ');
    // The bullet stays on the line of the item's first paragraph.
    const [first] = element.name === 'li' && element.holdsBlock ? elementsIn(element) : [];
    if (first?.name === 'p') first.rename('span');
    if (element.traits & HEADING) this.emphasise('**', () => this.children(element));
    else this.children(element);
    line.lineBreak();
  }

  private anchor(link: Element): void {
    const footnote = link.get(FOOTNOTE);
    if (footnote) {
      this.line.markup(`[^${footnote}]`);
      return;
    }
    const href = destinationOf(link);
    const isOwnAnchor =
      href?.startsWith('#') && closest(link.parent, ({ traits }) => traits & BLOCK)?.name.match(/^h\d/);
    this.link(isOwnAnchor ? undefined : href, () => this.children(link));
  }

  private code(element: Element): void {
    const [only] = element.children;
    if (element.children.length === 1 && typeof only === 'string') {
      this.line.code(only);
      return;
    }
    const link = find(element, (inner) => inner.name === 'a' && inner.size === element.size);
    this.link(link && destinationOf(link), () => this.line.code(textOf(element)));
  }

  private image(image: Element): void {
    const alt = oneLine(image.get('alt') ?? '');
    const source = imageSource(image);
    if (source === undefined || /emoji|wp-smiley/.test(image.className)) this.line.text(alt);
    else if (!isTrackingPixel(image))
      this.line.markup(`![${escapeText(alt, true)}](${markLink(this.resolve(source))})`);
  }

  private player(element: Element): void {
    const source = imageSource(element);
    if (source === undefined || isTrackingPixel(element)) return;
    const title = element.get('title')?.trim() || element.get('aria-label')?.trim() || source;
    this.link(source, () => this.line.text(title));
  }

  /** Without a sign, 2 to the power of 31 would read as 231. */
  private script(element: Element): void {
    const text = collapse(openingText(element, 40)).trim();
    const isPlain = element.linked > 0 || text === '' || (element.name === 'sup' && NO_EXPONENT.test(text));
    const isGrouped = !isPlain && /[^\p{L}\p{N}]/u.test(text.slice(1));
    if (!isPlain) this.line.text(`${element.name === 'sup' ? '^' : '_'}${isGrouped ? '(' : ''}`);
    this.children(element);
    if (isGrouped) this.line.text(')');
  }

  private formula(element: Element): boolean {
    const formula = formulaOf(element);
    if (formula?.tex) {
      // TeX ignores these spaces, and with them no formula can hold a tag or a link.
      const tex = formula.tex.replace(/<(?=\S)|\](?=\()/g, '$& ').replaceAll('`', '\\`');
      this.line.markup(formula.isDisplay ? `$$${tex}$$` : `$${tex}$`);
    }
    return formula !== undefined;
  }
}

/** The checkbox of a task list. */
function isTask(input: Element): boolean {
  return input.name === 'input' && input.keyword('type') === 'checkbox' && input.get('disabled') !== undefined;
}
