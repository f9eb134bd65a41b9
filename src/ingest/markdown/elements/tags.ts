import type { Fields } from '../../../core/fields.js';
import { endOfBraces, readLiteral } from '../../data/literals.js';
import type { Scope } from '../conversion.js';

export interface Arguments {
  /** By lower-case name. */
  attributes: Fields;
  positional: string[];
}

/** The start or end of an element, in any of the syntaxes that generators have for one. */
export interface Tag extends Arguments {
  syntax: 'markup' | 'shortcode' | 'liquid' | 'directive';
  /** As written. */
  name: string;
  kind: 'open' | 'close' | 'empty';
  start: number;
  end: number;
}

const NAME = /<(\/?)([A-Za-z][\w.-]*(?=[\s/>])|(?=>))/y;
const ATTRIBUTE = /\s*(?:(\/?>)|([\w:@#.[\]-]+)(\s*=\s*)?|(?=\{)|[,;](?=[\s>]))/y;
const VALUE = /"([^"]*)"|'([^']*)'|((?:[^\s"'<>`{/]|\/(?!>))+)/y;
const SHORTCODE = /\{\{[<%]\s*(\/?)\s*([\w./-]*\w)((?:(?![>%]\}\}|\{\{[<%])[\s\S]){0,20000}?)(\/?)\s?[>%]\}\}/y;
const LIQUID = /\{%-?\s*(\/|end-?)?([\w-]+)((?:(?!%\}|\{%)[\s\S]){0,20000}?)(\/?)-?%\}/y;
const ARGUMENT = /(?:([\w-]+)\s*=\s*)?(?:"([^"\\]*(?:\\.[^"\\]*)*)"|'([^']*)'|`([^`]*)`|([^\s"]+))/g;
const VOID = new Set('area base br col embed hr img input link meta param source track wbr'.split(' '));

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The HTML or JSX tag that starts at `start`, if one does. */
export function readMarkupTag(text: string, start: number, scope: Scope): Tag | undefined {
  const [opening, slash, name] = at(NAME, text, start) ?? [];
  if (opening === undefined || name === undefined || (name === '' && !scope.isMdx)) return undefined;
  // A link's destination may stand in angle brackets.
  if (/\](?:\(|: ?)$/.test(text.slice(Math.max(0, start - 3), start))) return undefined;
  const attributes: Fields = Object.create(null);
  let index = start + opening.length;
  for (let found = at(ATTRIBUTE, text, index); found; found = at(ATTRIBUTE, text, index)) {
    const [whole, end, key = '', equals] = found;
    index += whole.length;
    if (end) {
      const isEmpty = end === '/>' || (VOID.has(name.toLowerCase()) && !/^[A-Z][a-z]/.test(name));
      const kind = slash ? 'close' : isEmpty ? 'empty' : 'open';
      return { syntax: 'markup', name, kind, start, end: index, attributes, positional: [] };
    }
    let value: unknown = true;
    if (text[index] === '{' && (equals || key === '')) {
      const close = endOfBraces(text, index);
      scope.conversion.spend(((close ?? text.length) - index) * 4);
      if (close === undefined) return undefined;
      const source = text.slice(index + 1, close - 1);
      value = readExpression(source, scope);
      index = close;
    } else if (equals) {
      const written = at(VALUE, text, index);
      if (!written) break;
      value = written[1] ?? written[2] ?? written[3];
      index += written[0].length;
    }
    if (key) attributes[key.toLowerCase()] = value;
  }
  scope.conversion.spend(index - start);
  return undefined;
}

/** A literal's value. An import, `require('./a.png')` and `useBaseUrl('/a.png')` stand for the file they name. */
export function readExpression(source: string, scope: Scope): unknown {
  const named = /^\s*(?:require|useBaseUrl)\(\s*['"]([^'"]+)['"]\s*\)(?:\.default|\.src)*\s*$/.exec(source)?.[1];
  return named ?? readLiteral(source, scope.variables);
}

/** The Hugo shortcode or Liquid tag that starts at `start`, if one does. */
export function readTemplateTag(text: string, start: number): Tag | undefined {
  const syntax = text[start + 1] === '{' ? 'shortcode' : 'liquid';
  const [whole, closes, name, rest = '', isEmpty] = at(syntax === 'liquid' ? LIQUID : SHORTCODE, text, start) ?? [];
  if (whole === undefined || name === undefined) return undefined;
  return {
    syntax,
    name,
    kind: closes ? 'close' : isEmpty ? 'empty' : 'open',
    start,
    end: start + whole.length,
    ...readArguments(rest),
  };
}

/** Reads `first "second one" key=value`. */
export function readArguments(source: string, evaluate?: (bare: string) => unknown): Arguments {
  const attributes: Fields = Object.create(null);
  const positional: string[] = [];
  for (const [, key, double, single, raw, bare] of source.matchAll(ARGUMENT)) {
    const value = double?.replaceAll('\\"', '"') ?? single ?? raw ?? bare ?? '';
    if (key) attributes[key.toLowerCase()] = bare && evaluate ? evaluate(bare) : value;
    else positional.push(value);
  }
  return { attributes, positional };
}
