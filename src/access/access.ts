import { OwnerError } from '../core/errors.js';
import type { Gate } from '../core/http/gate.js';
import type { Route } from '../core/http/message.js';
import { authPageRoute } from './auth-page.js';
import type { CallRecord } from './call-record.js';
import { callerFinder } from './callers.js';
import type { AccessSettings } from './config.js';
import { type Counters, memoryCounters } from './counters.js';
import { createGate } from './gate.js';
import type { Identity } from './identity.js';
import { authorityOf, metadataRoutes, tokensOf } from './oauth-metadata.js';
import { oauthRoutes } from './oauth-routes.js';
import type { GuardedSite } from './oauth-terms.js';

/** What a platform may supply in place of the defaults, which are counters in memory and no log. */
export interface AccessAdapters {
  counters?: Counters;
  record?(call: CallRecord): void;
  close?(): Promise<void>;
}

export interface AccessOptions extends AccessAdapters {
  settings: AccessSettings;
  /** Needed when identity is on. */
  secret?: string;
  warn(message: string): void;
}

/** Limits, identity and the call log. It outlives Snapshots, so a rebuild resets no counter. */
export interface Access {
  forSite(site: GuardedSite): { gate: Gate; routes: Route[] };
  close(): Promise<void>;
}

async function loadIdentity({ settings: { auth }, secret }: AccessOptions): Promise<Identity | undefined> {
  if (!auth?.enabled) return undefined;
  if (!secret) throw new OwnerError('Agent identity is on, so SITEWELL_SECRET must be set.');
  const { createIdentity } = await import('./identity.js');
  return createIdentity(secret, auth.keys);
}

export async function createAccess(options: AccessOptions): Promise<Access> {
  const { settings, warn, record, counters = memoryCounters() } = options;
  const identity = await loadIdentity(options);
  const services = { settings, counters, record, warn, findCaller: callerFinder(settings, warn) };
  return {
    forSite(site) {
      if (!identity) return { gate: createGate(site, undefined, services), routes: [authPageRoute(site, undefined)] };
      const authority = authorityOf(site, settings.auth?.metadata === 'root');
      const gate = createGate(site, tokensOf(authority, identity), services);
      const routes = [...oauthRoutes(authority, identity, gate), ...metadataRoutes(authority, identity)];
      return { gate, routes: [...routes, authPageRoute(site, authority)] };
    },
    close: async () => options.close?.(),
  };
}
