import { lazy } from '../../core/lazy.js';
import { requireLanguages } from '../../operations/lookup.js';
import type { Site } from '../../operations/site.js';
import type { KnowledgeBaseSettings } from './settings.js';
import { type Article, buildShelf, type Shelf } from './shelf.js';

/** The knowledge base in every language. Each shelf is built when it is first asked for. */
export interface Library {
  /** Throws `language_not_found`. Without a locale, the default. */
  shelf(locale: string | undefined): Shelf;
  shelves(): Shelf[];
  /** The same article in other languages. */
  translations(article: Article): Article[];
}

export function openLibrary(site: Site, settings: KnowledgeBaseSettings): Library {
  const { snapshot } = site;
  const shelves = new Map(snapshot.languages.map((tag) => [tag, lazy(() => buildShelf(site, tag, settings))]));
  return {
    shelf(asked) {
      const matching = requireLanguages(site, asked || settings.defaultLocale || (snapshot.languages[0] ?? ''));
      // `pt` means `pt` on a site that has both it and `pt-BR`.
      const locale = matching.find((tag) => matching.every((other) => other.startsWith(tag))) ?? matching[0] ?? '';
      return shelves.get(locale)?.() ?? buildShelf(site, locale, settings);
    },
    shelves: () => Array.from(shelves.values(), (shelf) => shelf()),
    translations: ({ page }) =>
      snapshot.translations(page).flatMap((other) => shelves.get(other.language)?.().byPage.get(other) ?? []),
  };
}
