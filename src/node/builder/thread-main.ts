import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { SourceError } from '../../core/source.js';
import type { OwnPage } from '../../sources/own.js';
import { startBuilder } from './builder.js';
import type { Builder, BuilderHost } from './job.js';
import type { FromThread, ToThread } from './thread.js';

const asked = new Map<number, (answer: { pages?: OwnPage[]; error?: string }) => void>();
let builder: Builder | undefined;

function post(message: FromThread): void {
  parentPort?.postMessage(message, message.type === 'built' ? [message.image.buffer] : []);
}

const host: BuilderHost = {
  emit(event) {
    post(event);
    // Rebuilds give way to requests. Only on Linux is priority the thread's own rather than the process's.
    if (event.type === 'built' && process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  },
  ownPages: (own) =>
    new Promise((resolve, reject) => {
      asked.set(own, ({ pages, error = '' }) => (pages ? resolve(pages) : reject(new SourceError(error))));
      post({ type: 'own', own });
    }),
};

parentPort?.on('message', (message: ToThread) => {
  if (message.type === 'start') builder = startBuilder(message.job, host);
  else if (message.type === 'own') asked.get(message.own)?.(message);
  else void builder?.refresh().then(() => post({ type: 'refreshed', id: message.id }));
});
