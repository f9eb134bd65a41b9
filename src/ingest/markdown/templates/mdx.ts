import { toFields } from '../../../core/fields.js';
import { shorten } from '../../../core/text.js';
import { endOfBraces, readScript } from '../../data/literals.js';
import { ruleAgainst } from '../../publication.js';
import { type Included, LITERAL_BRACE, type Scope } from '../conversion.js';
import { readExpression } from '../elements/tags.js';
import type { Span } from '../verbatim.js';
import { beside, readIncluded } from './includes.js';

const MODULE_START =
  /import\s+(?:['"]|(?:type\s+)?(?:[\w$]+\s*,?\s*)?(?:\{[^{}]{0,5000}\}\s*|\*\s*as\s+[\w$]+\s+)?from\s*['"])|export\s+(?:(?:const|let|var)\s+[\w${[]|(?:default|async|function|class)\b|[{*])/y;
const IMPORT = /^import\s+([^'";]{1,5000}?)from\s*['"]([^'"]+)['"]/gm;
const HEADING_ID = /^\/\*\s*(#[^\s*]+)\s*\*\/$/;

/** Drops the `import` and `export` block that starts at `at`, and notes what it declares. */
export function readModuleBlock(text: string, at: number, scope: Scope): Span | undefined {
  if (!scope.isMdx) return undefined;
  MODULE_START.lastIndex = at;
  if (!MODULE_START.test(text)) return undefined;
  // The block ends at a blank line that is outside all brackets, or where Markdown plainly goes on.
  const stop =
    /[{}()[\]]|`[^`]*`|"[^"\n]*"|'[^'\n]*'|\n[ \t]*\n|\n(?=#{1,6} |<[A-Z]|:::|```)|(?<=[;'"])\n(?!import|export)(?=\w)/g;
  let end = text.length;
  let depth = 0;
  let firstBreak: number | undefined;
  stop.lastIndex = at;
  for (let found = stop.exec(text); found; found = stop.exec(text)) {
    if ('{(['.includes(found[0])) depth++;
    else if ('})]'.includes(found[0])) depth--;
    else if (found[0][0] === '\n') {
      firstBreak ??= found.index;
      if (depth > 0) continue;
      end = found.index;
      break;
    }
  }
  scope.conversion.spend((end - at) * 4);
  if (depth > 0) end = firstBreak ?? end;

  const source = text.slice(at, end);
  for (const [, names = '', module = ''] of source.matchAll(IMPORT)) {
    for (const written of names.split(/[{},]/)) {
      const name = /[\w$]+$/.exec(written.trim())?.[0];
      if (!name) continue;
      scope.imports.set(name, module);
      if (!/\.mdx?$/.test(module) || /raw/.test(module))
        scope.variables[name] = /\.\w+(?:\?\w+)?$/.test(module) ? module : undefined;
    }
  }
  if (/^export /m.test(source)) {
    const { constants } = readScript(source);
    Object.assign(scope.variables, constants);
    // MDX can export its front matter instead.
    const data = { draft: constants.draft, ...toFields(constants.frontmatter ?? constants.metadata ?? constants.meta) };
    const rule = ruleAgainst({ data }, { now: 0 });
    if (rule) scope.conversion.signs.add(rule);
  }
  return { end, replacement: '' };
}

/** Replaces the `{…}` at `at` with its value, if it is a literal or a known name. Nothing is run. */
export function readMdxExpression(text: string, at: number, scope: Scope): Span | undefined {
  const { conversion } = scope;
  // Heading ids, attribute lists and variables of other syntaxes.
  if (/^\{(?:[#:.{]| [#.]\w)/.test(text.slice(at, at + 4)) || text[at - 1] === '{') return undefined;
  const end = endOfBraces(text, at);
  conversion.spend(((end ?? text.length) - at) * 4);
  if (end === undefined) {
    if (!text.startsWith('{/*', at)) return undefined;
    const close = text.indexOf('*/', at);
    return { end: close < 0 ? text.length : close + 2, replacement: conversion.lose('A comment is never closed.') };
  }
  const source = text.slice(at + 1, end - 1).trim();
  const id = HEADING_ID.exec(source)?.[1];
  if (id) return { end, replacement: `{${id}}` };
  if (/^\/[/*]/.test(source) && source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').trim() === '')
    return { end, replacement: '' };

  const value = scope.imports.has(source) ? importedValue(source, scope) : readExpression(source, scope);
  if (typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value))) {
    return {
      end,
      replacement: value === ' ' ? value : conversion.hold(String(value).replaceAll('{', LITERAL_BRACE), 'inline'),
    };
  }
  // Bad MDX such as `/users/{id}` is text that its author forgot to escape.
  if (!/[(<`]|&&| \? |\/\*|^[\w$]+\??\.[\w$]/.test(source) && !scope.imports.has(source)) return undefined;
  return {
    end,
    replacement: conversion.lose(`The expression {${shorten(source.replace(/\s+/g, ' '), 40)}} is not run.`),
  };
}

/** A constant that another MDX file exports, or the text of a file imported raw. */
export function importedValue(name: string, scope: Scope): unknown {
  const module = scope.imports.get(name) ?? '';
  if (!/raw|\.(?:mdx?|[jt]sx?)$/.test(module)) return undefined;
  const text = readModule(module, scope)?.text;
  if (text === undefined || /raw-loader|\?raw$/.test(module)) return text;
  return readScript(text.slice(Math.max(0, text.search(/^export /m)))).constants[name];
}

export function readModule(module: string, scope: Scope): Included | undefined {
  const path = module.replace(/^!*raw-loader!|\?raw$/g, '');
  const { project } = scope.conversion.layout;
  const aliased =
    /^(?:@site\/|\/)(.*)/.exec(path)?.[1] ?? path.replace(/^[~@]\/(.*)|.*/, (_, rest) => (rest ? `src/${rest}` : ''));
  // Served from the content root, the folders above it are not there.
  const candidates = aliased
    ? [project + aliased, aliased.replace(/^(?:src\/content\/)?docs\//, '')]
    : [beside(scope.file, path)];
  return readIncluded(candidates, path, scope);
}
