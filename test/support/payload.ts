import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURE = fileURLToPath(new URL('../fixtures/payload', import.meta.url));

/** A real Payload with an empty SQLite database, on a free loopback port. */
export async function startPayload() {
  if (!existsSync(join(FIXTURE, 'node_modules'))) {
    throw new Error('Install Payload first: npm ci --ignore-scripts --prefix test/fixtures/payload');
  }
  const folder = await mkdtemp(join(tmpdir(), 'sitewell-payload-'));
  const child = fork('server.js', [folder], {
    cwd: FIXTURE,
    // Lexical's default entries import each other under top-level await, which now and then never settles.
    execArgv: ['--conditions=production'],
    env: { PATH: process.env.PATH, NODE_ENV: 'test', DISABLE_PAYLOAD_HMR: 'true' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [started] = await Promise.race([once(child, 'message'), exited]);
  if (!started?.url) throw new Error('Payload did not start.');

  async function send(method, path, data?) {
    const json = { headers: { 'content-type': 'application/json' }, body: data && JSON.stringify(data) };
    const reply = await fetch(`${started.url}/api/${path}`, {
      method,
      ...(data instanceof FormData ? { body: data } : json),
    });
    const result = await reply.json();
    if (!reply.ok) throw new Error(`${method} ${path}: ${JSON.stringify(result)}`);
    return result.doc ?? result;
  }

  return {
    url: started.url as string,
    send,
    /** Publishes a document in English, then in each of `translations`. Gives its id. */
    async publish(collection, data, translations = {}) {
      const { id } = await send('POST', `${collection}?depth=0`, { _status: 'published', ...data });
      for (const [locale, fields] of Object.entries(translations)) {
        await send('PATCH', `${collection}/${id}?depth=0&locale=${locale}&fallback-locale=none`, fields);
      }
      return id;
    },
    async setEnv(env) {
      child.send(env);
      await once(child, 'message');
    },
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
