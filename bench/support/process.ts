import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../test/support/free-port.js';
import { scratch } from './sites.js';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const PROBE = new URL('./probe.mjs', import.meta.url).href;

export interface Usage {
  /** Of every thread, since the process began. */
  cpuMs: number;
  rssMb: number;
  peakMb: number;
}

export interface Measured {
  url: string;
  /** From spawning it to its "Listening on" line. */
  startMs: number;
  ready: Usage;
  output(): string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Starts a server script and waits until it says where it listens. */
export async function startProcess(args: string[], env: Record<string, string> = {}): Promise<Measured> {
  const began = performance.now();
  const child = spawn(process.execPath, ['--import', PROBE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { ...process.env, ...env },
  });
  const ended = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (text) => {
        output += text;
        const found = /^Listening on (\S+)\.\s/m.exec(output)?.[1];
        if (found) resolve(found);
      });
    }
    void ended.then(() => reject(new Error(`${args.join(' ')} stopped:\n${output}`)));
  });
  const startMs = performance.now() - began;
  const usage = async (): Promise<Usage> => {
    child.send('usage');
    return (await once(child, 'message'))[0];
  };
  return {
    url,
    startMs,
    ready: await usage(),
    output: () => output,
    usage,
    stop: async () => void (child.kill() && (await ended)),
  };
}

/** `sitewell serve` with limits and the call log on, the limit being too high to reach. */
export async function startSitewell(source: string, flags: string[] = [], settings: object = {}): Promise<Measured> {
  const folder = scratch();
  const config = join(folder, 'config.yaml');
  writeFileSync(config, JSON.stringify({ ...settings, siteUrl: 'https://example.com', log: true }));
  const port = String(await freePort());
  return startProcess([
    BIN,
    'serve',
    source,
    '--port',
    port,
    '--config',
    config,
    '--rate-limit',
    '1000000000/1m',
    ...flags,
  ]);
}
