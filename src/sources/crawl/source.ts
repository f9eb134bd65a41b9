import { type Source, type SourceContent, SourceError } from '../../core/source.js';
import { createOriginClient } from '../origin-client.js';
import type { CrawlSettings } from './config.js';
import { Crawl, type CrawlContext, CrawlFailure } from './crawl.js';
import { destinationOf, sortFindings } from './findings.js';
import { type Known, pageOf } from './visit.js';
import { keyOf } from './walk.js';

/** A page that was there and now fails holds back this many refreshes. After that it counts as broken, and is a gap. */
const MAX_HELD_REFRESHES = 2;

/** So many failures mean that the site is in trouble, and not its pages. */
const OUTAGE = { failures: 4, share: 0.25 };

/** A broken page is remembered too, since its links may be the only way to other pages. */
function knownAfter(crawl: Crawl, before: ReadonlyMap<string, Known>): Map<string, Known> {
  const known = new Map<string, Known>();
  for (const { target, outcome } of crawl.results.values()) {
    const page = pageOf(outcome, before.get(target));
    if (page) known.set(target, page);
  }
  return known;
}

/** A live site, read as an anonymous visitor reads it. */
export function createCrawlSource(settings: CrawlSettings, context: CrawlContext): Source {
  const { origin } = new URL(settings.url);
  const quiet = { until: 0 };
  const withdrawn = new Set<string>();
  let known = new Map<string, Known>();
  let lastGood: SourceContent | undefined;
  let heldRefreshes = 0;

  /** Throws unless every failure can be put down to one broken page. */
  async function weighFailures(crawl: Crawl): Promise<void> {
    const failures = new Map(crawl.sitemapFailures);
    let pages = 0;
    for (const { target, outcome } of crawl.results.values()) {
      if (outcome.kind === 'failure') failures.set(target, outcome.how);
      if (outcome.kind === 'page') pages++;
    }
    if (failures.size === 0) return;
    await crawl.checkOrigin();
    const describe = (target: string): string => `${origin}${target} ${failures.get(target)}`;
    const targets = [...failures.keys()].sort();
    if (failures.size >= OUTAGE.failures && failures.size >= (pages + failures.size) * OUTAGE.share) {
      const advice = 'If they are broken for good, list them under `exclude`.';
      throw new CrawlFailure(`${describe(targets[0] ?? '')}, and ${failures.size - 1} more pages failed. ${advice}`);
    }
    const broken = new Set(lastGood?.gaps.map((gap) => gap.origin));
    const isNew = (target: string): boolean =>
      !broken.has(origin + target) && (known.has(target) || crawl.sitemapFailures.has(target));
    const lost = lastGood && targets.find(isNew);
    if (lost && ++heldRefreshes <= MAX_HELD_REFRESHES) throw new CrawlFailure(`${describe(lost)}.`);
  }

  /** A crawl that fails has still seen some pages go. They stay withdrawn until one succeeds. */
  function noteWithdrawn(crawl: Crawl): void {
    for (const page of lastGood?.pages ?? []) {
      const target = page.origin.slice(origin.length);
      const walked = crawl.results.get(keyOf(target));
      const outcome = walked && destinationOf(walked, crawl.results) ? walked.outcome : undefined;
      const gainedSign =
        outcome?.kind === 'page' && outcome.known.page.signs?.some((sign) => !page.signs?.includes(sign));
      const isGone = outcome?.kind === 'withheld' || outcome?.kind === 'redirect' || outcome?.kind === 'not-a-page';
      if (gainedSign || isGone || crawl.ruleAgainst(target)) withdrawn.add(page.origin);
    }
  }

  async function contentOf(crawl: Crawl): Promise<SourceContent> {
    const { pages, withheld, gaps } = sortFindings(origin, crawl.results);
    const sitemapGaps = [...crawl.sitemapFailures].map(([target, how]) => ({
      origin: origin + target,
      reason: `Asked for a sitemap, the site ${how}.`,
    }));
    const files = await crawl.readFiles(pages, lastGood?.files ?? []);
    return { pages, withheld, gaps: [...gaps, ...crawl.gaps, ...sitemapGaps], files, site: { url: origin } };
  }

  return {
    name: settings.url,
    async read(options) {
      const client = createOriginClient(origin, {
        concurrency: settings.concurrency,
        timeoutSeconds: settings.timeout,
        quiet,
      });
      const crawl = new Crawl(settings, context, client);
      try {
        await crawl.readPages(known, options);
        await weighFailures(crawl);
        lastGood = await contentOf(crawl);
      } catch (error) {
        if (!(error instanceof CrawlFailure)) throw error;
        noteWithdrawn(crawl);
        throw new SourceError(`The site could not be read: ${error.message}`, [...withdrawn]);
      } finally {
        await client.close();
      }
      known = knownAfter(crawl, known);
      withdrawn.clear();
      heldRefreshes = 0;
      return lastGood;
    },
  };
}
