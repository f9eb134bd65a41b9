import * as z from 'zod';

export const htmlConfig = z
  .strictObject({
    content: z
      .string()
      .optional()
      .describe('CSS selector of the main content. Without it, or on a page without a match, the content is detected.'),
    remove: z.array(z.string()).default([]).describe('CSS selectors of elements that are not content.'),
  })
  .prefault({})
  .describe('How HTML pages become Markdown.');

export type HtmlSettings = z.output<typeof htmlConfig>;
