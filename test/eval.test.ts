import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from './support/cli.js';
import { writeFolder } from './support/site.js';

const site = writeFolder({
  'refunds.md': '# Refunds\n\nWe pay back within **14 days**.\n',
  'shipping.md': '# Shipping\n\nParcels leave on Monday. Refunds are elsewhere.\n',
});

function evaluate(name: string, content: string, ...flags: string[]) {
  return runCli(['eval', join(writeFolder({ [name]: content }), name), '--source', site, ...flags]);
}

const QUESTIONS = `
- query: refunds
  page: refunds.md
  answer: within 14 days
- query: refunds
  pages: [/shipping]
  answers: [Friday]
- query: warranty
  page: /warranty
`;

it('prints the scores and says why each miss is one', async () => {
  const { code, stdout } = await evaluate('questions.yaml', `\ufeff${QUESTIONS.replaceAll('\n', '\r\n')}`);
  expect(code).toBe(0);
  expect(stdout).toMatch(/all +3 +33\.3% +66\.7% +0\.544 +50\.0%/);
  expect(stdout).toContain('The page is result 2, but its passage lacks: Friday');
  expect(stdout).toContain('Not on this site: /warranty');
});

it('reads JSON Lines, prints JSON, and fails on a miss with --strict', async () => {
  const lines = '{"query":"parcels","page":"/shipping"}\n\n{"query":"parcels","page":"/refunds"}\n';
  const { code, stdout } = await evaluate('questions.jsonl', lines, '--json', '--strict');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ recallAt5: 0.5, answered: null, misses: [{ found: ['/shipping'] }] });
});

it('names every mistake in the file', async () => {
  const { code, stderr } = await evaluate('questions.yaml', '- query: a\n- qeury: b\n  page: /a\n');
  expect(code).toBe(1);
  expect(stderr).toMatch(/question 1: pages.*question 2: .*qeury/s);
});
