import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { BuildReport } from '../../src/build/report.js';
import { startBuilder } from '../../src/node/builder/builder.js';
import { loadProject } from '../../src/node/config.js';
import { startSiteServer } from '../../src/node/http/site-server.js';
import { startPublisher } from '../../src/node/publisher.js';
import type { OwnSource } from '../../src/sources/own.js';
import { cleanUp } from './clean-up.js';

export type Files = Record<string, string | Uint8Array>;

/** Writes files into a folder, by default a new one that goes when the test file ends. */
export function writeFolder(files: Files = {}, folder = '') {
  const root = folder || realpathSync(mkdtempSync(join(tmpdir(), 'sitewell-')));
  if (!folder) cleanUp(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Calls to a running server. */
export function clientOf(url: string) {
  const send = (path: string, init?: RequestInit) => fetch(url + path, init);
  async function rpc(method: string, params = {}, endpoint = '/mcp') {
    const headers = { 'content-type': 'application/json', 'mcp-protocol-version': '2025-11-25' };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return (await send(endpoint, { method: 'POST', headers, body })).json();
  }
  return {
    url,
    fetch: send,
    text: async (path: string, init?: RequestInit) => (await send(path, init)).text(),
    json: async (path: string, init?: RequestInit) => (await send(path, init)).json(),
    rpc,
    /** A tool's result or, for a failure, its `{code, error, recovery}`. */
    async call(name: string, args = {}, endpoint = '/mcp') {
      const { result, error } = await rpc('tools/call', { name, arguments: args }, endpoint);
      if (error) throw new Error(`${name}: ${error.message}`);
      return result.structuredContent ?? JSON.parse(result.content[0].text);
    },
  };
}

interface Options {
  files?: Files;
  /** A folder, URL or snapshot file, in place of `files`. */
  folder?: string;
  /** As in the config file. Without it, the folder's own is read. */
  config?: Record<string, unknown>;
  env?: Record<string, string>;
  stateDir?: string;
  watch?: boolean;
  ownSources?: readonly OwnSource[];
}

/** A real server on a free loopback port, built in this thread. It stops when the test file ends. */
export async function startSite({ files, folder, config, env = {}, stateDir, watch, ownSources }: Options) {
  const source = folder ?? (files && writeFolder(files));
  const configFile = config && join(writeFolder({ 'config.yaml': stringify(config) }), 'config.yaml');
  const project = await loadProject({
    source,
    config: configFile ?? (source ? undefined : {}),
    stateDir: stateDir ?? writeFolder(),
  });
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const refresh = (): Promise<void> => publisher.refresh();
  const server = await startSiteServer(project, { host: '127.0.0.1', port: 0 }, { env, refresh, warn });
  cleanUp(server.close);
  const reports: BuildReport[] = [];
  const publisher = await startPublisher(project, {
    mode: watch ? 'watch' : 'refreshable',
    publicUrl: server.publicUrl,
    env,
    ownSources,
    warn,
    startBuilder: (job, host) => startBuilder({ ...job, threads: 0 }, host),
    publish({ image, report }) {
      server.runtime.swap(image);
      reports.push(report);
    },
  });
  cleanUp(publisher.close);
  return {
    ...clientOf(server.url),
    folder: source ?? '',
    warnings,
    /** Reads the sources again, and resolves when the result is live. */
    refresh,
    get app() {
      return server.runtime.app!;
    },
    get snapshot() {
      return server.runtime.app!.site.snapshot;
    },
    get report() {
      return reports.at(-1)!;
    },
    stop: async () => void (await Promise.all([publisher.close(), server.close()])),
  };
}
