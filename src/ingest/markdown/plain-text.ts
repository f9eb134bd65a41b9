import type { Nodes } from 'mdast';
import { oneLine } from '../../core/text.js';

export function textOf(node: Nodes): string {
  if (node.type === 'break') return ' ';
  if (node.type === 'html' || node.type === 'footnoteReference') return '';
  return 'children' in node ? node.children.map(textOf).join('') : 'value' in node ? node.value : '';
}

/** A title or description from front matter. Links and code marks go; `<pkg>` and `*` may be meant as they are. */
export function toPlainText(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const plain = /[[`*<]/.test(text)
    ? text
        .replace(/\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, '$1')
        .replace(/<!--[\s\S]*?(?:-->|$)|(`|\*\*)(?=\S)([^`*]+)\1/g, '$2')
        .replace(/<(b|i|em|strong|span|code|sup|a)\b[^<>]*>([^<>]*)<\/\1>/g, '$2')
        .replace(/<br ?\/?>/g, ' ')
    : text;
  return oneLine(plain) || undefined;
}
