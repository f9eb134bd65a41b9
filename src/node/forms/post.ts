import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { VERSION } from '../../core/version.js';
import type { Answer } from '../../forms/processors.js';

/** A connection of its own for each message is what lets a failure be told as "certainly not sent". */
export function post(url: string, headers: Record<string, string>, body: string, signal: AbortSignal): Promise<Answer> {
  const target = new URL(url);
  const isSecure = target.protocol === 'https:';
  return new Promise((resolve) => {
    let isConnected = false;
    const request = (isSecure ? httpsRequest : httpRequest)(target, {
      method: 'POST',
      agent: false,
      headers: { ...headers, 'user-agent': `sitewell/${VERSION}` },
      signal,
    });
    request.on('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => {
        isConnected = true;
        request.end(body);
      }),
    );
    request.on('response', (response) => {
      resolve({ status: response.statusCode ?? 500 });
      response.destroy();
    });
    request.on('error', ({ code = 'error' }: NodeJS.ErrnoException) => {
      const cause = signal.aborted ? 'timed out' : code;
      resolve(isConnected ? { unanswered: cause } : { unsent: cause });
    });
    request.on('close', () => resolve({ unanswered: 'closed' }));
  });
}
