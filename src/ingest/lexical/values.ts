import { type Fields, isFields } from '../../core/fields.js';
import { MAX_NESTING, TOO_DEEP } from '../../core/limits.js';
import { GapError } from '../../core/source.js';

export function isRichText(value: unknown): value is { root: Fields } {
  return isFields(value) && isFields(value.root) && Array.isArray(value.root.children);
}

/** A populated relation, as opposed to a row of an array, which has an id too. */
export function isDocument(value: unknown): value is Fields {
  return isFields(value) && 'id' in value && ('createdAt' in value || '_status' in value || 'mimeType' in value);
}

export function childrenOf(node: Fields): Fields[] {
  return Array.isArray(node.children) ? node.children.filter(isFields) : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw new GapError(`It is ${TOO_DEEP}.`);
}

/** The document of a relation that may point to several collections; any other value as it is. */
export function unwrap(value: unknown): unknown {
  return isFields(value) && 'relationTo' in value && 'value' in value ? value.value : value;
}

/** The value at a dotted path. A list on the way stands for its first entry; `breadcrumbs` for its last, the page itself. */
export function valueAt(fields: Fields, path: string): unknown {
  let value: unknown = fields;
  let name = '';
  for (const next of path.split('.')) {
    const holder = unwrap(Array.isArray(value) ? value.at(name === 'breadcrumbs' ? -1 : 0) : value);
    value = isFields(holder) && Object.hasOwn(holder, next) ? holder[next] : undefined;
    name = next;
  }
  return value;
}

const INLINE = new Set(['text', 'link', 'autolink', 'tab', 'inlineBlock']);

function nodeText(node: Fields, depth: number): string {
  checkNesting(depth);
  const own = node.type === 'tab' ? ' ' : textOf(node.text);
  const inner = childrenOf(node).map((child) => nodeText(child, depth + 1));
  return own + inner.join('') + (INLINE.has(textOf(node.type)) ? '' : '\n');
}

/** The words of a text, number, rich text field or Lexical node, a line for each block. */
export function plainText(value: unknown): string {
  if (!isFields(value)) return textOf(value).trim();
  return nodeText(isRichText(value) ? value.root : value, 0)
    .replace(/\n+/g, '\n')
    .trim();
}
