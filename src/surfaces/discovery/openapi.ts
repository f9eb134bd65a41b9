import type { Limit } from '../../core/http/gate.js';
import { encodePath } from '../../core/paths.js';
import { VERSION } from '../../core/version.js';
import { jsonSchemaOf, type RestOperation } from '../../operations/operation.js';
import type { Endpoint } from '../../operations/profile.js';
import { fileUrl, inSection, type Offer, PATHS, siteSummary, siteTitle } from './offer.js';
import { plain, withCode } from './prose.js';

type Item = Record<string, unknown>;

const text = { type: 'string' };

const SCHEMAS = {
  Error: {
    type: 'object',
    required: ['error', 'code', 'status', 'recovery'],
    properties: {
      error: text,
      code: text,
      status: { type: 'integer' },
      recovery: { ...text, description: 'The next thing to try.' },
    },
  },
  JsonRpcRequest: {
    type: 'object',
    required: ['jsonrpc', 'method'],
    properties: {
      jsonrpc: { const: '2.0' },
      id: { type: ['string', 'integer'] },
      method: text,
      params: { type: 'object' },
    },
  },
  JsonRpcReply: {
    type: 'object',
    required: ['jsonrpc'],
    properties: {
      jsonrpc: { const: '2.0' },
      id: { type: ['string', 'integer', 'null'] },
      result: { type: 'object' },
      error: {
        type: 'object',
        required: ['code', 'message'],
        properties: { code: { type: 'integer' }, message: text },
      },
    },
  },
};

function ref(name: keyof typeof SCHEMAS): Item {
  return { $ref: `#/components/schemas/${name}` };
}

function json(description: string, schema: unknown): Item {
  return { description, content: { 'application/json': { schema } } };
}

function markdown(description: string): Item {
  return { description, content: { 'text/markdown': { schema: text } } };
}

function refusals({ requests, seconds }: Limit, schema: Item): Item {
  const headers = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  return {
    400: json('The request must be mended.', schema),
    403: json('The Origin or Host is refused.', schema),
    404: json('What was asked for is absent.', schema),
    ...(Number.isFinite(requests) && seconds > 0 && { 429: { ...json('Over the rate limit.', schema), headers } }),
    default: json('Another failure.', schema),
  };
}

function restItem({ operation, limit }: RestOperation): Item {
  const { properties, required = [] } = jsonSchemaOf(operation.input, 'input');
  const parameters = Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    description,
    schema,
  }));
  const responses = {
    200: json('The result.', jsonSchemaOf(operation.output, 'output')),
    ...refusals(limit, ref('Error')),
  };
  const { name: operationId, title: summary, description } = operation;
  return { get: { operationId, summary, description: withCode(description), parameters, responses } };
}

function endpointItems({ path, operations, revisions, limit, plainRest }: Endpoint): Record<string, Item> {
  const id = path.replace(/\W+/g, '_').replace(/^_/, '');
  const names = operations.map(({ name }) => name);
  const plainCalls = operations.map(({ name, title, input }) => {
    const { properties, required = [] } = jsonSchemaOf(input, 'input');
    return {
      title,
      type: 'object',
      properties: { tool: { const: name }, ...properties },
      required: ['tool', ...required],
    };
  });
  const either = (rpc: Item, others: unknown[]): Item => (plainRest ? { anyOf: [rpc, ...others] } : rpc);
  const outputs = operations.map(({ output }) => jsonSchemaOf(output, 'output'));
  const post = {
    operationId: `call_${id}`,
    summary: plainRest ? 'Call a tool by MCP, or as {"tool": name, …arguments}' : 'Call a tool by MCP',
    description: `Streamable HTTP, stateless, in ${revisions.join(', ')}. Tools: ${names.join(', ')}.`,
    requestBody: { ...json('One call.', either(ref('JsonRpcRequest'), plainCalls)), required: true },
    responses: {
      200: json('The result.', either(ref('JsonRpcReply'), outputs)),
      202: { description: 'A notification was taken.' },
      ...refusals(limit, either(ref('JsonRpcReply'), [ref('Error')])),
    },
  };
  if (!plainRest) return { [encodePath(path)]: { post } };
  const get = (operationId: string, summary: string, found: Item): Item => ({
    operationId,
    summary,
    responses: { 200: found, ...refusals(limit, ref('Error')) },
  });
  return {
    [encodePath(path)]: {
      get: get(`describe_${id}`, 'Describe the endpoint', json('Its card.', { type: 'object' })),
      post,
    },
    [encodePath(inSection(path, 'markdown'))]: { get: get(`home_${id}`, 'Read the home page', markdown('The page.')) },
  };
}

function mergePaths(sources: Item[]): Record<string, Item> {
  const paths: Record<string, Item> = {};
  for (const [path, item] of sources.flatMap(Object.entries)) paths[path] = { ...paths[path], ...item };
  return paths;
}

/** OpenAPI 3.1. It has no `license`: that field is about the API, and the owner's licence is about the content. */
export function openApi(offer: Offer): unknown {
  const { site, rest, endpoints, routes } = offer;
  const index = {
    operationId: 'read_index',
    summary: 'List the pages, with links to their Markdown',
    responses: { 200: { description: 'llms.txt', content: { 'text/plain': { schema: text } } } },
  };
  return {
    openapi: '3.1.0',
    info: { title: siteTitle(site), description: plain(siteSummary(site)), version: VERSION },
    externalDocs: { description: 'How to read and cite this site', url: fileUrl(offer, PATHS.agents) },
    servers: [{ url: site.publicUrl }],
    security: [],
    paths: mergePaths([
      ...rest.map((entry) => ({ [encodePath(entry.path)]: restItem(entry) })),
      ...endpoints.map(endpointItems),
      { [offer.locate(PATHS.llms)]: { get: index } },
      ...routes.flatMap(({ openapi }) => openapi ?? []),
    ]),
    components: { schemas: SCHEMAS },
  };
}
