import { HTML_FILE } from '../../core/file-names.js';
import type { Scope } from './conversion.js';
import { readMarkupTag, readTemplateTag } from './elements/tags.js';
import { readFence } from './fences.js';
import { Indents, isBlank, outdent, widthOf } from './indents.js';
import { readMdxExpression, readModuleBlock } from './templates/mdx.js';
import { includeComment } from './templates/vitepress.js';
import { type Span, VerbatimReader } from './verbatim.js';

const SPECIAL = /[\n\\`<{$]/g;
/** Where a code span can no longer close. */
const PARAGRAPH_END =
  /\n[ \t>]*(?:\n|$|[-*+] |\d+[.)] |#{1,6} |```|~~~|<!--|:::|\||<\/?(?:[A-Z]|div|t[dr]|p\b|li\b)|\{\/\*|\{\{[<%])/g;
const MATHS = /\$\$(?:[^$]|\$(?!\$)){1,5000}\$\$|\$(?![\s$])[^$\n]{1,500}(?<![\s\\])\$(?!\d)/y;
const TAG_LINE = /^(?:<[A-Za-z]|\{\{[<%]|\{%|:::)/;

/**
 * Holds code and maths, so that nothing in them is taken for a generator's syntax, and drops comments and MDX's
 * JavaScript. Whatever opens first wins: a comment in a fence is code, and a fence in a comment is gone.
 */
export function protect(text: string, scope: Scope): string {
  return new Scanner(text, scope).scan();
}

class Scanner {
  private readonly text: string;
  private readonly scope: Scope;
  private readonly verbatim: VerbatimReader;
  private paragraphEnd = -1;

  constructor(text: string, scope: Scope) {
    this.text = text;
    this.scope = scope;
    this.verbatim = new VerbatimReader(text, scope);
  }

  scan(): string {
    const { text, scope } = this;
    const lines: string[] = [];
    const indents = new Indents();
    const hasIndentedCode = !scope.isMdx && !HTML_FILE.test(scope.file);
    let previous: 'blank' | 'tag' | 'prose' = 'blank';
    for (let at = 0; at <= text.length; at++) {
      const lineEnd = text.indexOf('\n', at);
      const line = text.slice(at, lineEnd < 0 ? undefined : lineEnd);
      if (isBlank(line)) {
        lines.push(line);
        previous = 'blank';
        at += line.length;
        continue;
      }
      const place = indents.measure(line);
      const content = line.slice(place.end);
      const margin = spaces(line.slice(0, place.end));
      if (place.excess >= 4 && hasIndentedCode) {
        if (previous === 'tag' || /^\{\{[<%]/.test(content)) indents.enter(margin.length);
        else if (previous === 'blank') {
          const own = margin.includes('>') ? margin.slice(place.base) + content : outdent(line, place.base);
          lines.push(margin.slice(0, place.base) + scope.conversion.hold(own, 'inline'));
          at += line.length;
          continue;
        }
      }
      indents.open(line, place);

      const block =
        readFence(text, at, line, place.base, scope) ?? (margin === '' ? readModuleBlock(text, at, scope) : undefined);
      const { end, replacement } = block ?? this.scanLine(at + place.end);
      const isEmptied = replacement.trim() === '' && content.trim() !== '';
      if (!isEmptied) {
        lines.push(block ? replacement : margin + replacement);
        previous = block || /^#{1,6} /.test(content) ? 'blank' : TAG_LINE.test(content) ? 'tag' : 'prose';
      }
      at = end;
    }
    return lines.join('\n');
  }

  /** Reads to the first line end that is not inside a comment, tag or span. */
  private scanLine(from: number): Span {
    const { text } = this;
    let replacement = '';
    let copied = from;
    for (let at = from; ; ) {
      SPECIAL.lastIndex = at;
      at = SPECIAL.test(text) ? SPECIAL.lastIndex - 1 : text.length;
      if (at === text.length || text[at] === '\n')
        return { end: at, replacement: replacement + text.slice(copied, at) };
      const span = this.spanAt(at, at === from);
      if (typeof span === 'number') at = span;
      else {
        replacement += text.slice(copied, at) + span.replacement;
        at = span.end;
        if (replacement === '') while (text[at] === ' ') at++;
        copied = at;
      }
    }
  }

  /** A number is the index at which to go on, with nothing replaced. */
  private spanAt(at: number, isLineStart: boolean): Span | number {
    const { text, scope } = this;
    switch (text[at]) {
      case '\\':
        return text[at + 1] === '\n' || at + 1 === text.length ? at + 1 : at + 2;
      case '`':
        return this.codeSpan(at);
      case '$':
        return this.maths(at);
      case '<': {
        if (text.startsWith('<!--', at)) return this.comment(at, isLineStart);
        const tag = readMarkupTag(text, at, scope);
        return tag ? (this.verbatim.element(tag) ?? tag.end) : at + 1;
      }
      default: {
        const tag = /^\{(?:%|\{[<%])/.test(text.slice(at, at + 3)) ? readTemplateTag(text, at) : undefined;
        if (tag) return this.verbatim.element(tag) ?? tag.end;
        return this.verbatim.comment(at) ?? (scope.isMdx ? readMdxExpression(text, at, scope) : undefined) ?? at + 1;
      }
    }
  }

  private codeSpan(at: number): Span | number {
    const { text } = this;
    const runEnd = (start: number): number =>
      text[start] === '`' ? start + (/^`*/.exec(text.slice(start))?.[0].length ?? 0) : start;
    const opened = runEnd(at);
    if (this.paragraphEnd < at) {
      PARAGRAPH_END.lastIndex = at;
      this.paragraphEnd = PARAGRAPH_END.exec(text)?.index ?? text.length;
    }
    const paragraph = text.slice(0, this.paragraphEnd);
    for (let close = paragraph.indexOf('`', opened); close >= 0; close = paragraph.indexOf('`', runEnd(close))) {
      const end = runEnd(close);
      if (end - close !== opened - at) continue;
      return {
        end,
        replacement: this.scope.conversion.hold(text.slice(at, end).replace(/\n[ \t]*(?:> )*/g, ' '), 'inline'),
      };
    }
    this.scope.conversion.spend(this.paragraphEnd - at);
    return opened;
  }

  private maths(at: number): Span | number {
    MATHS.lastIndex = at;
    const source = MATHS.exec(this.text)?.[0];
    // Two prices or shell variables in a line can look like maths, with anything between them.
    if (!source || !/[{<]/.test(source) || /\{\{[<% ]|\{%|<!--|\{\/\*|<\/|<\w+ \w|`|\n\s*\n/.test(source))
      return at + 1;
    const lines = source.split('\n').map((line, index) => (index === 0 ? line : line.replace(/^[ \t>]*/, '')));
    return { end: at + source.length, replacement: this.scope.conversion.hold(lines.join('\n'), 'inline') };
  }

  private comment(at: number, isLineStart: boolean): Span | number {
    const close = this.verbatim.find('-->', at + 2);
    if (close >= 0) return { end: close + 3, replacement: includeComment(this.text.slice(at + 4, close), this.scope) };
    if (!isLineStart) return at + 4;
    return {
      end: this.text.length,
      replacement: this.scope.conversion.lose('A comment is never closed, and hides the rest of the page.'),
    };
  }
}

function spaces(margin: string): string {
  return margin.includes('\t')
    ? margin.replace(/[ \t]+/g, (run, at: number) =>
        ' '.repeat(widthOf(margin.slice(0, at + run.length)) - widthOf(margin.slice(0, at))),
      )
    : margin;
}
