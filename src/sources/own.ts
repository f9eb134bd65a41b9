import { toLanguageTag } from '../core/language.js';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../core/limits.js';
import { decodePath, encodePath, toPagePath } from '../core/paths.js';
import { type Converted, causeOfGap, GapError, type Source, type SourceContent } from '../core/source.js';
import { toUtf8 } from '../core/text.js';
import { toTimestamp } from '../ingest/dates.js';
import type { HtmlSettings } from '../ingest/html/config.js';

/** A page from a program's own source. Give `markdown` (front matter is read) or `html`. */
export interface OwnPage {
  /** Where people read it, from the site's root, such as `/guides/setup`. */
  path: string;
  markdown?: string;
  html?: string;
  title?: string;
  summary?: string;
  language?: string;
  translationKey?: string;
  order?: number;
  published?: string | Date;
  modified?: string | Date;
  expires?: string | Date;
  /** Read as front matter is: `draft`, `private` and their like keep the page out. */
  data?: Record<string, unknown>;
}

/** A program's own source. If `pages` throws, even halfway, the last good Snapshot stays. */
export interface OwnSource {
  name: string;
  pages(): Iterable<OwnPage> | AsyncIterable<OwnPage> | Promise<Iterable<OwnPage>>;
}

async function convert({ markdown, html }: OwnPage, address: string, settings: HtmlSettings): Promise<Converted> {
  const text = markdown ?? html;
  if (typeof text !== 'string') throw new GapError('It has neither `markdown` nor `html`.');
  if (Buffer.byteLength(text) > MAX_PAGE_BYTES) throw new GapError(`It is ${TOO_LARGE}.`);
  if (markdown !== undefined) return (await import('../ingest/markdown/text.js')).convertMarkdown(markdown);
  const options = { address: encodePath(address), contentType: 'text/html; charset=utf-8', settings };
  return (await import('../ingest/html/page.js')).convertHtml(toUtf8(text), options);
}

function dateOf(value: string | Date | undefined, otherwise: string | undefined): string | undefined {
  const date = value === undefined ? otherwise : toTimestamp(value);
  if (value !== undefined && !date) throw new GapError('One of its dates cannot be read.');
  return date;
}

export function createOwnSource(name: string, list: () => Promise<OwnPage[]>, html: HtmlSettings): Source {
  async function read(): Promise<SourceContent> {
    const content: SourceContent = { pages: [], withheld: [], gaps: [], files: [], site: {} };
    for (const own of await list()) {
      const address = decodePath(own.path).replace(/^\/*/, '/');
      const place = { origin: address.slice(1), path: toPagePath(address) };
      try {
        const converted = await convert(own, address, html);
        content.pages.push({
          ...converted,
          ...place,
          address: address.replace(/\.mdx?$/i, ''),
          format: own.markdown === undefined ? 'html' : 'markdown',
          title: own.title ?? converted.title,
          summary: own.summary ?? converted.summary,
          language: toLanguageTag(own.language ?? '') ?? converted.language,
          translationKey: own.translationKey ?? converted.translationKey,
          order: own.order ?? converted.order,
          published: dateOf(own.published, converted.published),
          modified: dateOf(own.modified, converted.modified),
          expires: dateOf(own.expires, converted.expires),
          data: { ...converted.data, ...own.data },
        });
      } catch (error) {
        content.gaps.push({ ...place, ...causeOfGap(error) });
      }
    }
    return content;
  }
  return { name, read };
}
