import { decodeHTMLStrict } from 'entities/decode';
import { markdownToHtml } from 'satteri';
import { escapeMarkdown, escapeMarkup } from '../../../core/escape.js';
import { oneLine } from '../../../core/text.js';
import { cleanText } from '../../data/decode.js';
import { field, toText } from '../../data/fields.js';
import { LITERAL_BRACE } from '../conversion.js';
import { printAround, printBold, printCode, printFence, printLink, printQuote } from '../print.js';
import type { Element } from './element.js';
import { fromHtml } from './from-html.js';
import type { Tag } from './tags.js';

const names = (list: string): Set<string> => new Set(list.split(' '));
const BLOCKS = names(
  'address article aside body center details dialog div fieldset figcaption figure footer form header hgroup html main menu nav p section',
);
const INLINES = names(
  'abbr acronym bdi bdo big button cite data dfn font ins label mark nobr noscript object output picture rt ruby small span time u',
);
const UNSEEN = names(
  'area base col colgroup datalist embed input link param rp script select style template title track wbr',
);
/** HTML's own structure, which the HTML converter lays out, and the parts of it that hold Markdown. */
const STRUCTURES = names('table ul ol dl');
const ROWS = names('thead tbody tfoot tr');
const CELLS = names('td th caption li dt dd');
const EMPHASIS = new Map(
  Object.entries({ b: '**', strong: '**', i: '*', em: '*', var: '*', s: '~~', del: '~~', strike: '~~' }),
);
const OTHERS = names(
  'a audio blockquote br code h1 h2 h3 h4 h5 h6 head hr iframe img kbd legend meta pre q samp source sub summary sup tt video',
);
const ALL = new Set(
  [BLOCKS, INLINES, UNSEEN, STRUCTURES, ROWS, CELLS, EMPHASIS.keys(), OTHERS].flatMap((set) => [...set]),
);

/** `<Table>` is a component, and `<TABLE>` is HTML. */
export function isHtml({ syntax, name, scope }: Element): boolean {
  return (
    syntax === 'markup' &&
    (ALL.has(name) || (!scope.isMdx && name === name.toUpperCase() && ALL.has(name.toLowerCase())))
  );
}

/** Whether readers of the site never see it. A tab's panel is hidden only until it is chosen. */
export function isHidden({ syntax, name, attributes }: Pick<Tag, 'syntax' | 'name' | 'attributes'>): boolean {
  if (syntax !== 'markup') return /^(?:comment|hidden|hide|draft|private|todo)$/.test(name);
  const { hidden, style, role } = attributes;
  const classes = toText(attributes.class ?? attributes.classname) ?? '';
  if (role === 'tabpanel' || /\btab-?(?:pane|content)/.test(classes)) return false;
  return (
    (hidden !== undefined && hidden !== false && hidden !== 'until-found' && !/^[A-Z][a-z]/.test(name)) ||
    /display\s*:\s*none|visibility\s*:\s*hidden/i.test(
      toText(style) ?? `display:${field(style, 'display')};visibility:${field(style, 'visibility')}`,
    ) ||
    (/(?:^| )(?:hidden|d-none)(?: |$)/.test(classes) && !/\bd-\w+-\w|\w:\w/.test(classes)) ||
    (attributes['v-if'] ?? attributes['v-show']) === 'false'
  );
}

