import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dateReadings, toTimestamp } from './dates.js';

it.each([
  ...['2024-03-15', '2024/3/15', '2024.03.15', '20240315', 20240315, '15.03.2024', '15. 3. 2024', '15/03/2024'],
  ...['3/15/2024', '3/15/24', 'March 15, 2024', 'Mar 15th 2024', '15 March 2024', '15-Mar-24', 'Friday, 15 March 2024'],
  ...['15. März 2024', '15 de março de 2024', '15. marca 2024', '2024年3月15日', ' 2024-03-15Z ', 1710460800],
])('reads %s as one day', (written) => {
  expect(toTimestamp(written)).toBe('2024-03-15T00:00:00Z');
});

it.each([
  ...['2024-03-15T14:30:00Z', '2024-03-15 14:30', '2024-03-15T15:30:00.123+01:00', '2024-03-15 09:30:00 -0500'],
  ...['Fri, 15 Mar 2024 14:30:00 GMT', 'March 15, 2024 2:30 PM', '2024-03-15 09:30 EST', '20240315T143000Z'],
  ...[
    'Fri Mar 15 2024 15:30:00 GMT+0100 (Central European Time)',
    '15.03.2024 14:30 Uhr',
    '2024-03-15 14:30:00 +0000 UTC',
  ],
  new Date('2024-03-15T14:30:00Z'),
])('reads %s as one instant', (written) => {
  expect(toTimestamp(written)).toBe('2024-03-15T14:30:00Z');
});

it('gives both readings of an ambiguous date, and picks neither', () => {
  expect(dateReadings('01/02/2024')).toEqual(['2024-01-02T00:00:00Z', '2024-02-01T00:00:00Z']);
  expect(toTimestamp('01/02/2024')).toBeUndefined();
  expect(toTimestamp('02/02/2024')).toBe('2024-02-02T00:00:00Z');
});

it.each(['soon', '', '2024-02-30', '2024-13-01', '2024-03-15 25:00', 'Spring 2024', 'March 15', true, null, {}, 7])(
  'finds no date in %j',
  (written) => expect(toTimestamp(written)).toBeUndefined(),
);

it('agrees with the platform on its own formats, and gives RFC 3339 or nothing for any text', () => {
  const dates = fc.date({ min: new Date('1971-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      const expected = `${date.toISOString().slice(0, 19)}Z`;
      expect([date.toISOString(), date.toUTCString()].map(toTimestamp)).toEqual([expected, expected]);
    }),
  );
  const parts = fc.constantFrom('2024', '99999999999', '03', '7', '-', '/', ':', 'T', ' ', '+', 'may', 'pm', '.');
  fc.assert(
    fc.property(fc.array(parts), (text) => {
      for (const reading of dateReadings(text.join('')))
        expect(new Date(reading).toISOString()).toContain(reading.slice(0, -1));
    }),
  );
});
