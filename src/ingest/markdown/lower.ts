import { posix } from 'node:path';
import type { Fields } from '../../core/fields.js';
import { SOURCE_SCHEME } from '../../core/marks.js';
import { encodePath } from '../../core/paths.js';
import { field, isOff, toText } from '../data/fields.js';
import { GENERATORS, showsSyntaxOf } from '../generators/all.js';
import { resolveAnnotations } from './annotations.js';
import { type Conversion, LITERAL_BRACE, type Scope } from './conversion.js';
import { renderElements } from './elements/render.js';
import { rewriteLinks } from './finish.js';
import { protect } from './protect.js';
import { resolveEverywhere, resolveReferences } from './templates/hugo.js';
import { renderLiquid, resolveRaw } from './templates/liquid.js';
import { dropSnippetMarks, insertSnippets, rewriteBlocks } from './templates/python-markdown.js';
import { importSnippets } from './templates/vitepress.js';

/** A page with none of these is plain Markdown already. */
const ANY_SYNTAX =
  /[<{]|#\u00a0|:::|!!!|\?\?\?|===[!+]* "|^\/\/\/|^(?:import|export) |\[!\w|toc_?\]|^\*\[|:(?:material|fontawesome|octicons|simple)-/im;
const MDX_IMPORT = /^import (?:\w+|\{[^{}]*\}) from ['"](?:@theme\/|@site\/|[^'"\n]*\.mdx?['"])/m;

/** Rewrites the generators' syntax in a page as CommonMark with GitHub's extensions. */
export function lower(text: string, file: string, data: Fields, conversion: Conversion): string {
  if (!ANY_SYNTAX.test(text) && !/\.mdx$/i.test(file)) return text;
  const { generator, variables: site } = conversion.layout;
  const own =
    generator === 'mkdocs' ? { ...site, ...data, page: { ...data, meta: data } } : generator === 'mintlify' ? site : {};
  const variables = {
    page: data,
    site,
    frontMatter: data,
    $frontmatter: data,
    jekyll: { environment: 'production' },
    ...own,
  };
  const scope = createScope(text, [file], variables, conversion);
  if (isOff(field(data, 'render_with_liquid') ?? field(data, 'render_macros'))) scope.liquid = 'no';
  return rewrite(text, scope).replaceAll(LITERAL_BRACE, '{');
}

function createScope(text: string, chain: string[], variables: Fields, conversion: Conversion, parent?: Scope): Scope {
  const { generator, configured } = conversion.layout;
  const file = chain.at(-1) ?? '';
  const isMdx =
    /\.mdx$/i.test(file) ||
    (/\.md$/i.test(file) && (generator === 'docusaurus' || generator === 'mintlify')) ||
    (!configured && MDX_IMPORT.test(text.split('```', 1)[0] ?? ''));
  const isLiquid =
    generator === 'jekyll' || parent?.liquid === 'yes' || (!configured && showsSyntaxOf(GENERATORS.jekyll, text));
  const scope: Scope = {
    conversion,
    file,
    chain,
    isMdx,
    liquid: /\.mdx$/i.test(file) ? 'no' : isLiquid ? 'yes' : generator === 'mkdocs' || !configured ? 'maybe' : 'no',
    variables: { ...variables },
    imports: new Map(),
    embed(included, options = {}) {
      const inner = createScope(
        included.text,
        [...chain, included.file],
        { ...scope.variables, ...options.variables },
        conversion,
        scope,
      );
      if (inner.isMdx) inner.variables.frontMatter = included.data;
      const rewritten = rewrite(included.text, inner);
      const markdown = options.keepsOwnLinks
        ? rewriteLinks(rewritten, (href) => fromFolderOf(included.file, href))
        : rewritten;
      const isBlock = /^(?:[>#|]|[-*+] |\d+\. |```)|\n\n/.test(markdown);
      return conversion.hold(markdown, isBlock && !markdown.startsWith('|') ? 'block' : 'inline');
    },
  };
  return scope;
}

function fromFolderOf(file: string, href: string): string {
  // Without an extension, it is a URL, and starts from the page that shows it.
  const isFile = /^(?![\w+.-]+:|[/#?@~])[^#?]*\.\w+(?:[#?]|$)/.test(href);
  return isFile ? `${SOURCE_SCHEME}${posix.join('/', encodePath(posix.dirname(file)), href)}` : href;
}

/** Each step looks at the text only if it holds a sign of that step's syntax. */
function rewrite(source: string, scope: Scope): string {
  const { generator, configured, variables } = scope.conversion.layout;
  let text = source;
  if (text.includes('8<') && (generator === 'mkdocs' || !configured)) text = insertSnippets(text, scope);
  if (text.includes('{{') && (generator === 'hugo' || (!configured && showsSyntaxOf(GENERATORS.hugo, text))))
    text = resolveEverywhere(text, scope);
  if (
    scope.liquid === 'yes' ||
    (scope.liquid === 'maybe' && generator === 'mkdocs' && showsSyntaxOf(GENERATORS.jekyll, text))
  ) {
    // A site's own settings, such as its version, are meant for code samples too.
    text = resolveRaw(text).replace(
      /\{\{ *site\.(?!title|url|baseurl|description)(\w+) *\}\}/g,
      (written, key: string) => toText(field(variables, key)) ?? written,
    );
  }
  // Docusaurus wraps JSX in this fence to hide it from translators' tools.
  if (scope.isMdx && text.includes('mdx-code-block'))
    text = text.replace(/^(`{3,})mdx-code-block\n((?:(?!\1).*\n){0,2000})\1$/gm, '$2');

  text = protect(text, scope);
  // A Mac's keyboard and pasted text put a no-break space where a heading needs a plain one.
  if (text.includes('#\u00a0')) text = text.replace(/^(#{1,6})\u00a0/gm, '$1 ');
  if (text.includes('{{')) text = resolveReferences(text, scope);
  if (/\{[{%]/.test(text)) text = renderLiquid(text, scope);
  if (text.includes('8<')) text = dropSnippetMarks(text);
  if (text.includes('<<<')) text = importSnippets(text, scope);
  if (/!!!|\?\?\?|=== ?"|===[!+]|\/\/\/|::: \w+\./.test(text)) text = rewriteBlocks(text, scope);
  if (/\{|\[!|toc_?\]|<a |^\*\[|:[a-z]+-/im.test(text)) text = resolveAnnotations(text);
  return scope.conversion.settle(renderElements(text, scope));
}
