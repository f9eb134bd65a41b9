import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { OwnerError } from '../../core/errors.js';

const HEADERS_TIMEOUT_MS = 10_000;
/** Longer than the idle time of common load balancers, which otherwise reuse a connection as it closes. */
const KEEP_ALIVE_MS = 65_000;
/** Uploads through the proxy may be slow. Bodies that sitewell reads itself have their own, shorter time. */
const REQUEST_TIMEOUT_MS = 3_600_000;
/** A proxied site's cookies can be large. */
const MAX_HEADER_BYTES = 32_768;
const GRACE_MS = 5000;

export interface Address {
  host: string;
  port: number;
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|::1|127(?:\.\d+){3})$/i.test(host);
}

export function urlOf({ host, port }: Address): string {
  return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${port}`).origin;
}

export function listenFailure(error: NodeJS.ErrnoException, { host, port }: Address): OwnerError {
  if (error.code === 'EADDRINUSE')
    return new OwnerError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  return new OwnerError(`Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
}

export interface Listener {
  server: Server;
  port: number;
  /** Lets requests in progress finish, for a few seconds. */
  close(): Promise<void>;
}

export async function listen(
  address: Address,
  handle: (request: IncomingMessage, response: ServerResponse) => void,
): Promise<Listener> {
  const server = createServer(
    {
      headersTimeout: HEADERS_TIMEOUT_MS,
      maxHeaderSize: MAX_HEADER_BYTES,
      requestTimeout: REQUEST_TIMEOUT_MS,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectionsCheckingInterval: 2000,
    },
    handle,
  );
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(listenFailure(error, address)));
    server.listen(address.port, address.host, resolve);
  });
  return {
    server,
    port: (server.address() as AddressInfo).port,
    async close() {
      const idle = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(idle);
      clearTimeout(deadline);
    },
  };
}

/** Node hands every `Upgrade` request to one listener, but some HTTP clients offer `h2c` on ordinary calls. */
export function passWebSockets(
  server: Server,
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void,
): void {
  server.on('upgrade', (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() === 'websocket') return upgrade(request, socket, head);
    const fields = Object.entries(request.headersDistinct)
      .filter(([name]) => name !== 'upgrade')
      .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
    const plain = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${fields.join('')}\r\n`;
    socket.unshift(Buffer.concat([Buffer.from(plain, 'latin1'), head]));
    server.emit('connection', socket);
  });
}
