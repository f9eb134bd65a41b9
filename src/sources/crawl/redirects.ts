import type { Answer } from '../origin-client.js';
import type { Scope } from './addresses.js';

export const MAX_REDIRECTS = 5;

/** Where an answer for `target` redirects. */
export function locationOf(answer: Answer, target: string, scope: Scope): URL | undefined {
  const [location] = answer.headers('location');
  if (answer.status < 300 || answer.status > 308 || location === undefined) return undefined;
  // Header bytes arrive as Latin-1, and browsers read a location as UTF-8.
  const encoded = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return scope.resolve(encoded, target);
}

/** Another origin has another scheme, name or port. One of the site's own names counts only if the address changes too. */
export function leavesOrigin(location: URL, target: string, scope: Scope): boolean {
  if (location.origin === scope.origin) return false;
  return !scope.isOnSite(location) || location.pathname + location.search === target;
}
