import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { cleanUp } from './clean-up.js';
import { writeFolder } from './site.js';

/** A folder that nginx's workers may read, even when it was started as root. */
export function writeServedFolder(files) {
  const folder = writeFolder(files);
  chmodSync(folder, 0o755);
  return folder;
}

/** A file of `deploy/`, edited as its user would edit it. */
export function recipe(name, edits: Record<string, string>) {
  let text = readFileSync(new URL(`../../deploy/${name}`, import.meta.url), 'utf8');
  for (const [from, to] of Object.entries(edits)) {
    if (!text.includes(from)) throw new Error(`deploy/${name} no longer holds "${from}".`);
    text = text.replace(from, () => to);
  }
  return text;
}

/** nginx with `http` as its http block, until the test file ends. That block must listen on the loopback `port`. */
export async function startNginx(port, http) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const types = 'types { text/html html; text/css css; text/plain txt; } default_type application/octet-stream;';
  const prefix = writeServedFolder({
    'nginx.conf': `daemon off; pid nginx.pid; error_log stderr crit; events {}
      http { access_log off; ${types} ${temporary.join(' ')}\n${http} }`,
  });
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('nginx', ['-p', prefix, '-e', 'stderr', '-c', 'nginx.conf'], { env, stdio: 'inherit' });
  const exited = once(child, 'exit');
  cleanUp(() => child.kill() && exited);
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(url, { method: 'OPTIONS' }), 10_000);
  return url;
}
