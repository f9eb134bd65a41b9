import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { cleanUp } from './clean-up.js';

export const ERAS = ['legacy', 'modern'] as const;

/** The official client, connected to an endpoint's URL by `initialize` or by `server/discover`. */
export async function connectClient(
  endpoint: string,
  era: (typeof ERAS)[number],
  headers: Record<string, string> = {},
) {
  const client = new Client(
    { name: 'tests', version: '1.0.0' },
    era === 'modern' ? { versionNegotiation: { mode: 'auto' } } : {},
  );
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint), { requestInit: { headers } }));
  cleanUp(() => client.close());
  return client;
}
