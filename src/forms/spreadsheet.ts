import type writeXlsxFile from 'write-excel-file/universal';
import type { CellObject } from 'write-excel-file/universal';
import { shorten } from '../core/text.js';

/** Half of what a cell holds, since Excel counts UTF-16 units. */
const MAX_CELL_CHARACTERS = 16_000;

/** A cell that no spreadsheet reads as a formula or a number, not even after someone edits it. */
export function textCell(text: string, style: CellObject = {}): CellObject {
  return { ...style, type: String, format: '@', value: shorten(text, MAX_CELL_CHARACTERS) };
}

export async function toBytes(workbook: ReturnType<typeof writeXlsxFile>): Promise<Uint8Array> {
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}
