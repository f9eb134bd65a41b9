import { escapeMarkdown } from '../../../core/escape.js';
import { foldKey, isFields, toList } from '../../../core/fields.js';
import { oneLine } from '../../../core/text.js';
import { field, isOn, toText } from '../../data/fields.js';
import { printBlocks, printBold, printCode, printFence, printLabel, printLink, printQuote } from '../print.js';
import { includeShortcode, staticShortcode } from '../templates/hugo.js';
import { importedValue, readModule } from '../templates/mdx.js';
import type { Element } from './element.js';
import { codeOf, renderImage, renderLink } from './html-elements.js';

export const ADMONITIONS = new Set(
  'note tip info warning danger caution important check success error attention hint question example bug'.split(' '),
);
const CALLOUTS = /^(?:admonition|aside|callout|alert|notice|hint|banner|pageinfo)/;
const TITLES = ['title', 'label', 'header', 'heading', 'summary', 'question', 'tabname', 'tabtitle', 'name'];
const TEXTS = ['subtitle', 'description', 'text', 'content', 'message', 'caption', 'answer', 'quote'];
const LINKS = ['href', 'link', 'url', 'to'];
const VIDEOS = new Map([
  ['youtube', 'https://www.youtube.com/watch?v='],
  ['vimeo', 'https://vimeo.com/'],
]);
/** They show no text of the page's own, so nothing is lost with them. */
const DECORATIONS = /^(?:icon|toc|tocinline|doccardlist|children|br|more|truncate|seo|head|fragment|)$/;

/** Rewrites a JSX component, shortcode, Liquid tag or `:::` block. Its name is matched alike in all of them. */
export function renderComponent(element: Element): string {
  const { tag, scope } = element;
  const name = foldKey(element.name.split(/[./]/).at(-1) ?? '');
  if (isOnlyText(element))
    return tag.syntax !== 'markup' || (element.isInWord && !element.written.includes('='))
      ? element.written
      : `\\${element.written}`;
  if (tag.kind === 'close') return '';
  const included = renderIncluded(element, name);
  if (included !== undefined) return included;

  if (ADMONITIONS.has(name) || CALLOUTS.test(name)) return renderAdmonition(element, name);
  const video = VIDEOS.get(name);
  const id = video && (element.value('id', 'videoid') ?? tag.positional[0]);
  if (id) return element.fit(printLink(element.label('title') ?? 'Video', /^https?:/.test(id) ? id : video + id));
  switch (name) {
    case 'head':
      element.inner();
      return '';
    case 'link':
    case 'linkbutton':
    case 'button':
      if (!element.isPaired) break;
      return renderLink(element, element.value(...LINKS));
    case 'figure':
    case 'img':
    case 'image':
    case 'picture':
    case 'themedimage':
    case 'frame':
      return element.fit(
        printBlocks(
          scope.conversion.release(renderImage(element)),
          element.body(),
          element.label('title'),
          element.label('caption'),
        ),
      );
    case 'code':
    case 'codeblock':
      return renderCode(element) ?? renderUnknown(element, name);
    case 'badge':
      return element.isPaired
        ? element.inner()
        : `(${element.label('text', 'content', 'title') ?? tag.positional[0] ?? ''})`.replace('()', '');
    case 'tooltip':
      return element.label('tip') ? `${element.inner()} (${element.label('tip')})` : element.inner();
    case 'paramfield':
    case 'responsefield':
    case 'param':
      return tag.syntax === 'markup'
        ? renderField(element)
        : scope.conversion.lose(`The parameter ${tag.positional[0]} has no value.`);
    case 'anchorheading':
      return element.block(
        `${'#'.repeat(Math.min(6, Number(element.value('level')) || 2))} ${oneLine(element.body())} {#${element.value('id')}}`,
      );
  }
  return renderUnknown(element, name);
}

/** `<name>` in a usage line, or `{% x %}` on a site that has no Liquid. */
function isOnlyText({ tag, scope, isPaired, written }: Element): boolean {
  if (isPaired || tag.kind === 'empty' || tag.syntax === 'shortcode') return false;
  if (tag.syntax === 'directive') return written.trim().length > 3;
  if (tag.syntax === 'liquid') return scope.liquid !== 'yes' && !written.includes('=');
  if (tag.kind === 'close') return !scope.isMdx && /^[a-z]/.test(tag.name);
  return (
    !scope.imports.has(tag.name) &&
    Object.values(tag.attributes).every((value) => value === true) &&
    !(scope.isMdx && /^(?:Tabs|Steps|CardGrid|CardGroup|)$/.test(tag.name)) &&
    !ADMONITIONS.has(scope.isMdx ? tag.name.toLowerCase() : '')
  );
}

function renderIncluded(element: Element, name: string): string | undefined {
  const { tag, scope } = element;
  if (tag.syntax === 'shortcode') {
    if (/^(?:include|readfile|includefile|includemarkdown)$/.test(name)) return includeShortcode(tag, scope);
    return element.isPaired ? undefined : staticShortcode(tag.name, scope);
  }
  const file = name === 'snippet' ? element.value('file') : undefined;
  const module = file ? `/snippets/${file}` : scope.imports.get(tag.name);
  if (tag.syntax !== 'markup' || !module || !/\.mdx?$/.test(module)) return undefined;
  const included = readModule(module, scope);
  // A file that exports the name as a function has no text for it.
  if (included?.text.includes(`export const ${tag.name} `)) return undefined;
  const props = { ...tag.attributes, children: element.body() };
  return included ? scope.embed(included, { variables: { ...props, props }, keepsOwnLinks: true }) : '';
}

