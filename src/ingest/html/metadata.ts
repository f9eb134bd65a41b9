import { addTo } from '../../core/group.js';
import { toLanguageTag } from '../../core/language.js';
import type { Converted, Rule } from '../../core/source.js';
import { oneLine } from '../../core/text.js';
import { ROBOT_NAME } from '../crawling/robots.js';
import { toTimestamp } from '../dates.js';
import type { Document } from './parse.js';
import type { Resolve } from './phrasing.js';
import { closest, detach, type Element, textOf } from './tree.js';

/** An owner who hides a page from the main search engines does not want it found by agents either. */
const ROBOT_NAMES = ['robots', 'googlebot', 'bingbot', ROBOT_NAME];
/** A later refresh is a session timeout or a slide show, and the page has content of its own. */
const MAX_REDIRECT_SECONDS = 10;
const MAX_JSON_DEPTH = 64;

/** What the page says of itself in `<title>`, `<meta>`, `<link>` and JSON-LD. */
export class Metadata {
  title = '';
  base: string | undefined;
  /** Where a meta refresh leads at once. */
  redirect: string | undefined;
  readonly links: Element[] = [];
  readonly losses: string[] = [];
  private readonly meta = new Map<string, string[]>();
  private readonly jsonLd: unknown[] = [];
  private readonly language: string;

  constructor({ html, body, landmarks }: Document) {
    for (const element of landmarks) {
      if (element.name === 'meta') this.readMeta(element);
      else if (element.name === 'link') this.links.push(element);
      else if (element.name === 'title') this.title ||= oneLine(textOf(element));
      else if (element.name === 'base') this.base ??= element.get('href')?.trim();
      else if (element.name === 'time') this.readTime(element);
      else if (element.keyword('type').startsWith('application/ld+json')) this.readJsonLd(element);
    }
    this.language = html.get('lang') || html.get('xml:lang') || body.get('lang') || '';
  }

  /** The first value of the first of these `name`s, `property`s or `itemprop`s that the page has. */
  first(...names: string[]): string {
    for (const name of names) {
      const value = this.meta.get(name)?.[0];
      if (value) return value;
    }
    return '';
  }

  /** Whether a robots meta tag holds the directive, or `none`. */
  forbids(directive: 'noindex' | 'nofollow'): boolean {
    // In `max-image-preview: none` it is a value.
    const words = this.robots.replace(/max-[\w-]{1,20} ?: ?[\w-]+/g, '').split(/[\s,;]+/);
    return words.includes(directive) || words.includes('none');
  }

  facts(resolve: Resolve): Omit<Converted, 'body' | 'title'> {
    const signs: Rule[] = [];
    if (this.forbids('noindex')) signs.push('noindex');
    if (this.redirect !== undefined) signs.push('redirect');
    const canonical = this.linked('canonical')[0]?.get('href')?.trim();
    const alternates = this.linked('alternate').flatMap((link) => {
      const language = toLanguageTag(link.get('hreflang') ?? '');
      const href = link.get('href')?.trim();
      return language && href ? [[language, detach(resolve(href))]] : [];
    });
    const keywords = ['keywords', 'article:tag']
      .flatMap((name) => this.meta.get(name) ?? [])
      .flatMap((list) => list.split(/[,;，、]/).map((keyword) => detach(keyword.trim())))
      .filter(Boolean);
    const author = this.first('author', 'dc.creator', 'dcterms.creator') || nameOf(this.described('author'));
    const published = this.first('article:published_time', 'datepublished', 'dcterms.created', 'dc.date', 'date');
    const modified = this.first('article:modified_time', 'datemodified', 'og:updated_time', 'dcterms.modified');
    const expires = this.first('article:expiration_time') || /unavailable_after\s*:(.+)/.exec(this.robots)?.[1];
    return {
      summary: detach(this.first('description', 'og:description', 'twitter:description')) || undefined,
      language: toLanguageTag(this.language) ?? toLanguageTag(this.first('content-language', 'og:locale')),
      canonical: canonical ? detach(resolve(canonical)) : undefined,
      alternates: alternates.length > 0 ? Object.fromEntries(alternates) : undefined,
      published: toTimestamp(published || this.described('datePublished')),
      modified: toTimestamp(modified || this.described('dateModified')),
      expires: toTimestamp(expires),
      author: detach(author) || undefined,
      keywords: keywords.length > 0 ? [...new Set(keywords)] : undefined,
      jsonLd: this.jsonLd.length > 0 ? this.jsonLd : undefined,
      signs,
    };
  }

