import type { Fields } from '../../core/fields.js';
import { TOO_DEEP } from '../../core/limits.js';
import { GapError, type Rule } from '../../core/source.js';
import type { Layout } from '../generators/generator.js';
import { Indents, isBlank, LINE_LEAD, trimLines } from './indents.js';
import { printCode } from './print.js';

/** Stands for a `{` that a template's escape made literal. */
export const LITERAL_BRACE = '\u0005';
const HELD_START = '\u0003';
// biome-ignore lint/suspicious/noControlCharactersInRegex: input is cleared of them, so content cannot forge one
const HELD = /\u0003(\d+)\u0004/g;
const MAX_LOSSES = 50;

/** `inline` goes inside a line, `lines` takes the place of one, and `block` needs blank lines around it too. */
type Shape = 'inline' | 'lines' | 'block';

export interface Included {
  file: string;
  /** Without front matter, if it is a page. */
  text: string;
  data: Fields;
}

/** One file being rewritten: the page, or a file that it includes. */
export interface Scope {
  conversion: Conversion;
  file: string;
  /** This file and those that include it, the page first. */
  chain: readonly string[];
  isMdx: boolean;
  /** `maybe` leaves alone whatever is not plainly a template. */
  liquid: 'yes' | 'maybe' | 'no';
  variables: Fields;
  /** MDX: the module that each imported name comes from. */
  imports: Map<string, string>;
  /** Rewrites an included file and holds the result. With `keepsOwnLinks`, its links start from its own folder. */
  embed(included: Included, options?: { variables?: Fields; keepsOwnLinks?: boolean }): string;
}

export function tooDeep(): GapError {
  return new GapError(`It is ${TOO_DEEP}.`);
}

/**
 * The state of one page's conversion. Code and finished blocks are held here and stand in the text as short tokens,
 * so that no later step can change them, and moving one needs no care for its lines.
 */
export class Conversion {
  readonly layout: Layout;
  readonly read: (file: string) => Uint8Array | undefined;
  readonly banAt: ((place: { path: string; address?: string }) => Rule | undefined) | undefined;
  readonly losses = new Set<string>();
  readonly signs = new Set<Rule>();
  private readonly held: { text: string; shape: Shape }[] = [];
  private budget: number;

  constructor(
    layout: Layout,
    read: (file: string) => Uint8Array | undefined,
    size: number,
    banAt?: Conversion['banAt'],
  ) {
    this.banAt = banAt;
    this.layout = layout;
    this.read = read;
    this.budget = 40_000_000 + size * 8;
  }

  lose(what: string): '' {
    if (this.losses.size < MAX_LOSSES) this.losses.add(what);
    return '';
  }

  /** Counts characters scanned or made, so that includes, loops and unclosed syntax cannot multiply the work. */
  spend(characters: number): void {
    this.budget -= characters;
    if (this.budget < 0) throw new GapError('Its includes, loops or unclosed tags expand to too much text.');
  }

  hold(text: string, shape: Shape): string {
    if (text === '') return '';
    this.spend(text.length);
    return `${HELD_START}${this.held.push({ text, shape }) - 1}\u0004`;
  }

  /** Puts held text back as it is, for code. */
  release(text: string): string {
    return text.replace(HELD, (_, index: string) => this.held[Number(index)]?.text ?? '');
  }

  hasBlock(text: string): boolean {
    return [...text.matchAll(HELD)].some(([, index]) => this.held[Number(index)]?.shape !== 'inline');
  }

  /** Puts held text back at the indentation of its place. Code is held, so other deep indentation is only layout. */
  settle(text: string): string {
    const lines: string[] = [];
    const indents = new Indents();
    let shift = { from: 0, by: 0 };
    let needsBlank = false;
    let isAfterBlank = true;
    for (const written of text.split('\n')) {
      if (isBlank(written)) {
        if (!isAfterBlank || written.trim() !== lines.at(-1)?.trim()) lines.push(written.trimEnd());
        isAfterBlank = true;
        needsBlank = false;
        continue;
      }
      const indent = written.search(/[^ ]/);
      if (indent < shift.from) shift = { from: 0, by: 0 };
      let line = written.slice(shift.by);
      const place = indents.measure(line);
      if (
        place.excess >= 4 &&
        indent - shift.by >= place.excess &&
        (isAfterBlank || needsBlank || ['#', HELD_START].includes(line[place.end] ?? ''))
      ) {
        shift = { from: indent, by: shift.by + place.excess };
        line = written.slice(shift.by);
        indents.open(line, { base: place.base, excess: 0, end: place.end - place.excess });
      } else indents.open(line, place);

      if (needsBlank) lines.push(blankBefore(line));
      if (line.includes(HELD_START)) needsBlank = this.settleLine(line, isAfterBlank || needsBlank, lines);
      else {
        lines.push(line);
        needsBlank = false;
      }
      isAfterBlank = false;
    }
    return trimLines(lines.join('\n'));
  }

  /** True when the line ends in a block. */
  private settleLine(line: string, isAfterBlank: boolean, lines: string[]): boolean {
    const lead = LINE_LEAD.exec(line)?.[0] ?? '';
    const margin = lead.replace(/[^\s>]/g, ' ');
    const gap = `\n${margin.trimEnd()}\n${margin}`;
    const isCell = line[lead.length] === '|';
    const isOneLine = isCell || /^#{1,6} /.test(line.slice(lead.length, lead.length + 7));
    let result = lead;
    let isStart = true;
    let isAfterBlock = false;
    line
      .slice(lead.length)
      .split(HELD)
      .forEach((part, index) => {
        const { text, shape } = (index % 2 === 1 && this.held[Number(part)]) || { text: part, shape: 'inline' };
        if ((isStart || isAfterBlock) && text.trim() === '') return;
        const isBlock = shape === 'block' && !isOneLine;
        if (isBlock && isStart && !isAfterBlank && lead === margin) lines.push(blankBefore(line));
        if (isAfterBlock || (isBlock && !isStart)) result += gap;
        if (isOneLine && shape !== 'inline') result += flatten(text, isCell);
        else {
          const own = index % 2 === 0 && isAfterBlock ? text.trimStart() : text;
          result +=
            margin === '' ? own : own.replace(/\n(?=(\n?))/g, (_, blank) => `\n${blank ? margin.trimEnd() : margin}`);
        }
        isStart = false;
        isAfterBlock = isBlock;
      });
    this.spend(result.length);
    // A `<br>` at the end of a line has its line end already.
    lines.push(result.endsWith(`\n${margin}`) ? result.slice(0, -margin.length - 1) : result);
    return isAfterBlock;
  }
}

function blankBefore(line: string): string {
  return (/^[ >]*/.exec(line)?.[0] ?? '').trimEnd();
}

/** Blocks as one line, for a table cell or a heading. */
function flatten(text: string, isCell: boolean): string {
  const line = text
    .replace(/^ *(`{3,}).*\n([\s\S]*?)\n *\1$/gm, (_, __, code: string) => printCode(code))
    .replace(/^(?:> ?)+/gm, '')
    .replace(/\s+/g, ' ');
  return isCell ? line.replace(/(?<!\\)\|/g, '\\|') : line;
}
