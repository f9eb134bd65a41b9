import { escapeMarkdown, ticksAround } from '../../core/escape.js';
import type { Credit } from '../../operations/credit.js';

/** Plain text that stays text wherever it stands in a line of Markdown: also first, or last in a heading. */
export function plain(text: string): string {
  return escapeMarkdown(text)
    .replace(/^[#>+=~|-]|(?<= )#(?=#*$)/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Like `plain`, for the words of an operation, which marks its fields as code. */
export function withCode(text: string): string {
  return plain(text).replace(/\\`(\w+)\\`/g, '`$1`');
}

/** A URL that cannot end the link around it. */
export function destination(url: string): string {
  return url
    .replace(/[\s<>\\`"]/g, encodeURIComponent)
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}

/** Brackets become entities, since most readers of llms.txt end a label at the first `]`, escaped or not. */
export function link(label: string, url: string): string {
  const text = escapeMarkdown(label).replace(/\\(.)/g, (pair, escaped) =>
    escaped === '[' || escaped === ']' ? `&#${escaped.charCodeAt(0)};` : pair,
  );
  return `[${text}](${destination(url)})`;
}

/** A list item in the form of llms.txt. */
export function linkItem(label: string, url: string, note = ''): string {
  return `- ${link(label, url)}${note && `: ${escapeMarkdown(note)}`}`;
}

export function fenced(language: string, code: string): string {
  const fence = ticksAround(code, 3);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

type Part = string | false | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function blocks(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Nothing when it has no content. */
export function section(heading: string, ...parts: Part[]): string {
  const content = blocks(...parts);
  return content && `## ${heading}\n\n${content}`;
}

export function licenseLink({ name, url }: NonNullable<Credit['license']>): string {
  return url ? link(name, url) : escapeMarkdown(name);
}

/** One line on licence and credit, or none when the owner set neither. */
export function creditLine({ license, attribution }: Credit): string {
  const parts = [
    license && `Licence: ${licenseLink(license)}.`,
    attribution && `Credit: ${escapeMarkdown(attribution.owner)}.`,
    attribution?.terms && escapeMarkdown(attribution.terms),
  ];
  return parts.filter(Boolean).join(' ');
}

/** One word of a POSIX shell command. */
export function shellWord(text: string): string {
  return /^[\w%+,./:=@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
