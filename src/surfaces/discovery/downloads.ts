import type { SiteDescription } from '../../client/types.js';
import { scriptJson } from '../../core/escape.js';
import { encodePath } from '../../core/paths.js';
import { toUtf8 } from '../../core/text.js';
import { VERSION } from '../../core/version.js';
import { jsonSchemaOf } from '../../operations/operation.js';
import type { Skill } from '../mcp/skills.js';
import {
  endpointName,
  fileUrl,
  type Offer,
  orderedEndpoints,
  PATHS,
  prettyJson,
  serverUrl,
  siteSlug,
  siteSummary,
  siteTitle,
} from './offer.js';
import { blocks, fenced, lines, link, plain } from './prose.js';
import { readingRules } from './skill.js';

/** With a fixed time, the same content gives the same bytes. */
const ZIP_TIME = '2020-01-01T00:00:00';

const CLIENT_EXAMPLE = `import { createClient } from './client.mjs';
const site = createClient();
const { results } = await site.search('your question');
const page = await site.read(results[0].id); // whole, and checked against its hash`;

export function describeSite(offer: Offer): SiteDescription {
  return {
    title: siteTitle(offer.site),
    url: offer.site.publicUrl,
    rest: Object.fromEntries(offer.rest.map(({ path, operation }) => [operation.name, encodePath(path)])),
    endpoints: orderedEndpoints(offer).map(({ path, revisions, operations }) => ({
      path: encodePath(path),
      revision: revisions[0] ?? '',
      tools: operations.map(({ name, description, input }) => ({
        name,
        description,
        inputSchema: jsonSchemaOf(input, 'input'),
      })),
    })),
  };
}

export async function clientScript(offer: Offer): Promise<string> {
  const { CLIENT } = await import('../../client/generated/bundles.js');
  const header = `A read-only client with no dependencies, for browsers and Node 20 or later.\n\n${CLIENT_EXAMPLE}`;
  return `/*\n${header}\n*/\nconst SITE = ${scriptJson(describeSite(offer))};\n\n${CLIENT}`;
}

export async function cliScript(offer: Offer): Promise<string> {
  const { CLI } = await import('../../client/generated/bundles.js');
  const header = '#!/usr/bin/env node\n// A read-only command line for Node 20 or later. Run: node cli.mjs --help';
  return `${header}\nconst SITE = ${scriptJson(describeSite(offer))};\n\n${CLI}`;
}

function kitReadme(offer: Offer, slug: string): string {
  return blocks(
    `# ${plain(siteTitle(offer.site))} for your assistant`,
    'Everything here only reads the site.',
    lines(
      `- Claude Code: run \`claude --plugin-dir .\` in this folder. To keep it, run \`claude plugin marketplace add ./\` and then \`claude plugin install ${slug}@${slug}\`.`,
      `- Cursor: copy \`rules/${slug}.mdc\` into \`.cursor/rules/\`.`,
      "- Other agents: add `rules/AGENTS.md` to your project's `AGENTS.md`, or copy the folder under `skills/` to where your agent keeps skills.",
      '- A terminal: `node cli.mjs --help`.',
    ),
    fenced('js', CLIENT_EXAMPLE),
  );
}

/** A Claude Code plugin, with rules for other editors and the client beside it. */
export async function kitZip(offer: Offer, skill: Skill): Promise<Uint8Array> {
  const { site } = offer;
  const [{ zipSync }, client, cli] = await Promise.all([import('fflate'), clientScript(offer), cliScript(offer)]);
  const name = siteSlug(site);
  const description = siteSummary(site);
  const owner = { name: site.settings.attribution?.owner ?? site.settings.organization?.name ?? siteTitle(site) };
  const servers = orderedEndpoints(offer).map((endpoint) => [
    endpointName(offer, endpoint),
    { type: 'http', url: serverUrl(site, endpoint.path) },
  ]);
  const rules = blocks(
    `# ${plain(siteTitle(site))}`,
    `Look up questions about it on the site, as ${link('skill.md', fileUrl(offer, PATHS.skill))} describes.`,
    `${readingRules(offer)}\n`,
  );
  const files: Record<string, string> = {
    'README.md': `${kitReadme(offer, name)}\n`,
    '.claude-plugin/plugin.json': prettyJson({
      name,
      version: VERSION,
      description,
      author: owner,
      homepage: site.snapshot.siteUrl,
    }),
    '.claude-plugin/marketplace.json': prettyJson({ name, owner, plugins: [{ name, source: './', description }] }),
    '.mcp.json': prettyJson({ mcpServers: Object.fromEntries(servers) }),
    ...Object.fromEntries(skill.files.map((file) => [`skills/${skill.name}/${file.name}`, file.text])),
    'rules/AGENTS.md': rules,
    [`rules/${name}.mdc`]: `---\ndescription: ${JSON.stringify(skill.frontmatter.description)}\nalwaysApply: false\n---\n\n${rules}`,
    'client.mjs': client,
    'cli.mjs': cli,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, toUtf8(text)])), {
    mtime: ZIP_TIME,
  });
}
