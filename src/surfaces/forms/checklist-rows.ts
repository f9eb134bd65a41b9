import MarkdownIt, { type Token } from 'markdown-it';
import { MAX_NESTING } from '../../core/limits.js';
import { oneLine } from '../../core/text.js';

export type Row = { kind: 'section'; text: string } | { kind: 'task'; text: string; depth: number };

interface Block {
  type: 'heading' | 'item' | 'table row' | 'paragraph';
  text: string;
  depth: number;
}

const CHECKBOX = /^\[[ xX]\] /;

function plainText({ children }: Token): string {
  let text = '';
  for (const { type, content } of children ?? []) {
    if (type === 'html_inline') text += /^<br/i.test(content) ? ' ' : '';
    else text += type.endsWith('break') ? ' ' : content;
  }
  return oneLine(text);
}

/** The document's text blocks after its H1. An item takes in its later paragraphs, and a table row its cells. */
function blocksOf(markdown: string): Block[] {
  const tokens = new MarkdownIt({ html: true, maxNesting: MAX_NESTING }).parse(markdown, {});
  const blocks: Block[] = [];
  const items: Block[] = [];
  let tableRow: Block | undefined;
  function add(type: Block['type'], text = ''): Block {
    const block = { type, text, depth: items.length };
    blocks.push(block);
    return block;
  }
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'list_item_open') items.push(add('item'));
    else if (token.type === 'list_item_close') items.pop();
    else if (token.type === 'tr_open') tableRow = add('table row');
    if (token.type !== 'inline') continue;
    const [text, tag, item] = [plainText(token), tokens[index - 1]?.tag ?? '', items.at(-1)];
    if (text === '' || tag === 'th' || tag === 'h1') continue;
    if (tag === 'td' && tableRow) tableRow.text += tableRow.text ? ` — ${text}` : text;
    else if (item) item.text += item.text ? ` ${text}` : text;
    else add(tag === 'p' ? 'paragraph' : 'heading', text);
  }
  return blocks.filter(({ text }) => text !== '');
}

/** What counts as a task: the first of these that the page has, and all that is nested in one. */
const TASKS: ((block: Block) => boolean)[] = [
  ({ type, text }) => type === 'item' && CHECKBOX.test(text),
  ({ type }) => type === 'item' || type === 'table row',
  ({ type }) => type === 'heading',
  ({ type }) => type === 'paragraph',
];

/** A page as a checklist: its tasks, under the headings that have any. */
export function checklistRows(markdown: string): Row[] {
  const blocks = blocksOf(markdown);
  const isTask = TASKS.find((test) => blocks.some(test)) ?? (() => false);
  const rows: Row[] = [];
  let heading: string | undefined;
  let outerDepth: number | undefined;
  for (const block of blocks) {
    const { type, text, depth } = block;
    if (outerDepth === undefined || depth <= outerDepth) outerDepth = isTask(block) ? depth : undefined;
    if (outerDepth === undefined) {
      if (type === 'heading') heading = text;
      continue;
    }
    if (heading) rows.push({ kind: 'section', text: heading });
    heading = undefined;
    rows.push({ kind: 'task', text: text.replace(CHECKBOX, ''), depth: depth - outerDepth });
  }
  return rows;
}
