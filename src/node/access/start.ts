import { type Access, type AccessAdapters, createAccess } from '../../access/access.js';
import type { AccessSettings } from '../../access/config.js';
import { type Counters, memoryCounters } from '../../access/counters.js';
import type { Env } from '../../core/env.js';
import { loadSecret } from '../state.js';
import { type CallSink, openCallLog } from './call-log.js';

export interface NodeAccessOptions {
  settings: AccessSettings;
  env: Env;
  stateDir: string;
  warn(message: string): void;
}

type Adapters = AccessAdapters & { counters: Counters; close(): Promise<void> };

/** The counters, log and metrics of one machine. Each library is loaded only when its feature is on. */
async function openAdapters({ settings, env, stateDir, warn }: NodeAccessOptions): Promise<Adapters> {
  const local = memoryCounters();
  const sinks: CallSink[] = [];
  let shared: (Counters & { close(): void }) | undefined;
  async function close(): Promise<void> {
    shared?.close();
    await Promise.all(sinks.map((sink) => sink.close()));
  }

  try {
    if (settings.log) sinks.push(await openCallLog(settings.log, stateDir, warn));
    if (settings.metrics) sinks.push(await (await import('./metrics.js')).serveMetrics(settings.metrics));
    if (env.SITEWELL_REDIS_URL) {
      shared = await (await import('./redis-counters.js')).redisCounters(env.SITEWELL_REDIS_URL, local, warn);
    }
  } catch (error) {
    await close();
    throw error;
  }
  const record: AccessAdapters['record'] = (call) => {
    for (const sink of sinks) sink.record(call);
  };
  return { counters: shared ?? local, record: sinks.length > 0 ? record : undefined, close };
}

/** Set by the primary, and so inherited by its workers alone: a process manager's cluster has no such primary. */
const SHARED_MARK = 'SITEWELL_ACCESS_PRIMARY';

/** Access on Node. In a worker whose primary called `shareAccess`, the primary does the counting and recording. */
export async function startAccess(options: NodeAccessOptions): Promise<Access> {
  const { settings, env, stateDir, warn } = options;
  const secret = settings.auth?.enabled ? await loadSecret(env, stateDir) : undefined;
  const isWorker = process.send !== undefined && process.env[SHARED_MARK] === String(process.ppid);
  const adapters = isWorker
    ? (await import('./channel.js')).askPrimary(Boolean(settings.log || settings.metrics))
    : await openAdapters(options);
  return createAccess({ settings, secret, warn, ...adapters });
}

/** Call it in the primary before forking, so that limits count once per address and one port serves the metrics. */
export async function shareAccess(options: NodeAccessOptions): Promise<{ close(): Promise<void> }> {
  const { counters, record, close } = await openAdapters(options);
  const stopAnswering = (await import('./channel.js')).answerWorkers(counters, record, options.warn);
  process.env[SHARED_MARK] = String(process.pid);
  return {
    async close() {
      delete process.env[SHARED_MARK];
      stopAnswering();
      await close();
    },
  };
}
