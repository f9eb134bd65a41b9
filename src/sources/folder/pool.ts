import { setImmediate as nextTurn } from 'node:timers/promises';
import { setEnvironmentData } from 'node:worker_threads';
import { type Conversion, type ConversionContext, convertFiles } from './convert.js';

/** Below this, another thread costs more to start and warm up than it saves. */
const BYTES_PER_THREAD = 12_000_000;
const BATCH_FILES = 32;
export const CONTEXT_KEY = 'sitewell:conversion';

interface PoolOptions {
  /** The most threads to start beside this one. */
  threads: number;
  totalBytes: number;
  converted(file: string, conversion: Conversion): void;
}

/** Converts the files on this thread and, for a large job, on others too. */
export async function convertAll(
  files: readonly string[],
  context: ConversionContext,
  options: PoolOptions,
): Promise<void> {
  let next = 0;
  async function drain(convert: (batch: string[]) => Promise<Conversion[]>): Promise<void> {
    while (next < files.length) {
      const batch = files.slice(next, next + BATCH_FILES);
      next += batch.length;
      for (const [at, conversion] of (await convert(batch)).entries()) options.converted(batch[at] ?? '', conversion);
      await nextTurn();
    }
  }
  const here = (batch: string[]): Promise<Conversion[]> => convertFiles(batch, context);

  const threads = Math.min(options.threads, Math.floor(options.totalBytes / BYTES_PER_THREAD));
  if (threads === 0) return drain(here);
  const { Tinypool } = await import('tinypool');
  const filename = new URL('./convert-thread.js', import.meta.url).href;
  // Each thread gets one copy as it starts, rather than one with every batch.
  setEnvironmentData(CONTEXT_KEY, context);
  const pool = new Tinypool({
    filename,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 3,
  });
  try {
    // Several batches wait at each thread, so that it never idles while this one is busy with its own.
    const lanes = Array.from({ length: threads * 3 }, () => drain((batch) => pool.run(batch)));
    await Promise.all([...lanes, drain(here)]);
  } finally {
    await pool.destroy();
    setEnvironmentData(CONTEXT_KEY, '');
  }
}
