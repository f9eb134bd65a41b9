import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { memoryCounters } from '../../src/access/counters.js';
import { redisCounters } from '../../src/node/access/redis-counters.js';
import { cleanUp } from '../support/clean-up.js';
import { serveCli } from '../support/cli.js';
import { freePort } from '../support/free-port.js';
import { writeFolder } from '../support/site.js';

const LIMIT = 25;
const PATIENCE = { timeout: 20_000, interval: 100 };

async function startRedis(port: number) {
  const child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    cwd: writeFolder(),
  });
  const ended = once(child, 'close');
  const kill = () => child.kill('SIGKILL') && ended;
  cleanUp(kill);
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  await Promise.race([ended, expect.poll(() => output, PATIENCE).toContain('Ready to accept connections')]);
  return { child, kill };
}

it('shares one limit between replicas, serves without Redis, and shares again when it returns', async () => {
  const port = await freePort();
  const folder = writeFolder({ 'index.md': '# Home\n\nText.\n' });
  const env = { SITEWELL_REDIS_URL: `redis://127.0.0.1:${port}` };
  const start = () => serveCli([folder, '--rate-limit', `${LIMIT}/1h`, '--trust-proxy', 'loopback'], { env });
  let redis = await startRedis(port);
  const replicas = await Promise.all([start(), start()]);

  let visitors = 0;
  /** How many of one new visitor's simultaneous requests the replicas admit between them. */
  async function admitted(servers = replicas) {
    const headers = { 'x-forwarded-for': `203.0.113.${++visitors}` };
    const requests = servers.flatMap((server) =>
      Array.from({ length: 40 }, () => server.fetch('/api/v1/browse', { headers })),
    );
    const statuses = (await Promise.all(requests)).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([200, 429]));
    return statuses.filter((status) => status === 200).length;
  }

  expect(await admitted()).toBe(LIMIT);
  await redis.kill();
  expect(await admitted()).toBe(2 * LIMIT);
  replicas.push(await start());
  expect(await admitted()).toBe(3 * LIMIT);
  redis = await startRedis(port);
  await expect.poll(admitted, PATIENCE).toBe(LIMIT);

  redis.child.kill('SIGSTOP');
  expect(await admitted()).toBe(3 * LIMIT);
  redis.child.kill('SIGCONT');
  await expect.poll(admitted, PATIENCE).toBe(LIMIT);
  for (const { output, stop } of replicas) {
    expect(await stop()).toBe(0);
    expect(output.stderr.match(/Redis is \w+/g)).toEqual([
      'Redis is not',
      'Redis is back',
      'Redis is not',
      'Redis is back',
    ]);
  }
});

it('counts exactly as the counters in memory do', async () => {
  const port = await freePort();
  await startRedis(port);
  const warnings = [];
  const shared = await redisCounters(`redis://127.0.0.1:${port}`, memoryCounters(), (text) => warnings.push(text));
  cleanUp(shared.close);
  const steps = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 })), { maxLength: 30, size: 'max' });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(steps, fc.integer({ min: 1, max: 9 }), async (requests, own) => {
      const local = memoryCounters();
      run++;
      for (const [who, units] of requests) {
        const quotas = [
          { key: `${run} own ${who}`, requests: own, seconds: 600 },
          { key: `${run} all`, requests: 16, seconds: 1200 },
          { key: `${run} share ${who}`, requests: 6, seconds: 6000, isShare: true },
        ];
        const rounded = ({ refusedBy, usage }) => [
          refusedBy,
          usage.map(({ used, resetMs }) => [used, Math.round(resetMs / 60_000)]),
        ];
        expect(rounded(await shared.take(quotas, units))).toEqual(rounded(local.take(quotas, units)));
      }
    }),
  );
  expect(warnings).toEqual([]);
});
