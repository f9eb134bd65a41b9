import { codeSpan } from './code.js';
import { escapeText } from './escape.js';

type Kind = 'text' | 'code' | 'markup' | 'open' | 'close' | 'link-open' | 'link-close' | 'break';

interface Token {
  kind: Kind;
  text: string;
  /** On `open`, the index of its `close`. */
  end: number;
}

const UNTIDY = /[\t\n\f\v\u00a0\u00ad\u200b\ufeff\u2028\u2029]| {2}/;
const INVISIBLE = /[\u00ad\u200b\ufeff]/;
const SPACES = /[\t\n\f\v\u00a0\u2028\u2029][ \t\n\f\v\u00a0\u2028\u2029]*| [ \t\n\f\v\u00a0\u2028\u2029]+/g;
const WORD_CHARACTER = /[^\s\p{P}\p{S}]/u;

/** Whitespace as a browser shows it. */
export function collapse(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return (INVISIBLE.test(text) ? text.split(INVISIBLE).join('') : text).replace(SPACES, ' ');
}

/** Collects the inline content of one block, and moves spaces out of emphasis and links as Markdown demands. */
export class Line {
  private tokens: Token[] = [];
  /** Openers that no content has followed yet. They are dropped if none does. */
  private waiting: Token[] = [];
  private readonly opened: number[] = [];
  private owesSpace = false;
  private owedBreaks = 0;

  text(raw: string): void {
    this.addSpaced('text', raw);
  }

  code(raw: string): void {
    this.addSpaced('code', raw);
  }

  /** Finished Markdown. */
  markup(text: string): void {
    this.add('markup', text);
  }

  lineBreak(): void {
    this.owedBreaks++;
  }

  open(marker: string): void {
    this.waiting.push({ kind: marker === '[' ? 'link-open' : 'open', text: marker, end: 0 });
  }

  /** Ends the innermost emphasis, or a link with the given `](…)`. */
  close(linkEnd?: string): void {
    if (this.waiting.pop()) return;
    const start = this.opened.pop() as number;
    const opener = this.tokens[start] as Token;
    // At a line's start, [`a]:`](…) would be read as the definition of a link.
    for (let at = start; linkEnd && at < this.tokens.length; at++) {
      const token = this.tokens[at] as Token;
      if (token.kind === 'code' && token.text.includes(']:')) token.kind = 'text';
    }
    opener.end = this.tokens.length;
    this.tokens.push({ kind: linkEnd ? 'link-close' : 'close', text: linkEnd ?? opener.text, end: 0 });
  }

  /** The Markdown so far, with `\n` for a line break and `\n\n` for several. Starts the next block. */
  take(): string {
    const { tokens } = this;
    this.owesSpace = false;
    this.owedBreaks = 0;
    if (tokens.length === 0) return '';
    this.tokens = [];
    dropUnreadableEmphasis(tokens);
    return print(tokens);
  }

  private addSpaced(kind: Kind, raw: string): void {
    if (raw === ' ' || raw === '\n') {
      this.owesSpace = true;
      return;
    }
    const text = collapse(raw);
    if (text === '') return;
    const leads = text.charCodeAt(0) === 0x20;
    const trails = text.charCodeAt(text.length - 1) === 0x20;
    if (leads) this.owesSpace = true;
    const core = leads || trails ? text.slice(leads ? 1 : 0, trails ? -1 : undefined) : text;
    if (core === '') return;
    this.add(kind, core);
    this.owesSpace = trails;
  }

  private add(kind: Kind, text: string): void {
    if (this.tokens.length > 0) {
      if (this.owedBreaks > 0) this.append('break', this.owedBreaks > 1 && this.opened.length === 0 ? '\n\n' : '\n');
      else if (this.owesSpace) this.append('text', ' ');
    }
    this.owesSpace = false;
    this.owedBreaks = 0;
    if (this.waiting.length > 0) {
      for (const opener of this.waiting) this.opened.push(this.tokens.push(opener) - 1);
      this.waiting = [];
    }
    this.append(kind, text);
  }

