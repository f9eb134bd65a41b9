import type { IncomingMessage, ServerResponse } from 'node:http';
import type { App } from '../app/app.js';
import { createHandler, type SitewellHandler } from '../app/handler.js';
import type { Env } from '../core/env.js';
import { OwnerError } from '../core/errors.js';
import { isRead } from '../core/http/replies.js';
import { parseBaseUrl } from '../core/paths.js';
import type { OwnSource } from '../sources/own.js';
import { pageAt } from '../surfaces/pages/agent-pages.js';
import type { Builder } from './builder/job.js';
import { loadProject, type ProjectOptions } from './config.js';
import { NodeIncoming } from './http/incoming.js';
import { send } from './http/send.js';
import { startPublisher } from './publisher.js';
import { startRuntime } from './runtime.js';

export interface SitewellOptions extends ProjectOptions {
  /** Where your app is reached, unless the config says. */
  publicUrl?: string;
  /** Your program's own sources, after any that `source` or the config names. */
  sources?: readonly OwnSource[];
  /** Publish each change to the files. */
  watch?: boolean;
  /** Where secrets are read. Defaults to `process.env`. */
  env?: Env;
  /** Defaults to `console.warn`. */
  warn?(message: string): void;
}

export interface Sitewell extends SitewellHandler {
  /** For Express, Connect and `node:http`. It calls `next` for what is not sitewell's own, with a page's headers set. */
  middleware(request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void): void;
  /** Reads the sources again, and resolves when the result is live. After a failure, the last good content stays. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}

/** Reads the site, and resolves to a handler that mounts in your app. */
export async function createSitewell(options: SitewellOptions): Promise<Sitewell> {
  const { env = process.env, warn = console.warn, watch, sources: ownSources } = options;
  const project = await loadProject(options);
  const given = options.publicUrl ?? project.config.publicUrl;
  const publicUrl = given && parseBaseUrl(given);
  if (!publicUrl) throw new OwnerError('Say where your app is reached, as in publicUrl: "https://example.com".');

  let publisher: Builder | undefined;
  const refresh = async (): Promise<void> => publisher?.refresh();
  const runtime = await startRuntime(project, { publicUrl, env, warn, refresh });
  const close = async (): Promise<void> => void (await Promise.all([publisher?.close(), runtime.close()]));
  try {
    const mode = watch ? 'watch' : 'refreshable';
    publisher = await startPublisher(project, {
      mode,
      publicUrl,
      env,
      ownSources,
      warn,
      publish: ({ image }) => runtime.swap(image),
    });
  } catch (error) {
    await close();
    throw error;
  }
  const current = (): App => runtime.app as App;

  async function answered(message: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const app = current();
    const request = new NodeIncoming(message);
    const reply = await app.handle(request);
    if (reply) await send(request, response, reply);
    else if (isRead(request) && pageAt(app.site, request.path)) {
      for (const [name, value] of Object.entries(app.decorate(request.path).headers))
        response.appendHeader(name, value);
    }
    return reply !== undefined;
  }

  return {
    ...createHandler(current),
    middleware: (message, response, next) => void answered(message, response).then((done) => done || next(), next),
    refresh,
    close,
  };
}
