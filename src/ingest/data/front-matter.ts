import { messageOf } from '../../core/errors.js';
import { type Fields, isFields } from '../../core/fields.js';
import { endOfBraces } from './literals.js';
import { parseStructured } from './structured.js';

export interface FrontMatter {
  data: Fields;
  body: string;
  /** Why the front matter cannot be read. The page may be a draft. */
  fault?: string;
}

/** Editors with smart punctuation turn `---` into a dash. */
const OPENING = /(-{3,}|[—–]-?|\+{3,}|;;;)[ \t]*(ya?ml|toml|json|js)?[ \t]*\n/iy;
const CLOSING = /^ ?(?:-{3,}|\.\.\.)[ \t]*$/gm;
const INDENTED_CLOSING = /^[ \t]*-{3,}[ \t]*$/gm;
const OTHER_CLOSING = /^[ \t]*(?:\+{3,}|;;;|[—–]-?|-{3,})[ \t]*$/gm;
const FIELD_LINE = /^[ \t]*["']?[A-Za-z_][\w-]*["']?[ \t]*[:=]/m;
const FIRST_FIELD = /^\s*["']?(?:[a-z_][\w-]*|Title|Draft|Date|TITLE|DRAFT)["']?[ \t]*[:=]/;
const HEADER_LINES = /(?:[A-Za-z][\w-]*:.*(?:\n|$)){1,100}(?=\n|$)/y;
const MAX_LENGTH = 256 * 1024;

export function splitFrontMatter(text: string): FrontMatter {
  const start = startOfContent(text);
  OPENING.lastIndex = start;
  const opening = OPENING.exec(text);
  if (opening) return fenced(text, opening);
  if (/^\{\s*"[^"\n]+"\s*:/.test(text.slice(start, start + 200))) {
    const end = endOfBraces(text, start) ?? text.length;
    return parsed(text.slice(start, end), 'json', text.slice(end));
  }
  return headers(text, start) ?? { data: {}, body: text };
}

/** Past blank lines, and past the comments that licence and translation tools put first. */
function startOfContent(text: string): number {
  const content = /\S/g;
  for (;;) {
    const at = content.exec(text)?.index ?? text.length;
    const end = text.startsWith('<!--', at) ? text.indexOf('-->', at) : -1;
    if (end < 0) return at;
    content.lastIndex = end + 3;
  }
}

function fenced(text: string, opening: RegExpExecArray): FrontMatter {
  const [line, fence = '', named] = opening;
  const from = opening.index + line.length;
  const closing = fence[0] !== '-' ? OTHER_CLOSING : text[opening.index - 1] === ' ' ? INDENTED_CLOSING : CLOSING;
  closing.lastIndex = from;
  const end = closing.exec(text);
  const source = text.slice(from, end?.index);
  if (!end) {
    const isMeant = FIRST_FIELD.test(source.slice(0, 1000));
    return isMeant ? { data: {}, body: '', fault: `it has no closing ${fence}` } : { data: {}, body: text };
  }

  const body = text.slice(closing.lastIndex);
  const format = (named ?? (fence[0] === '+' ? 'toml' : fence[0] === ';' ? 'json' : 'yaml')).toLowerCase();
  if (format === 'js') return { data: {}, body, fault: 'it is JavaScript, which is never run' };
  const result =
    format === 'json'
      ? parsed(source.trimStart().startsWith('{') ? source : `{${source}}`, 'json', body)
      : parsed(blankLinesFor(text.slice(0, from)) + source, format === 'toml' ? 'toml' : 'yaml', body);
  // Prose between two horizontal rules.
  return result.fault && !FIELD_LINE.test(source) ? { data: {}, body: text } : result;
}

/** So that an error names the line in the file. */
function blankLinesFor(text: string): string {
  return text.replace(/[^\n]/g, '');
}

function parsed(source: string, format: 'yaml' | 'toml' | 'json', body: string): FrontMatter {
  if (source.length > MAX_LENGTH) return { data: {}, body, fault: 'it is larger than 256 KiB' };
  try {
    const data = parseStructured(source, format) ?? {};
    return isFields(data) ? { data, body } : { data: {}, body, fault: 'it is not a list of keys and values' };
  } catch (error) {
    return { data: {}, body, fault: messageOf(error).split('\n', 1)[0]?.replace(/:$/, '') };
  }
}

/** MkDocs and Pelican also read `Key: value` lines with no fence around them. */
function headers(text: string, start: number): FrontMatter | undefined {
  HEADER_LINES.lastIndex = start;
  const lines = HEADER_LINES.exec(text)?.[0];
  if (!lines || !/^(?:title:.*\n.|draft: *(?:true|false|yes|no) *$|status: *draft *$)|\ntitle:/im.test(lines)) {
    return undefined;
  }
  const pairs = [...lines.matchAll(/^([^:]+):(.*)/gm)].map(([, key = '', value = '']) => [key, value.trim()]);
  return { data: Object.fromEntries(pairs), body: text.slice(start + lines.length) };
}