  private append(kind: Kind, text: string): void {
    const last = this.tokens.length > 0 ? this.tokens[this.tokens.length - 1] : undefined;
    if (last?.kind === kind && (kind === 'text' || kind === 'code')) last.text += text;
    else this.tokens.push({ kind, text, end: 0 });
  }
}

/** Markdown reads no emphasis in `a**(b)**` or `*a**b*`: the text is kept without the stray stars. */
function dropUnreadableEmphasis(tokens: Token[]): void {
  /** Where the outermost emphasis that is kept ends. */
  let outerEnd = -1;
  for (let at = 0; at < tokens.length; at++) {
    const opener = tokens[at] as Token;
    if (opener.kind !== 'open' || opener.text === '') continue;
    joinAdjacent(tokens, opener);
    const closer = tokens[opener.end] as Token;
    const before = neighbour(tokens, at, -1);
    const after = neighbour(tokens, opener.end, 1);
    const isReadable =
      before?.kind !== 'close' &&
      // Within other emphasis, a marker that touches text on both sides could pair with the wrong one.
      (at > outerEnd || (before?.kind === 'open' && before.text[0] === opener.text[0]) || before?.text.endsWith(' ')) &&
      canFlank(before, neighbour(tokens, at, 1), -1) &&
      canFlank(after, neighbour(tokens, opener.end, -1), 0);
    if (isReadable) outerEnd = Math.max(outerEnd, opener.end);
    else opener.text = closer.text = '';
  }
}

/** Emphasis that starts where other emphasis ends continues it, if it is of the same kind, or else is dropped. */
function joinAdjacent(tokens: Token[], opener: Token): void {
  for (let next = neighbour(tokens, opener.end, 1); next?.kind === 'open'; next = neighbour(tokens, opener.end, 1)) {
    const continues = next.text === opener.text;
    (tokens[continues ? opener.end : next.end] as Token).text = '';
    if (continues) opener.end = next.end;
    next.text = '';
  }
}

function neighbour(tokens: Token[], from: number, step: number): Token | undefined {
  let at = from + step;
  for (; at >= 0 && at < tokens.length; at += step) if (tokens[at]?.text !== '') return tokens[at];
  return undefined;
}

/** `edge` is the index of the outer token's character that touches the marker. */
function canFlank(outer: Token | undefined, inner: Token | undefined, edge: 0 | -1): boolean {
  const within = inner?.kind === 'text' ? (inner.text.at(-1 - edge) as string) : '.';
  if (/\s/.test(within)) return false;
  if (outer?.kind !== 'text') return outer?.kind !== 'open' || edge === -1 || within !== '.';
  return !WORD_CHARACTER.test(outer.text.at(edge) as string) || /[\p{L}\p{N}]/u.test(within);
}

function print(tokens: Token[]): string {
  let markdown = '';
  let inLink = false;
  for (let at = 0; at < tokens.length; at++) {
    const { kind, text } = tokens[at] as Token;
    if (kind === 'text' || kind === 'code') {
      // Dropped emphasis leaves runs side by side that must be escaped as one.
      let run = text;
      let following: Kind | undefined;
      for (; at + 1 < tokens.length; at++) {
        const next = tokens[at + 1] as Token;
        if (next.kind !== kind && next.text !== '') {
          following = next.kind;
          break;
        }
        run += next.text;
      }
      if (kind === 'code') markdown += codeSpan(run);
      else {
        const escaped = escapeText(run, inLink);
        const wouldBeImage = (following === 'link-open' || following === 'markup') && run.endsWith('!');
        markdown += wouldBeImage ? `${escaped.slice(0, -1)}\\!` : escaped;
      }
    } else {
      if (kind === 'link-open' || kind === 'link-close') inLink = kind === 'link-open';
      markdown += text;
    }
  }
  return markdown;
}
