import { ATTRIBUTE_LIST } from './attribute-lists.js';
import { ADMONITIONS } from './elements/components.js';
import { printLabel } from './print.js';

const OWN_LINE = new RegExp(`^[ >]*${ATTRIBUTE_LIST} *$`);
// U+0004 ends a held code span.
const INLINE = new RegExp(String.raw`(?<=[)\]*\u0004])${ATTRIBUTE_LIST}|\{: ?[.#][^{}\n]{0,200}\}`, 'g');
const HEADING = /^[ >]*#{1,6} /;
const ANCHOR = /<a (?:name|id)=["']?([^\s"'<>]+)["']?(?: ?\/>|><\/a>)/;
const ICON = /:(?:material|fontawesome|octicons|simple)-[a-z\d-]+:(?:\{[^{}\n]{0,200}\})? ?/g;
const ALERT = /^([ >]*>) ?\[!(\w+)\][+-]? *(.*)/;
const CONTENTS = /^ *(?:\[\[_?toc_?\]\]|\[toc\]) *$/i;
const ABBREVIATION = /^\*\[([^\]]{1,100})\]: *(.*)/;

/** Takes away what only styles a page: attribute lists, icons and marks for a table of contents. Heading ids stay. */
export function resolveAnnotations(text: string): string {
  const lines: string[] = [];
  const written = text.split('\n');
  let paragraphStart = 0;
  let isHidden = false;
  written.forEach((line, index) => {
    if (line.trim() === '') {
      isHidden = false;
      lines.push(line);
      paragraphStart = lines.length;
      return;
    }
    if (isHidden || CONTENTS.test(line)) return;
    if (!OWN_LINE.test(line)) {
      lines.push(resolveLine(line, written[index + 1] ?? ''));
      return;
    }
    // A list on its own line belongs to the block before it, or else to the one after.
    const id = /#[^\s}]+/.exec(line)?.[0];
    const kind = [...line.matchAll(/\.(?:notice--|alert-)?([a-z]+)/g)].find(([, name = '']) =>
      ADMONITIONS.has(name),
    )?.[1];
    const previous = lines.at(-1) ?? '';
    if (/\{: ?toc\b/.test(line)) lines.length = Math.max(paragraphStart, lines.length - 1);
    else if (/[{: ](?:\.(?:hidden|d-none)[ }](?!.*\.d-)|hidden\b)|display: ?none/.test(line)) {
      isHidden = paragraphStart === lines.length;
      lines.length = paragraphStart;
    } else if (HEADING.test(previous)) lines[lines.length - 1] = id ? `${previous} {${id}}` : previous;
    else if (kind) lines.splice(paragraphStart, 0, `${/^ */.exec(line)?.[0]}${printLabel(kind)}`, '');
  });
  return lines.join('\n');
}

function resolveLine(line: string, next: string): string {
  const plain = line.includes(':') ? line.replace(ICON, '') : line;
  if (HEADING.test(plain)) {
    const anchor = ANCHOR.exec(plain);
    return anchor && !plain.endsWith('}') ? `${plain.replace(anchor[0], '').trimEnd()} {#${anchor[1]}}` : plain;
  }
  const [, quote, kind, title] = ALERT.exec(plain) ?? [];
  if (kind) return `${quote} ${printLabel(kind, title)}${/^[ >]*$/.test(next) ? '' : `\n${quote}`}`;
  if (plain.startsWith('*[')) return plain.replace(ABBREVIATION, '- $1: $2');
  return plain.includes('{') ? plain.replace(INLINE, '') : plain;
}
