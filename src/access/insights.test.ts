import fc from 'fast-check';
import { expect, it } from 'vitest';
import { summarise } from './insights.js';

const line = (fields) => JSON.stringify({ time: '2027-01-04T10:15:00Z', method: 'tools/call', status: 200, ...fields });

it('ranks what was asked, read and not found', async () => {
  const { rankings, ...totals } = await summarise(
    [
      `\ufeff${line({ query: 'Refund  policy', results: 0, userAgent: 'one' })}\r`,
      '',
      line({ query: 'refund policy', results: 0, userAgent: 'one' }),
      line({ query: 'install', results: 4, course: 'basics', userAgent: 'two', client: 'abc' }),
      line({ page: '/install', time: '2027-01-04T12:01:00Z' }),
      line({ course: 'basics', module: 'intro' }),
      line({ page: '/pricing', error: 'not_found' }),
      line({ page: '/install', error: 'invalid_cursor' }),
      '{"time":"2027-01-0',
    ],
    2,
  );
  const pairs = ({ rows }) => rows.map(({ name, count }) => [name, count]);
  expect(totals).toMatchObject({ calls: 7, searches: 3, emptySearches: 2, skippedLines: 1 });
  expect(pairs(totals.timeline)).toEqual([
    ['2027-01-04 10:00', 6],
    ['2027-01-04 11:00', 0],
    ['2027-01-04 12:00', 1],
  ]);
  expect(pairs(rankings.unanswered)).toEqual([['refund policy', 2]]);
  expect(pairs(rankings.queries)).toEqual([
    ['refund policy', 2],
    ['install', 1],
  ]);
  expect(pairs(rankings.pages)).toEqual([
    ['/install', 1],
    ['basics/intro', 1],
  ]);
  expect(pairs(rankings.missingPages)).toEqual([['/pricing', 1]]);
  expect(pairs(rankings.clients)).toEqual([
    ['(no User-Agent)', 4],
    ['one', 2],
  ]);
  expect(rankings.clients.distinct).toBe(3);
});

it('puts every call on a short timeline, whatever else the file holds', async () => {
  const dates = fc.date({ min: new Date('1970-01-01'), max: new Date('2999-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.asyncProperty(fc.array(dates), fc.array(fc.oneof(fc.json(), fc.string())), async (times, noise) => {
      const { calls, timeline } = await summarise([...noise, ...times.map((time) => line({ time }))], 5);
      expect(calls).toBe(times.length);
      expect(timeline.rows.reduce((sum, { count }) => sum + count, 0)).toBe(calls);
      expect(timeline.rows.length).toBeLessThan(100);
    }),
  );
});