export function renderHtml(element: Element): string {
  const name = element.name.toLowerCase();
  const { conversion } = element.scope;
  if (STRUCTURES.has(name) || ROWS.has(name) || CELLS.has(name)) return renderStructure(element, name);
  if (element.tag.kind === 'close') return BLOCKS.has(name) ? ' ' : '';
  // In prose, `<input>` and `<title>` are as often placeholders as HTML.
  if (
    /^<\w+(?: \w+)*>$/.test(element.written) &&
    !element.isPaired &&
    element.isInLine &&
    !/^<(?:w?br|hr|p|[biu]|div|span|em|strong|su[bp])>$/i.test(element.written)
  )
    return `\\${element.written}`;
  // Vue's slots and conditions are templates too.
  if (name === 'template' && Object.keys(element.attributes).some((key) => /^(?:#|v-)/.test(key)))
    return element.block(element.body());
  if (UNSEEN.has(name)) return '';
  if (BLOCKS.has(name)) return element.isPaired ? element.block(element.body()) : element.isInLine ? ' ' : '';
  if (element.isWithin(/^(?:pre|code|kbd)$/i) && name !== 'br') return element.inner();
  const mark = EMPHASIS.get(name);
  if (mark)
    return conversion.hasBlock(element.inner()) ? element.block(element.body()) : printAround(mark, element.inner());
  if (/^h[1-6]$/.test(name)) {
    const id = element.value('id');
    return element.block(`${'#'.repeat(Number(name[1]))} ${oneLine(element.body())}${id ? ` {#${id}}` : ''}`);
  }

  switch (name) {
    case 'a':
      return renderLink(element, element.value('href'));
    case 'img':
      return renderImage(element);
    case 'br':
      if (element.isWithin(/^pre$/i)) return '\n';
      // A table's cell has no other way to break a line.
      if (element.isInOneLine) return element.isInHeading ? ' ' : '<br>';
      return element.isInLine ? conversion.hold('  \n', 'inline') : '';
    case 'hr':
      return element.isInOneLine ? ' ' : element.block('---');
    case 'code':
    case 'kbd':
    case 'samp':
    case 'tt': {
      const code = printCode(codeOf(element));
      return conversion.hold(element.isInOneLine ? code.replace(/(?<!\\)\|/g, '\\|') : code, 'inline');
    }
    case 'pre':
      return element.block(
        printFence(codeOf(element), /language-(\S+)/.exec(element.value('class', 'classname') ?? '')?.[1]),
      );
    case 'sup':
      return /^[\w+-]{1,4}$/.test(element.inner()) && !/^(?:st|nd|rd|th|TM)$/.test(element.inner())
        ? `^${element.inner()}`
        : element.inner();
    case 'q':
      return `“${element.inner()}”`;
    case 'summary':
    case 'legend':
      return element.block(/^#/.test(element.body()) ? element.body() : printBold(oneLine(element.body())));
    case 'blockquote':
      return element.block(element.body() && printQuote(element.body()));
    case 'iframe':
    case 'video':
    case 'audio':
    case 'source': {
      const address = element.value('src');
      if (!address) return /^(?:video|audio)$/.test(name) ? element.block(element.body()) : '';
      const label = element.label('title', 'aria-label') ?? (name === 'iframe' ? 'Embedded page' : 'Media');
      return element.fit(printLink(label, address));
    }
    case 'meta':
      noteMeta(element);
      return '';
    case 'head':
      element.inner();
      return '';
    default:
      return element.inner().includes('\n') ? element.fit(element.body()) : element.inner();
  }
}

export function codeOf(element: Element): string {
  const written = decodeHTMLStrict(
    element
      .dedented()
      .replace(/\\([<{}*_])/g, '$1')
      .replace(/&#(?:x0*[0-5]|0*[0-5]);/gi, ''),
  );
  return cleanText(element.scope.conversion.release(written).replaceAll(LITERAL_BRACE, '{')).replace(/^\n+|\s+$/g, '');
}

export function renderLink(element: Element, href: string | undefined): string {
  const body = element.body();
  if (!href || body === '') return element.fit(body);
  if (!/\n\n|^#|^```/.test(body)) return element.scope.conversion.hold(printLink(oneLine(body), href), 'inline');
  // A card: its first line becomes the link.
  return element.block(
    body.replace(/^(#+ )?(.*)/, (line, marks = '', text: string) =>
      /^(?:```|[>|-])/.test(text) ? line : marks + printLink(text, href),
    ),
  );
}

export function renderImage(element: Element): string {
  const source = element.value('data-src', 'src', 'img', 'image') ?? toText(field(element.attributes.sources, 'light'));
  const description = escapeMarkdown(element.value('alt') ?? '');
  return element.scope.conversion.hold(source ? `!${printLink(description, source)}` : description, 'inline');
}

/** A page's own `<meta>` tags speak against publishing it as they do in built HTML. */
function noteMeta(element: Element): void {
  const { signs } = element.scope.conversion;
  if (
    /^(?:robots|sitewell)$/i.test(element.value('name') ?? '') &&
    /\b(?:noindex|none)\b/i.test(element.value('content') ?? '')
  )
    signs.add('noindex');
  if (
    /^refresh$/i.test(element.value('http-equiv', 'httpequiv') ?? '') &&
    /url\s*=/i.test(element.value('content') ?? '')
  )
    signs.add('redirect');
}

function renderStructure(element: Element, name: string): string {
  const { conversion } = element.scope;
  let holder = element.parent;
  while (holder && !holder.isPaired) holder = holder.parent;
  const holderName = holder?.name.toLowerCase() ?? '';
  const isPart = STRUCTURES.has(holderName) || ROWS.has(holderName);
  if (!isPart && !(STRUCTURES.has(name) && element.isPaired))
    return element.isPaired ? element.block(element.body()) : ' ';
  if (element.tag.kind === 'close') return '';

  const kept = ['colspan', 'rowspan', 'start', 'scope'].flatMap((key) =>
    element.value(key) ? ` ${key}="${escapeMarkup(element.value(key) ?? '')}"` : [],
  );
  const opening = `<${name}${kept.join('')}>`;
  if (!element.isPaired) return opening;
  const content = CELLS.has(name) ? toHtml(element.body()) : conversion.release(element.inner());
  const html = `${opening}${content}</${name}>`;
  return isPart ? conversion.hold(html, 'inline') : element.block(fromHtml(html));
}

function toHtml(markdown: string): string {
  if (/^[\p{L}\p{N} ,.]*$/u.test(markdown)) return markdown;
  const html = markdownToHtml(markdown, { features: { frontmatter: false, gfm: { footnotes: false } } }).html.trim();
  return html.lastIndexOf('<p>') === 0 && html.endsWith('</p>') ? html.slice(3, -4) : html;
}
