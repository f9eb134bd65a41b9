import * as z from 'zod';
import { duration, rate, urlPath } from '../core/config/values.js';

export const httpUrl = z.url({ protocol: /^https?$/, error: 'expected a URL such as "https://example.com/hook"' });

const checklist = z.strictObject({
  page: z
    .string()
    .min(1)
    .describe('The published page, such as "/launch-checklist", whose list items become the rows.'),
  title: z.string().min(1).optional().describe("The name on the form and in the workbook. Defaults to the page's."),
});

const report = z.strictObject({
  webhook: httpUrl
    .optional()
    .describe('Your own processor, signed with SITEWELL_FORMS_SECRET. The built-in readiness report runs when unset.'),
});

export const formsConfig = z
  .strictObject({
    checklists: z
      .record(z.string().regex(/^[a-z0-9][a-z0-9_-]{0,79}$/, 'expected a slug such as "launch"'), checklist)
      .default({})
      .describe('Gated XLSX downloads, by `resourceSlug`.'),
    report: report.optional().describe('The report form. `report: {}` turns it on with the built-in processor.'),
    notify: httpUrl.optional().describe('Gets a notice of each new lead, signed with SITEWELL_FORMS_SECRET.'),
    retention: duration.optional().describe('How long submissions are kept, such as "180d". For ever when unset.'),
    limit: rate.prefault('20/15m').describe('Submissions per address, on each form.'),
    path: urlPath.prefault('/forms').describe('Where the form pages are served.'),
  })
  .optional()
  .describe('Forms that store what people submit. Off unless given.');

export type FormsSettings = NonNullable<z.output<typeof formsConfig>>;
