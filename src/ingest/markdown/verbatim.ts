import { isOn, toText } from '../data/fields.js';
import type { Scope } from './conversion.js';
import { fromHtml } from './elements/from-html.js';
import type { Tag } from './elements/tags.js';
import { dedent } from './indents.js';
import { printFence } from './print.js';

/** What stands for the source up to `end`. */
export interface Span {
  end: number;
  replacement: string;
}

const UNSEEN = new Set(['script', 'style', 'textarea']);
const PURE_HTML = new Set(['pre', 'svg', 'math']);
const CODE_TAGS = new Set(['highlight', 'code', 'codeblock', 'prism']);
const DIAGRAM_TAGS = new Set(['mermaid', 'katex', 'math', 'goat']);
/** kramdown's, CriticMarkup's and Jinja's. */
const COMMENTS = [
  { opening: /\{::comment\}/y, closing: '{:/', after: /(?:comment)?\}/y },
  { opening: /\{>>/y, closing: '<<}' },
  { opening: /\{#(?=[\s-])/y, closing: '#}' },
];

/** Reads the elements whose content is not Markdown: code, scripts, drawings and comments. */
export class VerbatimReader {
  private readonly text: string;
  private readonly scope: Scope;
  private readonly missing = new Set<string>();
  /** The Docsy `tabpane` that is open, whose tabs hold code unless it says `text`. */
  private pane: Tag | undefined;

  constructor(text: string, scope: Scope) {
    this.text = text;
    this.scope = scope;
  }

  /** `indexOf` that searches only once for what is not there. */
  find(closing: string, from: number): number {
    const index = this.missing.has(closing) ? -1 : this.text.indexOf(closing, from);
    if (index < 0) this.missing.add(closing);
    return index;
  }

  comment(at: number): Span | undefined {
    for (const { opening, closing, after } of COMMENTS) {
      opening.lastIndex = at;
      const close = opening.test(this.text) ? this.find(closing, opening.lastIndex) : -1;
      if (close < 0) continue;
      const end = close + closing.length;
      if (after) after.lastIndex = end;
      return { end: after?.test(this.text) ? after.lastIndex : end, replacement: '' };
    }
    return undefined;
  }

  element(tag: Tag): Span | undefined {
    if (tag.syntax === 'shortcode' && tag.name === 'tabpane') this.pane = tag.kind === 'open' ? tag : undefined;
    if (tag.kind !== 'open') return undefined;
    return tag.syntax === 'markup' ? this.markup(tag) : this.template(tag);
  }

  private markup(tag: Tag): Span | undefined {
    const { conversion, isMdx } = this.scope;
    const name = isMdx ? tag.name : tag.name.toLowerCase();
    if (!UNSEEN.has(name) && (!PURE_HTML.has(name) || (isMdx && name === 'pre'))) return undefined;
    const close = this.closing(tag, `</${name}\\s*>`);
    if (!close) return undefined;
    const markdown = UNSEEN.has(name) ? '' : fromHtml(this.text.slice(tag.start, close.end));
    return { end: close.end, replacement: conversion.hold(markdown, name === 'pre' ? 'block' : 'inline') };
  }

  private template(tag: Tag): Span | undefined {
    const { name, attributes, positional } = tag;
    const language = toText(attributes.lang ?? attributes.language ?? attributes.codelang);
    const isCodeTab =
      name === 'tab' &&
      this.text[tag.start + 2] === '<' &&
      !isOn(attributes.text) &&
      (this.pane ? !isOn(this.pane.attributes.text) : language !== undefined);
    if (name !== 'comment' && !isCodeTab && !CODE_TAGS.has(name) && !DIAGRAM_TAGS.has(name)) return undefined;
    const close = this.closing(
      tag,
      tag.syntax === 'liquid' ? `\\{%-?\\s*end${name}\\s*-?%\\}` : `\\{\\{[<%]\\s*/\\s*${name}\\s*[>%]\\}\\}`,
    );
    if (!close) return undefined;
    if (name === 'comment') return { end: close.end, replacement: '' };

    const code = dedent(this.text.slice(tag.end, close.start));
    if (name !== 'highlight' && /^(?:```|~~~)/m.test(code)) return undefined;
    const paneLanguage =
      toText(this.pane?.attributes.lang) ??
      (isOn(this.pane?.attributes.langequalsheader) ? (toText(attributes.header) ?? positional[0])?.toLowerCase() : '');
    const info = DIAGRAM_TAGS.has(name)
      ? name.replace('katex', 'math')
      : (language ?? (isCodeTab ? paneLanguage : positional[0]));
    const held = this.scope.conversion.hold(printFence(code, info), 'block');
    return {
      end: close.end,
      replacement: isCodeTab
        ? this.text.slice(tag.start, tag.end) + held + this.text.slice(close.start, close.end)
        : held,
    };
  }

  private closing(tag: Tag, pattern: string): { start: number; end: number } | undefined {
    if (this.missing.has(pattern)) return undefined;
    const search = new RegExp(pattern, 'gi');
    search.lastIndex = tag.end;
    const found = search.exec(this.text);
    if (!found) this.missing.add(pattern);
    this.scope.conversion.spend((found?.index ?? tag.end) - tag.end);
    return found ? { start: found.index, end: search.lastIndex } : undefined;
  }
}
