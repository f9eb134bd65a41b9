import { slug } from 'github-slugger';
import { escapeMarkdown } from '../core/escape.js';
import { HEADING_MARK, LINK_MARK } from '../core/marks.js';
import type { Heading } from '../core/page.js';
import { countCodePoints, oneLine, shorten } from '../core/text.js';

export interface Document {
  markdown: string;
  /** In code points. */
  length: number;
  headings: Heading[];
}

const SUMMARY_LENGTH = 200;
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;

/** Names headings as GitHub does: a repeated anchor gets `-1`, `-2` and so on. */
function createAnchors(): (text: string, id: string) => string {
  const uses = new Map<string, number>();
  return (text, id) => {
    const name = id || slug(text);
    let anchor = name;
    while (!id && uses.has(anchor)) {
      const count = (uses.get(name) ?? 0) + 1;
      uses.set(name, count);
      anchor = `${name}-${count}`;
    }
    if (!uses.has(anchor)) uses.set(anchor, 0);
    return anchor;
  };
}

/** Turns a converter's marked body into the document: one H1, absolute links, NFC, and the outline. */
export function composeDocument(title: string, body: string, resolve: (href: string) => string): Document {
  const linked = body
    .split(LINK_MARK)
    .map((part, index) => (index % 2 === 0 ? part : resolve(part)))
    .join('')
    .replace(/^\n+/, '')
    .trimEnd();
  const whole = `# ${escapeMarkdown(title).replace(/(?<= )#+$/, '\\$&')}\n${linked && `\n${linked}\n`}`;
  const parts = whole.replace(/\r\n?/g, '\n').toWellFormed().normalize('NFC').split(HEADING_MARK);

  const anchorOf = createAnchors();
  const headings: Heading[] = [{ level: 1, text: title, anchor: '', start: 0 }];
  const texts: string[] = [];
  let length = 0;
  for (let index = 0; index < parts.length; index += 2) {
    const text = parts[index] ?? '';
    const mark = parts[index + 1];
    texts.push(text);
    length += countCodePoints(text);
    if (mark === undefined) break;
    const line = text.slice(text.lastIndexOf('\n') + 1);
    const space = mark.indexOf(' ');
    const plain = mark.slice(space + 1).trim();
    headings.push({
      level: /#+/.exec(line)?.[0].length ?? 2,
      text: plain,
      anchor: anchorOf(plain, mark.slice(0, space)),
      start: length - countCodePoints(line),
    });
  }
  return { markdown: texts.join(''), length, headings };
}

function plainText(markdown: string): string {
  return oneLine(
    markdown
      .replace(IMAGE, '')
      .replace(/\[\^[^[\]]*\]/g, '')
      .replace(LINK, '$1')
      .replace(/\\([!-/:-@[-`{-~])|(`+)([^`]*)\2|\*+|\b_+|_+\b/g, '$1$3'),
  );
}

/** The first paragraph of prose as plain text, for a page whose owner wrote no description. */
export function openingWords(markdown: string): string {
  const opening = markdown.slice(0, 4000).replace(/^(`{3,}|~{3,})[\s\S]*?(?:^\1|$(?![\s\S]))/gm, '');
  let fallback = '';
  for (const block of opening.split('\n\n')) {
    if (/^\s*(?:[#|>]|[-*+] |\d+[.)] |---|\$\$)/.test(block)) continue;
    // A row of links or badges says nothing about the page.
    if (!/[\p{L}\p{N}]/u.test(block.replace(IMAGE, '').replace(LINK, ''))) continue;
    const text = plainText(block);
    if (text.length >= 40) return shorten(text, SUMMARY_LENGTH);
    fallback ||= text;
  }
  return fallback;
}
