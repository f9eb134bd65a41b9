import { escapeMarkup } from '../../core/escape.js';
import { type Fields, isFields } from '../../core/fields.js';
import { codeHtml, type Embeds, element, headingHtml, nodeHtml, textHtml } from './nodes.js';
import { checkNesting, isDocument, isRichText, plainText, textOf, unwrap, valueAt } from './values.js';

/** Text fields of a block that are prose, by the end of their name. Others are settings, such as `size` or `theme`. */
const HEADING_NAME = /(?:heading|headline|title|question)$/i;
const PROSE_NAME =
  /(?:text|content|body|description|summary|answer|quote|caption|label|intro|lead|tagline|eyebrow|subtitle|subheading|message|definition|takeaway|point|item|feature)$|^(?:name|author|role|value|price|source)$/i;

/** A field with one of these words in its name is for editors, whatever its type. */
const EDITORS_WORD =
  /\b(?:internal|private|admin|editor|editors|editorial|staff|secret|hidden|draft|notes?|comments?|todo|password|token)\b/;

export interface BodyContext {
  title: string;
  /** The public fields of a block, by its slug, where the owner named them. */
  blocks: Readonly<Record<string, readonly string[]>>;
  /** The published page of a document. */
  pageOf(collection: string, id: string): { href: string; title: string | undefined } | undefined;
  mediaUrl(url: string): string;
}

export function isForEditors(name: string): boolean {
  return EDITORS_WORD.test(name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase());
}

function isSwitchedOff(row: Fields): boolean {
  const isOn = (name: string): boolean => /^(?:is)?(?:hidden|hide|disabled|draft|private|internal)$/i.test(name);
  const isOff = (name: string): boolean => /^(?:is)?(?:enabled|visible|active|published|show)$/i.test(name);
  return Object.entries(row).some(
    ([name, value]) => (value === true && isOn(name)) || (value === false && isOff(name)),
  );
}

/** Payload keeps and sends the value of a field that a checkbox hides, as `enableIntro` does `introContent`. */
function isUnticked(name: string, row: Fields): boolean {
  return Object.entries(row).some(([box, value]) => {
    const subject = value === false && /^(?:enable|show)([A-Z]\w*)$/.exec(box)?.[1];
    return subject && name.toLowerCase().startsWith(subject.toLowerCase());
  });
}

function paragraphs(text: string): string {
  return text
    .split(/(?:\r?\n){2,}/)
    .map((paragraph) => element('p', textHtml(paragraph)))
    .join('');
}

/** Renders the fields of a Payload document as HTML, which the HTML converter then makes Markdown of. */
export class BodyRenderer implements Embeds {
  readonly title: string;
  readonly losses = new Set<string>();
  readonly #context: BodyContext;

  constructor(context: BodyContext) {
    this.#context = context;
    this.title = context.title;
  }

  /** Fields that the owner named: they are public whatever they are called. */
  named(holder: Fields, names: readonly string[], owner: string, depth = 0): string {
    return names.map((name) => this.#value(valueAt(holder, name), name, owner, depth)).join('');
  }

  href(link: Fields): string | undefined {
    const isInternal = link.linkType === 'internal' || link.type === 'reference';
    return isInternal ? this.#pageOf(link.doc ?? link.reference)?.href : textOf(link.url).trim() || undefined;
  }

  relation(relation: Fields): string {
    const page = this.#pageOf(relation);
    if (page) return element('a', escapeMarkup(page.title ?? page.href), { href: page.href });
    const upload = unwrap(relation);
    if (!isFields(upload) || !upload.filename || !upload.url) return '';
    const url = this.#context.mediaUrl(textOf(upload.url));
    const alt = textOf(valueAt(relation, 'fields.alt')) || textOf(upload.alt);
    const caption = plainText(valueAt(relation, 'fields.caption') ?? upload.caption);
    const shown = textOf(upload.mimeType).startsWith('image/')
      ? `<img src="${escapeMarkup(url)}" alt="${escapeMarkup(alt)}">`
      : element('a', escapeMarkup(alt || textOf(upload.title) || textOf(upload.filename)), { href: url });
    return caption ? `${shown} ${textHtml(caption)}` : shown;
  }

  block(fields: Fields, depth: number, isInline: boolean): string {
    const html = this.#row(fields, 'a block', depth);
    // All text is escaped by now, so these can only be our own tags.
    return isInline ? html.replace(/<\/?(?:p|div|h\d|pre)>/g, ' ').trim() : html;
  }

  #pageOf(relation: unknown): ReturnType<BodyContext['pageOf']> {
    if (!isFields(relation)) return undefined;
    const target = unwrap(relation);
    return this.#context.pageOf(textOf(relation.relationTo), textOf(isFields(target) ? target.id : target));
  }

  #value(value: unknown, name: string, owner: string, depth: number): string {
    checkNesting(depth);
    if (Array.isArray(value)) return value.map((entry) => this.#value(entry, name, owner, depth + 1)).join('');
    if (isRichText(value)) return nodeHtml(value.root, this, depth);
    if (!isFields(value)) {
      const text = textOf(value).trim();
      const isHeading = HEADING_NAME.test(name) && !/sub\w+$/i.test(name);
      if (!text || !isHeading) return text && paragraphs(text);
      // A row of a list inside a block lies under the block's heading.
      return headingHtml(depth > 2 ? 3 : 1, escapeMarkup(text), text, this.title);
    }
    if (!isDocument(value) && unwrap(value) === value) return this.#row(value, owner, depth);
    // Another document is not this page's text: a form, say, holds the mails that it sends.
    const shown = this.relation(value);
    if (!shown && isFields(unwrap(value))) this.#lose(name, owner);
    return shown && element('p', shown);
  }

  /** A block, a group or a row of an array. */
  #row(row: Fields, outer: string, depth: number): string {
    if (isSwitchedOff(row)) return '';
    const slug = textOf(row.blockType);
    const owner = slug ? `the block "${slug}"` : outer;
    const { blocks } = this.#context;
    if (Object.hasOwn(blocks, slug)) return this.named(row, blocks[slug] ?? [], owner, depth + 1);
    const isCode = typeof row.code === 'string' && (/code/i.test(slug) || 'language' in row);
    const isLink = typeof row.label === 'string' && ('url' in row || 'reference' in row);
    const parts = Object.entries(row).map(([name, value]) => {
      if (isUnticked(name, row)) return '';
      if (isCode && name === 'code') return codeHtml(textOf(value), row.language);
      if (isLink && name === 'label') return element('p', nodeHtml(linkNode(row), this, depth));
      if (name === 'blockName' || (isLink && name === 'reference') || isForEditors(name)) return '';
      const isProse = HEADING_NAME.test(name) || PROSE_NAME.test(name);
      const isNested = Array.isArray(value) ? value.some(isFields) : isFields(value);
      // A number under a prose name is more often the id of a document that could not be read.
      if (isNested || (isProse && (typeof value === 'string' || /^(?:value|price)$/.test(name)))) {
        return this.#value(value, name, owner, depth + 1);
      }
      if (typeof value === 'string' && /\S\s+\S/.test(value.slice(0, 200))) this.#lose(name, owner);
      return '';
    });
    return parts.join('');
  }

  #lose(name: string, owner: string): void {
    this.losses.add(
      `The field "${name}" of ${owner} is left out. If it is public, name it under \`blocks\` or \`body\`.`,
    );
  }
}

function linkNode(link: Fields): Fields {
  return { type: 'link', fields: link, children: [{ type: 'text', text: link.label }] };
}
