import { OwnerError } from '../core/errors.js';
import type { Builder } from './builder/job.js';
import type { Project } from './config.js';
import { type Address, isLoopback, urlOf } from './http/listener.js';
import { type Publication, type PublisherOptions, startPublisher } from './publisher.js';

export interface ServeOptions
  extends Address,
    Pick<PublisherOptions, 'env' | 'ownSources' | 'startBuilder' | 'progress' | 'warn'> {
  watch?: boolean | undefined;
  workers?: number | undefined;
  /** Told of each Snapshot as it goes live. */
  published?(publication: Publication): void;
}

/** Whatever answers requests: this process, or a cluster of workers. */
export interface Front {
  url: string;
  swap(image: Uint8Array): void | Promise<void>;
  close(): Promise<void>;
}

export interface Server {
  /** Where it listens. */
  url: string;
  /** Reads the sources again, and resolves when the result is live. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}

async function startFront(project: Project, options: ServeOptions, refresh: () => void): Promise<Front> {
  const { host, port, env, warn, workers = 1 } = options;
  if (workers > 1)
    return (await import('./cluster/primary.js')).startCluster(
      project,
      { host, port },
      { workers, env, refresh, warn },
    );
  const { startSiteServer } = await import('./http/site-server.js');
  const { url, runtime, close } = await startSiteServer(project, { host, port }, { env, refresh, warn });
  return { url, swap: runtime.swap, close };
}

/** Serves a project, and resolves when its first Snapshot is live. */
export async function serveProject(project: Project, options: ServeOptions): Promise<Server> {
  const { host, port, env, watch, ownSources } = options;
  if (!project.config.publicUrl && !isLoopback(host)) {
    throw new OwnerError(`--host ${host} is not loopback, so say where this server is reached with --public-url.`);
  }
  let publisher: Builder | undefined;
  let swapped: Promise<void> = Promise.resolve();
  const fronting = startFront(project, options, () => void publisher?.refresh());
  // With a known port, the build need not wait for the server's code to load.
  const publicUrl = project.config.publicUrl ?? (port === 0 ? (await fronting).url : urlOf({ host, port }));
  const publishing = startPublisher(project, {
    ...options,
    publicUrl,
    mode: watch ? 'watch' : env.SITEWELL_WEBHOOK_SECRET || ownSources?.length ? 'refreshable' : 'live',
    publish(publication) {
      const isFirst = !publisher;
      swapped = fronting.then(async (front) => {
        await front.swap(publication.image);
        options.published?.(publication);
      });
      swapped.catch((error) => isFirst || options.warn(`The last good content stays. ${error}`));
    },
  }).then((started) => {
    publisher = started;
    return swapped;
  });

  const close = async (): Promise<void> =>
    void (await Promise.all([
      publisher?.close(),
      fronting.then(
        (front) => front.close(),
        () => {},
      ),
    ]));
  try {
    const [{ url }] = await Promise.all([fronting, publishing]);
    return { url, close, refresh: async () => publisher?.refresh().then(() => swapped) };
  } catch (error) {
    void publishing.catch(() => {}).then(() => publisher?.close());
    await close();
    throw error;
  }
}
