import { fragmentOf, notePrecedingAnchor, PERMALINK } from './anchors.js';
import { isChrome, type Surroundings } from './chrome.js';
import { isListing } from './code.js';
import { isHidden, isPanel } from './hidden.js';
import { CONTROL, GUTTER, hintsOf, MATH, NOTE_REFERENCE, QUESTION, SIGNATURE, SPOKEN, SWITCH } from './hints.js';
import { isMathScript } from './math.js';
import { imageSource } from './media.js';
import { labelPanels, nodesAfter, showVariants, tabListOf } from './tabs.js';
import { BLOCK, HEADING, SILENT } from './tags.js';
import { closest, type Element, elementsIn, find, type Node, textOf } from './tree.js';

const PERMALINK_TEXT = /^[\s\u200b¶#§🔗⚓∞]*$/u;
const ONLY_NUMBERS = /^[\d\s]*$/;

/** Takes out of a measured tree all that is not content, and notes what the renderer needs to know of the rest. */
export class Pruner {
  /** Links that may be references to footnotes. */
  readonly noteReferences: Element[] = [];
  /** The ids of sections that a button opens. */
  private readonly controlled = new Set<string>();
  private readonly around: Surroundings | undefined;

  /** Without surroundings, nothing is taken for chrome. */
  constructor(around?: Surroundings) {
    this.around = around;
  }

  prune(parent: Element, inCode = false): void {
    const { children } = parent;
    let kept = 0;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Node;
      if (typeof child !== 'string') {
        hintsOf(child);
        if (!(inCode ? this.staysInCode(child) : this.stays(child, parent, index, kept > 0 ? children[kept - 1] : '')))
          continue;
        if (child.traits & HEADING) notePrecedingAnchor(child, children.slice(Math.max(0, kept - 2), kept));
        if (isListing(child)) child.rename('pre');
        if (child.hints & SWITCH) showVariants(child);
        if (child.name !== 'svg') this.prune(child, inCode || child.name === 'pre');
        if (child.traits & BLOCK || child.holdsBlock) parent.holdsBlock = true;
      }
      children[kept++] = child;
    }
    if (kept < children.length) children.length = kept;
    if (parent.name === 'section') putSignatureFirst(parent);
  }

  private staysInCode(element: Element): boolean {
    if (element.traits & SILENT || element.name === 'button') return false;
    if (element.hints & (CONTROL | SPOKEN) && element.name !== 'code') return false;
    // Highlighters have tokens of the class `hidden`, so only attributes count here.
    return !isGutter(element) && !(element.attributes !== undefined && isHidden(element));
  }

  private stays(element: Element, parent: Element, index: number, previous: Node | undefined): boolean {
    const { name, hints } = element;
    if (element.traits & SILENT) return isMathScript(element) || (name === 'noscript' && adoptImage(element, previous));
    if (isHidden(element) && !isPanel(element, this.controlled)) return false;
    // In a table it stands for an icon's meaning: "included".
    if (hints & SPOKEN && !(hints & MATH) && !closest(parent, ({ name }) => name === 'td')) return false;
    if (hints & GUTTER && isGutter(element)) return false;
    if (name === 'a' && !this.linkStays(element, parent)) return false;
    if (name === 'button' && !this.buttonStays(element, parent)) return false;
    // The language's name, in the corner of a code block.
    if (element.className === 'lang' && parent.className.includes('language-')) return false;
    const tabs = tabListOf(element);
    if (tabs && labelPanels(tabs, nodesAfter(parent, index))) return false;
    return !(this.around && isChrome(element, this.around));
  }

  private linkStays(link: Element, parent: Element): boolean {
    const href = link.get('href');
    if (href === undefined) return true;
    if (href.startsWith('javascript:')) return link.size > 3;
    if (!href.startsWith('#') && !(this.around && href.startsWith(`${this.around.fileName}#`))) return true;
    this.noteControlled(link);
    if (link.size <= 2 && PERMALINK_TEXT.test(textOf(link)) && !elementsIn(link).some(isPicture)) {
      if (parent.traits & HEADING && !href.endsWith('#')) parent.set(PERMALINK, fragmentOf(link));
      return false;
    }
    const isReference =
      (link.hints | parent.hints) & NOTE_REFERENCE ||
      parent.name === 'sup' ||
      (link.children[0] as Element | undefined)?.name === 'sup' ||
      link.get('role') === 'doc-noteref';
    if (isReference) this.noteReferences.push(link);
    return true;
  }

  /** A button is a control, unless its text is the title of what it opens. */
  private buttonStays(button: Element, parent: Element): boolean {
    if (button.hints & CONTROL || button.get('aria-haspopup') !== undefined || button.size === 0) return false;
    const opens = this.noteControlled(button) || button.get('aria-expanded') !== undefined;
    if (parent.traits & HEADING) return opens || button.size === parent.size;
    if (parent.name === 'p' && parent.size > button.size * 2) return button.get('onclick') === undefined;
    const isTitle = opens || (button.hints | parent.hints) & QUESTION || /\S.{8}[?？]\s*$/.test(textOf(button));
    if (isTitle) button.rename('summary');
    return Boolean(isTitle);
  }

  private noteControlled(control: Element): boolean {
    const target = control.get('aria-controls');
    if (target) this.controlled.add(target);
    return Boolean(target);
  }
}

/** A version or a source link that floats beside a signature would otherwise end the section before it. */
function putSignatureFirst({ children }: Element): void {
  const at = children.slice(0, 4).findIndex((child) => typeof child !== 'string' && child.traits & BLOCK);
  const heading = children[at];
  if (typeof heading === 'object' && heading.hints & SIGNATURE) children.unshift(...children.splice(at, 1));
}

function isPicture(element: Element): boolean {
  return element.name === 'img' && !element.parent?.parent?.name.startsWith('h');
}

/** Line numbers. A code block that only asks for them has the same class. */
function isGutter(element: Element): boolean {
  const isUnselectable = /user-select: ?none/.test(element.get('style') ?? '');
  if (!(element.hints & GUTTER || isUnselectable) || element.className.includes('language-')) return false;
  if (element.name === 'pre' && find(element, ({ name }) => name === 'code')) return false;
  return element.size > 0 && ONLY_NUMBERS.test(textOf(element));
}

/** Lazy loaders keep the real image in a `noscript` beside the placeholder. */
function adoptImage(noscript: Element, previous: Node | undefined): boolean {
  const [image, ...others] = elementsIn(noscript);
  if (image?.name !== 'img' || others.length > 0 || textOf(noscript).trim() !== '') return false;
  if (typeof previous === 'object' && previous.name === 'img') {
    if (imageSource(previous) === undefined) previous.attributes = image.attributes;
    return false;
  }
  noscript.rename('span');
  return true;
}
