import type { Page } from '../../src/core/page.js';
import { countCodePoints, toUtf8 } from '../../src/core/text.js';
import { loadStemmer } from '../../src/node/stemmer.js';
import { createIndexBuilder } from '../../src/search/builder.js';
import { openIndex } from '../../src/search/open.js';
import type { SearchRequest } from '../../src/search/types.js';

export type Documents = Record<string, string | (Partial<Page> & { markdown: string })>;

/** Pages from documents by path, without the rest of a build. Every line that starts with `#` is a heading. */
export function pagesOf(documents: Documents, language = 'en'): Page[] {
  return Object.entries(documents).map(([path, given], number) => {
    const facts: Partial<Page> & { markdown: string } = typeof given === 'string' ? { markdown: given } : given;
    const { markdown } = facts;
    const headings =
      facts.headings ??
      Array.from(markdown.matchAll(/^(#+) (.*)/gm), ({ 1: marks = '', 2: text = '', index }) => ({
        level: marks.length,
        text,
        anchor: index === 0 ? '' : text.toLowerCase(),
        start: countCodePoints(markdown.slice(0, index)),
      }));
    return {
      number,
      path,
      url: `https://example.com${path}`,
      title: headings[0]?.text ?? '',
      summary: '',
      language,
      translationKey: path,
      contentHash: markdown,
      length: countCodePoints(markdown),
      bytes: toUtf8(markdown),
      headings,
      data: {},
      jsonLd: [],
      origin: path,
      ...facts,
    };
  });
}

const stemmer = await loadStemmer();

export function indexOf(documents: Documents, { language = 'en', synonyms = [] as string[][] } = {}) {
  const pages = pagesOf(documents, language);
  const index = openIndex(createIndexBuilder(stemmer).build(pages), pages, { stemmer, settings: { synonyms } });
  const hits = (query: string, request: Partial<SearchRequest> = {}) => index.search({ query, limit: 5, ...request });
  const paths = (query: string, request: Partial<SearchRequest> = {}) =>
    hits(query, request).map(({ page }) => page.path);
  return { hits, paths };
}
