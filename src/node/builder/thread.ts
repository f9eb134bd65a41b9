import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/errors.js';
import type { OwnPage } from '../../sources/own.js';
import type { BuildEvent, BuildJob, StartBuilder } from './job.js';

export type ToThread =
  | { type: 'start'; job: BuildJob }
  | { type: 'refresh'; id: number }
  | { type: 'own'; own: number; pages?: OwnPage[]; error?: string };

export type FromThread = BuildEvent | { type: 'refreshed'; id: number } | { type: 'own'; own: number };

/**
 * Starts the builder's thread, which loads its code while the caller still works out the job.
 * Requests are never held up by a build, and the build's memory goes when the thread does.
 */
export function spawnBuilder(): StartBuilder {
  const worker = new Worker(new URL('./thread-main.js', import.meta.url), {
    // Flags such as --input-type are refused in a thread.
    execArgv: process.execArgv.filter((flag) => flag.startsWith('--cpu-prof')),
  });
  const post = (message: ToThread): void => worker.postMessage(message);
  worker.unref();

  return (job, host) => {
    const waiting = new Map<number, () => void>();
    let lastId = 0;
    let isOver = false;
    worker.on('message', (message: FromThread) => {
      if (message.type === 'refreshed') {
        waiting.get(message.id)?.();
        waiting.delete(message.id);
      } else if (message.type === 'own') {
        const { own } = message;
        host
          .ownPages(own)
          .then((pages) => post({ type: 'own', own, pages }))
          .catch((error) => post({ type: 'own', own, error: messageOf(error) }));
      } else {
        host.emit(message);
        if (message.type !== 'progress' && waiting.size === 0) worker.unref();
      }
    });
    worker.on('error', (error) =>
      host.emit({ type: 'failed', message: `The build stopped: ${error.stack}`, isBug: true }),
    );
    worker.on('exit', () => {
      isOver = true;
      for (const resolve of waiting.values()) resolve();
    });
    worker.ref();
    post({ type: 'start', job });
    return {
      async refresh() {
        if (isOver) return;
        worker.ref();
        const id = ++lastId;
        post({ type: 'refresh', id });
        await new Promise<void>((resolve) => waiting.set(id, resolve));
        if (waiting.size === 0) worker.unref();
      },
      close: async () => void (await worker.terminate()),
    };
  };
}
