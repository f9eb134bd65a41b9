import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { BuildReport } from '../build/report.js';
import { describeMissing, RULE_NAMES } from '../build/summary.js';
import type { Env } from '../core/env.js';
import { messageOf, OwnerError } from '../core/errors.js';
import { WRITER } from '../snapshot/generated/writer.js';
import { type ImageFacts, readImageFacts } from '../snapshot/image.js';
import type { OwnPage, OwnSource } from '../sources/own.js';
import type { Builder, BuildJob, StartBuilder } from './builder/job.js';
import { spawnBuilder } from './builder/thread.js';
import type { Project } from './config.js';
import { readSnapshotFile } from './output/snapshot-file.js';
import { timerAt } from './timer.js';

export interface Publication {
  image: Uint8Array;
  report: BuildReport;
}

export interface PublisherOptions {
  mode: BuildJob['mode'];
  publicUrl: string;
  env: Env;
  ownSources?: readonly OwnSource[] | undefined;
  /** Defaults to a new thread. */
  startBuilder?: StartBuilder | undefined;
  /** Lets `check` report on a site with nothing to publish. */
  allowEmpty?: boolean;
  publish(publication: Publication): void;
  progress?: ((done: number, total: number | undefined) => void) | undefined;
  warn(message: string): void;
}

const MAX_CONVERSION_THREADS = 7;

async function listPages(source: OwnSource | undefined): Promise<OwnPage[]> {
  const pages: OwnPage[] = [];
  for await (const page of await (source?.pages() ?? [])) pages.push(page);
  return pages;
}

function nothingToPublish(report: BuildReport): OwnerError {
  const examples = [
    ...report.withheld.map(({ origin, rule }) => `  ${origin}: ${RULE_NAMES[rule]}`),
    ...report.gaps.map(({ origin, reason }) => `  ${origin}: ${reason}`),
  ];
  const isStaging = report.withheld.some(({ rule }) => rule === 'noindex' || rule === 'robots');
  const lines = [
    `There is nothing to publish. ${describeMissing(report) || 'No Markdown or HTML page was found.'}`,
    ...examples.slice(0, 10),
    ...(isStaging ? ['For a staging site, set staging.ignoreNoindex or staging.ignoreRobots.'] : []),
  ];
  return new OwnerError(lines.join('\n'));
}

/** Why a snapshot file cannot be served as it is, if it cannot. */
function reasonToReindex(facts: ImageFacts, { config, defaultUrl }: BuildJob): string | undefined {
  const siteUrl = config.siteUrl ?? (facts.siteUrlIsDefault ? defaultUrl : facts.siteUrl);
  if (siteUrl !== facts.siteUrl) return `its links point to ${facts.siteUrl}; build it with --site-url ${siteUrl}`;
  if (facts.writer !== WRITER) return `sitewell ${facts.writer} wrote it`;
  if ((facts.expiresAt ?? Infinity) <= Date.now()) return 'a page in it has expired';
  const differs =
    (['title', 'description', 'revision'] as const).some((key) => (config[key] ?? facts[key]) !== facts[key]) ||
    config.exclude.some((glob) => !facts.exclude.includes(glob));
  return differs ? 'it was built with other settings' : undefined;
}

function jobOf(
  { config, sources, sourcesAreNamed, configFile, stateDir }: Project,
  options: PublisherOptions,
): BuildJob {
  const { title, description, siteUrl, language, revision, exclude, staging, html, log } = config;
  const own = (options.ownSources ?? []).map(({ name }, at) => ({ own: at, name }));
  return {
    sources: [...(own.length > 0 && !sourcesAreNamed ? [] : sources), ...own],
    config: { title, description, siteUrl, language, revision, exclude, staging, html },
    defaultUrl: options.publicUrl,
    reserved: [
      stateDir,
      ...(configFile ? [configFile] : []),
      ...(typeof log === 'string' ? [resolve(stateDir, log)] : []),
    ],
    env: { ...options.env },
    mode: options.mode,
    threads: Math.min(availableParallelism() - 1, MAX_CONVERSION_THREADS),
  };
}

/** Publishes the project's Snapshot, and each later one. Resolves after the first, or rejects if there is none. */
export async function startPublisher(project: Project, options: PublisherOptions): Promise<Builder> {
  const { publish, warn } = options;
  const job = jobOf(project, options);
  let builder: Builder | undefined;
  let cancelExpiry: (() => void) | undefined;
  let isLive = false;

  function build(): Promise<void> {
    return new Promise((done, failed) => {
      builder = (options.startBuilder ?? spawnBuilder())(job, {
        ownPages: (own) => listPages(options.ownSources?.[own]),
        emit(event) {
          try {
            if (event.type === 'progress') return isLive ? undefined : options.progress?.(event.done, event.total);
            if (event.type === 'failed') throw event.isBug ? new Error(event.message) : new OwnerError(event.message);
            if (!isLive && event.report.pages === 0 && !options.allowEmpty) throw nothingToPublish(event.report);
            if (event.isLast) void builder?.close();
            publish(event);
            isLive = true;
            done();
          } catch (error) {
            if (isLive) return warn(`The last good content stays. ${messageOf(error)}`);
            void builder?.close();
            failed(error);
          }
        },
      });
    });
  }

  async function load(): Promise<void> {
    const [source, another] = job.sources;
    if (!source || !('snapshot' in source) || another || job.mode === 'watch') return build();
    const image = await readSnapshotFile(source.snapshot);
    const facts = readImageFacts(image);
    const reason = reasonToReindex(facts, job);
    if (reason) {
      if (job.mode !== 'once') warn(`Indexing the snapshot again, since ${reason}.`);
      return build();
    }
    const { languages, gaps, expiresAt } = facts;
    publish({ image, report: { pages: facts.pages, languages, gaps, withheld: [], losses: [], brokenLinks: [] } });
    isLive = true;
    cancelExpiry?.();
    if (expiresAt && job.mode !== 'once') cancelExpiry = timerAt(expiresAt, () => void refresh());
  }

  function refresh(): Promise<void> {
    return builder?.refresh() ?? load().catch((error) => warn(`The last good content stays. ${messageOf(error)}`));
  }

  await load();
  return {
    refresh,
    async close() {
      cancelExpiry?.();
      await builder?.close();
    },
  };
}
