import { posix } from 'node:path';
import { isFields } from '../../../core/fields.js';
import { MAX_NESTING } from '../../../core/limits.js';
import { SOURCE_SCHEME } from '../../../core/marks.js';
import { encodePath } from '../../../core/paths.js';
import { shorten } from '../../../core/text.js';
import { field, toText } from '../../data/fields.js';
import { rootFolderOf } from '../../generators/roots.js';
import { LITERAL_BRACE, type Scope, tooDeep } from '../conversion.js';
import { readArguments } from '../elements/tags.js';
import { beside, readIncluded } from './includes.js';
import { evaluate, isTrue } from './liquid-values.js';

/** Reads Jekyll's Liquid, and the same forms in MkDocs' Jinja: values, conditions and loops over data. No plugin runs. */

interface Token {
  /** `text`, `output`, or a tag's name. */
  name: string;
  source: string;
  written: string;
  /** For a block: the indexes of its branches and of its end. */
  marks?: number[];
}

const TOKEN = /\{\{(?![<%])([^{}]{1,2000})\}\}|(?<!\{)\{%((?:(?!%\}|\{%)[\s\S]){1,20000})%\}/g;
const BLOCKS = new Set(['if', 'unless', 'case', 'for', 'capture', 'macro']);
const BRANCHES = new Set(['else', 'elsif', 'elif', 'when']);
const RAW = /(\{%-?\s*(?:end)?raw\s*-?%\})/;
const LOOP_COST = 200;

/** Takes `{% raw %}` away, in code samples too, and makes the braces within it literal. */
export function resolveRaw(text: string): string {
  let isRaw = false;
  const parts = text.replace(/^[ \t]*(\{%-?\s*(?:end)?raw\s*-?%\})[ \t]*\n/gm, '$1').split(RAW);
  const resolved = parts.map((part, index) => {
    if (index % 2 === 0) return isRaw ? part.replace(/\{(?=[{%])|(?<=\{)\{/g, LITERAL_BRACE) : part;
    if (isRaw && !part.includes('end')) return part.replace('{', LITERAL_BRACE);
    isRaw = !part.includes('end');
    return '';
  });
  return resolved.join('');
}

export function renderLiquid(text: string, scope: Scope): string {
  const tokens = tokenize(
    text.replace(/\{\{-? *site\.url *-?\}\}(?=\{\{-? *site\.baseurl|\{%-? *(?:link|post_url))/g, ''),
    scope,
  );
  const open: Token[] = [];
  tokens.forEach((token, index) => {
    const block = open.at(-1);
    if (BLOCKS.has(token.name)) open.push(Object.assign(token, { marks: [] }));
    else if (BRANCHES.has(token.name)) block?.marks?.push(index);
    else if (token.name === `end${block?.name}`) open.pop()?.marks?.push(index);
    if (open.length > MAX_NESTING) throw tooDeep();
  });
  for (const unclosed of open) unclosed.marks = undefined;
  return render(tokens, 0, tokens.length, scope);
}

function tokenize(text: string, scope: Scope): Token[] {
  const tokens: Token[] = [];
  let copied = 0;
  let trimsNext = false;
  const addText = (end: number, trimsEnd: boolean): void => {
    const start = trimsNext ? text.slice(copied, end).trimStart() : text.slice(copied, end);
    tokens.push({ name: 'text', source: '', written: trimsEnd ? start.trimEnd() : start });
  };
  for (const { 0: written, 1: output, 2: tag, index } of text.matchAll(TOKEN)) {
    if (tag !== undefined && scope.liquid === 'no') continue;
    const inner = output ?? tag ?? '';
    const source = inner.replace(/^-|-$/g, '').trim();
    const name = output === undefined ? (/^(?:#|[\w-]*)/.exec(source)?.[0] ?? '') : 'output';
    addText(index, scope.liquid === 'yes' && inner.startsWith('-'));
    tokens.push({ name, source: output === undefined ? source.slice(name.length).trim() : source, written });
    copied = index + written.length;
    trimsNext = scope.liquid === 'yes' && inner.endsWith('-');
  }
  addText(text.length, false);
  return tokens;
}

function render(tokens: Token[], from: number, to: number, scope: Scope): string {
  let result = '';
  for (let index = from; index < to; index++) {
    const token = tokens[index];
    if (!token) break;
    const part = token.marks ? renderBlock(tokens, index, scope) : renderToken(token, scope);
    scope.conversion.spend(token.name === 'text' ? part.length : part.length + LOOP_COST);
    result += part;
    index = token.marks?.at(-1) ?? index;
  }
  return result;
}

function renderBlock(tokens: Token[], index: number, scope: Scope): string {
  const { name, source, marks = [] } = tokens[index] ?? { name: '', source: '' };
  const starts = [index, ...marks];
  const branch = (number: number): string =>
    number < 0 || number >= marks.length ? '' : render(tokens, (starts[number] ?? 0) + 1, marks[number] ?? 0, scope);
  if (name === 'macro') return '';
  if (name === 'capture') {
    scope.variables[source] = branch(0).trim();
    return '';
  }
  if (name === 'for') {
    const [, variable = '', list = '', options = ''] = /^(\w+)\s+in\s+(\S+)(.*)/s.exec(source) ?? [];
    const value = evaluate(list, scope);
    if (value === undefined) return scope.conversion.lose(`The loop over ${list} is not run.`);
    const all = isFields(value) ? Object.entries(value) : Array.isArray(value) ? value : [];
    const offset = Number(/offset: *(\d+)/.exec(options)?.[1] ?? 0);
    const items = all.slice(offset, offset + Number(/limit: *(\d+)/.exec(options)?.[1] ?? all.length));
    if (options.includes('reversed')) items.reverse();
    const rounds = items.map((item, number) => {
      const loop = { index: number + 1, index0: number, first: number === 0, last: number === items.length - 1 };
      Object.assign(scope.variables, { [variable]: item, forloop: loop, loop });
      scope.conversion.spend(LOOP_COST);
      return branch(0);
    });
    return items.length > 0 ? rounds.join('') : branch(1);
  }
  const chosen = starts.slice(0, -1).findIndex((start) => {
    const test = tokens[start] ?? { name: 'case', source: '' };
    if (test.name === 'when')
      return test.source.split(/,| or /).some((option) => isTrue(`${source} == ${option}`, scope));
    return test.name === 'else' || (test.name !== 'case' && isTrue(test.source, scope) !== (test.name === 'unless'));
  });
  return branch(chosen);
}

function renderToken({ name, source, written }: Token, scope: Scope): string {
  const { layout } = scope.conversion;
  switch (name) {
    case 'output': {
      const value = /^["']/.test(source) && scope.liquid === 'no' ? undefined : evaluate(source, scope);
      // A bare number in double braces is text, unless this is surely a template.
      if (
        value !== undefined &&
        value !== null &&
        typeof value !== 'object' &&
        (scope.liquid === 'yes' || /[a-z]/i.test(source))
      )
        return String(value);
      if (scope.liquid !== 'yes') return written;
      return /^(?:page|include)\./.test(source)
        ? ''
        : scope.conversion.lose(`The value of {{ ${shorten(source, 40)} }} is not known.`);
    }
    case 'assign':
    case 'set': {
      const [, variable, value = ''] = /^([\w-]+)\s*=(.*)/s.exec(source) ?? [];
      if (variable) scope.variables[variable] = evaluate(value, scope);
      return variable ? '' : written;
    }
    case '#':
      return '';
    case 'link':
      return source.includes('=')
        ? written
        : `${SOURCE_SCHEME}/${encodePath(layout.project + interpolate(source, scope).replace(/^\//, ''))}`;
    case 'post_url':
      return `${SOURCE_SCHEME}/${encodePath(posix.join(layout.project, '_posts', source))}`;
    case 'include':
    case 'include_cached':
    case 'include_relative':
    case 'include-markdown':
    case 'render':
      return include(name, interpolate(source, scope), scope);
    default:
      // Any other tag is a component.
      return written;
  }
}

function interpolate(source: string, scope: Scope): string {
  return source.replace(/\{\{([^{}]+)\}\}/g, (_, name: string) => toText(evaluate(name, scope)) ?? '');
}

function include(name: string, source: string, scope: Scope): string {
  const { layout } = scope.conversion;
  const { attributes, positional } = readArguments(source, (bare) => evaluate(bare, scope));
  const path = positional[0] ?? '';
  const folders = [`${layout.project}${toText(field(layout.variables, 'includes_dir')) ?? '_includes'}/`];
  if (layout.generator !== 'jekyll') folders.push(rootFolderOf(scope.file, layout) ?? '', layout.project);
  const isRelative = name === 'include_relative' || /^\.\.?\//.test(path);
  const included = readIncluded(
    isRelative ? [beside(scope.file, path)] : [...folders.map((folder) => folder + path), beside(scope.file, path)],
    path,
    scope,
  );
  // A theme's include is not in the folder, but the text given to it is the page's own.
  if (!included)
    return ['title', 'content', 'text', 'caption'].flatMap((key) => toText(attributes[key]) ?? []).join('\n\n');

  const [start, end] = [toText(attributes.start), toText(attributes.end)];
  const isMkdocs = name === 'include-markdown' || layout.generator === 'mkdocs';
  const from = isMkdocs && start ? (included.text.split(start)[1] ?? '') : included.text;
  const text = isMkdocs && end ? (from.split(end)[0] ?? '') : from;
  return scope.embed(
    { ...included, text },
    { variables: { include: attributes }, keepsOwnLinks: name === 'include-markdown' },
  );
}
