import { expect, it } from 'vitest';
import { LEASED, TRANSITIONS } from './states.js';

const transitions = Object.entries(TRANSITIONS);

it('starts work from pending alone', () => {
  const starts = transitions.filter(([, { to }]) => LEASED.some((state) => state === to));
  expect(new Set(starts.flatMap(([, { from }]) => from))).toEqual(new Set(['pending']));
});

it('returns to pending only when nothing was sent or the owner says so, and never leaves ready', () => {
  expect(transitions.filter(([, { to }]) => to === 'pending').map(([name]) => name)).toEqual(['defer', 'resend']);
  expect(transitions.flatMap(([, { from }]) => from)).not.toContain('ready');
});
