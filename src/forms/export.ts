import { toUtf8 } from '../core/text.js';
import { emailOf } from './fields.js';
import { type Receipt, receiptStatus } from './receipt.js';
import { statusOf } from './states.js';

export const EXPORT_FORMATS = ['csv', 'json', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A receipt as the owner sees it. Both forms share the columns, so that one sheet holds every lead. */
const COLUMNS = {
  id: ({ id }) => id,
  createdAt: ({ createdAt }) => new Date(createdAt).toISOString(),
  form: ({ form }) => form,
  status: receiptStatus,
  email: ({ fields }) => emailOf(fields),
  name: ({ fields }) => fields.name,
  firstName: ({ fields }) => fields.leadFirstName,
  lastName: ({ fields }) => fields.leadLastName,
  whatsapp: ({ fields }) => fields.leadWhatsapp,
  companyWebsite: ({ fields }) => fields.companyWebsite,
  resourceSlug: ({ fields }) => fields.resourceSlug,
  domain: ({ fields }) => fields.domain,
  reportUrl: ({ jobs }) => jobs.report?.result.reportUrl,
  detail: ({ jobs }) => jobs.report?.detail,
  notice: ({ jobs }) => jobs.notice && statusOf(jobs.notice.state),
  noticeDetail: ({ jobs }) => jobs.notice?.detail,
} satisfies Record<string, (receipt: Receipt) => string | undefined>;

export type Lead = Record<keyof typeof COLUMNS, string | undefined>;

export function toLead(receipt: Receipt): Lead {
  return Object.fromEntries(Object.entries(COLUMNS).map(([name, read]) => [name, read(receipt)])) as Lead;
}

/**
 * Quotes alone do not stop a spreadsheet from running `=…`: an apostrophe does. One that takes `;` for the
 * separator, as in much of Europe, starts a cell after each, so those places get it too.
 */
function csvCell(text: string): string {
  return `"${text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

async function toXlsx(table: string[][]): Promise<Uint8Array> {
  const [{ default: writeXlsxFile }, { textCell, toBytes }] = await Promise.all([
    import('write-excel-file/universal'),
    import('./spreadsheet.js'),
  ]);
  const rows = table.map((row, index) =>
    row.map((text) => (text ? textCell(text, index === 0 ? { fontWeight: 'bold' } : {}) : null)),
  );
  const columns = Object.keys(COLUMNS).map((_, column) => ({
    width: Math.min(50, 3 + table.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)),
  }));
  return toBytes(writeXlsxFile(rows, { sheet: 'Leads', columns, stickyRowsCount: 1 }));
}

export async function exportLeads(receipts: readonly Receipt[], format: ExportFormat): Promise<Uint8Array> {
  const leads = receipts.map(toLead);
  if (format === 'json') return toUtf8(`${JSON.stringify(leads, null, 2)}\n`);
  const table = [Object.keys(COLUMNS), ...leads.map((lead) => Object.values(lead).map((text) => text ?? ''))];
  if (format === 'xlsx') return toXlsx(table);
  // Excel reads a file without the byte order mark in the system's old code page.
  return toUtf8(`\ufeff${table.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`);
}
