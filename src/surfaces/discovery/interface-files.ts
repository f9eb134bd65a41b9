import { JSON_TYPE, MARKDOWN_TYPE } from '../../core/http/replies.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Skill } from '../mcp/skills.js';
import { webMcpScript } from '../webmcp/script.js';
import { agentsGuide } from './agents-guide.js';
import { agentCard, registryEntry, SERVER_CARD_TYPE, serverCard, serverCardPath } from './cards.js';
import { AI_CATALOG_TYPE, API_CATALOG_TYPE, aiCatalog, apiCatalog } from './catalogs.js';
import { clientScript, cliScript, kitZip } from './downloads.js';
import { type GeneratedFile, mainEndpoint, type Offer, offersScripts, PATHS, prettyJson, siteSlug } from './offer.js';
import { openApi } from './openapi.js';
import { skillIndex, skillPath, skillText } from './skill.js';

const SCRIPT_TYPE = 'text/javascript; charset=utf-8';

type Entry = [path: string, file: GeneratedFile];

/** The files that describe how to use the site. One is listed only where what it describes is served. */
export function interfaceFiles(offer: Offer, skill: () => Skill): Entry[] {
  const json = (value: (offer: Offer) => unknown, type = JSON_TYPE): GeneratedFile => ({
    type,
    make: () => prettyJson(value(offer)),
  });
  const card = (endpoint: Endpoint): GeneratedFile => ({
    ...json(() => serverCard(offer, endpoint), SERVER_CARD_TYPE),
    headers: { 'cache-control': 'public, max-age=3600' },
  });
  const skillFile = { type: MARKDOWN_TYPE, make: () => skillText(skill()) };
  const entries: Entry[] = [
    [PATHS.agents, { type: MARKDOWN_TYPE, make: () => agentsGuide(offer) }],
    [PATHS.skill, skillFile],
    [skillPath(offer.site), skillFile],
    [PATHS.skillIndex, json(() => skillIndex(offer, skill()))],
    [PATHS.ard, json(aiCatalog)],
    [PATHS.aiCatalog, json(aiCatalog, AI_CATALOG_TYPE)],
  ];
  if (offer.live) {
    entries.push(
      [PATHS.openapi, json(openApi)],
      [PATHS.apiCatalog, json(apiCatalog, API_CATALOG_TYPE)],
      [PATHS.agentCard, json(agentCard)],
    );
  }
  const main = mainEndpoint(offer);
  if (main) {
    entries.push(
      [PATHS.serverCard, card(main)],
      [PATHS.serverCardAlias, card(main)],
      ...offer.endpoints.map((endpoint): Entry => [serverCardPath(endpoint), card(endpoint)]),
      [PATHS.registryEntry, json(registryEntry)],
    );
  }
  if (offersScripts(offer)) {
    const headers = { 'content-disposition': `attachment; filename="${siteSlug(offer.site)}.zip"` };
    entries.push(
      [PATHS.webmcp, { type: SCRIPT_TYPE, make: () => webMcpScript(offer) }],
      [PATHS.client, { type: SCRIPT_TYPE, make: () => clientScript(offer) }],
      [PATHS.cli, { type: SCRIPT_TYPE, make: () => cliScript(offer) }],
      [PATHS.kit, { type: 'application/zip', headers, make: () => kitZip(offer, skill()) }],
    );
  }
  return entries;
}
