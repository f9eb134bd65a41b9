/** Block quote marks and list markers before a line's text. */
export const LINE_LEAD = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?=[ \t])){0,1200}/;
const MARGIN = /^[ \t>]*/;
const MARKER = /(?:[-*+:]|\d{1,9}[.)])(?: {1,4}(?! )|[ \t]|$)/y;
const INDENTING_BLOCK = /(?:!!!|\?\?\?\+?|===[!+]*) |\[\^[^\]\s]+\]:/y;

export function isBlank(line: string): boolean {
  return /^[ \t>]*$/.test(line);
}

export function widthOf(margin: string): number {
  if (!margin.includes('\t')) return margin.length;
  let width = 0;
  for (const character of margin) width += character === '\t' ? 4 - (width % 4) : 1;
  return width;
}

/** A line less at most `columns` of its indentation. */
export function outdent(line: string, columns: number): string {
  let width = 0;
  let at = 0;
  for (; width < columns && (line[at] === ' ' || line[at] === '\t'); at++)
    width += line[at] === ' ' ? 1 : 4 - (width % 4);
  return ' '.repeat(Math.max(0, width - columns)) + line.slice(at);
}

/** A line less its first `depth` block quote marks. Undefined when it has fewer. */
export function unquote(line: string, depth: number): string | undefined {
  let rest = line;
  for (let left = depth; left > 0; left--) {
    const mark = /^[ \t]*> ?/.exec(rest);
    if (!mark) return undefined;
    rest = rest.slice(mark[0].length);
  }
  return rest;
}

export function quoteDepth(lead: string): number {
  return lead.split('>').length - 1;
}

/** What stands between two tags, moved to the margin. The rest of the opening tag's line has no indentation to go by. */
export function dedent(text: string, depth = 0): string {
  const [first = '', ...rest] = text.split('\n');
  const lines = rest.map((line) => unquote(line, depth) ?? line);
  let common = Number.POSITIVE_INFINITY;
  for (const line of lines) {
    const start = line.search(/[^ \t]/);
    if (start >= 0) common = Math.min(common, widthOf(line.slice(0, start)));
  }
  return trimLines([first.trimStart(), ...lines.map((line) => outdent(line, common))].join('\n'));
}

/** Without blank lines at either end. The first line keeps its indentation. */
export function trimLines(text: string): string {
  return text.slice(text.lastIndexOf('\n', text.search(/\S/)) + 1).trimEnd();
}

export interface Indented {
  /** The column at which the list item or other block around the line starts its text. */
  base: number;
  /** How far the line is indented past that. */
  excess: number;
  /** The index at which that indentation ends. */
  end: number;
}

/** Follows lists and other indented blocks line by line, to tell their indentation from that of code. */
export class Indents {
  private readonly columns: number[] = [];

  /** Takes each line that is not blank, in order. */
  measure(line: string): Indented {
    let margin = MARGIN.exec(line)?.[0] ?? '';
    const firstQuote = margin.indexOf('>');
    // Far enough in, a `>` is a prompt in code.
    if (firstQuote > 0 && widthOf(margin.slice(0, firstQuote)) >= this.baseOf(firstQuote) + 4)
      margin = margin.slice(0, firstQuote);
    const width = widthOf(margin);
    while ((this.columns.at(-1) ?? 0) > width) this.columns.pop();
    const quoted = margin.lastIndexOf('>');
    const base = Math.max(
      this.columns.at(-1) ?? 0,
      quoted < 0 ? 0 : Math.min(width, widthOf(margin.slice(0, quoted)) + 2),
    );
    return { base, excess: width - base, end: margin.length };
  }

  /** Notes the blocks that a line of prose opens. */
  open(line: string, { base, excess, end }: Indented): void {
    let at = end;
    for (MARKER.lastIndex = at; MARKER.test(line); at = MARKER.lastIndex) {
      this.columns.push(base + excess + widthOf(line.slice(end, MARKER.lastIndex)));
    }
    INDENTING_BLOCK.lastIndex = at;
    if (INDENTING_BLOCK.test(line)) this.columns.push(base + excess + at - end + 4);
  }

  enter(column: number): void {
    this.columns.push(column);
  }

  private baseOf(width: number): number {
    return this.columns.findLast((column) => column <= width) ?? 0;
  }
}
