import { once } from 'node:events';
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { messageOf, OwnerError } from '../../core/errors.js';
import type { CallSink } from './call-log.js';

/** Serves `/metrics`. Every label comes from a fixed set, so a caller can neither add series nor appear in one. */
export async function serveMetrics({ port, host }: { port: number; host: string }): Promise<CallSink> {
  const registry = new Registry();
  const registers = [registry];
  const calls = new Counter({
    name: 'sitewell_calls_total',
    help: 'Calls that were answered.',
    labelNames: ['endpoint', 'method', 'tool', 'status', 'error'],
    registers,
  });
  const refusals = new Counter({
    name: 'sitewell_refusals_total',
    help: 'Requests turned away for their rate, Host or Origin.',
    labelNames: ['endpoint', 'reason'],
    registers,
  });
  const emptySearches = new Counter({
    name: 'sitewell_empty_searches_total',
    help: 'Searches with no result.',
    registers,
  });
  const duration = new Histogram({
    name: 'sitewell_call_duration_seconds',
    help: 'The time from a request to its reply.',
    labelNames: ['endpoint'],
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1],
    registers,
  });

  const server = createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end();
    else response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new OwnerError(`Cannot serve metrics: ${messageOf(error)}. Set metrics.port to a free port.`);
  });
  collectDefaultMetrics({ register: registry });

  return {
    record({ endpoint, method = '', tool = '', status, error = '', refused, results, durationMs }) {
      if (refused) return refusals.inc({ endpoint, reason: error });
      calls.inc({ endpoint, method, tool, status, error });
      duration.observe({ endpoint }, durationMs / 1000);
      if (results === 0) emptySearches.inc();
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
