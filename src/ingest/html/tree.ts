import { BLOCK, SILENT, traitsOf } from './tags.js';

export type Node = Element | string;

export class Element {
  name: string;
  traits: number;
  parent: Element | undefined;
  children: Node[] = [];
  className = '';
  id = '';
  /** The other attributes: name, value, name, value. */
  attributes: string[] | undefined = undefined;
  /** Characters of text, and of text in links. Set by `measure`. */
  size = 0;
  linked = 0;
  /** What its class suggests, as the bits of `hints.ts`. Set by `hintsOf`. */
  hints = 0;
  /** Set by `prune`. */
  holdsBlock = false;

  constructor(name: string, parent?: Element, traits: number = traitsOf(name)) {
    this.name = name;
    this.traits = traits;
    this.parent = parent;
  }

  get(name: string): string | undefined {
    const { attributes } = this;
    if (attributes === undefined) return undefined;
    for (let at = 0; at < attributes.length; at += 2) if (attributes[at] === name) return attributes[at + 1];
    return undefined;
  }

  /** An attribute that holds a keyword, in lower case. */
  keyword(name: string): string {
    return this.get(name)?.trim().toLowerCase() ?? '';
  }

  set(name: string, value: string): void {
    if (name === 'class') this.className ||= value;
    else if (name === 'id') this.id ||= value;
    else if (this.attributes) this.attributes.push(name, value);
    else this.attributes = [name, value];
  }

  rename(name: string): void {
    this.name = name;
    this.traits = traitsOf(name);
  }
}

export function create(name: string, children: Node[], parent?: Element): Element {
  const element = new Element(name, parent);
  element.children = children;
  for (const child of children) if (typeof child !== 'string') child.parent = element;
  return element;
}

export function elementsIn(parent: Element): Element[] {
  return parent.children.filter((child) => typeof child !== 'string');
}

/** The first descendant that passes. */
export function find(root: Element, test: (element: Element) => unknown): Element | undefined {
  for (const child of root.children) {
    if (typeof child === 'string') continue;
    const found = test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The outermost descendants that pass. */
export function findAll(root: Element, test: (element: Element) => unknown, found: Element[] = []): Element[] {
  for (const child of root.children) {
    if (typeof child === 'string') continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

/** The element itself or its nearest ancestor that passes. */
export function closest(from: Element | undefined, test: (element: Element) => unknown): Element | undefined {
  let element = from;
  while (element && !test(element)) element = element.parent;
  return element;
}

export function contains(outer: Element, inner: Element): boolean {
  return closest(inner, (element) => element === outer) !== undefined;
}

/** The text as written, with a space where a block or a line ends. */
export function textOf(root: Element): string {
  let text = '';
  for (const child of root.children) {
    if (typeof child === 'string') text += child;
    else if (child.traits & BLOCK || child.name === 'br') text += ` ${textOf(child)} `;
    else if (!(child.traits & SILENT)) text += textOf(child);
  }
  return text;
}

/** The start of an element's text: at least `length` characters if it has them, without reading the rest. */
export function openingText(root: Element, length: number): string {
  let text = '';
  for (const child of root.children) {
    text += typeof child === 'string' ? child : openingText(child, length);
    if (text.trimStart().length >= length) break;
    if (text.trim() === '') text = '';
  }
  return text;
}

export function isBlank(node: Node): boolean {
  return typeof node === 'string' && node.trim() === '';
}

export function measure(root: Element): void {
  let size = 0;
  let linked = 0;
  for (const child of root.children) {
    if (typeof child === 'string') size += child.trim().length;
    else if (!(child.traits & SILENT)) {
      measure(child);
      size += child.size;
      linked += child.linked;
    }
  }
  root.size = size;
  root.linked = root.name === 'a' && root.get('href') !== undefined ? size : linked;
}

/** Characters of text outside links. */
export function proseOf(element: Element): number {
  return element.size - element.linked;
}

/** A copy. The engine keeps a whole page alive for as long as any slice of it is. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
