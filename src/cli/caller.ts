import type { Command } from 'commander';
import { messageOf, OwnerError, SitewellError } from '../core/errors.js';
import { addProjectFlags, type ProjectFlags } from './flags.js';

export interface CallerFlags extends ProjectFlags {
  source?: string;
  server?: string;
}

/** Calls one of the `site` operations. A refusal is a `SitewellError`. */
export type Caller = <Result>(operation: string, input: Record<string, unknown>) => Promise<Result>;

const SERVER_TIMEOUT_MS = 30_000;

export function addCallerFlags(command: Command): Command {
  return addProjectFlags(command)
    .option('--source <source>', 'a folder, URL or snapshot file (default: the configured sources)')
    .option('--server <url>', 'a running sitewell, in place of a source');
}

function serverCaller(server: string): Caller {
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server))
    throw new OwnerError('--server: expected a URL such as "http://127.0.0.1:4400".');
  // People paste the MCP address that `serve` printed.
  const base = server.replace(/(?:\/api\/mcp|\/mcp(?:\/website)?)?\/*$/, '');
  return async (operation, input) => {
    const given = Object.entries(input).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
    const url = `${base}/api/v1/${operation}?${new URLSearchParams(given)}`;
    const reply = await fetch(url, { signal: AbortSignal.timeout(SERVER_TIMEOUT_MS) }).catch((error) => {
      throw new OwnerError(`${base} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    const body = await reply.json().catch(() => undefined);
    if (reply.ok && body) return body;
    if (!body?.code) throw new OwnerError(`${base} does not answer as sitewell does (HTTP ${reply.status}).`);
    throw new SitewellError(body.code, { message: body.error, recovery: body.recovery, status: reply.status });
  };
}

export async function openCaller(flags: CallerFlags): Promise<Caller> {
  if (flags.server && flags.source) throw new OwnerError('Give --source or --server, not both.');
  if (flags.server) return serverCaller(flags.server);
  const [{ site }, { siteOperations }, { parseArguments }] = await Promise.all([
    import('./local-site.js').then(({ openLocalSite }) => openLocalSite(flags.source, flags)),
    import('../profiles/site/profile.js'),
    import('../operations/operation.js'),
  ]);
  const operations = siteOperations(site);
  return async <Result>(name: string, input: Record<string, unknown>) => {
    const operation = operations.find((known) => known.name === name);
    return operation?.run(parseArguments(operation, input)) as Result;
  };
}
