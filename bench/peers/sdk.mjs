// The official SDK's stateless server with eight tools, as its docs build one, returning a result that it already holds.
import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const held = JSON.parse(readFileSync(process.argv[2], 'utf8')).result.structuredContent;

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: 'peer', version: '1.0.0' });
  for (const name of ['fetch', 'search', 'browse', 'list', 'details', 'modules', 'manifest', 'info']) {
    const inputSchema = z.object({ id: z.string(), cursor: z.string().optional(), maxChars: z.int().optional() });
    const outputSchema = z.looseObject({ id: z.string(), title: z.string(), url: z.string(), text: z.string() });
    server.registerTool(name, { description: `The ${name} tool.`, inputSchema, outputSchema }, () => ({
      content: [{ type: 'text', text: JSON.stringify(held) }],
      structuredContent: held,
    }));
  }
  return server;
});

serve({ fetch: (request) => handler.fetch(request), port: 0, hostname: '127.0.0.1' }, ({ port }) =>
  console.log(`Listening on http://127.0.0.1:${port}. `),
);
