import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { MCP_REVISIONS } from '../../src/core/mcp-revisions.js';
import { MCP_CONFIG, MCP_FILES, MODERN, mcpRequest, post } from '../support/mcp-site.js';
import { startSite } from '../support/site.js';

const site = await startSite({ files: MCP_FILES, config: MCP_CONFIG });

const TOOL_CALLS = {
  '/mcp': { search: { query: 'bowline' }, fetch: { id: '/guide/knots' }, browse: {} },
  '/mcp/website': { search_website: { query: 'bowline' }, read_website_document: { path: '/guide/knots' } },
  '/api/mcp': {
    listCourses: {},
    getCatalogManifest: {},
    getCourseModules: { slug: 'sailing' },
    getModuleContent: { slug: 'sailing', module: 'lesson-1' },
    searchContent: { query: 'mainsail' },
  },
};

describe.each(MCP_REVISIONS)('revision %s', (revision) => {
  const schema = JSON.parse(
    readFileSync(new URL(`../../../shared/data/mcp-schema/${revision}.json`, import.meta.url), 'utf8'),
  );
  const ajv = addFormats(new (schema.$defs ? Ajv2020 : Ajv)({ strict: false })).addSchema(schema, 'mcp');
  const errorType = schema.$defs ? 'JSONRPCErrorResponse' : 'JSONRPCError';

  function expectValid(type, value) {
    const validate = ajv.getSchema(`mcp#/${schema.$defs ? '$defs' : 'definitions'}/${type}`)!;
    validate(value);
    expect(validate.errors, type).toBeNull();
  }

  it.each(Object.keys(TOOL_CALLS))('validates every kind of result on %s', async (path) => {
    async function result(type, method, params?) {
      const { json } = await post(site.url + path, mcpRequest(revision, method, params));
      expectValid('JSONRPCResponse', json);
      expectValid(type, json.result);
      return json.result;
    }
    if (revision === MODERN) await result('DiscoverResult', 'server/discover');
    else {
      await result('InitializeResult', 'initialize', { protocolVersion: revision });
      await result('EmptyResult', 'ping');
    }
    const { tools } = await result('ListToolsResult', 'tools/list');
    for (const [name, args] of Object.entries(TOOL_CALLS[path])) {
      const { structuredContent } = await result('CallToolResult', 'tools/call', { name, arguments: args });
      const validate = addFormats(new Ajv2020({ allowUnionTypes: true })).compile(
        tools.find((tool) => tool.name === name).outputSchema,
      );
      validate(structuredContent);
      expect(validate.errors, name).toBeNull();
    }
    const { name } = tools.find(({ inputSchema }) => inputSchema.required?.length);
    expect((await result('CallToolResult', 'tools/call', { name })).isError).toBe(true);
    const { resources } = await result('ListResourcesResult', 'resources/list');
    for (const { uri } of [resources[0], resources.at(-1)])
      await result('ReadResourceResult', 'resources/read', { uri });
    const [{ uriTemplate }] = (await result('ListResourceTemplatesResult', 'resources/templates/list'))
      .resourceTemplates;
    const completion = { ref: { type: 'ref/resource', uri: uriTemplate }, argument: { name: 'path', value: '' } };
    await result('CompleteResult', 'completion/complete', completion);
    for (const prompt of (await result('ListPromptsResult', 'prompts/list')).prompts) {
      const values = Object.fromEntries(prompt.arguments.map((argument) => [argument.name, 'sailing']));
      await result('GetPromptResult', 'prompts/get', { name: prompt.name, arguments: values });
    }
  });

  it('validates errors, and the messages that only this revision has', async () => {
    const send = async (request) => (await post(`${site.url}/mcp`, request)).json;
    const list = mcpRequest(revision, 'tools/list');
    expectValid(errorType, await send(mcpRequest(revision, 'none')));
    expectValid(errorType, await send(mcpRequest(revision, 'resources/read', { uri: 'site://none' })));
    expectValid(errorType, await send({ ...list, headers: { ...list.headers, origin: 'https://other.test' } }));
    if (schema.$defs) expectValid(errorType, await send({ ...list, body: '{' }));
    if (revision === MODERN)
      expectValid('UnsupportedProtocolVersionError', await send(mcpRequest('1999-01-01', 'ping')));
    if (revision === '2025-03-26') {
      expectValid('JSONRPCBatchResponse', await send({ body: [list.body, mcpRequest(revision, 'none').body] }));
    }
  });
});
