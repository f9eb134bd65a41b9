import { SitewellError } from '../../core/errors.js';
import { type Fields, isFields } from '../../core/fields.js';
import type { Call } from '../../core/http/gate.js';
import type { Reply } from '../../core/http/message.js';
import { errorReply, jsonReply } from '../../core/http/replies.js';
import { jsonSchemaOf } from '../../operations/operation.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { serverInfo } from './server-info.js';
import { runTool, toolAdvice } from './tools.js';

export function isPlainCall(body: unknown): body is Fields {
  return isFields(body) && 'tool' in body && !('jsonrpc' in body);
}

/** Arguments stand beside `tool`, or under `arguments` as in MCP. */
export function answerPlainCall({ operations }: Endpoint, { tool, ...given }: Fields, call: Call): Reply {
  const operation = operations.find(({ name }) => name === tool);
  if (!operation) {
    const recovery = toolAdvice(typeof tool === 'string' ? tool : '', operations);
    call.note({ method: 'POST', error: 'tool_not_found' });
    return errorReply(new SitewellError('tool_not_found', { message: 'There is no such tool.', recovery }));
  }
  const { outcome, note } = runTool(operation, isFields(given.arguments) ? given.arguments : given, 'POST');
  call.note(note);
  return outcome instanceof SitewellError ? errorReply(outcome) : jsonReply(outcome);
}

/** What `GET` on the endpoint tells a caller who has no MCP client. */
export function metadataCard(site: Site, endpoint: Endpoint): Fields {
  const { snapshot } = site;
  const url = site.publicUrl + endpoint.path;
  const { requests, seconds } = endpoint.limit;
  return {
    server: { ...serverInfo(site), revision: snapshot.revision, contentLastModified: snapshot.lastModified },
    description: snapshot.description,
    websiteUrl: snapshot.siteUrl,
    endpoint: url,
    transport: 'streamable-http',
    protocolVersions: endpoint.revisions,
    usage: 'POST JSON-RPC as an MCP client, or plain JSON: {"tool": "<name>"} with the arguments beside it.',
    markdown: `${url}/markdown`,
    defaultLimit: Number.isFinite(requests) ? { requests, seconds } : undefined,
    tools: endpoint.operations.map(({ name, title, description, input }) => ({
      name,
      title,
      description,
      inputSchema: jsonSchemaOf(input, 'input'),
    })),
  };
}
