import type { RootContent } from 'mdast';
import { markdownToMdast } from 'satteri';

/** A stretch of a document, parsed. Its nodes' offsets are in `text`, of which it is the range `from` to `to`. */
export interface Part {
  text: string;
  nodes: RootContent[];
  from: number;
  to: number;
}

/** A tree can take two hundred times the memory of its text, so a long page is parsed in parts of about this size. */
export const PART_LENGTH = 256 * 1024;

/** `isDefined` tells which link labels are defined anywhere in the document. */
export function* parseInParts(source: string, isDefined?: (label: string) => boolean): Generator<Part> {
  const features = { frontmatter: false, math: hasClosedMaths(source) && { singleDollarTextMath: false } };
  let length = PART_LENGTH;
  for (let start = 0; start < source.length; ) {
    const end = source.indexOf('\n', start + length) + 1 || source.length;
    const own = source.slice(start, end);
    const prefix = isDefined && source.length > PART_LENGTH ? definitionsFor(own, isDefined) : '';
    const text = prefix + own;
    const all = markdownToMdast(text, { features }).children;
    const nodes = prefix ? all.filter((node) => (node.position?.start.offset ?? 0) >= prefix.length) : all;
    const to = end === source.length ? text.length : dropUnfinished(nodes, text);
    if (to <= prefix.length) {
      length *= 4;
      continue;
    }
    yield { text, nodes, from: prefix.length, to };
    start += to - prefix.length;
    length = PART_LENGTH;
  }
}

/** One `$$` alone would make maths of the rest of the page. */
function hasClosedMaths(source: string): boolean {
  if (!source.includes('$$')) return false;
  return (source.match(/^[ >]*\$\$ *$/gm)?.length ?? 0) % 2 === 0 && !/^[ >]*\$\$[^$\n]+$/m.test(source);
}

/** The parser sees a reference only where it also sees a definition. */
function definitionsFor(text: string, isDefined: (label: string) => boolean): string {
  const labels = new Set<string>();
  for (const [, label = ''] of text.matchAll(/\[([^[\]]{1,999})\]/g))
    labels.add(label.trim().replace(/\s+/g, ' ').toLowerCase());
  return `${[...labels]
    .filter(isDefined)
    .map((label) => `[${label}]: x\n`)
    .join('')}\n`;
}

/** Takes away the last block or list item, which may go on past the cut, and returns where its line starts. */
function dropUnfinished(nodes: RootContent[], text: string): number {
  const last = nodes.at(-1);
  // Their further lines hold the same links when they are read as a block of their own.
  if (!last || (nodes.length === 1 && (last.type === 'table' || last.type === 'paragraph'))) return text.length;
  const dropped = last.type === 'list' && last.children.length > 1 ? last.children.pop() : nodes.pop();
  return text.lastIndexOf('\n', dropped?.position?.start.offset) + 1;
}
