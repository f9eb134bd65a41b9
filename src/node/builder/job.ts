import type { Built } from '../../build/assemble.js';
import type { Env } from '../../core/env.js';
import type { OwnPage } from '../../sources/own.js';
import type { Config, SourceSettings } from '../config.js';

/** Plain data, so that it can go to a worker thread. */
export interface BuildJob {
  /** `own` is the position of a program's own source, whose pages come from the main thread. */
  sources: (SourceSettings | { own: number; name: string })[];
  config: Pick<Config, 'title' | 'description' | 'siteUrl' | 'language' | 'revision' | 'exclude' | 'staging' | 'html'>;
  /** The site URL when nobody names one. */
  defaultUrl: string;
  /** Paths that are never content. */
  reserved: string[];
  env: Env;
  /** `once` builds and stops. `live` also follows schedules and dates; `refreshable` and `watch` expect more. */
  mode: 'once' | 'live' | 'refreshable' | 'watch';
  /** The most threads to convert on, beside the builder's. */
  threads: number;
}

export type BuildEvent =
  | { type: 'progress'; done: number; total: number | undefined }
  /** `isLast` says that nothing can cause another build, so the builder may be stopped. */
  | ({ type: 'built'; isLast: boolean } & Built)
  | { type: 'failed'; message: string; isBug: boolean };

export interface BuilderHost {
  emit(event: BuildEvent): void;
  ownPages(own: number): Promise<OwnPage[]>;
}

export interface Builder {
  /** Reads every source again. Resolves when the result is emitted. Calls made during a build share the next one. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}

export type StartBuilder = (job: BuildJob, host: BuilderHost) => Builder;
