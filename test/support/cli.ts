import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { cleanUp } from './clean-up.js';
import { clientOf } from './site.js';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

interface Options {
  env?: Record<string, string>;
  cwd?: string;
  /** Another build of the bin, such as an installed one. */
  bin?: string;
  node?: string;
}

function launch(args: string[], { env, cwd, bin = BIN, node = process.execPath }: Options) {
  const child = spawn(node, [bin, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => code as number | null);
  cleanUp(() => child.kill() && ended);
  return { child, output, ended };
}

/** Runs the built bin to its end. */
export async function runCli(args: string[], options: Options = {}) {
  const { output, ended } = launch(args, options);
  return { code: await ended, ...output };
}

/** Runs `sitewell serve …args`, on a free port unless one is given, until the test file ends. */
export async function serveCli(args: string[], options: Options = {}) {
  const { child, output, ended } = launch(['serve', '--port', '0', ...args], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const found = /^Listening on (\S+)\. /m.exec(output.stdout)?.[1];
      if (found) resolve(found);
    });
    ended.then((code) => reject(new Error(`serve exited with ${code}: ${output.stderr}`)));
  });
  return {
    ...clientOf(url),
    child,
    output,
    /** Resolves to the exit code. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
