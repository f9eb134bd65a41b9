import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { HTML_FILE } from '../../core/file-names.js';
import { MAX_PAGE_BYTES } from '../../core/limits.js';
import type { Gap } from '../../core/page.js';
import type { ReadOptions, Rule, SourceFile, SourcePage } from '../../core/source.js';
import { type Robots, readRobots } from '../../ingest/crawling/robots.js';
import type { HtmlSettings } from '../../ingest/html/config.js';
import { FetchFailure, type OriginClient } from '../origin-client.js';
import { addressOf, pathOf, Scope } from './addresses.js';
import type { CrawlSettings } from './config.js';
import { destinationOf } from './findings.js';
import { findExported, getFile, LEDGER_PATH, type Origin } from './get-file.js';
import { findCatchAll, readSiteFiles } from './site-files.js';
import { readSitemaps } from './sitemaps.js';
import type { Known, Outcome } from './visit.js';
import { keyOf, type Step, type Walked, walk } from './walk.js';

/** With more seconds than this between pages, a crawl would seem never to end. */
const MAX_CRAWL_DELAY = 60;

export interface CrawlContext {
  html: HtmlSettings;
  ignoreRobots: boolean;
  /** Takes a page's path, and its address where that differs. */
  excluded(path: string): boolean;
  /** Other URLs of this site, such as its public one. Links that name them are read from the origin. */
  aliases?: readonly string[];
}

/** The crawl cannot go on. The message is a sentence for the owner. */
export class CrawlFailure extends Error {}

function isAbsent(outcome: Outcome): boolean {
  return outcome.kind === 'withheld' && outcome.rule === 'error-page';
}

/** One reading of the site. */
export class Crawl {
  readonly results = new Map<string, Walked>();
  /** Of the sitemaps. */
  gaps: Gap[] = [];
  sitemapFailures: ReadonlyMap<string, string> = new Map();
  readonly #origin: Origin;
  readonly #settings: CrawlSettings;
  readonly #context: CrawlContext;
  #robots: Robots = readRobots('');
  #catchAll: Buffer | undefined;

  constructor(settings: CrawlSettings, context: CrawlContext, client: OriginClient) {
    this.#settings = settings;
    this.#context = context;
    this.#origin = { client, scope: new Scope(settings.url, context.aliases ?? []), exported: new Set() };
  }

  /** The rule that forbids even asking for an address. */
  ruleAgainst(target: string): Rule | undefined {
    const { excluded } = this.#context;
    const address = addressOf(target);
    if (excluded(pathOf(target)) || excluded(address)) return 'excluded';
    if (address.includes('/.')) return 'dot-file';
    if (address.includes('/_drafts/')) return 'draft';
    return this.#allows(target) ? undefined : 'robots';
  }