  private get robots(): string {
    return ROBOT_NAMES.flatMap((name) => this.meta.get(name) ?? [])
      .join('\n')
      .toLowerCase();
  }

  private linked(relation: string): Element[] {
    return this.links.filter((link) => link.keyword('rel').split(/\s+/).includes(relation));
  }

  private readMeta(meta: Element): void {
    const content = meta.get('content');
    if (!content) return;
    const header = meta.keyword('http-equiv');
    if (header === 'refresh') this.readRefresh(meta, content);
    const item = meta.keyword('itemprop');
    // Other item properties may describe a product or a comment, not the page.
    const names = [meta.keyword('name'), meta.keyword('property'), header, /^(?:date|keywords)/.test(item) ? item : ''];
    for (const name of new Set(names))
      if (name) addTo(this.meta, name === 'x-robots-tag' ? 'robots' : name, oneLine(content));
  }

  private readRefresh(meta: Element, content: string): void {
    const [, seconds, target] = /^([\d.]*) ?[;, ] ?(?:url ?= ?)?['"]?([^'"]+)/i.exec(oneLine(content)) ?? [];
    // In `noscript` it only sends browsers without scripts to a notice.
    if (!target || Number(seconds) > MAX_REDIRECT_SECONDS || closest(meta, ({ name }) => name === 'noscript')) return;
    this.redirect ??= target;
  }

  private readTime(time: Element): void {
    const value = time.get('datetime');
    if (!value) return;
    const role = `${time.keyword('itemprop')} ${time.className}`;
    if (/published/.test(role)) addTo(this.meta, 'datepublished', value);
    if (/datemodified|updated/.test(role)) addTo(this.meta, 'datemodified', value);
  }

  private readJsonLd(script: Element): void {
    // Templates leave line breaks in strings, and old ones wrap the script in a comment or CDATA.
    const text = textOf(script).replace(/[\n\t]/g, ' ');
    const start = text.search(/\{|\[\s*\{/);
    try {
      const value: unknown = JSON.parse(
        text.slice(start, text.lastIndexOf('}') + 1) + (text[start] === '[' ? ']' : ''),
      );
      if (isTooDeep(value, MAX_JSON_DEPTH)) throw new RangeError();
      for (const item of [value].flat()) if (isRecord(item)) this.jsonLd.push(item);
    } catch {
      if (start >= 0) this.losses.push('A JSON-LD script could not be read.');
    }
  }

  /** A property of the first JSON-LD node that is the page or its article. */
  private described(property: string): unknown {
    const nodes = this.jsonLd.flatMap((item) => (isRecord(item) && item['@graph']) || item).filter(isRecord);
    return nodes.find(
      (node) => /Article|Posting|Page|Recipe|Course|Report/.test(JSON.stringify(node['@type'] ?? '')) && node[property],
    )?.[property];
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isTooDeep(value: unknown, allowed: number): boolean {
  return isRecord(value) && (allowed === 0 || Object.values(value).some((inner) => isTooDeep(inner, allowed - 1)));
}

function nameOf(author: unknown): string {
  const names = [author].flat().map((one) => (isRecord(one) ? one.name : one));
  return oneLine(names.filter((name) => typeof name === 'string').join(', '));
}
