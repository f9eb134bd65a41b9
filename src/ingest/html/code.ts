import { ticksAround } from '../../core/escape.js';
import { LINE } from './hints.js';
import { BLOCK } from './tags.js';
import { type Element, elementsIn, find } from './tree.js';

const NAMED_LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*|sourceCode\s+|src-)([\w+#.-]+)/;
/** Some highlighters give the bare name as a class. */
const BARE_LANGUAGE =
  /(?:^|\s)(bash|c|cpp|csharp|css|diff|go|html|java|javascript|js|json|kotlin|mermaid|php|python|ruby|rust|sh|shell|sql|swift|toml|ts|typescript|xml|yaml)(?=\s|$)/;
const NO_LANGUAGE = /^(?:default|none|plain|plaintext|text|txt|undefined|fallback)$/;
/** How far above the `pre` highlighters name the language: a table of line numbers may lie between. */
const MAX_WRAPPERS = 7;

/** A code block that is no `pre`: a diagram's source, or a `div` of lines that a style sheet sets as code. */
export function isListing(element: Element): boolean {
  if (element.name !== 'div' || !/(?:^| )(?:fragment|code|mermaid)(?: |$)/.test(element.className)) return false;
  const lines = elementsIn(element);
  return lines.length === 0 ? element.className.includes('mermaid') : lines[0]?.className === 'line';
}

export function languageOf(pre: Element): string {
  const code = find(pre, ({ name }) => name === 'code');
  let language = (code && namedLanguage(code)) ?? namedLanguage(pre) ?? bareLanguage(code) ?? bareLanguage(pre);
  let wrapper = pre.parent;
  for (let left = MAX_WRAPPERS; !language && wrapper?.parent?.parent && left > 0; left--) {
    if (!/^(?:div|figure|td|tr|tbody|table)$/.test(wrapper.name)) break;
    // Further up, `lang-en` names the language of the text.
    language = /(?:^|\s)lang-/.test(wrapper.className) ? undefined : namedLanguage(wrapper);
    wrapper = wrapper.parent;
  }
  const name = language?.toLowerCase() ?? '';
  return /^[\w+#.-]{1,30}$/.test(name) && !NO_LANGUAGE.test(name) ? name : '';
}

function namedLanguage(element: Element): string | undefined {
  return element.get('data-language') || element.get('data-lang') || NAMED_LANGUAGE.exec(element.className)?.[1];
}

function bareLanguage(element: Element | undefined): string | undefined {
  return element && BARE_LANGUAGE.exec(element.className)?.[1];
}

/** The lines of a code block, however its highlighter marks their ends. */
export function codeOf(pre: Element): string {
  const parts: string[] = [];
  /** A line element has ended, and a line break in the source would only repeat that. */
  let owesBreak = false;
  const add = (text: string): void => {
    if (text === '') return;
    if (owesBreak && !text.startsWith('\n')) parts.push('\n');
    owesBreak = false;
    parts.push(text);
  };
  const isAtLineStart = (): boolean => parts.at(-1)?.endsWith('\n') ?? true;
  const visit = (parent: Element): void => {
    for (const child of parent.children) {
      if (typeof child === 'string') add(child);
      else if (child.name === 'br') add('\n');
      else if (child.traits & BLOCK || child.hints & LINE || child.get('data-line') !== undefined) {
        if (owesBreak || (child.traits & BLOCK && !isAtLineStart())) parts.push('\n');
        owesBreak = false;
        const before = parts.length;
        visit(child);
        owesBreak = !isAtLineStart() || (parts.length === before && (child.name === 'div' || child.name === 'span'));
      } else visit(child);
    }
  };
  visit(pre);
  const code = parts.join('').replaceAll('\u00a0', ' ').trimEnd();
  return code.slice(code.lastIndexOf('\n', code.length - code.trimStart().length) + 1);
}

export function fence(code: string, language: string): string {
  const ticks = ticksAround(code, 3);
  return `${ticks}${language}\n${code}\n${ticks}`;
}

export function codeSpan(code: string): string {
  if (!code.includes('`')) return `\`${code}\``;
  const ticks = ticksAround(code, 1);
  return `${ticks} ${code} ${ticks}`;
}
