import { oneLine } from './text.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** For HTML and XML, in text and in quoted attributes. Drops the characters that XML cannot hold. */
export function escapeMarkup(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
  return text.replace(/[&<>"'\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g, (found) => ENTITIES[found] ?? '');
}

/** Plain text as one line of inline Markdown. An underscore inside a word means nothing there, so it stays. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<]|&(?=#?\w+;)|~(?=~)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

/** Backticks that can stand around this code: more than any run in it, and no fewer than `least`. */
export function ticksAround(code: string, least: number): string {
  let longest = 0;
  if (code.includes('`')) for (const [run] of code.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** JSON that cannot close the `<script>` element around it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Shows control characters, so that outside text cannot move the cursor or recolour a terminal. */
export function escapeTerminal(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
