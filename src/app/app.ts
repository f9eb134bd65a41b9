import type { Access } from '../access/access.js';
import { SitewellError } from '../core/errors.js';
import type { Gate } from '../core/http/gate.js';
import type { Handler, Incoming, Reply, Route } from '../core/http/message.js';
import { errorReply, isRead, jsonReply } from '../core/http/replies.js';
import type { Endpoint } from '../operations/profile.js';
import type { Site } from '../operations/site.js';
import { limitOf, mountProfiles } from '../profiles/mount.js';
import { restOperations } from '../profiles/rest.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { createDiscovery, type Discovery } from '../surfaces/discovery/discovery.js';
import { firstFreePath, publishesFile, publishesMarkdown } from '../surfaces/discovery/placement.js';
import { mcpRoutes } from '../surfaces/mcp/routes.js';
import { createAgentPages, type Decoration } from '../surfaces/pages/agent-pages.js';
import { createHumanPages, type FileReader } from '../surfaces/pages/human-pages.js';
import { restRoute } from '../surfaces/rest.js';
import type { AppConfig } from './config.js';
import { createRouter } from './router.js';

/** What outlives a Snapshot. */
export interface Services {
  config: AppConfig;
  publicUrl: string;
  access: Access;
  /** Routes that the platform adds, such as forms and the refresh webhook. */
  routes?(site: Site, gate: Gate): Route[];
  readFile?: FileReader;
  warn(message: string): void;
}

/** Every surface over one Snapshot. A request keeps the App that it began with, so it sees one revision. */
export interface App {
  site: Site;
  endpoints: readonly Endpoint[];
  discovery: Discovery;
  /** The agent interfaces. Undefined for a request that is not sitewell's own. Never rejects. */
  handle(request: Incoming): Promise<Reply | undefined>;
  /** What is left when nobody else answers: the site's files, pages for browsers, and 404. Never rejects. */
  fallback(request: Incoming): Promise<Reply>;
  decorate(path: string): Decoration;
}

export const HEALTH_PATH = '/healthz';

function matches(ifNoneMatch: string, etag: string): boolean {
  const strong = (tag: string): string => tag.trim().replace(/^W\//, '');
  return ifNoneMatch.split(',').some((tag) => tag.trim() === '*' || strong(tag) === strong(etag));
}

function notModified({ headers: { 'content-range': _range, 'content-length': _length, ...headers } }: Reply): Reply {
  return { status: 304, headers };
}

function conditional(request: Incoming, reply: Reply): Reply {
  const { etag } = reply.headers;
  reply.headers['x-content-type-options'] = 'nosniff';
  const known =
    etag && (reply.status === 200 || reply.status === 206) && isRead(request) && request.header('if-none-match');
  return known && matches(known, etag) ? notModified(reply) : reply;
}

export function createApp(snapshot: Snapshot, services: Services): App {
  const { config, publicUrl, readFile, warn } = services;
  const site: Site = { snapshot, settings: config, publicUrl };
  const endpoints = mountProfiles(site, config.profiles);
  const rest = restOperations(site, (profile, standard) => limitOf(config.profiles, profile, standard));
  const { gate, routes: accessRoutes } = services.access.forSite({
    publicUrl,
    siteUrl: snapshot.siteUrl,
    title: snapshot.title,
    place: (path) => firstFreePath(path, (at) => publishesFile(snapshot, at) || publishesMarkdown(snapshot, at)),
    endpoints: endpoints.map(({ path }) => path),
    contact: config.organization?.channels?.find(({ type }) => /^e-?mail$/i.test(type))?.value,
  });
  const routes = [...accessRoutes, ...(services.routes?.(site, gate) ?? [])];
  const discovery = createDiscovery(site, { settings: config, endpoints, rest, routes });
  const agentPages = createAgentPages(site, discovery, config.markdown);
  const humanPages = createHumanPages(site, { discovery, agentPages, settings: config.markdown, readFile });
  const health: Handler = () =>
    jsonReply({ status: 'ok', revision: snapshot.revision, pages: snapshot.pages.length }, 200, {
      'cache-control': 'no-store',
    });
  const route = createRouter(
    [
      { path: HEALTH_PATH, handle: health },
      ...endpoints.flatMap((endpoint) => mcpRoutes(site, endpoint, { gate, skills: discovery.skills })),
      ...rest.map((operation) => restRoute(operation, gate)),
      ...routes,
      ...discovery.routes,
    ],
    agentPages.markdown,
  );

  function failure(error: unknown): Reply {
    if (error instanceof SitewellError) return errorReply(error);
    warn(`A request failed: ${error instanceof Error ? error.stack : error}`);
    const problem = { message: 'The server failed to answer.', recovery: 'Try again later.', status: 500 };
    return errorReply(new SitewellError('internal', problem));
  }

  return {
    site,
    endpoints,
    discovery,
    decorate: agentPages.decorate,
    async handle(request) {
      try {
        const reply = await route(request);
        return reply && conditional(request, reply);
      } catch (error) {
        return failure(error);
      }
    },
    async fallback(request) {
      try {
        return conditional(request, (await humanPages.serve(request)) ?? (await humanPages.notFound(request)));
      } catch (error) {
        return failure(error);
      }
    },
  };
}

/** The answer to every request until the first Snapshot is live. */
export function startingReply(): Reply {
  const problem = { message: 'The site is still being read.', recovery: 'Try again shortly.', status: 503 };
  return errorReply(new SitewellError('starting', problem), { 'retry-after': '2' });
}
