import { posix } from 'node:path';
import type { Included, Scope } from '../conversion.js';
import { dedent } from '../indents.js';
import { printFence } from '../print.js';
import { beside, readIncluded, sliceLines, sliceRegion } from './includes.js';

const REFERENCE = /^([^#{[]+?)(?:#([\w-]+))?\s*(?:\{([^{}]*)\})?\s*(?:\[(.*)\])?$/;

/** What an HTML comment stands for: nothing, unless it is `<!--@include: ./part.md-->`. */
export function includeComment(comment: string, scope: Scope): string {
  const reference = /^\s*@include:(.{1,500})$/.exec(comment)?.[1];
  const [, path, region, range = ''] = REFERENCE.exec(reference?.trim() ?? '') ?? [];
  const included = path === undefined ? undefined : readPart(path, region, scope);
  if (!included) return '';
  const [first, last] = range.split(',');
  return scope.embed({ ...included, text: sliceLines(included.text, first, last) }, { keepsOwnLinks: true });
}

/** `<<< @/snippets/a.js#region{2 ts} [label]` shows a file as code. */
export function importSnippets(text: string, scope: Scope): string {
  return text.replace(/^([ >]*)<<< *([@./\w].{0,500})$/gm, (line, margin: string, reference: string) => {
    const [, path, region, options = '', label] = REFERENCE.exec(reference.trim()) ?? [];
    if (!path || !/[./]/.test(path)) return line;
    const included = readPart(path, region, scope);
    const language = /[a-z][\w#+]*/i.exec(options)?.[0] ?? posix.extname(path).slice(1);
    const info = label ? `${language} [${label}]` : language;
    return included ? margin + scope.conversion.hold(printFence(dedent(`\n${included.text}`), info), 'lines') : '';
  });
}

function readPart(path: string, region: string | undefined, scope: Scope): Included | undefined {
  const { settings, project } = scope.conversion.layout;
  const file = path.startsWith('@')
    ? `${settings.source ?? project}${path.replace(/^@\/?/, '')}`
    : beside(scope.file, path);
  const included = readIncluded([file], path, scope);
  if (!included || !region) return included;
  const marker = new RegExp(`#?region ${region}(?![\\w-])`, 'i');
  const isEnd = (line: string): boolean =>
    /end ?region\b/i.test(line) && (marker.test(line) || !/region +\w/.test(line));
  const text = sliceRegion(included.text, (line) => marker.test(line), isEnd) || sectionOf(included.text, region);
  if (text === '') scope.conversion.lose(`The included file ${path} has no region ${region}.`);
  return { ...included, text };
}

/** What is under the heading with this anchor. */
function sectionOf(text: string, anchor: string): string {
  let level = 0;
  const levelOf = (line: string): number => /^(#{1,6}) /.exec(line)?.[1]?.length ?? 0;
  const isStart = (line: string): boolean => {
    level = levelOf(line);
    const words = line.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return level > 0 && (line.includes(`{#${anchor}}`) || words.join('-') === anchor);
  };
  return sliceRegion(text, isStart, (line) => levelOf(line) > 0 && levelOf(line) <= level);
}
