import { countIn } from '../../../core/group.js';
import { MAX_NESTING } from '../../../core/limits.js';
import { type Scope, tooDeep } from '../conversion.js';
import { LINE_LEAD } from '../indents.js';
import { renderComponent } from './components.js';
import { Element } from './element.js';
import { isHidden, isHtml, renderHtml } from './html-elements.js';
import { readArguments, readMarkupTag, readTemplateTag, type Tag } from './tags.js';

const TAG_START = /\\<(?!\/t[dh]>)|<\/?[A-Za-z>]|\{\{[<%]|\{%|:{3,}/g;
const DIRECTIVE = /^:+ *\{?\.?([a-z][\w-]*)\}?(?:\[(.*)\])?(?:\{([^{}]*)\})?(.*)$/i;

interface Pair {
  /** The index of the first tag after the element. */
  next: number;
  innerEnd: number;
  end: number;
}

/** Rewrites HTML, JSX, shortcodes and `:::` blocks as Markdown. A tag that is never closed or opened spoils nothing around it. */
export function renderElements(text: string, scope: Scope): string {
  const tags = readTags(text, scope);
  if (tags.length === 0) return text;
  const pairs = pairTags(tags, text);
  const lineStarts = startsOfLines(text, tags);

  const render = (from: number, to: number, first: number, parent: Element | undefined, depth: number): string => {
    if (depth > MAX_NESTING) throw tooDeep();
    let result = '';
    let copied = from;
    for (let index = first, tag = tags[index]; tag && tag.start < to; tag = tags[index]) {
      const pair = pairs.get(tag);
      const { end, start } = tag;
      const next = index + 1;
      const element: Element = new Element(tag, scope, parent, {
        written: text.slice(start, end),
        before: text.slice(lineStarts[index], Math.min(start, (lineStarts[index] ?? 0) + 1300)),
        inner: pair && (() => render(end, pair.innerEnd, next, element, depth + 1)),
      });
      result +=
        text.slice(copied, start) +
        (isHidden(element) ? '' : isHtml(element) ? renderHtml(element) : renderComponent(element));
      copied = pair?.end ?? end;
      index = pair?.next ?? next;
    }
    scope.conversion.spend(result.length + to - copied);
    return result + text.slice(copied, to);
  };
  return render(0, text.length, 0, undefined, 0);
}

function readTag(text: string, start: number, scope: Scope): Tag | undefined {
  if (text[start] === '<') return readMarkupTag(text, start, scope);
  if (text[start] === '{') return readTemplateTag(text, start);
  return text[start] === ':' ? readDirective(text, start) : undefined;
}

function readTags(text: string, scope: Scope): Tag[] {
  const tags: Tag[] = [];
  const starts = new RegExp(TAG_START);
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const tag = readTag(text, found.index, scope);
    if (!tag) continue;
    tags.push(tag);
    starts.lastIndex = tag.end;
  }
  return tags;
}

function readDirective(text: string, start: number): Tag | undefined {
  const line = /^.*/.exec(text.slice(start, start + 2000))?.[0] ?? '';
  const behind = text.slice(Math.max(0, start - 1200), start);
  const before = behind.slice(behind.lastIndexOf('\n') + 1);
  const isLineStart = LINE_LEAD.exec(before)?.[0] === before;
  const tag = { syntax: 'directive', start, attributes: {}, positional: [] } satisfies Partial<Tag>;
  if (/^:+\s*$/.test(line))
    return isLineStart || before.endsWith(' ')
      ? { ...tag, name: '', kind: 'close', end: start + line.length }
      : undefined;
  const [, name, label, list = '', rest = ''] = (isLineStart && DIRECTIVE.exec(line)) || [];
  if (!name) return undefined;
  // `:::note Text :::` is a whole block on one line.
  if (/:::\s*$/.test(rest)) return { ...tag, name, kind: 'open', end: start + line.length - rest.length };
  const title = label ?? rest.replace(/\{[^{}]*\}\s*$|\}$/, '').trim();
  const { attributes } = readArguments(list);
  return {
    ...tag,
    name,
    kind: 'open',
    end: start + line.length,
    attributes: { ...attributes, title: title || attributes.title },
  };
}

function keyOf({ syntax, name }: Tag): string {
  return syntax === 'directive' ? syntax : `${syntax} ${name.toLowerCase()}`;
}

function pairTags(tags: Tag[], text: string): Map<Tag, Pair> {
  const pairs = new Map<Tag, Pair>();
  const open: Tag[] = [];
  const counts = new Map<string, number>();
  const pop = (at: number, next: number): Tag | undefined => {
    const tag = open.pop();
    if (!tag) return undefined;
    countIn(counts, keyOf(tag), -1);
    // Left open, a block or a hidden element runs to the end of what holds it.
    if (tag.syntax === 'directive' || isHidden(tag)) pairs.set(tag, { next, innerEnd: at, end: at });
    return tag;
  };
  tags.forEach((tag, index) => {
    const key = keyOf(tag);
    // These end where the next one starts.
    if (
      tag.kind === 'open' &&
      /^markup (?:p|li|td|th|tr|dt|dd)$/.test(key) &&
      keyOf(open.at(-1) ?? tag) === key &&
      open.length > 0
    )
      pop(tag.start, index);
    if (tag.kind === 'open') {
      open.push(tag);
      countIn(counts, key);
    } else if (tag.kind === 'close' && counts.get(key)) {
      let opening = pop(tag.start, index);
      while (opening && keyOf(opening) !== key) opening = pop(tag.start, index);
      if (opening) pairs.set(opening, { next: index + 1, innerEnd: tag.start, end: tag.end });
    }
  });
  while (open.length > 0) pop(text.length, tags.length);
  return pairs;
}

function startsOfLines(text: string, tags: Tag[]): number[] {
  let start = 0;
  let next = text.indexOf('\n');
  return tags.map((tag) => {
    for (; next >= 0 && next < tag.start; next = text.indexOf('\n', start)) start = next + 1;
    return start;
  });
}
