import type { Chunk, Incoming, Route } from '../../core/http/message.js';
import type { Page } from '../../core/page.js';
import { encodePath, markdownPath } from '../../core/paths.js';
import { oneLine, shorten } from '../../core/text.js';
import { toClientName } from '../../core/wording.js';
import type { RestOperation } from '../../operations/operation.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import type { MarkdownSettings } from '../pages/config.js';
import type { DiscoverySettings } from './config.js';

export interface DiscoveryContext {
  settings: DiscoverySettings & { markdown?: MarkdownSettings };
  endpoints: readonly Endpoint[];
  rest: readonly RestOperation[];
  /** The other mounted routes, such as OAuth and forms. */
  routes: readonly Route[];
}

/** All that this host really serves. Generated files learn from it what they may name. */
export interface Offer extends DiscoveryContext {
  site: Site;
  /** False on a static host, which has files and nothing else. */
  live: boolean;
  /** Where a generated file really is, decoded, given its usual path. */
  locate(path: string): string;
}

export type GeneratedFile = {
  type: string;
  headers?: Record<string, string>;
  /** The form of it that a request asks for, under a key that tells it from the others. */
  variant?(request: Incoming): { key: string; file: GeneratedFile };
} & (
  | { make(): Chunk | Promise<Chunk> }
  /** For a file that grows with the site, and so is never held whole. */
  | { stream(): Iterable<Chunk> }
);

export const PATHS = {
  llms: '/llms.txt',
  llmsFull: '/llms-full.txt',
  sitemap: '/sitemap.xml',
  sitemapMarkdown: '/sitemap.md',
  robots: '/robots.txt',
  feed: '/feed.json',
  schemamap: '/schemamap.xml',
  structuredData: '/feeds/public-pages.jsonl',
  index: '/index.json',
  openapi: '/openapi.json',
  apiCatalog: '/.well-known/api-catalog',
  aiCatalog: '/.well-known/ai-catalog.json',
  ard: '/.well-known/ard.json',
  serverCard: '/server-card',
  serverCardAlias: '/.well-known/mcp/server-card.json',
  agentCard: '/.well-known/agent-card.json',
  registryEntry: '/server.json',
  skill: '/skill.md',
  skillIndex: '/.well-known/agent-skills/index.json',
  agents: '/agents.md',
  client: '/agents/client.mjs',
  cli: '/agents/cli.mjs',
  kit: '/agents/kit.zip',
  webmcp: '/webmcp.js',
} as const;

/** The absolute URL of a generated file. */
export function fileUrl(offer: Offer, path: string): string {
  return serverUrl(offer.site, offer.locate(path));
}

export function serverUrl({ publicUrl }: Site, path: string): string {
  return publicUrl + encodePath(path);
}

/** A URL of this server from the host's root, which holds under every name that the server has. */
export function fromRoot({ publicUrl }: Site, url: string): string {
  return url.slice(new URL(publicUrl).origin.length);
}

export function markdownUrl({ publicUrl }: Site, page: Page): string {
  return publicUrl + markdownPath(page.path);
}

/** The path of a file in a section's folder. */
export function inSection(section: string, name: string): string {
  return `${section === '/' ? '' : section}/${name}`;
}

export function restOperation({ rest }: Offer, name: string): RestOperation | undefined {
  return rest.find(({ operation }) => operation.name === name);
}

/** The endpoint that stands for the server where only one can be named. */
export function mainEndpoint({ endpoints }: Offer): Endpoint | undefined {
  return endpoints.find(({ path }) => path === '/mcp') ?? endpoints[0];
}

/** The main endpoint first. */
export function orderedEndpoints(offer: Offer): Endpoint[] {
  const main = mainEndpoint(offer);
  return main ? [main, ...offer.endpoints.filter((endpoint) => endpoint !== main)] : [];
}

/** The scripts search and read over REST. */
export function offersScripts(offer: Offer): boolean {
  return ['search', 'fetch', 'browse'].every((name) => restOperation(offer, name));
}

export function authGuideUrl({ site, routes }: Offer): string | undefined {
  const route = routes.find(({ path }) => path.endsWith('/auth.md'));
  return route && serverUrl(site, route.path);
}

export function siteTitle({ snapshot }: Site): string {
  return shorten(oneLine(snapshot.title), 100);
}

export function siteSummary(site: Site): string {
  return shorten(oneLine(site.snapshot.description), 500) || `The published pages of ${siteTitle(site)}.`;
}

/** A name that is safe in a command, a file name and a TOML key. */
export function siteSlug(site: Site): string {
  return toClientName(siteTitle(site)) || toClientName(new URL(site.snapshot.siteUrl).hostname) || 'site';
}

/** The name under which a client keeps an endpoint. */
export function endpointName(offer: Offer, endpoint: Endpoint): string {
  const slug = siteSlug(offer.site);
  return endpoint === mainEndpoint(offer) ? slug : `${slug}-${toClientName([...endpoint.profiles.keys()].join(' '))}`;
}

/** Two to five things that the site can answer. */
export function sampleQueries({ site, settings }: Offer): string[] {
  if (settings.agents.questions) return settings.agents.questions;
  const { pages, languages } = site.snapshot;
  const candidates = pages.filter(({ path, language }) => path !== '/' && language === languages[0]);
  const spread = [1, 3, 5].flatMap((sixths) => candidates[Math.floor((candidates.length * sixths) / 6)] ?? []);
  const titles = [...new Set(spread.map(({ title }) => shorten(oneLine(title), 60)))];
  return titles.length >= 2 ? titles : [...titles, siteTitle(site), `What is ${siteTitle(site)}?`];
}

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
