/**
 * Escapes only what would be read as syntax where it stands, since people and search read the result:
 * `a * b`, `snake_case`, `x < y` and `[optional]` stay as they are.
 */
const MAY_BE_SYNTAX = /[\\`*_[\]<&~]/;
const SYNTAX =
  /\\(?![\p{L}\p{N} ])|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}_])_+(?![_ ])|\](?=\()|\[(?=\^)|<(?=[A-Za-z/!?]|[^\s<>@]{1,64}@)|&(?=#?\w{1,32};)|~(?=~|$)|(?<=~|^)~/gu;
const LINE_START = /^(?:#{1,6}(?= |$)|>|[-+*](?= |$)|[-=|: ]+$|_[_ ]*$|\[(?=(?:[^\]\\]|\\.){0,999}\]:|[ xX]\](?: |$)))/;
const NUMBERED_START = /^(\d{1,9})([.)])(?= |$)/;

function withBackslashes(found: string): string {
  return found.length === 1 ? `\\${found}` : found.replaceAll('_', '\\_');
}

export function escapeText(text: string, inLink = false): string {
  if (!MAY_BE_SYNTAX.test(text)) return text;
  if (!inLink) return text.replace(SYNTAX, withBackslashes);
  // A bracket in a link's text could end it.
  return text
    .split(/([[\]])/)
    .map((part, index) => (index % 2 === 1 ? `\\${part}` : part.replace(SYNTAX, withBackslashes)))
    .join('');
}

/** Keeps a line of inline Markdown from being read as a heading, list, quote, rule or definition. */
export function escapeLineStart(line: string): string {
  if (line === '') return line;
  const first = line.charCodeAt(0);
  if (first >= 0x30 && first <= 0x39) return line.replace(NUMBERED_START, '$1\\$2');
  if (first > 0x7c || (first >= 0x61 && first <= 0x7a) || line.startsWith('[^')) return line;
  return LINE_START.test(line) ? `\\${line}` : line;
}
