import type { Page } from '../../core/page.js';
import { Slabs } from '../../core/slabs.js';
import { toUtf8 } from '../../core/text.js';
import type { Analyser } from '../analysis/analyser.js';
import { PAGE_FIELDS, type ShardArrays, type ShardFacts } from '../format.js';
import { buildDictionary } from './dictionary.js';
import { PageAnalyser, type PageAnalysis, type PageFields } from './page-analyser.js';
import { invert } from './postings.js';
import { Vocabulary } from './vocabulary.js';

interface AnalysedPage extends PageAnalysis {
  contentHash: string;
  url: string;
  fields: PageFields;
  /** The number of its URL among link destinations. */
  destination: number;
}

function joinPages(
  pages: readonly Page[],
  analyses: readonly PageAnalysis[],
): Pick<ShardArrays, 'pages' | 'layouts' | 'places'> {
  const rows = new Uint32Array(pages.length * PAGE_FIELDS);
  const layouts = new Uint32Array(analyses.reduce((sum, { layout }) => sum + layout.length, 0));
  const places = new Uint16Array(analyses.reduce((sum, { places }) => sum + places.length, 0));
  let layoutStart = 0;
  let placesStart = 0;
  analyses.forEach((analysis, index) => {
    rows[index * PAGE_FIELDS] = pages[index]!.number;
    rows[index * PAGE_FIELDS + 1] = layoutStart;
    rows[index * PAGE_FIELDS + 2] = placesStart;
    layouts.set(analysis.layout, layoutStart);
    places.set(analysis.places, placesStart);
    layoutStart += analysis.layout.length;
    placesStart += analysis.places.length;
  });
  return { pages: rows, layouts, places };
}

/** How many pages link to each. */
function countLinks(analyses: readonly AnalysedPage[], destinationCount: number): Int32Array {
  const counts = new Int32Array(destinationCount);
  for (const { links, destination } of analyses) {
    for (let at = 0; at < links.length; at++) if (links[at] !== destination) counts[links[at]!]!++;
  }
  return new Int32Array(analyses.map(({ destination }) => counts[destination]!));
}

/** Builds one language's shard, and on a later call reads only the pages that changed. */
export class ShardBuilder {
  /** Set once most of the vocabulary is from pages that are gone, so that a new builder would be leaner. */
  isWorn = false;
  readonly #analyser: PageAnalyser;
  #byPath = new Map<string, AnalysedPage>();

  constructor(
    readonly language: string,
    analyse: Analyser,
  ) {
    this.#analyser = new PageAnalyser(new Vocabulary(analyse));
  }

  build(pages: readonly Page[], fieldsOf: (page: Page) => PageFields): { facts: ShardFacts; arrays: ShardArrays } {
    const { vocabulary, destinations } = this.#analyser;
    const slabs = new Slabs();
    const analyses = pages.map((page) => this.#analyse(page, fieldsOf(page), slabs));
    this.#byPath = new Map(pages.map(({ path }, index) => [path, analyses[index]!]));
    const dictionary = buildDictionary(vocabulary, analyses);
    this.isWorn = vocabulary.formCount > 2 * dictionary.formCount;
    const passageCount = analyses.reduce((sum, { layout }) => sum + layout[0]!, 0);
    return {
      facts: {
        language: this.language,
        tagCount: new Set(pages.map(({ language }) => language)).size,
        passageCount,
        averagePassage: analyses.reduce((sum, { length }) => sum + length, 0) / passageCount || 1,
      },
      arrays: {
        ...joinPages(pages, analyses),
        ...dictionary.arrays,
        ...invert(analyses, dictionary, countLinks(analyses, destinations.size)),
      },
    };
  }

  #analyse(page: Page, fields: PageFields, slabs: Slabs): AnalysedPage {
    const { contentHash, url } = page;
    const known = this.#byPath.get(page.path);
    if (
      known?.contentHash === contentHash &&
      known.url === url &&
      known.fields.every((text, at) => text === fields[at])
    ) {
      return known;
    }
    const address = toUtf8(url);
    const destination = this.#analyser.destinations.numberOf(address, 0, address.length);
    return { contentHash, url, fields, destination, ...this.#analyser.analyse(page, fields, slabs) };
  }
}