function renderAdmonition(element: Element, name: string): string {
  const { positional } = element.tag;
  const given =
    element.value('type', 'kind', 'style', 'color', 'context', 'severity', 'variant') ?? positional[0] ?? '';
  const own =
    name.replace(CALLOUTS, '') ||
    (/^[a-z]{1,12}$/i.test(given) && !/^(?:primary|secondary|default|light|dark)$/.test(given) ? given : 'note');
  const title =
    element.label('title', 'header') ?? positional[1] ?? (positional[0] === own ? undefined : positional[0]);
  const body = printBlocks(element.label(...TEXTS), element.body());
  const whole = printBlocks(printLabel(own, title), body);
  // Quote marks before each line would spoil a code sample for copying, and hide a heading from the outline.
  return element.block(/^ *(?:```|~~~|#{1,6} )/m.test(body) ? whole : printQuote(whole));
}

function renderCode(element: Element): string | undefined {
  const given = toText(element.attributes.code);
  const imported = [...element.scope.imports].find(([, module]) => module === given)?.[0];
  const code = imported ? toText(importedValue(imported, element.scope)) : (given ?? codeOf(element));
  if (!code) return undefined;
  if (!imported && !given && /^(?:```|~~~)/.test(code)) return element.block(element.body());
  if (element.isInLine && !code.includes('\n') && !given)
    return element.scope.conversion.hold(printCode(code), 'inline');
  const title = element.value('title', 'filename');
  const language = element.value('lang', 'language') ?? /language-(\S+)/.exec(element.value('classname') ?? '')?.[1];
  return element.block(printFence(code, title ? `${language ?? 'text'} title="${title}"` : language));
}

/** A parameter or result of an API. */
function renderField(element: Element): string {
  const place = ['path', 'query', 'body', 'header'].find((key) => element.value(key));
  const fallback =
    element.label('default') ??
    (typeof element.attributes.default === 'boolean' ? String(element.attributes.default) : undefined);
  const facts = [
    place,
    element.label('type'),
    ...['required', 'deprecated'].filter((key) => isOn(element.attributes[key])),
    fallback && `default: ${fallback}`,
  ].filter(Boolean);
  const name = printBold(printCode(element.value('name', place ?? '') ?? ''));
  return element.block(printBlocks(facts.length > 0 ? `${name} (${facts.join(', ')})` : name, element.body()));
}

/** Tabs, cards, steps and whatever else: a bold title, then the text. */
function renderUnknown(element: Element, name: string): string {
  const { tag, scope } = element;
  const isGroup = /^(?:tabs|tabpane|tabgroup|codetabs|icon|slot)$/.test(name);
  const isTitled = /^(?:tab|tabitem|codetab|details|expand|accordion|collapse|card|step)$/.test(name);
  const positional = tag.syntax === 'liquid' && name === 'tab' ? tag.positional.at(-1) : tag.positional[0];
  const title = isGroup
    ? undefined
    : (element.label(...TITLES) ?? (isTitled ? (positional?.trim() ?? tabLabel(element)) : undefined));
  const href = element.value(...LINKS);
  const [first, ...texts] = [
    title,
    ...TEXTS.map((key) => (isGroup ? undefined : element.label(key))),
    element.label('value') && !isTitled && !element.isPaired ? element.label('value') : undefined,
  ].filter(Boolean);
  const body =
    printBlocks(isGroup ? '' : listedItems(Object.values(tag.attributes)).join('\n'), element.body()) ||
    (first ? '' : argumentText(element));
  if (!first && !body) {
    if (href) return element.fit(printLink(href, href));
    if (!element.isPaired && !DECORATIONS.test(name))
      scope.conversion.lose(
        `The ${tag.syntax === 'markup' ? 'component' : 'tag'} ${element.name} is not run, and has no text of its own.`,
      );
    return '';
  }
  if (!first && href && element.isPaired) return renderLink(element, href);
  if (!first) return tag.syntax === 'directive' || body.startsWith('- ') ? element.block(body) : element.fit(body);
  const heading = title ? printBold(printLink(first, href)) : printLink(first, href);
  if (element.isInLine && !isTitled && !element.inner().includes('\n'))
    return element.fit([heading, ...texts, body].filter(Boolean).join(' '));
  return element.block(printBlocks(heading, ...texts, body));
}

/** The text in properties such as `items={[{ title, href, description }]}`, as a list. */
function listedItems(values: unknown[]): string[] {
  return values
    .filter(Array.isArray)
    .flat()
    .filter(isFields)
    .flatMap((item) => {
      const [title, text, href] = [TITLES, TEXTS, LINKS].map((keys) =>
        keys.map((key) => toText(item[key])).find(Boolean),
      );
      const line = [title && printLink(escapeMarkdown(title), href), text && escapeMarkdown(text)]
        .filter(Boolean)
        .join(': ');
      return line ? [`- ${line}`] : [];
    });
}

/** Arguments that are words for the reader, not ids or settings. */
function argumentText(element: Element): string {
  const isText = (argument: string): boolean =>
    /\p{L} \p{L}/u.test(argument) || (element.isInLine && /^\p{Lu}\p{Ll}+$/u.test(argument));
  return element.label('term', 'term_id') ?? element.tag.positional.filter(isText).join(' ');
}

/** Docusaurus can list the labels on `<Tabs values={…}>`. */
function tabLabel(element: Element): string | undefined {
  const value = element.label('value');
  const listed = toList(element.parent?.attributes.values).find((item) => field(item, 'value') === value);
  return toText(field(listed, 'label')) ?? value;
}
