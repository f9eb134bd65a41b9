import type { Heading, Page } from '../../core/page.js';
import { fromUtf8 } from '../../core/text.js';
import { countCodePointsIn, isContinuation, SPACE } from '../analysis/characters.js';
import { CODE, CODE_LINE, ROW, SENTENCE, TERM, TERM_LEVEL } from '../format.js';
import type { Hit } from '../types.js';
import type { Layout } from './layout.js';

/** Units of a page, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface ExcerptRequest {
  page: Page;
  layout: Layout;
  passage: number;
  /** The unit that must be shown. */
  centre: number;
  /** The later passages that are also about the query: bit 0 is the next one. */
  sequels: number;
  /** In characters. */
  size: number;
  /** What other hits already show of this page. Given at all, it also keeps the excerpt under one heading. */
  taken: Span[] | undefined;
}

/** In bytes. */
const SHORT_SECTION = 700;

/**
 * How far an excerpt may grow: over the passage's section with its subsections, or over its definition.
 * A short section runs on into its sibling when that is also about the query.
 */
function boundsOf({ layout, passage, sequels, taken }: ExcerptRequest, room: number): Span {
  const opener = layout.level(passage) > 0 ? passage : layout.parent(passage);
  const isBare = (index: number): boolean => layout.length(index) === layout.headingLength(index);
  const startOf = (index: number): number => layout.unitStart(layout.firstUnit(index));
  const runsOn = (index: number): boolean =>
    (sequels & (2 ** (index - passage - 1))) !== 0 &&
    layout.level(index) === layout.level(opener) &&
    startOf(index) - startOf(opener) < SHORT_SECTION;
  let hasText = !isBare(passage);
  let end = passage + 1;
  for (; end < layout.passageCount && startOf(end) - startOf(passage + 1) < room; end++) {
    const level = layout.level(end);
    const leavesSection = level > 0 && level < TERM_LEVEL && (taken !== undefined || level <= layout.level(opener));
    if (leavesSection && hasText && !runsOn(end)) break;
    hasText ||= !isBare(end);
  }
  const bounds = { start: layout.firstUnit(opener), end: layout.firstUnit(end) };
  for (const other of taken ?? []) {
    if (other.end <= layout.firstUnit(passage + 1)) bounds.start = Math.max(bounds.start, other.end);
    else bounds.end = Math.min(bounds.end, other.start);
  }
  return bounds;
}

/** Starts from the best sentence and takes what belongs to it: its block, what follows, then what comes before. */
function grow(layout: Layout, centre: number, first: number, bounds: Span, room: number): Span {
  const span = { start: centre, end: centre + 1 };
  const fits = (start: number, end: number, share: number): boolean =>
    layout.unitStart(end) - layout.unitStart(start) <= room * share;
  const growBack = (limit: number, share: number): void => {
    for (let unit = span.start - 1; unit >= limit && fits(unit, span.end, share); unit--) {
      if (unit === limit || layout.unitKind(unit) >= ROW) span.start = unit;
    }
  };
  if (fits(bounds.start, span.end, 0.6)) span.start = bounds.start;
  else growBack(Math.max(first, bounds.start), 0.6);
  // A passage may start inside a sentence or a code block, which read wrongly without their openings.
  let opening = span.start;
  while (opening > bounds.start && layout.unitKind(opening) < SENTENCE && fits(opening - 1, span.end, 0.85)) opening--;
  if (layout.unitKind(opening) >= SENTENCE) span.start = opening;
  while (span.end < bounds.end && fits(span.start, span.end + 1, 1)) span.end++;
  // Neither a heading without its text nor a part of a command is worth showing at the end.
  let whole = span.end;
  while (whole > centre + 1 && layout.unitKind(whole) === CODE_LINE) whole--;
  if (layout.unitKind(whole) === CODE && span.end - whole < 3) span.end = whole;
  while (span.end > centre + 1 && layout.unitKind(span.end - 1) >= TERM) span.end--;
  growBack(bounds.start, 1);
  return span;
}

function headingAt(headings: readonly Heading[], codePoint: number): Heading {
  let [low, high] = [0, headings.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (headings[middle]!.start <= codePoint) low = middle;
    else high = middle - 1;
  }
  return headings[low]!;
}

/** The literal text to show for a passage, or undefined when other hits already show it. */
export function excerpt(request: ExcerptRequest): Hit | undefined {
  const { page, layout, centre, size, taken } = request;
  const { bytes } = page;
  const room = size * Math.min(2, bytes.length / page.length);
  const bounds = boundsOf(request, room);
  if (centre < bounds.start || centre >= bounds.end) return undefined;
  const span = grow(layout, centre, layout.firstUnit(request.passage), bounds, room);
  taken?.push(span);

  const from = layout.unitStart(span.start);
  let to = Math.min(layout.unitStart(span.end), from + Math.floor(2 * room));
  while (to > from && (isContinuation(bytes[to] ?? 0) || bytes[to - 1]! <= SPACE)) to--;
  let { passage } = request;
  while (layout.firstUnit(passage) > span.start) passage--;
  const start =
    layout.firstCodePoint(passage) + countCodePointsIn(bytes, layout.unitStart(layout.firstUnit(passage)), from);
  const text = fromUtf8(bytes.subarray(from, to));
  const length = text.length === to - from ? text.length : countCodePointsIn(bytes, from, to);
  return { page, text, range: { start, end: start + length }, heading: headingAt(page.headings, start) };
}
