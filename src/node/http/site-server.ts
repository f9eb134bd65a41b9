import type { IncomingMessage, ServerResponse } from 'node:http';
import { type App, HEALTH_PATH, startingReply } from '../../app/app.js';
import { messageOf } from '../../core/errors.js';
import { MARKDOWN_FILE } from '../../core/file-names.js';
import { isWithin } from '../../core/paths.js';
import { mountsOf } from '../../profiles/mount.js';
import { DOCUMENTS_API, SITE_API } from '../../profiles/rest.js';
import { pageAt } from '../../surfaces/pages/agent-pages.js';
import type { Project } from '../config.js';
import type { ReverseProxy } from '../proxy/proxy.js';
import { type Runtime, type RuntimeOptions, startRuntime } from '../runtime.js';
import { NodeIncoming } from './incoming.js';
import { type Address, listen, passWebSockets, urlOf } from './listener.js';
import { send } from './send.js';

export interface SiteServer {
  /** Where it listens. */
  url: string;
  publicUrl: string;
  runtime: Runtime;
  close(): Promise<void>;
}

/** What a proxying server answers itself: the pages and files of a folder beside the live site. */
function staysHere({ site }: App, path: string): boolean {
  const page = pageAt(site, path);
  const isFromFolder =
    page && (page.file !== undefined || (MARKDOWN_FILE.test(page.origin) && !/^https?:/i.test(page.origin)));
  return isFromFolder || typeof site.snapshot.files.get(path)?.content === 'string';
}

function isApi({ config }: Project, path: string): boolean {
  const own = [HEALTH_PATH, SITE_API, DOCUMENTS_API, ...mountsOf(config.profiles).map((mount) => mount.path)];
  return own.some((prefix) => isWithin(path, prefix));
}

/** Listens at once, so that a busy port is found before the build. It answers 503 until its runtime has a Snapshot. */
export async function startSiteServer(
  project: Project,
  address: Address,
  options: Omit<RuntimeOptions, 'publicUrl'>,
): Promise<SiteServer> {
  let runtime: Runtime | undefined;
  let proxy: ReverseProxy | undefined;

  async function answer(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const app = runtime?.app;
    const request = new NodeIncoming(message);
    try {
      // The site behind the proxy stays up for people while it is first read.
      const reply = app
        ? await app.handle(request)
        : proxy && !isApi(project, request.path)
          ? undefined
          : startingReply();
      if (reply) return await send(request, response, reply);
      if (app && (!proxy || staysHere(app, request.path)))
        return await send(request, response, await app.fallback(request));
      proxy?.forward(message, response);
    } catch (error) {
      options.warn(`A reply could not be sent: ${messageOf(error)}`);
      response.destroy();
    }
  }

  const listener = await listen(address, answer);
  const url = urlOf({ ...address, port: listener.port });
  const publicUrl = project.config.publicUrl ?? url;
  try {
    runtime = await startRuntime(project, { ...options, publicUrl });
  } catch (error) {
    await listener.close();
    throw error;
  }
  const live = project.sources.find((source) => 'url' in source && source.proxy);
  if (live && 'url' in live) {
    const { createProxy } = await import('../proxy/proxy.js');
    proxy = createProxy({
      origin: live.url,
      host: live.proxyHost,
      publicUrl,
      decorate: (path) => runtime?.app?.decorate(path),
    });
    passWebSockets(listener.server, proxy.upgrade);
  }
  return {
    url,
    publicUrl,
    runtime,
    async close() {
      const closing = listener.close();
      // An upgraded connection never ends by itself.
      const deadline = setTimeout(() => void proxy?.close(), 1000);
      await closing;
      clearTimeout(deadline);
      await Promise.all([proxy?.close(), runtime?.close()]);
    },
  };
}
