import { compile, type Options } from 'css-select';
import { messageOf, OwnerError } from '../../core/errors.js';
import { type Element, type Node, textOf } from './tree.js';

type Matcher = (element: Element) => boolean;

function attributeOf(element: Element, name: string): string | undefined {
  if (name === 'class') return element.className || undefined;
  return name === 'id' ? element.id || undefined : element.get(name);
}

const adapter: Options<Node, Element>['adapter'] = {
  isTag: (node): node is Element => typeof node !== 'string',
  getAttributeValue: attributeOf,
  hasAttrib: (element, name) => attributeOf(element, name) !== undefined,
  getChildren: (node) => (typeof node === 'string' ? [] : node.children),
  getName: (element) => element.name,
  getParent: (element) => element.parent ?? null,
  getSiblings: (node) => (typeof node === 'string' || !node.parent ? [node] : node.parent.children),
  getText: (node) => (typeof node === 'string' ? node : textOf(node)),
  removeSubsets: (nodes) => nodes,
};

const compiled = new Map<string, Matcher>();

/** The test for one of the owner's selectors. */
export function matcher(selector: string): Matcher {
  try {
    const matches = compiled.get(selector) ?? compile<Node, Element>(selector, { adapter, cacheResults: false });
    compiled.set(selector, matches);
    return matches;
  } catch (error) {
    throw new OwnerError(`The selector "${selector}" in the HTML settings cannot be used: ${messageOf(error)}`);
  }
}
