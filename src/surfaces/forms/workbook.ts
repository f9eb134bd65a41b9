import writeXlsxFile, { type Cell, type CellObject, type Feature } from 'write-excel-file/universal';
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from 'write-excel-file/utility';
import type { Page } from '../../core/page.js';
import { textCell, toBytes } from '../../forms/spreadsheet.js';
import { checklistRows, type Row } from './checklist-rows.js';
import { wordingFor } from './wording.js';

const [OPEN, DONE] = ['☐', '☑'];
const TASK_WIDTH = 62;
const WIDTHS = [9, TASK_WIDTH, 14, 12, 24];
const FULL_WIDTH = WIDTHS.reduce((sum, width) => sum + width);
const MAX_ROW_HEIGHT = 409;
const SHEET = 'xl/worksheets/sheet{id}.xml';
const RULED: CellObject = { alignVertical: 'center', wrap: true, borderStyle: 'thin', borderColor: '#d0d5d3' };

/** The title, its source and the column names. */
const HEAD_ROWS = 3;

function across(text: string, style: CellObject): Cell[] {
  return WIDTHS.map((_, index) => (index === 0 ? textCell(text, { ...style, columnSpan: WIDTHS.length }) : null));
}

/** In points. LibreOffice does not fit a row to its wrapped text on opening, so the lines are estimated, generously. */
function heightOf(text: string, width: number): number {
  const wide = text.match(/[\u1100-\uffdc]/g)?.length ?? 0;
  return Math.min(MAX_ROW_HEIGHT, 7 + 15 * Math.ceil(((text.length + wide) * 1.1) / width));
}

function cellsOf(row: Row): Cell[] {
  if (row.kind === 'section') {
    const height = heightOf(row.text, FULL_WIDTH);
    return across(row.text, { ...RULED, fontWeight: 'bold', backgroundColor: '#e3efec', height });
  }
  const indent = Math.min(row.depth, 8) * 2;
  const style: CellObject = { ...RULED, align: 'left', indent, height: heightOf(row.text, TASK_WIDTH - indent * 2) };
  return [textCell(OPEN, { ...RULED, align: 'center', fontSize: 14 }), textCell(row.text, style), RULED, RULED, RULED];
}

/** A drop-down to tick each task, and printing at the page's width. */
function usableSheet(lastRow: number): Feature<Blob> {
  const elements = [
    '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>',
    `<dataValidations count="1"><dataValidation type="list" allowBlank="1" sqref="A${HEAD_ROWS + 1}:A${lastRow}">` +
      `<formula1>"${OPEN},${DONE}"</formula1></dataValidation></dataValidations>`,
  ];
  const order = getOrderOfSiblings(SHEET, 'worksheet') ?? [];
  function transform(sheet: string): string {
    return elements
      .reduce((xml, element) => insertElementMarkupAccordingToOrderOfSiblings(xml, element, order, 'worksheet'), sheet)
      .replace('<pageSetup ', '<pageSetup fitToHeight="0" ');
  }
  return { files: { transform: { [SHEET]: { transform } } } };
}

/** The same for everyone: it holds the owner's content and nothing that was submitted. */
export function checklistWorkbook(title: string, page: Page): Promise<Uint8Array> {
  const header: CellObject = { ...RULED, fontWeight: 'bold', textColor: '#ffffff', backgroundColor: '#0a6a60' };
  const rows = [
    across(title, { fontWeight: 'bold', fontSize: 16, height: 28 }),
    across(page.url, { textColor: '#545e5c', alignVertical: 'top', height: 22 }),
    wordingFor(page.language).words.columns.map((name) => textCell(name, header)),
    ...checklistRows(page.markdown).map(cellsOf),
  ];
  return toBytes(
    writeXlsxFile(
      rows,
      {
        sheet: 'Checklist',
        columns: WIDTHS.map((width) => ({ width })),
        stickyRowsCount: HEAD_ROWS,
        orientation: 'landscape',
      },
      { fontFamily: 'Calibri', fontSize: 11, features: [usableSheet(Math.max(rows.length, HEAD_ROWS + 1))] },
    ),
  );
}
