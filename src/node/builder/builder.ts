import { createAssembler } from '../../build/assemble.js';
import { messageOf, OwnerError } from '../../core/errors.js';
import { lazy } from '../../core/lazy.js';
import { type Source, type SourceContent, SourceError } from '../../core/source.js';
import { createExclusion } from '../../sources/exclude.js';
import { loadStemmer } from '../stemmer.js';
import { timerAt } from '../timer.js';
import type { StartBuilder } from './job.js';
import { openSource } from './sources.js';
import { watchFolders } from './watch.js';

const PROGRESS_INTERVAL_MS = 250;
const RETRY_SECONDS = 120;

interface Feed {
  source: Source;
  lastGood?: SourceContent;
  isStale: boolean;
  hasFailed?: boolean;
  /** While it is stale: the names of the edited files, if those are all that changed. */
  edited?: ReadonlySet<string> | undefined;
}

function without(content: SourceContent, origins: readonly string[]): SourceContent {
  const gone = new Set(origins);
  const stays = ({ origin }: { origin: string }): boolean => !gone.has(origin);
  return { ...content, pages: content.pages.filter(stays), files: content.files.filter(stays) };
}

/** Builds a Snapshot image now, and again on a schedule, a date, a changed file or a call to `refresh`. */
export const startBuilder: StartBuilder = (job, host) => {
  const { mode, config } = job;
  const schedules = job.sources.map((settings) =>
    mode !== 'once' && 'refresh' in settings ? settings.refresh : undefined,
  );
  const isRecurring = mode === 'watch' || mode === 'refreshable' || schedules.some(Boolean);
  const feeds = lazy(() =>
    Promise.all(
      job.sources.map(
        async (settings): Promise<Feed> => ({ source: await openSource(settings, job, host), isStale: true }),
      ),
    ),
  );
  const assembler = lazy(async () => {
    const { title, description, siteUrl: url, language, revision } = config;
    return createAssembler({
      ...config.staging,
      site: { title, description, url, language, revision },
      defaultUrl: job.defaultUrl,
      exclude: config.exclude,
      exclusionAt: (siteUrl) => createExclusion(config.exclude, siteUrl),
      incremental: isRecurring,
      stemmer: await loadStemmer(),
    });
  });
  const stops = new Map<unknown, () => unknown>();
  let isClosed = false;
  let lastProgress = performance.now();

  function schedule(key: unknown, moment: number, run: () => void): void {
    stops.get(key)?.();
    if (!isClosed) stops.set(key, timerAt(moment, run));
  }

  function progress(done: number, total: number | undefined): void {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    host.emit({ type: 'progress', done, total });
  }

  async function read(feed: Feed, at: number): Promise<SourceContent> {
    if (!feed.isStale && feed.lastGood) return feed.lastGood;
    feed.isStale = false;
    const edited = feed.hasFailed ? undefined : feed.edited;
    feed.hasFailed = false;
    let seconds = schedules[at];
    try {
      feed.lastGood = await feed.source.read({ progress, edited });
    } catch (error) {
      if (!feed.lastGood) throw error;
      feed.hasFailed = true;
      seconds &&= Math.min(seconds, RETRY_SECONDS);
      if (error instanceof SourceError) feed.lastGood = without(feed.lastGood, error.withdrawn);
      host.emit({ type: 'failed', message: `${feed.source.name}: ${messageOf(error)}`, isBug: false });
    }
    if (seconds) schedule(feed, Date.now() + seconds * 1000, () => void rebuild((index) => index === at));
    return feed.lastGood;
  }

  async function build(): Promise<void> {
    try {
      const [assemble, contents] = await Promise.all([assembler(), feeds().then((all) => Promise.all(all.map(read)))]);
      const built = assemble(contents, Date.now());
      const isDated = mode !== 'once' && Number.isFinite(built.nextChange);
      if (isDated) schedule('date', built.nextChange, () => void rebuild(() => false));
      if (mode === 'watch' && !stops.has('watch') && !isClosed) {
        const folders = job.sources.flatMap((settings) =>
          'folder' in settings ? settings.folder : 'snapshot' in settings ? settings.snapshot : [],
        );
        const isLocal = (at: number): boolean => schedules[at] === undefined;
        stops.set(
          'watch',
          watchFolders(folders, job.reserved, (edited) => void rebuild(isLocal, edited), fail),
        );
      }
      host.emit({ type: 'built', isLast: !isRecurring && !isDated, ...built });
    } catch (error) {
      fail(error);
    }
  }

  function fail(error: unknown): void {
    const isBug = !(error instanceof OwnerError);
    host.emit({ type: 'failed', message: (isBug && error instanceof Error && error.stack) || messageOf(error), isBug });
  }

  let running = build();
  let queued: Promise<void> | undefined;

  async function rebuild(isStale: (at: number) => boolean, edited?: ReadonlySet<string>): Promise<void> {
    for (const [at, feed] of (await feeds().catch(() => [])).entries()) {
      if (!isStale(at)) continue;
      feed.edited = feed.isStale ? edited && feed.edited && new Set([...feed.edited, ...edited]) : edited;
      feed.isStale = true;
    }
    queued ??= running.then(() => {
      queued = undefined;
      running = isClosed ? running : build();
      return running;
    });
    return queued;
  }

  return {
    refresh: () => rebuild(() => true),
    async close() {
      isClosed = true;
      await Promise.all(Array.from(stops.values(), (stop) => stop()));
    },
  };
};
