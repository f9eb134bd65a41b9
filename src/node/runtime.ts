import { type App, createApp, type Services } from '../app/app.js';
import type { Env } from '../core/env.js';
import { openSnapshot } from '../snapshot/open.js';
import { startAccess } from './access/start.js';
import type { Project } from './config.js';
import { readSiteFile } from './http/files.js';
import { loadStemmer } from './stemmer.js';

export interface RuntimeOptions {
  publicUrl: string;
  env: Env;
  /** What the signed webhook calls. */
  refresh(): void;
  warn(message: string): void;
}

/** The services that outlive a Snapshot, and the App over the newest one. */
export interface Runtime {
  /** Undefined until the first Snapshot. */
  app: App | undefined;
  swap(image: Uint8Array): void;
  close(): Promise<void>;
}

export async function startRuntime({ config, stateDir }: Project, options: RuntimeOptions): Promise<Runtime> {
  const { publicUrl, env, refresh, warn } = options;
  const [stemmer, access] = await Promise.all([loadStemmer(), startAccess({ settings: config, env, stateDir, warn })]);
  const closers = [() => access.close()];
  const close = async (): Promise<void> => void (await Promise.all(closers.map((stop) => stop())));
  const optional: NonNullable<Services['routes']>[] = [];
  try {
    if (config.forms) {
      const [{ startForms }, { formRoutes }] = await Promise.all([
        import('./forms/start.js'),
        import('../surfaces/forms/routes.js'),
      ]);
      const forms = await startForms({ settings: config.forms, env, stateDir, publicUrl, warn });
      closers.push(() => forms.close());
      optional.push((site, gate) => formRoutes(site, forms, gate));
    }
    if (env.SITEWELL_WEBHOOK_SECRET) {
      const route = (await import('../surfaces/refresh.js')).refreshRoute({
        secret: env.SITEWELL_WEBHOOK_SECRET,
        refresh,
      });
      optional.push(() => [route]);
    }
  } catch (error) {
    await close();
    throw error;
  }

  const services: Services = {
    config,
    publicUrl,
    access,
    warn,
    readFile: readSiteFile,
    routes: (site, gate) => optional.flatMap((routes) => routes(site, gate)),
  };
  const runtime: Runtime = {
    app: undefined,
    swap(image) {
      runtime.app = createApp(openSnapshot(image, { stemmer, settings: config.search }), services);
    },
    close,
  };
  return runtime;
}
