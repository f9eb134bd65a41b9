import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { Incoming } from '../core/http/message.js';
import type { AccessSettings } from './config.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Budget = AccessSettings['limits']['budgets'][number];

const MAX_REMEMBERED = 10_000;
/** Longer text is no address, even with a zone and a port. */
const MAX_ADDRESS_LENGTH = 80;
const NAMED_RANGES: Record<string, string[]> = {
  loopback: ['127.0.0.0/8', '::1/128'],
  private: ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'],
};

export interface Caller {
  address: string;
  /** What its requests are counted under: the address, or for IPv6 its prefix. */
  key: string;
  isTrustedProxy: boolean;
  budget: Budget | undefined;
}

/** Stands for every connection whose address the platform does not tell. */
const UNKNOWN: Caller = { address: '', key: 'unknown', isTrustedProxy: false, budget: undefined };

function rangeMatcher(ranges: readonly string[]): (address: Address) => boolean {
  const parsed = ranges
    .flatMap((range) => NAMED_RANGES[range] ?? range)
    .map((range): [Address, number] => {
      if (range.includes('/')) return ipaddr.parseCIDR(range);
      const address = ipaddr.process(range);
      return [address, address.kind() === 'ipv4' ? 32 : 128];
    });
  return (address) => parsed.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
}

/** Some proxies forward an address with its port. */
function parseAddress(text: string): Address | undefined {
  const bare = text.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** Makes the function that tells who sent a request, looking through the proxies that the owner named. */
export function callerFinder(settings: AccessSettings, warn: (message: string) => void): (request: Incoming) => Caller {
  const { budgets, ipv6Prefix } = settings.limits;
  const isTrusted = rangeMatcher(settings.trustProxy);
  const ranges = budgets.map((budget) => ({ budget, holds: rangeMatcher(budget.addresses) }));
  const remembered = new LRUCache<string, Caller>({ maxSize: MAX_REMEMBERED, sizeCalculation: () => 1 });
  let warned = false;

  function callerAt(text: string): Caller | undefined {
    const known = remembered.get(text);
    if (known || text.length > MAX_ADDRESS_LENGTH) return known;
    const parsed = parseAddress(text);
    if (!parsed) return undefined;
    const address = parsed.toString();
    const key =
      parsed instanceof ipaddr.IPv6
        ? ipaddr.IPv6.networkAddressFromCIDR(`${new ipaddr.IPv6(parsed.parts)}/${ipv6Prefix}`).toString()
        : address;
    const budget = ranges.find(({ holds }) => holds(parsed))?.budget;
    const caller = { address, key, isTrustedProxy: isTrusted(parsed), budget };
    // A piece cut from a header keeps the whole header alive, so the key is a copy.
    remembered.set(structuredClone(text), caller);
    return caller;
  }

  return (request) => {
    let caller = callerAt(request.peer) ?? UNKNOWN;
    const forwarded = request.header('x-forwarded-for');
    if (forwarded === undefined) return caller;
    if (!caller.isTrustedProxy && !warned) {
      warned = true;
      warn(
        'Ignoring X-Forwarded-For from an address that is not a trusted proxy. If a proxy or CDN stands in front of ' +
          'this server, name its addresses with --trust-proxy: until then all its visitors share one limit.',
      );
    }
    // Each proxy appends the address that it saw, so only the end of the list can be believed.
    const hops = forwarded.split(',');
    while (caller.isTrustedProxy) {
      const next = callerAt(hops.pop()?.trim() ?? '');
      if (!next) break;
      caller = next;
    }
    return caller;
  };
}
