import { parseAccept } from 'hono/utils/accept';
import type { Incoming } from '../../core/http/message.js';
import { isWithin } from '../../core/paths.js';
import type { MarkdownSettings } from './config.js';

const NEVER_NEGOTIATED = ['/api', '/admin', '/auth', '/.well-known'];
const MARKDOWN_TYPES = ['text/markdown', 'application/llm'];
/** HTML takes the weight of the most specific range that matches it. */
const HTML_RANGES = ['text/html', 'text/*', '*/*'];

/** Markdown must be named, and weigh more than HTML or the same and come first. A wildcard never asks for it. */
export function prefersMarkdown(accept: string | undefined, onTie: MarkdownSettings['onTie']): boolean {
  if (!accept || !/markdown|llm/i.test(accept)) return false;
  // Sorted by weight, and in the order given among equals.
  const ranges = parseAccept(accept.toLowerCase());
  const markdown = ranges.find(({ type }) => MARKDOWN_TYPES.includes(type));
  if (!markdown || !(markdown.q > 0)) return false;
  const html = HTML_RANGES.map((range) => ranges.find(({ type }) => type === range)).find(Boolean);
  if (!html || markdown.q !== html.q) return !html || markdown.q > html.q;
  return onTie === 'markdown' && ranges.indexOf(markdown) < ranges.indexOf(html);
}

export function negotiates(path: string, { except }: MarkdownSettings): boolean {
  const covers = (family: string): boolean => isWithin(path, family.replace(/\/\*+$/, ''));
  return !NEVER_NEGOTIATED.some(covers) && !except.some(covers);
}

/** How a request asks for Markdown, if it does. */
export function markdownAsk(request: Incoming, settings: MarkdownSettings): 'suffix' | 'negotiated' | undefined {
  if (request.path.endsWith('.md')) return 'suffix';
  if (!negotiates(request.path, settings)) return undefined;
  const asked = prefersMarkdown(request.header('accept'), settings.onTie) || request.query.get('mode') === 'agent';
  return asked ? 'negotiated' : undefined;
}
