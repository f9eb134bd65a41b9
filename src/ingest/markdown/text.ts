import { MAX_PAGE_BYTES } from '../../core/limits.js';
import type { Converted } from '../../core/source.js';
import { cleanText } from '../data/decode.js';
import { splitFrontMatter } from '../data/front-matter.js';
import { plainLayout } from '../generators/layout.js';
import { addBody, tooLarge } from './body.js';
import { readFacts } from './facts.js';

/** Converts Markdown with no file behind it, which therefore can include nothing. */
export function convertMarkdown(text: string): Converted {
  if (text.length > MAX_PAGE_BYTES) throw tooLarge();
  const front = splitFrontMatter(cleanText(text));
  const facts = readFacts(front);
  addBody(facts, front.body, '', { layout: plainLayout(), include: () => undefined });
  return facts;
}
