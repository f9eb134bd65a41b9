import { toList } from '../../../core/fields.js';
import { field, lookUp, toText } from '../../data/fields.js';
import { parseStructured } from '../../data/structured.js';
import type { Scope } from '../conversion.js';
import { findFile, readIncluded } from './includes.js';

const TERM = /"[^"]*"|'[^']*'|[|:,]|[=!<>]=?|[^\s|:,"'=!<>]+/g;
const WORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['nil', null],
  ['null', null],
  ['empty', ''],
  ['blank', ''],
]);

const text = (value: unknown): string => (typeof value === 'object' || value === undefined ? '' : String(value));
const fromRoot = (value: unknown): string => (/^(?:\w+:|\/|#)/.test(text(value)) ? text(value) : `/${text(value)}`);
const FILTERS = new Map<string, (value: unknown, first: unknown, second: unknown) => unknown>(
  Object.entries({
    relative_url: fromRoot,
    absolute_url: fromRoot,
    append: (value: unknown, more: unknown) => text(value) + text(more),
    prepend: (value: unknown, more: unknown) => text(more) + text(value),
    default: (value: unknown, other: unknown) => value || other,
    upcase: (value: unknown) => text(value).toUpperCase(),
    downcase: (value: unknown) => text(value).toLowerCase(),
    capitalize: (value: unknown) => text(value).replace(/^./u, (first) => first.toUpperCase()),
    strip: (value: unknown) => text(value).trim(),
    remove: (value: unknown, part: unknown) => text(value).replaceAll(text(part), ''),
    replace: (value: unknown, part: unknown, by: unknown) =>
      text(value).length * text(by).length < 1e7 ? text(value).split(text(part)).join(text(by)) : undefined,
    split: (value: unknown, at: unknown) => text(value).split(text(at)),
    join: (value: unknown, by: unknown) =>
      toList(value)
        .slice(0, 1000)
        .map(text)
        .join(text(by ?? ' ').slice(0, 100)),
    first: (value: unknown) => toList(value)[0],
    last: (value: unknown) => toList(value).at(-1),
    size: (value: unknown) => (typeof value === 'string' ? value : toList(value)).length,
    reverse: (value: unknown) => toList(value).toReversed(),
    where: (value: unknown, key: unknown, wanted: unknown) =>
      toList(value).filter((item) => text(field(item, text(key))) === text(wanted ?? true)),
    date: (value: unknown) => (/^(?:now|today)$/.test(text(value)) ? undefined : text(value).slice(0, 10)),
  }),
);
/** These change how a value looks, and not which values are shown. */
const COSMETIC =
  /^(?:markdownify|escape\w*|\w+_escape|strip_\w+|[lr]strip|smartify|sort\w*|date_to_\w+|normalize_whitespace|newline_to_br|safe|trim|url)$/;

/** The value of a name or literal and its filters. Undefined when it is not known. */
export function evaluate(source: string, scope: Scope): unknown {
  const groups: string[][] = [[]];
  for (const term of source.match(TERM) ?? []) {
    if (term === '|') groups.push([]);
    else if (term !== ':' && term !== ',') groups.at(-1)?.push(term);
  }
  const [subject = [], ...filters] = groups;
  let value = subject.length === 1 ? termValue(subject[0], scope) : undefined;
  for (const [name = '', first, second] of filters) {
    if (COSMETIC.test(name) || (value === undefined && name !== 'default')) continue;
    value = FILTERS.get(name)?.(value, termValue(first, scope), termValue(second, scope));
    scope.conversion.spend(typeof value === 'string' || Array.isArray(value) ? value.length : 0);
  }
  return value;
}

/** Liquid reads `and` and `or` from the right, with no precedence. */
export function isTrue(source: string, scope: Scope): boolean {
  const parts = source.split(/ (and|or) /);
  let result = compare(parts.pop() ?? '', scope);
  while (parts.length > 0) {
    const isAnd = parts.pop() === 'and';
    const left = compare(parts.pop() ?? '', scope);
    result = isAnd ? left && result : left || result;
  }
  return result;
}

function compare(source: string, scope: Scope): boolean {
  const terms = source.match(TERM) ?? [];
  const isNegated = terms[0] === 'not';
  const [name, operator, other] = terms.slice(isNegated ? 1 : 0);
  const [left, right] = [termValue(name, scope), termValue(other, scope)];
  if (left === undefined && !/^(?:page|include)\./.test(name ?? ''))
    scope.conversion.lose(`The condition on ${name} was read with no value for it.`);
  const outcomes: Record<string, boolean> = {
    '': left !== undefined && left !== null && left !== false,
    '==': text(left) === text(right),
    '!=': text(left) !== text(right),
    '>': Number(left) > Number(right),
    '<': Number(left) < Number(right),
    '>=': Number(left) >= Number(right),
    '<=': Number(left) <= Number(right),
    contains: (Array.isArray(left) ? left.map(text) : text(left)).includes(text(right)),
  };
  return (outcomes[operator ?? ''] === true) !== isNegated;
}

function termValue(term: string | undefined, scope: Scope): unknown {
  if (term === undefined) return undefined;
  if (/^["']/.test(term)) return term.slice(1, -1);
  if (/^-?\d+(?:\.\d+)?$/.test(term)) return Number(term);
  if (WORDS.has(term)) return WORDS.get(term);
  // Paths here start below the base, which the site's URL carries.
  if (/^site\.base_?url$/.test(term)) return '';
  if (term.startsWith('site.data.')) return dataValue(term.split('.').slice(2), scope);
  const value = lookUp(scope.variables, term);
  if (value !== undefined && value !== null) return value;
  if (term === 'site.url') return '';
  return term.endsWith('.size') ? toList(lookUp(scope.variables, term.slice(0, -'.size'.length))).length : undefined;
}

function dataValue([name = '', ...path]: string[], scope: Scope): unknown {
  const candidates = ['yml', 'yaml', 'json'].map(
    (extension) => `${scope.conversion.layout.project}_data/${name}.${extension}`,
  );
  const source = findFile(candidates, scope) && readIncluded(candidates, name, scope)?.text;
  if (source === undefined) return undefined;
  // Parsing costs far more than copying.
  scope.conversion.spend(source.length * 20);
  try {
    return field(parseStructured(source, 'yaml'), ...path);
  } catch {
    return toText(scope.conversion.lose(`The data file ${name} cannot be read.`));
  }
}
