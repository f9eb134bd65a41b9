import { posix } from 'node:path';
import { MARKDOWN_FILE } from '../../../core/file-names.js';
import { SOURCE_SCHEME } from '../../../core/marks.js';
import { encodePath } from '../../../core/paths.js';
import { field, lookUp, toText } from '../../data/fields.js';
import { rootFolderOf } from '../../generators/roots.js';
import { LITERAL_BRACE, type Scope } from '../conversion.js';
import { readArguments, type Tag } from '../elements/tags.js';
import { printFence } from '../print.js';
import { beside, findFile, foldersAbove, readIncluded } from './includes.js';

const ESCAPED = /\{\{([<%])\/\*((?:(?!\{\{|\*\/[>%])[\s\S]){0,5000})\*\/([>%])\}\}/g;
const PARAMETER = /\{\{[<%]\s*_?param\s+([^{}]{1,200}?)\s*[>%]\}\}/g;
const REFERENCE = /\{\{[<%]\s*(?:rel)?ref\s+([^{}]{1,500}?)\s*[>%]\}\}/g;

/** Hugo resolves these in code samples too, so that is what readers of the site see there. */
export function resolveEverywhere(text: string, scope: Scope): string {
  return text
    .replace(ESCAPED, `${LITERAL_BRACE}${LITERAL_BRACE}$1$2$3}}`)
    .replace(PARAMETER, (written, source: string) => {
      const [name = '', ...rest] = readArguments(source).positional;
      const { page, site } = scope.variables;
      const value = toText(
        lookUp({ page }, `page.params.${name}`) ?? lookUp({ page }, `page.${name}`) ?? lookUp({ site }, `site.${name}`),
      );
      scope.conversion.spend(value?.length ?? 0);
      return value?.replace(/\{(\d)\}/g, (_, number: string) => rest[Number(number) - 1] ?? '') ?? written;
    });
}

/** `ref` and `relref` become links to files. */
export function resolveReferences(text: string, scope: Scope): string {
  return text.replace(REFERENCE, (_, source: string) => {
    const { attributes, positional } = readArguments(source);
    const [path = '', anchor] = (toText(attributes.path) ?? positional[0] ?? '').split('#');
    const fragment = anchor ? `#${anchor}` : '';
    if (path === '') return fragment;
    const page = scope.chain[0] ?? '';
    const root = rootFolderOf(page, scope.conversion.layout) ?? '';
    const folders = path.startsWith('/') ? [root] : foldersAbove(page).filter((folder) => folder.startsWith(root));
    const stem = path.replace(MARKDOWN_FILE, '').replace(/\/$/, '');
    const suffix = /\.([\w-]+)\.\w+$/.exec(page)?.[1];
    const endings = suffix ? [`.${suffix}.md`, '.md'] : ['.md'];
    const candidates = folders.flatMap((folder) =>
      ['', '/_index', '/index'].flatMap((name) => endings.map((ending) => folder + stem + name + ending)),
    );
    const file = findFile(candidates, scope)?.file ?? posix.join(root, path).replace(/^\//, '');
    return `${SOURCE_SCHEME}/${encodePath(file)}${fragment}`;
  });
}

/** Themes' `include` and `readfile` shortcodes. They look beside the page, in `_includes` folders above it, and from the roots. */
export function includeShortcode({ attributes, positional }: Tag, scope: Scope): string {
  const { layout } = scope.conversion;
  const path = toText(attributes.file ?? attributes.path ?? attributes.src ?? attributes.page) ?? positional[0] ?? '';
  const page = scope.chain[0] ?? '';
  const root = rootFolderOf(page, layout) ?? '';
  // A translation falls back on the default language's partials.
  const main = Object.keys(layout.roots).find(
    (folder) => layout.roots[folder]?.language && layout.roots[folder].route === '',
  );
  const folders = [page, ...(main === undefined ? [] : [main + page.slice(root.length)])].flatMap(foldersAbove);
  const places = [
    beside(scope.file, path),
    ...folders.flatMap((folder) => ['_includes/', 'includes/', ''].map((name) => folder + name + path)),
  ];
  const included = readIncluded(posix.extname(path) ? places : places.map((place) => `${place}.md`), path, scope);
  if (!included) return '';
  if (attributes.code === 'true' || !/\.(?:md|markdown|html|txt)$/.test(included.file)) {
    const language = toText(attributes.lang ?? attributes.language) ?? posix.extname(path).slice(1);
    return scope.conversion.hold(printFence(included.text.trimEnd(), language), 'block');
  }
  const given = { ...Object.fromEntries(positional.entries()), ...attributes };
  const argument = (name: string): unknown => field(given, name) ?? field(included.data, 'params', name);
  return scope.embed({ ...included, text: fillPartial(included.text, argument, scope) });
}

/** A site's own shortcode whose template is only text. */
export function staticShortcode(name: string, scope: Scope): string | undefined {
  const { project } = scope.conversion.layout;
  const candidates = ['shortcodes', '_shortcodes'].flatMap((folder) =>
    ['md', 'html'].map((extension) => `${project}layouts/${folder}/${name}.${extension}`),
  );
  const included = findFile(candidates, scope) && readIncluded(candidates, name, scope);
  return included && !included.text.includes('{{') ? scope.embed(included) : undefined;
}

/** Partials may use their arguments as `{{ $name }}` and test them with `{{ if $name }}`. */
function fillPartial(text: string, argument: (name: string) => unknown, scope: Scope): string {
  const shown: boolean[] = [];
  const parts = text.split(/\{\{-? *(if (?:not )?\$\w+|else|end|\$[\w.]+) *-?\}\}/);
  const filled = parts.map((part, index) => {
    if (index % 2 === 0) return shown.includes(false) ? '' : part;
    const name = /\$(.*)/.exec(part)?.[1] ?? '';
    if (part.startsWith('if')) shown.push(Boolean(argument(name)) !== part.includes(' not '));
    else if (!name && shown.length === 0) return `{{ ${part} }}`;
    else if (part === 'else') shown.push(!shown.pop());
    else if (part === 'end') shown.pop();
    else if (!shown.includes(false))
      return toText(argument(name)) ?? scope.conversion.lose(`The variable $${name} has no value.`);
    return '';
  });
  return filled.join('');
}