  async readPages(known: ReadonlyMap<string, Known>, { progress }: ReadOptions): Promise<void> {
    const { discover } = this.#settings;
    const { start, origin } = this.#origin.scope;
    await this.#readRobots();
    if (this.#allows(LEDGER_PATH)) this.#origin.exported = await findExported(this.#origin.client);
    const listing = discover === 'links' ? undefined : await readSitemaps(this.#origin, this.#robots.sitemaps);
    this.gaps = listing?.gaps ?? [];
    this.sitemapFailures = listing?.failures ?? new Map();
    this.#catchAll = this.#allows('/') ? await findCatchAll(this.#origin) : undefined;

    const stepTo = (target: string): Step => {
      const isHome = pathOf(target) === pathOf(start);
      return { target, depth: 0, hops: 0, isHome, entry: listing?.entries.get(target) };
    };
    const walkFrom = (targets: string[], followsLinks: boolean): Promise<void> => {
      const visitor = { ...this.#origin, html: this.#context.html, followsLinks, catchAll: this.#catchAll };
      const checks = { ruleAgainst: this.ruleAgainst.bind(this), checkOrigin: this.checkOrigin.bind(this) };
      return walk(
        { visitor, settings: this.#settings, known, results: this.results, progress, ...checks },
        targets.map(stepTo),
      );
    };
    // The configured URL has lost its trailing slash, which a folder may need.
    const homes = start.endsWith('/') || HTML_FILE.test(start) ? [start] : [start, `${start}/`];
    const listed = [...(listing?.entries.keys() ?? [])];
    // Without the whole sitemap, the pages known from before are the best list there is.
    const first = [...homes, ...listed, ...(listing?.isWhole === false ? known.keys() : [])];
    const followsLinks = discover !== 'auto' || !listing?.isWhole || listed.length === 0;
    await walkFrom(first, followsLinks);
    // A sitemap of the home page alone, or of pages that are all gone, is as good as none.
    if (!followsLinks && [...this.results.values()].every(({ outcome, isHome }) => isHome || isAbsent(outcome))) {
      this.results.clear();
      await walkFrom(first, true);
    }

    const home = this.results.get(keyOf(start));
    const end = home && destinationOf(home, this.results)?.outcome;
    if (known.size === 0 && end?.kind === 'redirect' && !this.#lastPage()) {
      throw new CrawlFailure(`${origin}${start} redirects to ${end.location.href}. Give that URL as the source.`);
    }
  }

  readFiles(pages: readonly SourcePage[], before: readonly SourceFile[]): Promise<SourceFile[]> {
    const allows = (path: string): boolean => this.#allows(path);
    return readSiteFiles({ ...this.#origin, catchAll: this.#catchAll, allows }, pages, before);
  }

  /** Tells a broken page from a broken site, by asking again for a page that worked a moment ago. */
  async checkOrigin(): Promise<void> {
    const { client, scope } = this.#origin;
    const target = this.#lastPage()?.target ?? scope.start;
    try {
      await client.get(target, { headers: { accept: 'text/html' }, maxBytes: 0 });
    } catch (error) {
      throw error instanceof FetchFailure ? new CrawlFailure(`${scope.origin}${target} ${error.message}.`) : error;
    }
  }

  #allows(target: string): boolean {
    return this.#context.ignoreRobots || this.#robots.allows(target);
  }

  #lastPage(): Walked | undefined {
    return [...this.results.values()].findLast(({ outcome }) => outcome.kind === 'page');
  }

  /** RFC 9309: a missing robots.txt allows everything, and one that cannot be read allows nothing. */
  async #readRobots(): Promise<void> {
    const { ignoreRobots } = this.#context;
    const url = `${this.#origin.scope.origin}/robots.txt`;
    try {
      const { body, elsewhere } = await getFile(this.#origin, '/robots.txt', { maxBytes: MAX_PAGE_BYTES });
      if (body === 'too-large') throw new FetchFailure('is too large');
      // A redirect to a page, such as a login, means that there are no rules.
      if (elsewhere?.pathname.endsWith('.txt') && !ignoreRobots) {
        const advice = `If the site is at ${elsewhere.origin}, give that as the source. If not, serve the file on the site.`;
        throw new CrawlFailure(`${url} redirects to another origin. ${advice}`);
      }
      this.#robots = readRobots(legacyHookDecode(body, 'utf-8'));
    } catch (error) {
      if (!(error instanceof FetchFailure)) throw error;
      if (!ignoreRobots) throw new CrawlFailure(`${url} ${error.message}.`);
    }
    const { crawlDelay = 0 } = this.#robots;
    if (crawlDelay <= 0 || ignoreRobots) return;
    if (crawlDelay > MAX_CRAWL_DELAY) {
      const advice = 'Give "User-agent: sitewell" a group of its own, with a shorter one.';
      throw new CrawlFailure(`${url} has a Crawl-delay of more than ${MAX_CRAWL_DELAY} s. ${advice}`);
    }
    this.#origin.client.pace(crawlDelay);
  }
}
