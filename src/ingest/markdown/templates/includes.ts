import { posix } from 'node:path';
import { HTML_FILE, MARKDOWN_FILE } from '../../../core/file-names.js';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../../../core/limits.js';
import type { Rule } from '../../../core/source.js';
import { decodeText } from '../../data/decode.js';
import { splitFrontMatter } from '../../data/front-matter.js';
import { placeFile } from '../../generators/placement.js';
import { ruleAgainst } from '../../publication.js';
import type { Included, Scope } from '../conversion.js';
import { readFacts } from '../facts.js';

const MAX_DEPTH = 32;
/** What one include costs besides its text, so that a few tiny files cannot fan out for long. */
const INCLUDE_COST = 4000;
const PARTIAL_FOLDER = /(?:^|\/)(?:_[^/]*|(?:includes?|partials?|snippets?|parts)\/)/;

/** The file at `path` from the folder of `file`. */
export function beside(file: string, path: string): string {
  return posix.join(posix.dirname(file), path);
}

/** The folders above a file, innermost first. */
export function foldersAbove(file: string): string[] {
  const folders = [''];
  for (let end = file.indexOf('/'); end >= 0; end = file.indexOf('/', end + 1)) folders.unshift(file.slice(0, end + 1));
  return folders;
}

export function findFile(candidates: readonly string[], scope: Scope): { file: string; bytes: Uint8Array } | undefined {
  for (const candidate of candidates) {
    const file = posix.normalize(candidate).replace(/^\/+/, '');
    const bytes = file.startsWith('../') ? undefined : scope.conversion.read(file);
    if (bytes) return { file, bytes };
  }
  return undefined;
}

/** The first of the candidates that exists, if it may be published. Otherwise the loss is noted under `name`. */
export function readIncluded(candidates: readonly string[], name: string, scope: Scope): Included | undefined {
  const { conversion } = scope;
  const refuse = (why: string): undefined => void conversion.lose(`The included file ${name} ${why}.`);
  conversion.spend(INCLUDE_COST);
  const found = findFile(candidates, scope);
  if (!found) return refuse('is missing, or is not part of the source');
  const { file, bytes } = found;
  if (scope.chain.includes(file) || scope.chain.length > MAX_DEPTH)
    return refuse('includes itself, or is nested too deep');
  if (bytes.length > MAX_PAGE_BYTES) return refuse(`is ${TOO_LARGE}`);
  conversion.spend(bytes.length * 2);

  const whole = decodeText(bytes);
  const isPage = MARKDOWN_FILE.test(file) || HTML_FILE.test(file);
  const front = isPage ? splitFrontMatter(whole) : { data: {}, body: whole };
  const { data, place } = placeFile(file, front, conversion.layout, conversion.read);
  const facts = readFacts({ ...front, data }, place.date);
  const signs: Rule[] = [...place.signs, ...(facts.signs ?? [])];
  if (
    isPage &&
    /<meta\b(?=[^<>]*robots)[^<>]*\b(?:noindex|none)\b/i.test(front.body.replace(/```[\s\S]*?```|`[^`\n]*`/g, ''))
  )
    signs.push('noindex');
  const ban = isPage && !signs.includes('partial') && conversion.banAt?.(place);
  if (ban) return refuse(`is not published (${ban})`);
  // A generator's own exclusions are how many sites keep their partials from becoming pages.
  const standing = signs.filter((sign) => sign !== 'partial' && !(sign === 'excluded' && PARTIAL_FOLDER.test(file)));
  // Its text would outlive its date in the page that includes it.
  const rule = ruleAgainst({ ...facts, signs: standing }, { now: Date.now() }) ?? (facts.expires && 'it expires');
  return rule ? refuse(`is not published (${rule})`) : { file, text: front.body.replace(/^\n+/, ''), data };
}

/** Lines `first` to `last`, counted from 1. */
export function sliceLines(text: string, first: string | undefined, last: string | undefined): string {
  return text
    .split('\n')
    .slice(first ? Number(first) - 1 : 0, last ? Number(last) : undefined)
    .join('\n');
}

/** The lines between the first that `isStart` and the next that `isEnd`. None when the region is not there. */
export function sliceRegion(
  text: string,
  isStart: (line: string) => boolean,
  isEnd: (line: string) => boolean,
): string {
  const lines = text.split('\n');
  const rest = lines.slice(lines.findIndex(isStart) + 1 || lines.length);
  const end = rest.findIndex(isEnd);
  return rest.slice(0, end < 0 ? undefined : end).join('\n');
}
