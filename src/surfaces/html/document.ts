import { lazy } from '../../core/lazy.js';
import { MAX_NESTING } from '../../core/limits.js';
import type { Page } from '../../core/page.js';
import { advance } from '../../core/text.js';

const LINE_BREAK = /<br ?\/?>/iy;

const loadParser = lazy(async () => {
  const [{ default: MarkdownIt }, { default: footnote }] = await Promise.all([
    import('markdown-it'),
    import('markdown-it-footnote'),
  ]);
  // A list level takes two of the parser's levels, and it drops what lies deeper than its limit.
  const parser = new MarkdownIt({ html: false, maxNesting: MAX_NESTING * 2 + 8 })
    .use(footnote)
    .disable('footnote_inline');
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
function anchorsByLine({ headings }: Page, markdown: string): Map<number, string> {
  const anchors = new Map<number, string>();
  let [line, index, position] = [0, 0, 0];
  for (const { start, anchor } of headings) {
    const next = advance(markdown, index, start - position);
    line += markdown.slice(index, next).split('\n').length - 1;
    [index, position] = [next, start];
    anchors.set(line, anchor);
  }
  return anchors;
}

/** A page's document as HTML in which every citation's anchor holds. HTML in the document stays text. */
export async function documentHtml(page: Page): Promise<string> {
  const parser = await loadParser();
  const { markdown } = page;
  const anchors = anchorsByLine(page, markdown);
  const environment = {};
  const tokens = parser.parse(markdown, environment);
  for (const token of tokens) {
    const anchor = token.type === 'heading_open' && anchors.get(token.map?.[0] ?? -1);
    if (anchor) token.attrSet('id', anchor);
  }
  return parser.renderer.render(tokens, parser.options, environment);
}
