import { lazy } from '../core/lazy.js';
import type { Page } from '../core/page.js';
import { countCodePoints, fromUtf8, sliceCodePoints } from '../core/text.js';
import { terms } from './builder.js';
import type { SearchSettings } from './config.js';
import type { IndexSections, SearchIndex, Stemmer } from './types.js';

export function openIndex(
  sections: IndexSections,
  pages: readonly Page[],
  { stemmer }: { stemmer: Stemmer; settings: SearchSettings },
): SearchIndex {
  const words = lazy(() =>
    fromUtf8(sections.words!)
      .split('\n')
      .map((line) => line.split(' ')),
  );
  return {
    search({ query, limit, languages, accept }) {
      return pages
        .filter((page) => (languages?.includes(page.language) ?? true) && (accept?.(page) ?? true))
        .map((page) => {
          const own = words()[page.number]!;
          const counts = terms(query, page.language, stemmer).map((term) => own.filter((word) => word === term).length);
          return { page, score: counts.reduce((sum, count) => sum + count / (count + 1.2), 0) };
        })
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .slice(0, limit)
        .map(({ page }) => {
          const text = sliceCodePoints(page.markdown, 0, 800);
          return { page, text, range: { start: 0, end: countCodePoints(text) }, heading: page.headings[0]! };
        });
    },
  };
}
