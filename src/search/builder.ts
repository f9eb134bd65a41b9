import { groupBy } from '../core/group.js';
import { primaryLanguage } from '../core/language.js';
import type { Page } from '../core/page.js';
import { parentPath } from '../core/paths.js';
import { toUtf8 } from '../core/text.js';
import { createAnalyser } from './analysis/analyser.js';
import { type ShardFacts, shardSections } from './format.js';
import type { PageFields } from './indexing/page-analyser.js';
import { ShardBuilder } from './indexing/shard-builder.js';
import type { IndexSections, Stemmer } from './types.js';

export interface IndexBuilder {
  /** The same pages give the same bytes. */
  build(pages: readonly Page[]): IndexSections;
}

/** A page's context is the titles of the sections above it, or their folders' names, and its own name. */
function fieldReader(pages: readonly Page[]): (page: Page) => PageFields {
  const titles = new Map(pages.map(({ path, title }) => [path, title]));
  const trails = new Map([['/', '']]);
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const trailOf = (section: string): string => {
    const trail = trails.get(section) ?? `${trailOf(parentPath(section))} ${titles.get(section) ?? nameOf(section)}`;
    trails.set(section, trail);
    return trail;
  };
  return ({ path, title, summary, keywords }) => [
    title,
    summary,
    keywords?.join(', ') ?? '',
    `${trailOf(parentPath(path))} ${nameOf(path)}`,
  ];
}

/** An incremental builder keeps each page's analysis between builds, which takes about as much memory as the index. */
export function createIndexBuilder(stemmer: Stemmer, { incremental = false } = {}): IndexBuilder {
  let kept = new Map<string, ShardBuilder>();
  return {
    build(pages) {
      const fieldsOf = fieldReader(pages);
      const sections: IndexSections = {};
      const shards: ShardFacts[] = [];
      const keep = new Map<string, ShardBuilder>();
      for (const [language, own] of groupBy(pages, (page) => primaryLanguage(page.language))) {
        const builder = kept.get(language) ?? new ShardBuilder(language, createAnalyser(language, stemmer));
        const { facts, arrays } = builder.build(own, fieldsOf);
        shards.push(facts);
        Object.assign(sections, shardSections(language, arrays));
        if (incremental && !builder.isWorn) keep.set(language, builder);
      }
      kept = keep;
      return { shards: toUtf8(JSON.stringify(shards)), ...sections };
    },
  };
}
