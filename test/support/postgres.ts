import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. PostgreSQL refuses to run as root. */
function run(program: string, ...args: string[]) {
  const version = existsSync(DEBIAN) && Math.max(...readdirSync(DEBIAN).map(Number));
  const command = [version ? `${DEBIAN}/${version}/bin/${program}` : program, ...args];
  if (process.getuid?.() === 0) command.unshift('runuser', '-u', 'postgres', '--');
  return promisify(execFile)(command[0]!, command.slice(1), { cwd: tmpdir() });
}

export async function queryPostgres(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** A PostgreSQL server of the test's own, on loopback. */
export async function startPostgres() {
  const data = join(tmpdir(), `sitewell-postgres-${crypto.randomUUID()}`);
  const port = await freePort();
  const base = `postgres://sitewell@127.0.0.1:${port}`;
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  let databases = 0;
  const postgres = {
    start: () => run('pg_ctl', 'start', '-w', '-D', data, '-l', join(data, 'log'), '-o', options),
    crash: () => run('pg_ctl', 'stop', '-w', '-D', data, '-m', 'immediate'),
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `forms${++databases}`;
      await queryPostgres(`${base}/postgres`, `create database ${name}`);
      return `${base}/${name}`;
    },
    async remove() {
      await postgres.crash().finally(() => rm(data, { recursive: true, force: true }));
    },
  };
  await run('initdb', '-D', data, '-U', 'sitewell', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await postgres.start();
  return postgres;
}
