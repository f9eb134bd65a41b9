import { MAX_PAGES } from '../../core/limits.js';
import type { Rule } from '../../core/source.js';
import type { SitemapEntry } from '../../ingest/crawling/sitemap.js';
import { addressOf, createLinkBudget, pathOf } from './addresses.js';
import type { CrawlSettings } from './config.js';
import { MAX_REDIRECTS } from './redirects.js';
import { type Known, type Outcome, pageOf, type Visitor, visitAddress } from './visit.js';

/** After this many failures in a row, the walk asks whether the origin is still there. */
const FAILURES_BEFORE_CHECK = 8;

export interface Step {
  /** The encoded path. It has a query only where a redirect insists on one. */
  target: string;
  /** How many links lead here from an address that the walk began with. */
  depth: number;
  hops: number;
  isHome: boolean;
  entry: SitemapEntry | undefined;
}

export interface Walked extends Step {
  outcome: Outcome;
  /** Where its redirect was followed to. */
  next?: string;
}

export interface Walk {
  visitor: Visitor;
  settings: CrawlSettings;
  /** By target, from earlier crawls. */
  known: ReadonlyMap<string, Known>;
  /** Filled as the walk goes, by `keyOf`, so that it is of use even when the walk is cut short. */
  results: Map<string, Walked>;
  /** The rule that forbids even asking for it. */
  ruleAgainst(target: string): Rule | undefined;
  /** Throws when the origin as a whole is down. */
  checkOrigin(): Promise<void>;
  progress(done: number, total: number | undefined): void;
}

/** One key for every way to percent-encode an address. */
export function keyOf(target: string): string {
  return addressOf(target) + (/\?.*/s.exec(target)?.[0] ?? '');
}

function redirectStep({ scope }: Visitor, { outcome, ...from }: Walked): Step | undefined {
  if (outcome.kind !== 'redirect' || outcome.isOffOrigin || from.hops === MAX_REDIRECTS) return undefined;
  const path = scope.targetOf(outcome.location);
  if (path === undefined) return undefined;
  const target = addressOf(path) === addressOf(from.target) ? path + outcome.location.search : path;
  const entry = pathOf(target) === pathOf(from.target) ? from.entry : undefined;
  return { target, depth: from.depth, hops: from.hops + 1, isHome: from.isHome, entry };
}

/**
 * Visits `first`, and what it redirects and links to. It goes level by level and in a fixed order,
 * so that replicas which meet a bound stop at the same pages.
 */
export async function walk(context: Walk, first: Step[]): Promise<void> {
  const { visitor, settings, known, results } = context;
  const reasonAgainstLink = createLinkBudget(settings);
  const reasonsGiven = new Set<string>();
  const queued = new Set<string>();
  let level: Step[] = [];
  let failuresInRow = 0;

  function enqueue(step: Step, isLink = false): void {
    const key = keyOf(step.target);
    if (queued.has(key) || results.has(key)) return;
    const rule = context.ruleAgainst(step.target);
    if (rule) {
      results.set(key, { ...step, outcome: { kind: 'withheld', rule } });
      return;
    }
    const bound = isLink ? reasonAgainstLink(step.target, step.depth) : undefined;
    const reason = queued.size >= MAX_PAGES ? `The site has more than ${MAX_PAGES} pages.` : bound;
    if (!reason) {
      queued.add(key);
      level.push(step);
    } else if (!reasonsGiven.has(reason)) {
      // What lies past a bound has no end, so one gap stands for all of it.
      reasonsGiven.add(reason);
      results.set(key, { ...step, outcome: { kind: 'gap', reason } });
    }
  }

  async function work(steps: Iterable<Step>): Promise<void> {
    for (const step of steps) {
      const outcome = await visitAddress(visitor, { ...step, before: known.get(step.target) });
      results.set(keyOf(step.target), { ...step, outcome });
      context.progress(results.size, visitor.followsLinks ? undefined : Math.max(queued.size, results.size));
      failuresInRow = outcome.kind === 'failure' ? failuresInRow + 1 : 0;
      if (failuresInRow > 0 && failuresInRow % FAILURES_BEFORE_CHECK === 0) await context.checkOrigin();
    }
  }

  function follow(walked: Walked): void {
    const { outcome, target, depth } = walked;
    const next = redirectStep(visitor, walked);
    walked.next = next?.target;
    if (next) enqueue(next);
    const page = pageOf(outcome, known.get(target));
    if (!visitor.followsLinks || page?.nofollow) return;
    for (const link of page?.links ?? []) {
      enqueue({ target: link, depth: depth + 1, hops: 0, isHome: false, entry: undefined }, true);
    }
  }

  for (const step of first) enqueue(step);
  while (level.length > 0) {
    const current = level;
    level = [];
    const shared = current.values();
    await Promise.all(Array.from({ length: settings.concurrency }, () => work(shared)));
    for (const step of current) {
      const walked = results.get(keyOf(step.target));
      if (walked) follow(walked);
    }
  }
}
