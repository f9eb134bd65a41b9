import { type Client, type ClientOptions, connectTo } from '../client.js';
import type { SiteDescription } from '../types.js';

/** The server puts this before the bundle. */
declare const SITE: SiteDescription;

export { SiteError } from '../transport.js';

export function createClient(options?: ClientOptions): Client {
  return connectTo(SITE, options);
}
