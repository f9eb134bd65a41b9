import { primaryLanguage } from '../core/language.js';
import { lazy } from '../core/lazy.js';
import type { Page } from '../core/page.js';
import { fromUtf8 } from '../core/text.js';
import type { SearchSettings } from './config.js';
import type { ShardFacts } from './format.js';
import { findCandidates } from './ranking/candidates.js';
import { oneHitEach, severalHitsEach } from './ranking/hits.js';
import { planQuery } from './ranking/plan.js';
import { orderLanguages } from './ranking/query-language.js';
import { readQuery } from './ranking/query-words.js';
import { openShard } from './ranking/shard.js';
import { createStanding } from './ranking/standing.js';
import { compileSynonyms } from './ranking/synonyms.js';
import type { IndexSections, SearchIndex, Stemmer } from './types.js';

interface OpenOptions {
  stemmer: Stemmer;
  settings: SearchSettings;
  /** Leads when a query's words suit several languages. The first page's, unless given. */
  defaultLanguage?: string | undefined;
}

/** Makes views over the stored bytes: nothing is parsed or copied. */
export function openIndex(sections: IndexSections, pages: readonly Page[], options: OpenOptions): SearchIndex {
  const { stemmer, settings } = options;
  const defaultTag = options.defaultLanguage ?? pages[0]?.language ?? '';
  const defaultLanguage = primaryLanguage(defaultTag);
  const standing = createStanding(pages.length, defaultTag);
  const shards = (JSON.parse(fromUtf8(sections.shards!)) as ShardFacts[]).map((facts) =>
    openShard(facts, sections, stemmer),
  );
  const synonyms = new Map(shards.map((shard) => [shard, lazy(() => compileSynonyms(shard, settings.synonyms))]));
  return {
    search(request) {
      const { limit, passagesPerPage = 1 } = request;
      const query = readQuery(request.query);
      if (query.length === 0 || limit < 1) return [];
      const asked = request.languages?.map(primaryLanguage);
      const allowed = asked ? shards.filter(({ language }) => asked.includes(language)) : shards;
      for (const together of orderLanguages(allowed, query, defaultLanguage)) {
        const plans = together.flatMap((shard) => planQuery(shard, query, synonyms.get(shard)!()) ?? []);
        const candidates = findCandidates(plans, pages, request, standing);
        if (candidates.length === 0) continue;
        return passagesPerPage > 1
          ? severalHitsEach(candidates, limit, passagesPerPage)
          : oneHitEach(candidates, limit);
      }
      return [];
    },
  };
}
