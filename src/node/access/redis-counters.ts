import { once } from 'node:events';
import { Redis } from 'ioredis';
import type { Counters, Quota, Tally } from '../../access/counters.js';
import { messageOf, OwnerError } from '../../core/errors.js';

const TIMEOUT_MS = 1000;
const RETRY_MS = 500;
/** The braces keep all keys in one slot, which a script needs on a sharded Redis. */
const KEY_PREFIX = '{sitewell}:';

/**
 * `Counters.take` in one atomic step. ARGV is the units, then each key's limit and window in milliseconds, where a
 * window of 0 ends with the one before it. Returns the refusing index, then each key's count and time left.
 */
const TAKE = `
local units, reply = tonumber(ARGV[1]), {-1}
for i, key in ipairs(KEYS) do
  local used, left = tonumber(redis.call('GET', key)) or 0, redis.call('PTTL', key)
  if left <= 0 then
    used, left = 0, tonumber(ARGV[2 * i + 1])
    if left == 0 then left = reply[2 * i - 1] end
    redis.call('SET', key, 0, 'PX', left)
  end
  if reply[1] < 0 and used + units > tonumber(ARGV[2 * i]) then reply[1] = i - 1 end
  reply[2 * i], reply[2 * i + 1] = used, left
end
if reply[1] < 0 then
  for i, key in ipairs(KEYS) do reply[2 * i] = redis.call('INCRBY', key, units) end
end
return reply`;

type Scripted = Redis & { take(keyCount: number, ...keysAndArguments: (string | number)[]): Promise<number[]> };

/** Counters that replicas share. While Redis does not answer, `local` counts instead. */
export async function redisCounters(
  url: string,
  local: Counters,
  warn: (message: string) => void,
): Promise<Counters & { close(): void }> {
  if (!URL.canParse(url) || !/^rediss?:\/\//.test(url)) {
    throw new OwnerError('SITEWELL_REDIS_URL must be a URL such as redis://127.0.0.1:6379.');
  }
  const redis = new Redis(url, {
    scripts: { take: { lua: TAKE } },
    // A request must never wait for Redis to come back, nor be charged a second time when it does.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    connectTimeout: 2 * TIMEOUT_MS,
    disconnectTimeout: TIMEOUT_MS,
    retryStrategy: () => RETRY_MS,
  }) as Scripted;

  let isDown = false;
  function fail(error: unknown): void {
    if (!isDown)
      warn(`Redis is not answering (${messageOf(error)}). Limits count on this replica alone until it does.`);
    isDown = true;
  }
  redis.on('error', fail);
  await once(redis, 'ready').catch(fail);

  async function takeShared(quotas: readonly Quota[], units: number): Promise<Tally> {
    const keys = quotas.map(({ key }) => KEY_PREFIX + key);
    const rates = quotas.flatMap(({ requests, seconds, isShare }) => [requests, isShare ? 0 : seconds * 1000]);
    const [refusedBy = -1, ...counts] = await redis.take(keys.length, ...keys, units, ...rates);
    if (isDown) warn('Redis is back. Limits are shared again.');
    isDown = false;
    const usage = quotas.map((_, index) => ({ used: counts[2 * index] ?? 0, resetMs: counts[2 * index + 1] ?? 0 }));
    return { refusedBy, usage };
  }

  return {
    take: (quotas, units) =>
      takeShared(quotas, units).catch((error: unknown) => {
        fail(error);
        return local.take(quotas, units);
      }),
    close: () => redis.disconnect(),
  };
}
