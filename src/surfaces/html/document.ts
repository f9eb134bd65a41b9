import { escapeMarkup } from '../../core/escape.js';
import { lazy } from '../../core/lazy.js';
import { MAX_NESTING } from '../../core/limits.js';
import type { Page } from '../../core/page.js';
import { sectionsOf } from '../../operations/sections.js';

/** Parsing runs on the request thread, at about 2 MB a second. */
const MAX_PARSED_LENGTH = 500_000;
const LINE_BREAK = /<br ?\/?>/iy;

const loadParser = lazy(async () => {
  const [{ default: MarkdownIt }, { default: footnote }] = await Promise.all([
    import('markdown-it'),
    import('markdown-it-footnote'),
  ]);
  // A list level takes two of the parser's levels, and it drops what lies deeper than its limit.
  const parser = new MarkdownIt({ html: false, maxNesting: MAX_NESTING * 2 + 8 }).use(footnote);
  // Notes stay where the document has them: moving them to the end takes quadratic time and drops the uncited ones.
  parser.disable(['footnote_inline', 'footnote_tail']);
  const label = (token: { meta: unknown } | undefined): string =>
    escapeMarkup((token?.meta as { label: string } | undefined)?.label ?? '');
  const { rules } = parser.renderer;
  rules.footnote_ref = (tokens, at) => `<sup><a href="#note:${label(tokens[at])}">${label(tokens[at])}</a></sup>`;
  rules.footnote_reference_open = (tokens, at) =>
    `<div class="note" id="note:${label(tokens[at])}"><sup>${label(tokens[at])}</sup>`;
  rules.footnote_reference_close = () => '</div>\n';
  // The one tag that documents hold, since a table cell has no other way to break a line.
  parser.inline.ruler.push('line_break', (state, silent) => {
    LINE_BREAK.lastIndex = state.pos;
    if (!LINE_BREAK.test(state.src)) return false;
    if (!silent) state.push('hardbreak', 'br', 0);
    state.pos = LINE_BREAK.lastIndex;
    return true;
  });
  return parser;
});

/** Each heading's anchor by the line that it stands on, from 0. */
function anchorsByLine(page: Page): Map<number, string> {
  const anchors = new Map<number, string>();
  let line = 0;
  for (const { heading, text } of sectionsOf(page)) {
    anchors.set(line, heading.anchor);
    line += text.split('\n').length - 1;
  }
  return anchors;
}

/** Real headings, with the Markdown between them as it is written. */
function unparsedHtml(page: Page): string {
  return Array.from(sectionsOf(page), ({ heading: { level, anchor, text: title }, text }) => {
    const id = anchor && ` id="${escapeMarkup(anchor)}"`;
    const body = escapeMarkup(text.replace(/^.*\n*/, '').trimEnd());
    return `<h${level}${id}>${escapeMarkup(title)}</h${level}>\n${body && `<pre class="source">${body}</pre>\n`}`;
  }).join('');
}

/** A page's document as HTML in which every citation's anchor holds. HTML in the document stays text. */
export async function documentHtml(page: Page): Promise<string> {
  if (page.length > MAX_PARSED_LENGTH) return unparsedHtml(page);
  const parser = await loadParser();
  const anchors = anchorsByLine(page);
  const environment = {};
  const tokens = parser.parse(page.markdown, environment);
  for (const token of tokens) {
    const anchor = token.type === 'heading_open' && anchors.get(token.map?.[0] ?? -1);
    if (anchor) token.attrSet('id', anchor);
  }
  return parser.renderer.render(tokens, parser.options, environment);
}
