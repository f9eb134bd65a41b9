import { parse } from 'css-what';
import * as z from 'zod';
import { oneOrMore } from '../../core/config/values.js';

function isSelector(text: string): boolean {
  try {
    return parse(text).length > 0;
  } catch {
    return false;
  }
}

const selector = z.string().refine(isSelector, 'expected a CSS selector such as "article.post"');

export const htmlConfig = z
  .strictObject({
    content: selector
      .optional()
      .describe('CSS selector of the main content. Without it, or on a page without a match, the content is detected.'),
    remove: oneOrMore(selector).default([]).describe('CSS selectors of elements that are not content.'),
  })
  .prefault({})
  .describe('How HTML pages become Markdown.');

export type HtmlSettings = z.output<typeof htmlConfig>;
