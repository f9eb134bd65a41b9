import { escapeMarkup } from '../../core/escape.js';
import { type Fields, isFields } from '../../core/fields.js';
import { oneLine } from '../../core/text.js';
import { checkNesting, childrenOf, plainText, textOf } from './values.js';

/** What a Lexical tree refers to but cannot render by itself. Each gives HTML. */
export interface Embeds {
  /** The page's title. A top heading that repeats it is dropped. */
  title: string;
  /** The href of a link's fields, if it leads somewhere public. */
  href(link: Fields): string | undefined;
  /** An upload or a relationship. */
  relation(node: Fields): string;
  block(fields: Fields, depth: number, isInline: boolean): string;
}

/** The bits of a text node's `format`, innermost first. Underline and highlight have no meaning in Markdown. */
const FORMATS: [bit: number, tag: string][] = [
  [16, 'code'],
  [32, 'sub'],
  [64, 'sup'],
  [4, 'del'],
  [2, 'em'],
  [1, 'strong'],
];

export function element(tag: string, inner: string, attributes: Record<string, string | undefined> = {}): string {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ''));
  return `<${tag}${written.join('')}>${inner}</${tag}>`;
}

export function textHtml(text: string): string {
  return escapeMarkup(text).replace(/\r\n?|\n/g, '<br>');
}

export function codeHtml(code: string, language: unknown): string {
  const name = /^[\w+#.-]+$/.exec(textOf(language))?.[0];
  return element('pre', element('code', escapeMarkup(code), { class: name && `language-${name}` }));
}

export function headingHtml(level: number, inner: string, words: string, title: string): string {
  // The document's one H1 is its title.
  return level === 1 && oneLine(words) === title ? '' : element(`h${Math.max(2, level)}`, inner);
}

function formatted(node: Fields): string {
  const format = Number(node.format) || 0;
  return FORMATS.reduce((html, [bit, tag]) => (format & bit ? element(tag, html) : html), textHtml(textOf(node.text)));
}

/** Lexical keeps a nested list in an item of its own, which belongs to the item before it. */
function listHtml(list: Fields, embeds: Embeds, depth: number): string {
  const items: string[] = [];
  for (const item of childrenOf(list)) {
    const inner = nodeHtml(item, embeds, depth + 1);
    const isNested = childrenOf(item).length > 0 && childrenOf(item).every((child) => child.type === 'list');
    const box = list.listType === 'check' ? `<input type="checkbox" disabled${item.checked ? ' checked' : ''}> ` : '';
    items.push(isNested ? (items.pop() ?? '') + inner : box + inner);
  }
  const inner = items.map((item) => element('li', item)).join('');
  return list.listType === 'number' ? element('ol', inner, { start: textOf(list.start) }) : element('ul', inner);
}

/** The HTML of a Lexical node. An unknown node gives its text and its children. */
export function nodeHtml(node: Fields, embeds: Embeds, depth: number): string {
  checkNesting(depth);
  const inner = (): string =>
    childrenOf(node)
      .map((child) => nodeHtml(child, embeds, depth + 1))
      .join('');
  const fields = isFields(node.fields) ? node.fields : undefined;
  switch (node.type) {
    case 'linebreak':
      return '<br>';
    case 'tab':
      return ' ';
    case 'horizontalrule':
      return '<hr>';
    case 'paragraph':
      return element('p', inner());
    case 'quote':
      return element('blockquote', inner());
    case 'heading':
      return headingHtml(Number(/^h([1-6])$/.exec(textOf(node.tag))?.[1] ?? 2), inner(), plainText(node), embeds.title);
    case 'list':
      return listHtml(node, embeds, depth);
    case 'link':
    case 'autolink': {
      const href = embeds.href(fields ?? node);
      return href ? element('a', inner(), { href }) : inner();
    }
    case 'upload':
    case 'relationship':
      return element('p', embeds.relation(node));
    case 'block':
    case 'inlineBlock':
      return fields ? embeds.block(fields, depth + 1, node.type === 'inlineBlock') : '';
    case 'table':
      return element('table', inner());
    case 'tablerow':
      return element('tr', inner());
    case 'tablecell': {
      const spans = { colspan: textOf(node.colSpan), rowspan: textOf(node.rowSpan) };
      return element(Number(node.headerState) > 0 ? 'th' : 'td', inner(), spans);
    }
    case 'code': {
      const pieces = childrenOf(node).map((child) => (child.type === 'linebreak' ? '\n' : textOf(child.text)));
      return codeHtml(pieces.join(''), node.language);
    }
    default:
      // Under the root, an unknown node is a block and must not run into its neighbour.
      return node.type === 'root'
        ? childrenOf(node)
            .map((child) => element('div', nodeHtml(child, embeds, depth + 1)))
            .join('')
        : formatted(node) + inner();
  }
}
