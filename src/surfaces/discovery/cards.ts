import { shorten } from '../../core/text.js';
import type { Endpoint } from '../../operations/profile.js';
import { serverInfo } from '../mcp/server-info.js';
import { fileUrl, inSection, type Offer, orderedEndpoints, PATHS, serverUrl, siteSummary, siteTitle } from './offer.js';

export const SERVER_CARD_TYPE = 'application/mcp-server-card+json';

export function serverCardPath({ path }: Endpoint): string {
  return inSection(path, 'server-card');
}

function identity({ site }: Offer): Record<string, string> {
  return { ...serverInfo(site), description: shorten(siteSummary(site), 100), websiteUrl: site.snapshot.siteUrl };
}

export function serverCard(offer: Offer, endpoint: Endpoint): unknown {
  const { site } = offer;
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json',
    ...identity(offer),
    remotes: [
      { type: 'streamable-http', url: serverUrl(site, endpoint.path), supportedProtocolVersions: endpoint.revisions },
    ],
    server: { revision: site.snapshot.revision, contentLastModified: site.snapshot.lastModified },
  };
}

/** What `mcp-publisher publish` takes. */
export function registryEntry(offer: Offer): unknown {
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json',
    ...identity(offer),
    remotes: orderedEndpoints(offer).map(({ path }) => ({ type: 'streamable-http', url: serverUrl(offer.site, path) })),
  };
}

/** With no `url` and no interface, an A2A client finds nothing to call. */
export function agentCard(offer: Offer): unknown {
  const { site, endpoints } = offer;
  const owner = site.settings.organization?.name ?? site.settings.attribution?.owner;
  const operations = new Map(endpoints.flatMap((endpoint) => endpoint.operations).map((one) => [one.name, one]));
  return {
    name: siteTitle(site),
    description: `${siteSummary(site)} This card describes a website. There is no A2A agent: use MCP or HTTP.`,
    version: serverInfo(site).version,
    provider: owner ? { organization: owner, url: site.snapshot.siteUrl } : undefined,
    documentationUrl: fileUrl(offer, PATHS.agents),
    supportedInterfaces: [],
    capabilities: { streaming: false, pushNotifications: false },
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['application/json', 'text/markdown'],
    skills: [...operations.values()].map(({ name, title, description }) => ({
      id: name,
      name: title,
      description,
      tags: ['mcp', 'read-only'],
    })),
    links: {
      llms: fileUrl(offer, PATHS.llms),
      openapi: fileUrl(offer, PATHS.openapi),
      mcp: orderedEndpoints(offer).map(({ path }) => serverUrl(site, path)),
    },
  };
}
