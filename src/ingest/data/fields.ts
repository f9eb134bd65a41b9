import { type Fields, foldKey, isFields, toList } from '../../core/fields.js';

/** Text or a number as text. Anything else, and empty text, is undefined. */
export function toText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}

export function toTexts(value: unknown): string[] {
  return toList(value).flatMap((item) => toText(item) ?? []);
}

export function isOn(value: unknown): boolean {
  return value === true || (value !== undefined && /^(?:true|yes|y|on|1)$/i.test(toText(value) ?? ''));
}

export function isOff(value: unknown): boolean {
  return value === false || (value !== undefined && /^(?:false|no|n|off|0)$/i.test(toText(value) ?? ''));
}

export function foldKeys(fields: unknown): Map<string, unknown> {
  const folded = new Map<string, unknown>();
  if (isFields(fields)) for (const key in fields) folded.set(foldKey(key), fields[key]);
  return folded;
}

/** The value at a path of keys, however each key is spelled. Never an inherited property. */
export function field(value: unknown, ...path: string[]): unknown {
  let found = value;
  for (const key of path) {
    if (typeof found !== 'object' || found === null) return undefined;
    found = Object.hasOwn(found, key) ? (found as Fields)[key] : foldKeys(found).get(foldKey(key));
  }
  return found;
}

/** The value of `page.author.name` or `items[0]['id']`. */
export function lookUp(variables: Fields, expression: string): unknown {
  return field(variables, ...expression.split(/[.[\]'"?]+/).filter(Boolean));
}
