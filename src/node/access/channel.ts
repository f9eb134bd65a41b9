import cluster, { type Worker } from 'node:cluster';
import type { AccessAdapters } from '../../access/access.js';
import type { CallRecord } from '../../access/call-record.js';
import { type Counters, memoryCounters, type Quota, type Tally } from '../../access/counters.js';

/** All that a worker has for the primary after one turn of its event loop. One message each would cost more than a call. */
interface Batch {
  type: 'access:batch';
  id: number;
  takes: [quotas: readonly Quota[], units: number][];
  records: CallRecord[];
  warnings: string[];
}

interface Answer {
  type: 'access:answer';
  id: number;
  tallies: Tally[];
}

type Warn = (message: string) => void;

/** In the primary: counts, records and warns for every worker. Returns the function that stops it. */
export function answerWorkers(counters: Counters, record: AccessAdapters['record'], warn: Warn): () => void {
  let lastWarning: string | undefined;
  async function answer(worker: Worker, batch: Batch | undefined): Promise<void> {
    if (batch?.type !== 'access:batch') return;
    for (const call of batch.records) record?.(call);
    for (const warning of batch.warnings) {
      // Each worker notices the same things.
      if (warning !== lastWarning) warn(warning);
      lastWarning = warning;
    }
    if (batch.takes.length === 0) return;
    const tallies = await Promise.all(batch.takes.map(([quotas, units]) => counters.take(quotas, units)));
    // The callback takes the error when the worker has gone.
    worker.send({ type: 'access:answer', id: batch.id, tallies } satisfies Answer, () => {});
  }
  cluster.on('message', answer);
  return () => cluster.off('message', answer);
}

/** In a worker: adapters that pass everything to the primary. Once that is gone, the worker counts alone. */
export function askPrimary(isRecording: boolean): AccessAdapters & { warn: Warn } {
  const local = memoryCounters();
  const unanswered = new Map<number, { batch: Batch; waiters: ((tally: Tally) => void)[] }>();
  let open: { batch: Batch; waiters: ((tally: Tally) => void)[] } | undefined;
  let nextId = 0;

  function settle(id: number, tallies?: Tally[]): void {
    const asked = unanswered.get(id);
    unanswered.delete(id);
    asked?.batch.takes.forEach((take, index) => {
      asked.waiters[index]?.(tallies?.[index] ?? local.take(...take));
    });
  }

  function send(): Promise<void> {
    const sending = open;
    open = undefined;
    if (!sending) return Promise.resolve();
    if (sending.waiters.length > 0) unanswered.set(sending.batch.id, sending);
    return new Promise((sent) => {
      process.send?.(sending.batch, (error: Error | null) => {
        if (error) settle(sending.batch.id);
        sent();
      });
    });
  }

  function current(): NonNullable<typeof open> {
    if (!open) setImmediate(send);
    open ??= { batch: { type: 'access:batch', id: nextId++, takes: [], records: [], warnings: [] }, waiters: [] };
    return open;
  }

  function receive(answer: Answer | undefined): void {
    if (answer?.type === 'access:answer') settle(answer.id, answer.tallies);
  }
  process.on('message', receive);
  process.once('disconnect', () => {
    for (const id of unanswered.keys()) settle(id);
  });

  return {
    counters: {
      take(quotas, units) {
        const { batch, waiters } = current();
        batch.takes.push([quotas, units]);
        return new Promise((resolve) => waiters.push(resolve));
      },
    },
    record: isRecording ? (call) => void current().batch.records.push(call) : undefined,
    warn: (message) => void current().batch.warnings.push(message),
    async close() {
      await send();
      process.off('message', receive);
    },
  };
}
