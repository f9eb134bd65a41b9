import { createHash } from 'node:crypto';
import { LEDGER } from '../folder/export-ledger.js';
import type { Answer, GetOptions, OriginClient } from '../origin-client.js';
import type { Scope } from './addresses.js';
import { leavesOrigin, locationOf, MAX_REDIRECTS } from './redirects.js';

export const LEDGER_PATH = `/${LEDGER}`;
const MAX_LEDGER_BYTES = 64 * 1024 * 1024;

export interface Origin {
  client: OriginClient;
  scope: Scope;
  /** The SHA-256 of each file that `sitewell build --static` put on the site. */
  exported: ReadonlySet<string>;
}

export async function findExported(client: OriginClient): Promise<Set<string>> {
  const answer = await client.get(LEDGER_PATH, { maxBytes: MAX_LEDGER_BYTES, isProbe: true }).catch(() => undefined);
  return new Set(answer?.body.toString().match(/^[\da-f]{64}/gm));
}

/** A front server may route a path to sitewell, or hold its export. Neither is the site's word, and would never change. */
function isSitewells({ exported }: Origin, { headers, body }: Answer): boolean {
  if (headers('x-generator').includes('sitewell')) return true;
  return exported.size > 0 && exported.has(createHash('sha256').update(body).digest('hex'));
}

/** Gets one of the site's own files, following redirects on the origin. `elsewhere` is set when they lead off it. */
export async function getFile(
  origin: Origin,
  first: string,
  options: GetOptions,
): Promise<Answer & { elsewhere?: URL }> {
  const { client, scope } = origin;
  let target = first;
  for (let hops = 0; ; hops++) {
    const answer = await client.get(target, options);
    if (isSitewells(origin, answer)) return { ...answer, status: 404, body: Buffer.alloc(0) };
    const location = locationOf(answer, target, scope);
    if (!location || hops === MAX_REDIRECTS) return answer;
    if (leavesOrigin(location, target, scope)) return { ...answer, elsewhere: location };
    target = location.pathname + location.search;
  }
}
