import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** All of IPv6 that is handed out for use on the Internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Azure's host services, which sit at an address outside every special range. */
const AZURE_HOST = '168.63.129.16';

/** False for every special range: private, loopback, link-local, shared, and IPv6 forms that wrap an IPv4 address. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 0 || !ipaddr.isValid(address) || address === AZURE_HOST) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}
