import { primaryLanguage } from '../../core/language.js';
import type { Page } from '../../core/page.js';
import { WEIGHTS } from '../weights.js';

/** What a page's score is multiplied by, whatever the query. */
export type Standing = (page: Page) => number;

const NEWS = /\/(?:blog|news|changelog|releases|release-notes|whatsnew|whats-new)\//;

/** Worked out for a page when a query first meets it. */
export function createStanding(pageCount: number, defaultTag: string): Standing {
  const known = new Float32Array(pageCount);
  const measure = ({ path, language }: Page): number => {
    const isMinor = language !== defaultTag && primaryLanguage(language) === primaryLanguage(defaultTag);
    return (isMinor ? WEIGHTS.minorRegion : 1) * (NEWS.test(path) ? WEIGHTS.news : 1);
  };
  return (page) => {
    known[page.number] ||= measure(page);
    return known[page.number]!;
  };
}
