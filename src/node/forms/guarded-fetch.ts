import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, fetch, type RequestInit as UndiciInit } from 'undici';
import { isPublicAddress } from './public-address.js';

/** How names become addresses, and which addresses may be reached. */
export interface Network {
  resolve(hostname: string): Promise<LookupAddress[]>;
  permits(address: string): boolean;
}

export const PUBLIC_INTERNET: Network = {
  // The final dot keeps the resolver from trying the name under the machine's own search domains.
  resolve: (hostname) => lookup(hostname.replace(/\.?$/, '.'), { all: true }),
  permits: isPublicAddress,
};

export interface GuardedFetch {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Ends every request, running or later. */
  close(): Promise<void>;
}

/** One message for a name that is private and one that does not exist, so that a visitor learns of neither. */
function unreachable(): Error {
  return new Error('The host has no public address.');
}

/**
 * A fetch that checks each connection as it is made, so every redirect is covered.
 * The socket gets the very addresses that were checked: a name cannot be rebound in between.
 */
export function guardedFetch({ resolve, permits }: Network): GuardedFetch {
  const checkedLookup: LookupFunction = (hostname, { all }, done) => {
    resolve(hostname).then(
      (addresses) => {
        const [first] = addresses;
        if (!first || !addresses.every(({ address }) => permits(address))) done(unreachable(), '');
        else if (all) done(null, addresses);
        else done(null, first.address, first.family);
      },
      () => done(unreachable(), ''),
    );
  };
  const connect = buildConnector({ lookup: checkedLookup });
  const dispatcher = new Agent({
    connect(options, done) {
      // An address written in the URL is never looked up.
      const host = options.hostname.replace(/^\[|\]$/g, '');
      if (isIP(host) && !permits(host)) done(unreachable(), null);
      else connect(options, done);
    },
  });
  return {
    fetch: async (url, init) => (await fetch(url, { ...(init as UndiciInit), dispatcher })) as unknown as Response,
    close: () => dispatcher.destroy(),
  };
}
