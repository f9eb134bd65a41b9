import { markHeading, markLink } from '../core/marks.js';
import type { Page } from '../core/page.js';
import { decodePath } from '../core/paths.js';
import type { SourceContent, SourcePage } from '../core/source.js';
import { advance } from '../core/text.js';
import { decodeImage } from '../snapshot/image.js';
import { StoredPage } from '../snapshot/stored-page.js';

/** The document's body with its headings marked again. */
function markedBody({ markdown, headings }: Page): string {
  const parts: string[] = [];
  let copied = markdown.indexOf('\n');
  let at = { index: 0, codePoint: 0 };
  for (const { start, text, anchor } of headings.slice(1)) {
    at = { index: advance(markdown, at.index, start - at.codePoint), codePoint: start };
    const lineEnd = markdown.indexOf('\n', at.index);
    parts.push(markdown.slice(copied, lineEnd), markHeading(text, anchor));
    copied = lineEnd;
  }
  return parts.join('') + markdown.slice(copied);
}

/**
 * A Snapshot image as a source again, with its links moved to `siteUrl`. This is how a snapshot file is
 * served after a page in it expires, at another address, or by a later release.
 */
export function reopenImage(image: Uint8Array, siteUrl: string): SourceContent {
  const { facts, records, files } = decodeImage(image);
  const ownLink = new RegExp(`(?<=\\]\\(|\\]: )${facts.siteUrl.replace(/\W/g, '\\$&')}(/[^\\s)]*)`, 'g');
  const pages = records.map((record, number): SourcePage => {
    const page = new StoredPage(number, '', record);
    const { path, title, summary, language, translationKey, origin, data, jsonLd } = page;
    const body = markedBody(page).replace(ownLink, (_, address: string) => markLink(siteUrl + address));
    const facts = record.row[8];
    const address = decodePath(page.url);
    return {
      ...facts,
      path,
      address,
      title,
      summary,
      language,
      translationKey,
      origin,
      data,
      body,
      jsonLd: [...jsonLd],
      format: 'markdown',
    };
  });
  return {
    pages,
    withheld: [],
    gaps: facts.gaps,
    files: files.map((file) => ({ ...file, origin: file.path })),
    site: {
      title: facts.title,
      description: facts.description,
      language: facts.languages[0],
      revision: facts.revision,
    },
  };
}
