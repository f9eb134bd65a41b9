import { expect, it } from 'vitest';
import { selectPages } from './selection.js';

it('publishes 200,000 pages, and names the next as a gap', () => {
  const pages = Array.from({ length: 200_001 }, (_, at) => ({
    origin: `${at}.md`,
    path: `/${at}`,
    format: 'markdown' as const,
    body: '',
  }));
  const source = { pages, withheld: [], gaps: [], files: [], site: {} };
  const { published, gaps } = selectPages([source], { now: 0, excluded: () => false });
  expect(published.size).toBe(200_000);
  expect(gaps).toEqual([{ origin: '200000.md', path: '/200000', reason: 'The site has more than 200000 pages.' }]);
});
