import type writeXlsxFile from 'write-excel-file/universal';
import type { CellObject } from 'write-excel-file/universal';
import { shorten } from '../core/text.js';

/** Half of what a cell holds, since Excel counts UTF-16 units. */
const MAX_CELL_CHARACTERS = 16_000;

/** A cell that no spreadsheet reads as a formula or a number, not even after someone edits it. */
export function textCell(text: string, style: CellObject = {}): CellObject {
  // In the file, `_x0041_` stands for a character unless its underscore is written that way too.
  const value = shorten(text, MAX_CELL_CHARACTERS).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return { ...style, type: String, format: '@', value };
}

export async function toBytes(workbook: ReturnType<typeof writeXlsxFile>): Promise<Uint8Array> {
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}
