import type { InputSchema, WebMcpDescription, WebMcpTool } from '../../client/types.js';
import { scriptJson } from '../../core/escape.js';
import { jsonSchemaOf, type Operation } from '../../operations/operation.js';
import { describeSite } from '../discovery/downloads.js';
import { type Offer, restOperation, siteTitle } from '../discovery/offer.js';

const MAX_RESULTS = 10;
const NO_ARGUMENTS: InputSchema = { type: 'object', properties: {} };

function inputOf({ input }: Operation): InputSchema {
  return jsonSchemaOf(input, 'input');
}

/** A schema under the owner's argument names. One that they chose wins over an argument that had it. */
function renamed(
  { properties, required = [] }: InputSchema,
  names: Record<string, string>,
): Pick<WebMcpTool, 'inputSchema' | 'arguments'> {
  const chosen = Object.values(names);
  const kept = Object.entries(properties).filter(([own]) => own in names || !chosen.includes(own));
  return {
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(kept.map(([own, schema]) => [names[own] ?? own, schema])),
      required: required.map((own) => names[own] ?? own),
    },
    arguments: Object.fromEntries(kept.map(([own]) => [names[own] ?? own, own])),
  };
}

function toolsOf(offer: Offer): WebMcpTool[] {
  const { site, settings, endpoints } = offer;
  const { search, read } = settings.webmcp;
  const title = siteTitle(site);
  const mcpOperation = (name: string): Operation | undefined =>
    endpoints.flatMap(({ operations }) => operations).find((operation) => operation.name === name);
  const tools: WebMcpTool[] = [];
  const add = (
    kind: WebMcpTool['kind'],
    schema: InputSchema,
    tool: Omit<WebMcpTool, 'kind' | 'name' | 'inputSchema' | 'arguments'>,
  ): void => {
    const { name, description = tool.description, arguments: names } = settings.webmcp[kind];
    tools.push({ ...tool, kind, name, description, ...renamed(schema, names) });
  };

  const searching = restOperation(offer, 'search')?.operation;
  if (searching) {
    const { properties, ...schema } = inputOf(searching);
    add(
      'search',
      { ...schema, properties: { ...properties, limit: { ...properties.limit, maximum: MAX_RESULTS } } },
      {
        operation: searching.name,
        title: searching.title,
        description: `Search ${title}. Each result has a page's best passage, the URL to cite and the ${read.arguments.id} that ${read.name} takes.`,
      },
    );
  }
  const reading = restOperation(offer, 'fetch')?.operation;
  if (reading) {
    add('read', inputOf(reading), {
      operation: reading.name,
      title: reading.title,
      description: `Read a page of ${title} as Markdown, by its ${read.arguments.id} from ${search.name} or its URL. While nextCursor is not null, pass it as cursor for the rest.`,
    });
  }
  const courses = mcpOperation('listCourses');
  if (courses) {
    add(
      'courses',
      { type: 'object', properties: { track: { type: 'string', description: 'Only the courses of this track' } } },
      {
        operation: courses.name,
        title: courses.title,
        description: `List the courses of ${title}: all of them, or those of one track.`,
      },
    );
  }
  const channels = site.settings.organization?.channels;
  if (channels?.length) {
    const contact = mcpOperation('contactUs');
    add('contact', NO_ARGUMENTS, {
      ...(contact ? { operation: contact.name } : { result: { channels } }),
      title: contact?.title ?? 'Contact channels',
      description: `List the public ways to contact ${title}. It sends nothing.`,
    });
  }
  return tools;
}

export async function webMcpScript(offer: Offer): Promise<string> {
  const { WEBMCP } = await import('../../client/generated/bundles.js');
  const tools = toolsOf(offer);
  const site = describeSite(offer);
  // Every page loads this script, so it describes only the operations that it calls.
  const endpoints = site.endpoints.map((endpoint) => ({
    ...endpoint,
    tools: endpoint.tools.filter(
      ({ name }) => !(name in site.rest) && tools.some(({ operation }) => operation === name),
    ),
  }));
  const description: WebMcpDescription = { site: { ...site, endpoints }, tools };
  return `((SITE)=>{${WEBMCP}})(${scriptJson(description)});\n`;
}
