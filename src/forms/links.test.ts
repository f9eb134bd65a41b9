import { afterEach, expect, it, vi } from 'vitest';
import { createLinks } from './links.js';

const links = createLinks('the secret of this server');
afterEach(() => void vi.useRealTimers());

it('lasts five minutes', () => {
  const start = Date.UTC(2026, 0, 1);
  vi.setSystemTime(start);
  const { token } = links.sign('launch');
  vi.setSystemTime(start + 299_999);
  expect(links.open(token)).toBe('launch');
  vi.setSystemTime(start + 300_000);
  expect(() => links.open(token)).toThrow('expired');
});

it("fails with any character changed, dropped or added, or under another server's secret", () => {
  const { token } = links.sign('launch');
  const altered = [...token].flatMap((found, at) =>
    ['', '0', 'f', found.toUpperCase(), `${found}.`].map((put) => token.slice(0, at) + put + token.slice(at + 1)),
  );
  for (const other of altered.filter((other) => other !== token)) expect(() => links.open(other)).toThrow('not valid');
  expect(() => createLinks('the secret of another').open(token)).toThrow('not valid');
});
