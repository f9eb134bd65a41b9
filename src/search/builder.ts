import type { Page } from '../core/page.js';
import { toUtf8 } from '../core/text.js';
import type { IndexSections, Stemmer } from './types.js';

export interface IndexBuilder {
  build(pages: readonly Page[]): IndexSections;
}

export function terms(text: string, language: string, stemmer: Stemmer): string[] {
  const stem = stemmer.forLanguage(language.split('-')[0]!) ?? ((word: string): string => word);
  return (
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map(stem);
}

export function createIndexBuilder(stemmer: Stemmer, _options: { incremental?: boolean } = {}): IndexBuilder {
  return {
    build(pages) {
      const words = pages.map((page) => terms(page.markdown, page.language, stemmer).join(' '));
      return { words: toUtf8(words.join('\n')) };
    },
  };
}
