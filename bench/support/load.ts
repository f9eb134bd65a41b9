import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import type { Measured } from './process.js';

export interface Call {
  path: string;
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
}

export interface Cost {
  cpuMicroseconds: number;
  p99Ms: number;
  failed: number;
}

export const MODERN = '2026-07-28';
export const LEGACY = '2025-11-25';

export function rpc(method: string, params: Record<string, unknown>, revision = MODERN, path = '/mcp'): Call {
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': revision,
  };
  let _meta: object | undefined;
  if (revision === MODERN) {
    headers['mcp-method'] = method;
    if (params.name ?? params.uri) headers['mcp-name'] = String(params.name ?? params.uri);
    _meta = { 'io.modelcontextprotocol/protocolVersion': MODERN, 'io.modelcontextprotocol/clientCapabilities': {} };
  }
  return {
    path,
    method: 'POST',
    headers,
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } }),
  };
}

export function tool(name: string, args: object, revision = MODERN, path = '/mcp'): Call {
  return rpc('tools/call', { name, arguments: args }, revision, path);
}

export async function ask({ url }: Measured, { path, ...init }: Call): Promise<string> {
  return (await fetch(url + path, init)).text();
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

interface LoadOptions {
  /** How many calls to make, or a test of whether to go on. */
  calls: number | (() => boolean);
  connections?: number;
  /** Between the calls on one connection. */
  pauseMs?: number;
  /** Failed calls end the benchmark unless this is set: an error is cheaper than an answer. */
  countFailures?: boolean;
}

/** Sends calls over keep-alive connections, and reports the server's CPU time for each. */
export async function load(
  server: Measured,
  next: () => Call,
  { calls, connections = 32, pauseMs, countFailures }: LoadOptions,
): Promise<Cost> {
  const pool = new Pool(server.url, { connections });
  const latencies: number[] = [];
  let sent = 0;
  let failed = 0;
  const before = await server.usage();
  const lane = async (): Promise<void> => {
    while (typeof calls === 'number' ? sent < calls : calls()) {
      sent++;
      if (pauseMs) await sleep(pauseMs);
      const call = next();
      const began = performance.now();
      const { statusCode, body } = await pool.request({ method: 'GET', ...call });
      const bytes = Buffer.from(await body.arrayBuffer());
      latencies.push(performance.now() - began);
      const isRpcError =
        call.body?.includes('jsonrpc') && /"isError":true|"error":\{"code"/.test(bytes.toString('latin1', 0, 600));
      if (statusCode < 400 && !isRpcError) continue;
      if (!countFailures)
        throw new Error(`${call.path} ${call.body ?? ''} gave ${statusCode}: ${bytes.subarray(0, 300)}`);
      failed++;
    }
  };
  await Promise.all(Array.from({ length: connections }, lane));
  const { cpuMs } = await server.usage();
  await pool.close();
  return { cpuMicroseconds: ((cpuMs - before.cpuMs) * 1000) / sent, p99Ms: quantile(latencies, 0.99), failed };
}

/** Prints a row with its target, and whether it is met. */
export function verdict(what: string, figures: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${what}\n        ${figures}`);
}
