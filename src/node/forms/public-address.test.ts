import { expect, it } from 'vitest';
import { isPublicAddress } from './public-address.js';

it.each(['1.1.1.1', '172.32.0.1', '100.128.0.1', '2606:4700::1111'])('takes %s for public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

it.each(
  `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.100.100.200 127.0.0.1 127.255.0.3 168.63.129.16 169.254.169.254 172.16.0.1
   172.31.255.255 192.0.0.192 192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
   :: ::1 ::127.0.0.1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1
   2001:db8::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1 0x7f.1 2130706433 example.com`.split(/\s+/),
)('does not take %s for public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});
