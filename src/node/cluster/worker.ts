import { messageOf } from '../../core/errors.js';
import { type SiteServer, startSiteServer } from '../http/site-server.js';
import type { FromWorker, ToWorker } from './messages.js';

let server: Promise<SiteServer> | undefined;

function tell(message: FromWorker): void {
  if (process.connected) process.send?.(message);
}

async function obey(message: ToWorker): Promise<void> {
  if (message.front === 'start') {
    server = startSiteServer(message.project, message.address, {
      env: process.env,
      refresh: () => tell({ front: 'refresh' }),
      warn: (text) => tell({ front: 'warn', message: text }),
    });
    tell({ front: 'listening', url: (await server).url });
  } else if (message.front === 'swap') {
    (await server)?.runtime.swap(message.image);
    tell({ front: 'swapped' });
  } else if (message.front === 'stop') {
    await server?.then(({ close }) => close()).catch(() => {});
    process.exit(0);
  }
}

// A terminal or a service manager signals the whole group; the primary decides when its workers stop.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
process.on('message', (message: ToWorker) => {
  obey(message).catch((error) => tell({ front: 'failed', message: messageOf(error) }));
});
tell({ front: 'loaded' });
