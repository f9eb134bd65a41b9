import { appendFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type CallRecord, inertJson } from '../../access/call-record.js';
import { messageOf, OwnerError } from '../../core/errors.js';
import { ensureStateDir } from '../state.js';

const DEFAULT_FILE = 'calls.jsonl';
const FLUSH_MS = 250;
/** Lines are dropped past this many, so that a stalled disk cannot use up the memory. */
const MAX_WAITING = 50_000;

export interface CallSink {
  record(call: CallRecord): void;
  close(): Promise<void>;
}

type Write = (text: string) => Promise<void>;

/** The file is opened for each write, so it can be rotated by renaming it. */
async function fileWriter(target: true | string, stateDir: string): Promise<Write> {
  const file = resolve(stateDir, target === true ? DEFAULT_FILE : target);
  if (file !== target) await ensureStateDir(stateDir);
  const write: Write = (text) => appendFile(file, text, { mode: 0o600 });
  await write('').catch((error: unknown) => {
    throw new OwnerError(`Cannot write the call log: ${messageOf(error)}. Set \`log\` to another file.`);
  });
  return write;
}

const writeToStdout: Write = (text) => new Promise((done) => process.stdout.write(text, () => done()));

/** JSON lines, written in batches off the request's path. */
export async function openCallLog(
  target: true | string,
  stateDir: string,
  warn: (message: string) => void,
): Promise<CallSink> {
  const write = target === '-' ? writeToStdout : await fileWriter(target, stateDir);
  let waiting: CallRecord[] = [];
  let writing = Promise.resolve();
  let failing = false;

  async function writeWaiting(): Promise<void> {
    if (waiting.length === 0) return;
    const lines = waiting.map((call) => JSON.stringify(call)).join('\n');
    waiting = [];
    try {
      await write(`${inertJson(lines)}\n`);
      failing = false;
    } catch (error) {
      if (!failing) warn(`Calls are not being logged: ${messageOf(error)}`);
      failing = true;
    }
  }

  function flush(): Promise<void> {
    writing = writing.then(writeWaiting);
    return writing;
  }

  return {
    record(call) {
      if (call.refused || waiting.length >= MAX_WAITING) return;
      if (waiting.push(call) === 1) setTimeout(flush, FLUSH_MS).unref();
    },
    close: flush,
  };
}
