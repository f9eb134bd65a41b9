import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { OwnerError } from '../../core/errors.js';
import { shareAccess } from '../access/start.js';
import type { Project } from '../config.js';
import type { Address } from '../http/listener.js';
import type { RuntimeOptions } from '../runtime.js';
import type { FromWorker, ToWorker } from './messages.js';

const RESTART_DELAY_MS = 500;

interface Member {
  worker: Worker;
  listening: Promise<string>;
  swap(image: Uint8Array): Promise<void>;
}

/** Answers requests in several processes on one port. The Snapshot is built once, here, and sent to each. */
export async function startCluster(
  project: Project,
  address: Address,
  { workers, env, refresh, warn }: Omit<RuntimeOptions, 'publicUrl'> & { workers: number },
): Promise<{ url: string; swap(image: Uint8Array): Promise<void>; close(): Promise<void> }> {
  const access = await shareAccess({ settings: project.config, env, stateDir: project.stateDir, warn });
  cluster.setupPrimary({
    exec: fileURLToPath(new URL('./worker.js', import.meta.url)),
    args: [],
    serialization: 'advanced',
  });
  const members = new Set<Member>();
  let current: Uint8Array | undefined;
  let isClosing = false;

  function join(): void {
    const worker = cluster.fork(env);
    const tell = (message: ToWorker): unknown => worker.isConnected() && worker.send(message);
    const awaited: { resolve(): void; reject(error: Error): void }[] = [];
    const listening = new Promise<string>((resolve, reject) => {
      worker.on('message', (message: FromWorker) => {
        if (message.front === 'loaded') {
          tell(isClosing ? { front: 'stop' } : { front: 'start', project, address });
          if (current) member.swap(current).catch((error) => warn(String(error)));
        } else if (message.front === 'listening') resolve(message.url);
        else if (message.front === 'swapped') awaited.shift()?.resolve();
        else if (message.front === 'refresh') refresh();
        else if (message.front === 'warn') warn(message.message);
        else if (message.front === 'failed') (awaited.shift()?.reject ?? reject)(new OwnerError(message.message));
      });
      worker.on('error', reject).on('exit', (code, signal) => {
        members.delete(member);
        for (const swap of awaited) swap.resolve();
        reject(new OwnerError('A worker stopped while it was starting.'));
        if (isClosing || !current) return;
        warn(`A worker stopped (${signal ?? `exit code ${code}`}); starting another.`);
        setTimeout(() => isClosing || join(), RESTART_DELAY_MS).unref();
      });
    });
    listening.catch(() => {});
    const member: Member = {
      worker,
      listening,
      swap: (image) =>
        new Promise((resolve, reject) => {
          awaited.push({ resolve, reject });
          tell({ front: 'swap', image });
        }),
    };
    members.add(member);
  }

  async function close(): Promise<void> {
    isClosing = true;
    const exits = Array.from(members, ({ worker }) => once(worker, 'exit').catch(() => {}));
    for (const { worker } of members) if (worker.isConnected()) worker.send({ front: 'stop' } satisfies ToWorker);
    await Promise.all(exits);
    await access.close();
  }

  for (let started = 0; started < workers; started++) join();
  const [url = ''] = await Promise.all(Array.from(members, ({ listening }) => listening)).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    url,
    close,
    async swap(image) {
      current = image;
      await Promise.all(Array.from(members, (member) => member.listening.then(() => member.swap(image))));
    },
  };
}
