import { JSON_TYPE } from '../../core/http/replies.js';
import { SERVER_CARD_TYPE, serverCardPath } from './cards.js';
import {
  endpointName,
  fileUrl,
  type Offer,
  offersScripts,
  orderedEndpoints,
  PATHS,
  sampleQueries,
  serverUrl,
  siteSummary,
  siteTitle,
} from './offer.js';
import { skillName, skillPath } from './skill.js';

export const API_CATALOG_TYPE = 'application/linkset+json; profile="https://www.rfc-editor.org/info/rfc9727"';
export const AI_CATALOG_TYPE = 'application/ai-catalog+json';

/** RFC 9727. */
export function apiCatalog(offer: Offer): unknown {
  const { site, rest } = offer;
  const guide = [{ href: fileUrl(offer, PATHS.agents), type: 'text/markdown' }];
  const api = (path: string, description: string, type: string): { anchor: string; [relation: string]: unknown } => ({
    anchor: serverUrl(site, path),
    'service-desc': [{ href: fileUrl(offer, description), type }],
    'service-doc': guide,
  });
  const apis = [
    ...orderedEndpoints(offer).map((endpoint) => api(endpoint.path, serverCardPath(endpoint), SERVER_CARD_TYPE)),
    ...rest.map(({ path }) => api(path, PATHS.openapi, JSON_TYPE)),
  ];
  return {
    linkset: [
      { anchor: fileUrl(offer, PATHS.apiCatalog), item: apis.map(({ anchor }) => ({ href: anchor })) },
      ...apis,
    ],
  };
}

/** The AI Catalog, which is also the manifest of Agentic Resource Discovery. */
export function aiCatalog(offer: Offer): unknown {
  const { site } = offer;
  const publisher = new URL(site.publicUrl).hostname.replace(/[^a-z\d.]+/g, '-');
  const representativeQueries = sampleQueries(offer);
  const entry = (id: string, what: string, type: string, path: string): unknown => ({
    identifier: `urn:air:${publisher}:${id}`,
    displayName: `${siteTitle(site)}: ${what}`,
    description: siteSummary(site),
    type,
    url: fileUrl(offer, path),
    representativeQueries,
  });
  const servers = orderedEndpoints(offer).map((endpoint) =>
    entry(
      `mcp:${endpointName(offer, endpoint)}`,
      `MCP at ${endpoint.path}`,
      SERVER_CARD_TYPE,
      serverCardPath(endpoint),
    ),
  );
  return {
    specVersion: '1.0',
    host: { displayName: siteTitle(site) },
    entries: [
      ...servers,
      entry(`skill:${skillName(site)}`, 'agent skill', 'application/agent-skills+md', skillPath(site)),
      ...(offer.live ? [entry('api:rest', 'REST API', 'application/vnd.oai.openapi+json', PATHS.openapi)] : []),
      ...(offersScripts(offer)
        ? [entry('download:kit', 'plugin, rules and client', 'application/zip', PATHS.kit)]
        : []),
    ],
  };
}
