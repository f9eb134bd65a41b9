import * as z from 'zod';
import type { Page, Range } from '../core/page.js';
import { advance, countCodePoints } from '../core/text.js';
import { makeCursor, readCursor } from './cursor.js';

export const rangeSchema = z.object({ start: z.int(), end: z.int() });

/** The arguments of every tool that returns a document. */
export function fragmentArguments(defaultChars: number): {
  cursor: z.ZodOptional<z.ZodString>;
  maxChars: z.ZodDefault<z.ZodInt>;
} {
  return {
    cursor: z.string().optional().describe('nextCursor of the previous fragment'),
    maxChars: z.int().min(2000).max(40_000).default(defaultChars),
  };
}

/** The fields of every result that holds a document, beside its text. */
export const fragmentFields = {
  contentHash: z.string(),
  completeness: z.enum(['complete', 'partial']),
  range: rangeSchema,
  nextCursor: z.string().nullable(),
};

export type Fragment = { text: string } & z.output<z.ZodObject<typeof fragmentFields>>;

interface FragmentRequest {
  cursor?: string | undefined;
  maxChars: number;
  /** Read only this part of the document. */
  within?: Range | undefined;
}

/** Prefers the end of a block, then of a line, then of a word, in the last quarter of the text. */
function cutAtBoundary(text: string): string {
  for (const boundary of ['\n\n', '\n', ' ']) {
    const at = text.lastIndexOf(boundary);
    if (at >= text.length * 0.75) return text.slice(0, at + boundary.length);
  }
  return text;
}

/** The next fragment of a document. A document's fragments concatenate to its `contentHash`. */
export function readFragment(page: Page, { cursor, maxChars, within }: FragmentRequest): Fragment {
  const { contentHash, markdown, length } = page;
  const { start: first, end: last } = within ?? { start: 0, end: length };
  const scope = `${contentHash} ${first} ${last}`;
  const start = Math.min(last, first + readCursor(scope, cursor));
  const from = advance(markdown, 0, start);
  const window = markdown.slice(from, advance(markdown, from, Math.min(maxChars, last - start)));
  const text = last - start > maxChars ? cutAtBoundary(window) : window;
  const end = start + countCodePoints(text);
  return {
    text,
    contentHash,
    completeness: start === 0 && end === length ? 'complete' : 'partial',
    range: { start, end },
    nextCursor: end < last ? makeCursor(scope, end - first) : null,
  };
}
