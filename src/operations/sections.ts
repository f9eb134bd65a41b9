import type { Heading, Page } from '../core/page.js';
import { advance } from '../core/text.js';

/** The document cut before each heading. */
export function* sectionsOf({ headings, markdown }: Page): Generator<{ heading: Heading; text: string }> {
  let index = 0;
  for (const [at, heading] of headings.entries()) {
    const next = headings[at + 1];
    const end = next ? advance(markdown, index, next.start - heading.start) : markdown.length;
    yield { heading, text: markdown.slice(index, end) };
    index = end;
  }
}
