import { createRequire } from 'node:module';
import type { Fields } from '../../core/fields.js';
import { lazy } from '../../core/lazy.js';

// Conversion is synchronous, and most sites never need these two.
const load = createRequire(import.meta.url);
const yaml = lazy((): typeof import('yaml') => load('yaml'));
const toml = lazy((): typeof import('smol-toml') => load('smol-toml'));

const SIMPLE_LINE = /^([A-Za-z][\w-]{0,99}):(?: +(.*))?$/;
const SIMPLE_TEXT = /^(?:\p{L}|\/|\d{4}-\d)(?:(?!: | #)\P{Cc})*(?<!:)$/u;
const KEYWORDS = new Map<string, unknown>([
  ...['true', 'True', 'TRUE'].map((word): [string, unknown] => [word, true]),
  ...['false', 'False', 'FALSE'].map((word): [string, unknown] => [word, false]),
  ...['null', 'Null', 'NULL', ''].map((word): [string, unknown] => [word, null]),
]);
/** Generators take the last of a repeated key. Where the key decides publication, that is too much of a guess. */
const DECISIVE_KEY = /^(?:draft|published?|private|unlisted|noindex|robots|status|date|publish_?date|expir\w+)$/i;
const MAX_SIMPLE_LENGTH = 20_000;

/** Throws when the text is not in that format. The result holds JSON values only. */
export function parseStructured(text: string, format: 'yaml' | 'toml' | 'json'): unknown {
  if (format === 'json') return JSON.parse(text);
  if (format === 'toml') return JSON.parse(JSON.stringify(toml().parse(text)));
  return parseSimpleYaml(text) ?? parseYaml(text);
}

export function parseYaml(text: string): unknown {
  const document = yaml().parseDocument(text, { merge: true, uniqueKeys: false });
  if (document.errors[0]) throw document.errors[0];
  const { contents } = document;
  if (yaml().isMap(contents)) {
    const decisive = new Map<string, string>();
    for (const [key, value] of contents.items.map((pair) => [String(pair.key), String(pair.value)] as const)) {
      if (DECISIVE_KEY.test(key) && (decisive.get(key) ?? value) !== value) throw new Error(`"${key}" has two values`);
      decisive.set(key, value);
    }
  }
  yaml().visit(document, {
    Scalar(_, node) {
      // `slug: 1.10` and `id: 007` mean what they spell.
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  document.options.logLevel = 'silent';
  return JSON.parse(JSON.stringify(document.toJS() ?? null));
}

/** Most front matter is a few `key: value` lines, which need no YAML parser. Undefined for anything else. */
export function parseSimpleYaml(text: string): Fields | undefined {
  if (text.length > MAX_SIMPLE_LENGTH) return undefined;
  const fields: Fields = {};
  for (const line of text.split('\n')) {
    if (line === '') continue;
    const [, key, written = ''] = SIMPLE_LINE.exec(line) ?? [];
    if (key === undefined || Object.hasOwn(fields, key) || KEYWORDS.has(key)) return undefined;
    const value = simpleValue(written);
    if (value === undefined) return undefined;
    fields[key] = value;
  }
  return fields;
}

function simpleValue(written: string): unknown {
  if (written !== written.trim()) return undefined;
  if (KEYWORDS.has(written)) return KEYWORDS.get(written);
  if (/^[1-9]\d{0,8}$/.test(written)) return Number(written);
  if (/^(?:"[^"\\\p{Cc}]*"|'[^'\p{Cc}]*')$/u.test(written)) return written.slice(1, -1);
  if (!/^\[[^[\]{}:#]+\]$/.test(written)) return SIMPLE_TEXT.test(written) ? written : undefined;
  const items = written.slice(1, -1).split(',');
  const values = items.map((item) => simpleValue(item.replace(/^ /, '')));
  return values.includes(undefined) || values.includes(null) ? undefined : values;
}
