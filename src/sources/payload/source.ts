import type { Env } from '../../core/env.js';
import { toLanguageTag } from '../../core/language.js';
import type { Gap } from '../../core/page.js';
import { type Source, SourceError, type SourcePage } from '../../core/source.js';
import { ruleAgainst } from '../../ingest/publication.js';
import { createOriginClient } from '../origin-client.js';
import { API_KEY_VARIABLE, ApiFailure, createPayloadApi } from './api.js';
import type { PayloadSettings } from './config.js';
import { type Edition, readEditions, type Shelf, shelvesOf } from './editions.js';
import { type PageCache, PageMaker } from './pages.js';

const CONCURRENCY = 3;
const TIMEOUT_SECONDS = 60;

/** Payload does not refuse a locale code that it does not know, so this is the only sign of a mistyped one. */
function emptyLocales({ locales, payload }: PayloadSettings, editions: readonly Edition[]): Gap[] {
  const written = new Set(editions.map(({ locale }) => locale));
  return locales
    .filter((locale) => !written.has(locale))
    .map((locale) => ({
      origin: payload,
      reason: `Nothing is written in the locale "${locale}". Is that its code in Payload?`,
    }));
}

/** The published documents of a Payload 3 CMS. */
export function createPayloadSource(
  settings: PayloadSettings,
  { env, excluded = () => false }: { env: Env; excluded?(path: string): boolean },
): Source {
  const apiKey = env[API_KEY_VARIABLE]?.trim() || undefined;
  const shelves = shelvesOf(settings);
  const quiet = { until: 0 };
  const withdrawn = new Set<string>();
  let cache: PageCache = new Map();

  /** What could be read shows which of its pages have gone. They stay withdrawn until a reading succeeds. */
  function noteWithdrawn(pages: readonly SourcePage[], failures: ReadonlyMap<Shelf, ApiFailure>): void {
    const now = Date.now();
    const current = new Map(pages.map((page) => [page.origin, page]));
    // Closing a collection to the public withdraws it. With a key, the same answer may only mean that the key is wrong.
    const unknown = [...failures].filter(([, { status }]) => apiKey || status !== 403).map(([{ name }]) => `${name}/`);
    for (const before of cache.values()) {
      if (unknown.some((prefix) => before.origin.startsWith(prefix))) continue;
      const page = current.get(before.origin);
      const rule = page && ruleAgainst(page, { now });
      if (!page || (rule && rule !== ruleAgainst(before, { now }))) withdrawn.add(before.origin);
    }
  }

  return {
    name: settings.payload,
    async read({ progress }) {
      const client = createOriginClient(new URL(settings.payload).origin, {
        concurrency: CONCURRENCY,
        timeoutSeconds: TIMEOUT_SECONDS,
        quiet,
      });
      const api = createPayloadApi(client, settings, apiKey);
      const failures = new Map<Shelf, ApiFailure>();
      let done = 0;
      const readShelf = async (shelf: Shelf): Promise<Edition[]> => {
        try {
          const editions = await readEditions(api, shelf, settings);
          done += editions.length;
          progress(done, undefined);
          return editions;
        } catch (error) {
          if (!(error instanceof ApiFailure)) throw error;
          failures.set(shelf, error);
          return [];
        }
      };
      const editions = (await Promise.all(shelves.map(readShelf)).finally(client.close)).flat();
      const maker = new PageMaker(settings, cache, excluded);
      maker.make(editions);
      const { pages, withheld, gaps } = maker.findings;

      const failed = shelves.find((shelf) => failures.has(shelf));
      if (failed) {
        noteWithdrawn(pages, failures);
        const message = `Asked for the ${failed.kind} "${failed.slug}", Payload at ${settings.payload} ${failures.get(failed)?.message}`;
        throw new SourceError(message, [...withdrawn]);
      }
      cache = maker.made;
      withdrawn.clear();
      const site = { language: toLanguageTag(settings.locales[0] ?? '') };
      return { pages, withheld, gaps: [...gaps, ...emptyLocales(settings, editions)], files: [], site };
    },
  };
}
