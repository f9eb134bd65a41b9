import { Parser } from 'htmlparser2';
import { readRobotsHeader } from '../ingest/crawling/robots-header.js';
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

/** The attributes of each element of a page that has this name. */
function tagsOf({ text }: Answer, wanted: string): Record<string, string>[] {
  const tags: Record<string, string>[] = [];
  let depth = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) parser.pause();
      if (name === wanted) tags.push(attributes);
    },
    onclosetag() {
      depth--;
    },
  });
  parser.end(text);
  return tags;
}

/** The target of a link in the `Link` header or the page's head. */
export function linkOf(answer: Answer, relation: string, type = ''): string | undefined {
  const inHeader = (answer.headers.get('link') ?? '').split(/,\s*(?=<)/).map((link) => ({
    href: /^\s*<([^>]*)>/.exec(link)?.[1],
    rel: /;\s*rel="?([^";]*)/i.exec(link)?.[1],
    type: /;\s*type="?([^";]*)/i.exec(link)?.[1],
  }));
  const inHead = isHtml(answer) ? tagsOf(answer, 'link') : [];
  const href = [...inHeader, ...inHead].find(
    (link) => link.rel?.toLowerCase().split(' ').includes(relation) && (link.type ?? '').startsWith(type),
  )?.href;
  return href ? URL.parse(href, answer.url)?.href : undefined;
}

/** For every robot: a rule for one by name does not count. */
export function isNoindex(page: Answer): boolean {
  const metas = isHtml(page) ? tagsOf(page, 'meta').filter(({ name }) => name?.toLowerCase() === 'robots') : [];
  const contents = metas.flatMap(({ content = '' }) => content.split(/[,;]/).filter((rule) => !rule.includes(':')));
  const header = (page.headers.get('x-robots-tag') ?? '').replaceAll(';', ',');
  return readRobotsHeader([header, ...contents], '*').noindex;
}

export function isLoopback(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(URL.parse(url)?.hostname ?? '');
}
