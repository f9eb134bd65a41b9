import { toTexts } from '../../data/fields.js';
import type { Scope } from '../conversion.js';
import { isBlank } from '../indents.js';
import { findFile, foldersAbove, readIncluded, sliceLines, sliceRegion } from './includes.js';

const INDENTED_BLOCK =
  /^([ >]*)((?:[-*+]|\d+\.) +)?(?:(!!!|\?\?\?\+?) ?([a-z][\w-]*)[\w -]*?(?: "(.*)")?|===[!+]* "(.*)")\s*$/i;
const SLASH_BLOCK = /^([ >]*)\/{3,}(?: *([\w-]+) *(?:\| *(.*))?)?$/;
const SNIPPET = /^([ \t>]*)(;?)-+8<-+(?: +(["'])(.+)\3)?[ \t]*$/;
const SECTION_MARK = /-8<-+ +\[ *(start|end) *: *([\w-]+) *\]/;

/** Rewrites MkDocs' admonitions and tabs (`!!! note`, `=== "Tab"`, `/// note`) as the `:::` blocks of other generators. */
export function rewriteBlocks(text: string, scope: Scope): string {
  const lines: string[] = [];
  const open: string[] = [];
  const hasSlashBlocks = /^[ >]*\/{3,} *$/m.test(text);
  let slashBlocks = 0;
  let skipsPast: number | undefined;
  const closeTo = (width: number): void => {
    while ((open.at(-1)?.length ?? -1) >= width) lines.push(`${open.pop()}:::`, '');
  };
  for (const line of text.split('\n')) {
    if (isBlank(line)) {
      skipsPast = undefined;
      if (open.at(-1)?.includes('>') && !line.includes('>')) closeTo(0);
      lines.push(line);
      continue;
    }
    const width = line.search(/[^ >]/);
    if (skipsPast !== undefined && width > skipsPast) continue;
    skipsPast = undefined;
    closeTo(width);
    const [, margin, marker = '', , kind, title, tab] = (line.length < 1000 && INDENTED_BLOCK.exec(line)) || [];
    const [, slashMargin, slashKind, slashTitle = ''] = (line.length < 1000 && SLASH_BLOCK.exec(line)) || [];
    if (margin !== undefined) {
      lines.push(`${margin}${marker}:::${kind ? `admonition-${kind}` : 'tab'}[${title ?? tab ?? ''}]`);
      open.push(margin + ' '.repeat(marker.length));
    } else if (slashMargin !== undefined && (slashKind ? hasSlashBlocks : slashBlocks > 0)) {
      lines.push(
        slashKind ? `${slashMargin}:::${slashKind}[${slashKind === 'html' ? '' : slashTitle}]` : `${slashMargin}:::`,
      );
      slashBlocks += slashKind ? 1 : -1;
      // The block's options follow, indented.
      if (slashKind) skipsPast = width;
    } else if (/^ *::: +\w+(?:\.\w+)+ *$/.test(line)) {
      scope.conversion.lose(
        `The API reference for ${line.replace(':::', '').trim()} is made from code, which is not read.`,
      );
      skipsPast = width;
    } else lines.push(line);
  }
  closeTo(0);
  return lines.join('\n');
}

/** Replaces `--8<-- "file"` with the file's text. As in MkDocs, that also happens in code blocks, if the file exists. */
export function insertSnippets(text: string, scope: Scope): string {
  let isInList = false;
  const hasList = text.split('\n').filter((line) => SNIPPET.test(line) && !/["']/.test(line)).length % 2 === 0;
  const lines = text.split('\n').flatMap((line): string[] => {
    const [, margin, escaped, , reference] = (line.includes('8<') && SNIPPET.exec(line)) || [];
    if (escaped) return [line.replace(';', '')];
    if (margin !== undefined && reference === undefined && hasList) {
      isInList = !isInList;
      return [];
    }
    const wanted = isInList ? line.trim() : reference;
    if (!wanted) return [line];
    const indent = margin ?? line.slice(0, line.indexOf(wanted));
    const snippet = wanted.startsWith(';') ? '' : readSnippet(wanted, scope);
    return snippet === undefined ? (isInList ? [] : [line]) : snippet.split('\n').map((own) => indent + own);
  });
  return lines.join('\n');
}

/** Drops the snippet lines outside code that found no file, and the marks around a page's own sections. */
export function dropSnippetMarks(text: string): string {
  return text.replace(/^[ >]*-+8<-+ +["'[].*\n?/gm, '');
}

function readSnippet(reference: string, scope: Scope): string | undefined {
  const { settings, project } = scope.conversion.layout;
  const [path = '', first, last] = reference.split(':');
  const folders = [...toTexts(settings.snippetFolders), project, ...foldersAbove(scope.file)];
  const candidates = [...folders.map((folder) => folder + path), path.replace(/^docs\//, '')];
  const included = readIncluded(candidates, path, scope);
  if (!included) return findFile(candidates, scope) && '';
  const marks =
    (edge: string) =>
    (line: string): boolean =>
      SECTION_MARK.exec(line)?.slice(1).join() === `${edge},${first}`;
  const part =
    first && !/^\d+$/.test(first)
      ? sliceRegion(included.text, marks('start'), marks('end'))
      : sliceLines(included.text, first, last);
  const own = part
    .split('\n')
    .filter((line) => !SECTION_MARK.test(line))
    .join('\n')
    .trimEnd();
  return insertSnippets(own, { ...scope, chain: [...scope.chain, included.file] });
}
