import { groupBy } from '../core/group.js';
import { lazy } from '../core/lazy.js';
import type { Page } from '../core/page.js';
import type { SearchSettings } from '../search/config.js';
import { openIndex } from '../search/open.js';
import type { Stemmer } from '../search/types.js';
import { decodeImage } from './image.js';
import type { Snapshot } from './snapshot.js';
import { StoredPage } from './stored-page.js';
import { growTree } from './tree.js';

function newestDate(pages: readonly Page[]): string | undefined {
  let newest: string | undefined;
  for (const { modified, published } of pages) {
    const date = modified ?? published;
    if (date && (!newest || Date.parse(date) > Date.parse(newest))) newest = date;
  }
  return newest;
}

export function openSnapshot(image: Uint8Array, search: { stemmer: Stemmer; settings: SearchSettings }): Snapshot {
  const { facts, records, files, index } = decodeImage(image);
  const pages = records.map((record, number) => new StoredPage(number, facts.siteUrl, record));
  const byPath = new Map(pages.map((page) => [page.path, page]));
  const tree = lazy(() => growTree(pages, facts.title));
  const translations = lazy(() => groupBy(pages, (page) => page.translationKey));
  const lastModified = lazy(() => newestDate(pages));
  return {
    revision: facts.revision,
    title: facts.title,
    description: facts.description,
    siteUrl: facts.siteUrl,
    languages: facts.languages,
    gaps: facts.gaps,
    pages,
    files: new Map(files.map((file) => [file.path, file])),
    index: openIndex(index, pages, { ...search, defaultLanguage: facts.languages[0] }),
    get lastModified() {
      return lastModified();
    },
    page: (path) => byPath.get(path),
    node: (path) => tree().get(path),
    translations: (page) =>
      (translations().get(page.translationKey) ?? []).filter(({ language }) => language !== page.language),
  };
}
