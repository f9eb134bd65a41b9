import { ticksAround } from '../../core/escape.js';
import { oneLine } from '../../core/text.js';

export function printFence(code: string, info = ''): string {
  const ticks = ticksAround(code, 3);
  return `${ticks}${oneLine(info).replaceAll('`', '')}\n${code}\n${ticks}`;
}

export function printCode(code: string): string {
  const text = oneLine(code);
  const ticks = ticksAround(text, 1);
  const padding = /^`|`$/.test(text) ? ' ' : '';
  return text && ticks + padding + text + padding + ticks;
}

export function printDestination(href: string): string {
  return `<${href
    .trim()
    .replace(/[<>\\]/g, '\\$&')
    .replaceAll('\n', '')}>`;
}

export function printLink(text: string, href: string | undefined): string {
  return href ? `[${text}](${printDestination(href)})` : text;
}

/** Emphasis marks must touch their text. */
export function printAround(mark: string, text: string): string {
  const core = text.trim();
  if (core === '' || core.includes(mark) || core.includes('\n\n')) return text;
  const start = text.indexOf(core);
  return text.slice(0, start) + mark + core + mark + text.slice(start + core.length);
}

export function printBold(text: string | undefined): string {
  return printAround('**', text ?? '');
}

/** The first line of a note or warning. */
export function printLabel(kind: string, title = ''): string {
  const label = kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase();
  if (title === '' || title.toLowerCase() === kind.toLowerCase()) return `**${label}**`;
  return `**${label}:** ${title}`;
}

export function printQuote(text: string): string {
  return text.replace(/^.*/gm, (line) => (line ? `> ${line}` : '>'));
}

export function printBlocks(...blocks: (string | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
