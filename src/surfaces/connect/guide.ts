import {
  authGuideUrl,
  endpointName,
  fileUrl,
  type Offer,
  offersScripts,
  orderedEndpoints,
  PATHS,
  serverUrl,
  siteTitle,
} from '../discovery/offer.js';
import { shellWord } from '../discovery/prose.js';
import type { InterfaceLanguage } from '../html/languages.js';
import { fill, WORDS, type Words } from './words.js';

export interface Step {
  text: string;
  /** Makes the text a link. */
  href?: string;
  /** Each is copied alone. */
  code?: { language: string; texts: string[] };
}

export interface ClientGuide {
  name: string;
  warning?: string | undefined;
  /** Whether its steps follow each other, or are alternatives. */
  ordered: boolean;
  steps: Step[];
}

/** What the connect page says, in one language and in no format. */
export interface Guide {
  language: InterfaceLanguage;
  words: Words;
  title: string;
  prompt: string;
  addressLead: string;
  addresses: string[];
  clients: ClientGuide[];
  resources: { name: string; url: string; note: string }[];
}

interface Server {
  name: string;
  url: string;
}

function clientGuides(servers: Server[], words: Words): ClientGuide[] {
  const addresses = { language: 'text', texts: servers.map(({ url }) => url) };
  const warning = servers.some(({ url }) => !url.startsWith('https:')) ? words.needsHttps : undefined;
  const hosted = (name: string, ...steps: string[]): ClientGuide => ({
    name,
    warning,
    ordered: true,
    steps: [...steps.map((text) => ({ text })), { text: words.paste, code: addresses }],
  });
  const local = (name: string, ...steps: Step[]): ClientGuide => ({ name, ordered: false, steps });
  const command = (wordsOf: (server: Server) => string[]): Step => ({
    text: words.run,
    code: { language: 'sh', texts: servers.map((server) => wordsOf(server).map(shellWord).join(' ')) },
  });
  const file = (name: string, language: string, text: string): Step => ({
    text: fill(words.orFile, { file: name }),
    code: { language, texts: [text] },
  });
  const jsonFile = (name: string, key: string, entry: (url: string) => object): Step => {
    const entries = Object.fromEntries(servers.map((server) => [server.name, entry(server.url)]));
    return file(name, 'json', JSON.stringify({ [key]: entries }, null, 2));
  };
  const cursorLinks = servers.map(({ name, url }) => ({
    text: fill(words.install, { name, client: 'Cursor' }),
    href: `cursor://anysphere.cursor-deeplink/mcp/install?${new URLSearchParams({ name, config: btoa(JSON.stringify({ url })) })}`,
  }));
  const codexTables = servers.map(({ name, url }) => `[mcp_servers.${name}]\nurl = ${JSON.stringify(url)}`);

  return [
    hosted('Claude', words.claudeOpen, words.claudeAdd),
    hosted('ChatGPT', words.chatGptOpen, words.chatGptAdd),
    local(
      'Claude Code',
      command(({ name, url }) => ['claude', 'mcp', 'add', '--transport', 'http', name, url]),
      jsonFile('.mcp.json', 'mcpServers', (url) => ({ type: 'http', url })),
    ),
    local(
      'Cursor',
      ...cursorLinks,
      jsonFile('.cursor/mcp.json', 'mcpServers', (url) => ({ url })),
    ),
    local(
      'VS Code',
      command(({ name, url }) => ['code', '--add-mcp', JSON.stringify({ name, type: 'http', url })]),
      jsonFile('.vscode/mcp.json', 'servers', (url) => ({ type: 'http', url })),
    ),
    local(
      'Codex',
      command(({ name, url }) => ['codex', 'mcp', 'add', name, '--url', url]),
      file('~/.codex/config.toml', 'toml', codexTables.join('\n\n')),
    ),
    local(
      'Gemini CLI',
      command(({ name, url }) => ['gemini', 'mcp', 'add', '--transport', 'http', name, url]),
      jsonFile('~/.gemini/settings.json', 'mcpServers', (httpUrl) => ({ httpUrl })),
    ),
    local(words.others, { text: words.othersStep, code: addresses }),
  ];
}

function resourcesOf(offer: Offer, words: Words): Guide['resources'] {
  const files = [
    [PATHS.agents, words.guide],
    [PATHS.llms, words.index],
    [PATHS.openapi, words.api],
    ...(offersScripts(offer)
      ? ([
          [PATHS.client, words.client],
          [PATHS.cli, words.cli],
          [PATHS.kit, words.kit],
        ] as const)
      : []),
  ] as const;
  const authGuide = authGuideUrl(offer);
  return [
    ...files.map(([path, note]) => ({ name: path.slice(path.lastIndexOf('/') + 1), url: fileUrl(offer, path), note })),
    ...(authGuide ? [{ name: 'auth.md', url: authGuide, note: words.access }] : []),
  ];
}

export function connectGuide(offer: Offer, language: InterfaceLanguage): Guide {
  const words = WORDS[language];
  const site = siteTitle(offer.site);
  const servers = orderedEndpoints(offer).map((endpoint) => ({
    name: endpointName(offer, endpoint),
    url: serverUrl(offer.site, endpoint.path),
  }));
  return {
    language,
    words,
    title: fill(words.title, { site }),
    prompt: fill(words.prompt, { site, skill: fileUrl(offer, PATHS.skill) }),
    addressLead: servers.length > 1 ? words.clientsLeadMany : words.clientsLead,
    addresses: servers.map(({ url }) => url),
    clients: clientGuides(servers, words),
    resources: resourcesOf(offer, words),
  };
}
