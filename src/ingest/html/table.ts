import { HEADING } from './tags.js';
import { type Element, find, isBlank, type Node } from './tree.js';

/** The largest span that browsers honour. */
const MAX_COLUMN_SPAN = 1000;
/** What a slot of the grid costs against the limit on a page's Markdown, so that spans cannot fill memory. */
const SLOT_COST = 16;
/** A longer cell is not repeated in the slots that it spans: an arrow points to it. */
const MAX_REPEATED_LENGTH = 200;

export interface Table {
  /** The caption, and anything else that stands outside the cells. */
  loose: Node[];
  /** A cell stands in each slot that it spans. */
  rows: (Element | undefined)[][];
  headerRows: number;
  width: number;
}

export function readTable(table: Element, spend: (characters: number) => void): Table {
  const loose: Node[] = [];
  const groups: Element[][][] = [];
  let headerRows = 0;
  const collect = (parent: Element, group: Element[][]): void => {
    let row: Element[] | undefined;
    for (const child of parent.children) {
      if (typeof child === 'string' || !/^t(?:[dhr]|head|body|foot)$/.test(child.name)) {
        if (!isBlank(child)) loose.push(child);
      } else if (child.name === 'td' || child.name === 'th') {
        if (!row) {
          row = [];
          group.push(row);
        }
        row.push(child);
      } else if (child.name === 'tr') collect(child, group);
      else {
        const rows: Element[][] = [];
        collect(child, rows);
        if (child.name === 'thead' && headerRows === 0) {
          headerRows = rows.length;
          groups.unshift(rows);
        } else groups.push(rows);
      }
    }
  };
  const direct: Element[][] = [];
  groups.push(direct);
  collect(table, direct);

  const rows = withoutSpannedColumns(groups.flatMap((group) => layOut(group, spend)));
  if (headerRows === 0) {
    const isHeader = (row: (Element | undefined)[]): boolean =>
      row.some((cell) => cell?.name === 'th') && row.every((cell) => cell?.name === 'th' || !cell?.size);
    headerRows = Math.max(
      0,
      rows.findIndex((row) => !isHeader(row)),
    );
  }
  return { loose, rows, headerRows, width: rows.reduce((widest, row) => Math.max(widest, row.length), 0) };
}

function layOut(group: Element[][], spend: (characters: number) => void): (Element | undefined)[][] {
  const grid = group.map((): (Element | undefined)[] => []);
  group.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left]) left++;
      const width = Math.min(MAX_COLUMN_SPAN, spanOf(cell, 'colspan') || 1);
      const height = Math.min(group.length - top, spanOf(cell, 'rowspan') || group.length);
      spend((width * height - 1) * SLOT_COST + (height - 1) * left);
      for (const row of grid.slice(top, top + height)) {
        while (row.length < left) row.push(undefined);
        for (let column = left; column < left + width; column++) row[column] ??= cell;
      }
      left += width;
    }
  });
  return grid;
}

function spanOf(cell: Element, name: string): number {
  const span = Number.parseInt(cell.get(name) ?? '1', 10);
  return span >= 0 ? span : 1;
}

/** `colspan="100"` means "to the end": a column in which no cell starts is none. */
function withoutSpannedColumns(rows: (Element | undefined)[][]): (Element | undefined)[][] {
  const starts = new Set<number>();
  for (const row of rows) {
    for (const [column, cell] of row.entries()) if (cell && cell !== row[column - 1]) starts.add(column);
  }
  return rows.map((row) => row.filter((_, column) => starts.has(column)));
}

/** Whether the table only places blocks on the page, and its rows and columns mean nothing. */
export function isLayout(element: Element, { rows, headerRows, width }: Table): boolean {
  if (/^(?:presentation|none)$/.test(element.keyword('role'))) return true;
  if (headerRows > 0) return false;
  if (width <= 1) return true;
  if (rows.length === 1 && rows[0]?.some((cell) => cell?.holdsBlock)) return true;
  return find(element, ({ name, traits }) => traits & HEADING || name === 'table') !== undefined;
}

/** The Markdown of each slot, from that of each cell. */
export function fillSlots({ rows, width }: Table, render: (cell: Element) => string): string[][] {
  const rendered = new Map<Element, string>();
  return rows.map((row) =>
    row.map((cell, column) => {
      if (!cell) return '';
      const text = rendered.get(cell);
      if (text === undefined) {
        const first = render(cell);
        rendered.set(cell, first);
        return first;
      }
      // A cell across the whole table heads a group of rows.
      if (column > 0 && row[0] === cell && row[width - 1] === cell) return '';
      return text.length <= MAX_REPEATED_LENGTH ? text : row[column - 1] === cell ? '←' : '↑';
    }),
  );
}

/** One name for each column, since Markdown has a single header row. */
export function columnNames(headers: string[][], width: number): string[] {
  const names = Array.from({ length: width }, () => new Set<string>());
  for (const row of headers) for (const [column, text] of row.entries()) if (text) names[column]?.add(text);
  return names.map((parts) => [...parts].join(' / '));
}
