import type { Scope } from './conversion.js';
import { LINE_LEAD, outdent, quoteDepth, unquote, widthOf } from './indents.js';
import type { Span } from './verbatim.js';

const OPENING = /^(?:(`{3,})([^`]*)|(~{3,})(.*))$/;

/** The fenced code that opens on `line`, held. `base` is the column of the list item that the line is in. */
export function readFence(text: string, at: number, line: string, base: number, scope: Scope): Span | undefined {
  if (!line.includes('```') && !line.includes('~~~')) return undefined;
  const lead = LINE_LEAD.exec(line)?.[0] ?? '';
  const opening = OPENING.exec(line.slice(lead.length));
  if (!opening) return undefined;
  const fence = opening[1] ?? opening[3] ?? '';
  const depth = quoteDepth(lead);
  const indent = widthOf(lead.slice(depth > 0 ? lead.lastIndexOf('>') + 2 : 0));
  const itemIndent = depth > 0 ? 0 : lead.trim() === '' ? base : indent;
  const code: string[] = [];
  let end = at + line.length;
  /** Where the code left its list item. It ends there unless its closing fence follows. */
  let left: { end: number; length: number } | undefined;

  while (end < text.length) {
    const lineEnd = text.indexOf('\n', end + 1);
    const written = text.slice(end + 1, lineEnd < 0 ? undefined : lineEnd);
    const own = unquote(written, depth);
    if (own === undefined) break;
    const start = own.search(/\S/);
    const width = start < 0 ? indent : widthOf(own.slice(0, start));
    const isFence = own.startsWith(fence, start) && width < indent + 4;
    const rest = isFence ? own.slice(start).replace(/^(?:`+|~+)/, '') : '';
    // A shortcode's end may share the fence's line.
    if (isFence && /^\s*(?:$|\{\{[<%]\s*\/|<\/\w+>\s*$)/.test(rest)) {
      end += 1 + written.length;
      return held(lead, opening[0], code, fence, rest, end, scope);
    }
    if (isFence && left) break;
    if (width < itemIndent) left ??= { end, length: code.length };
    code.push(outdent(own, indent));
    end += 1 + written.length;
  }
  scope.conversion.spend(end - at);
  if (code.at(-1) === '') code.pop();
  return held(lead, opening[0], code.slice(0, left?.length), fence, '', left?.end ?? end, scope);
}

function held(
  lead: string,
  opening: string,
  code: string[],
  fence: string,
  after: string,
  end: number,
  scope: Scope,
): Span {
  const margin = lead.includes('\t') && lead.trim() === '' ? ' '.repeat(widthOf(lead)) : lead;
  const rest = after.trim() && `\n${margin.replace(/[^\s>]/g, ' ')}${after.trim()}`;
  return {
    end,
    replacement: margin + scope.conversion.hold([opening.trimEnd(), ...code, fence].join('\n'), 'lines') + rest,
  };
}
