import { Parser } from 'htmlparser2';
import type { Answer } from './visitor.js';

/** Deeper markup is no page, and would make the parser slow. */
const MAX_DEPTH = 512;

export function isHtml({ type, text }: Answer): boolean {
  return type === 'text/html' || type === 'application/xhtml+xml' || /^\s*<(?:!doctype html|html[\s>])/i.test(text);
}

export function isMarkdown({ type, status }: Answer): boolean {
  return status === 200 && /^text\/(?:x-)?markdown$/.test(type);
}

export function arrayOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  /** The text up to the next tag. */
  text: string;
}

/** The elements of a page or a sitemap that have one of these names. */
export function tagsOf(source: string, names: readonly string[], xmlMode = false): Tag[] {
  const tags: Tag[] = [];
  let open: Tag | undefined;
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) parser.pause();
        open = names.includes(name) ? { name, attributes, text: '' } : undefined;
        if (open) tags.push(open);
      },
      ontext(text) {
        if (open) open.text += text;
      },
      onclosetag() {
        depth--;
        open = undefined;
      },
    },
    { xmlMode },
  );
  parser.end(source);
  return tags;
}

/** The target of a link in the `Link` header or the page's head. */
export function linkOf(answer: Answer, relation: string, type = ''): string | undefined {
  const inHeader = (answer.headers.get('link') ?? '').split(/,\s*(?=<)/).map((link) => ({
    href: /^\s*<([^>]*)>/.exec(link)?.[1],
    rel: /;\s*rel="?([^";]*)/i.exec(link)?.[1],
    type: /;\s*type="?([^";]*)/i.exec(link)?.[1],
  }));
  const inHead = isHtml(answer) ? tagsOf(answer.text, ['link']).map(({ attributes }) => attributes) : [];
  const href = [...inHeader, ...inHead].find(
    (link) => link.rel?.toLowerCase().split(' ').includes(relation) && (link.type ?? '').startsWith(type),
  )?.href;
  return href ? URL.parse(href, answer.url)?.href : undefined;
}

export function isNoindex(page: Answer): boolean {
  // What follows a robot's name holds for that robot alone.
  const header = (page.headers.get('x-robots-tag') ?? '').replace(/(?:^|,) ?(?!max-|unavailable)[\w-]{1,40} ?:.*/i, '');
  const tags = isHtml(page) ? tagsOf(page.text, ['meta']) : [];
  const metas = tags.filter(({ attributes }) => attributes.name?.toLowerCase() === 'robots');
  return [header, ...metas.map(({ attributes }) => attributes.content ?? '')].some((rules) =>
    rules.split(/[,;]/).some((rule) => !rule.includes(':') && /\b(?:noindex|none)\b/i.test(rule)),
  );
}

export function isLoopback(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(URL.parse(url)?.hostname ?? '');
}
