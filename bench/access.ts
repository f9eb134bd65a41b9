import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const CONNECTIONS = 32;
const ROUNDS = 7;
const WARM_UP_ROUNDS = 2;
const PAGES = 50;

const CONFIGS = {
  off: 'limits: { read: off }',
  on: 'limits: { read: 100000000/1m }\nlog: true',
};
const REPORT_CPU = 'data:text/javascript,process.on("message",()=>process.send(process.cpuUsage()))';
const BARE_SERVER = `
const body = require('fs').readFileSync(process.argv[1]);
const headers = { 'content-type': 'application/json', 'content-length': body.length };
const server = require('http').createServer((request, response) =>
  request.resume().on('end', () => response.writeHead(200, headers).end(body)));
server.listen(0, '127.0.0.1', () => console.log('Listening on http://127.0.0.1:' + server.address().port));`;

interface Server {
  child: ChildProcess;
  port: number;
}

let seed = 1;
/** Made-up words, a few of them frequent, as in a language. */
function words(count: number): string {
  return Array.from({ length: count }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `ta${Math.floor(5000 ** (seed / 2_147_483_647))
      .toString(26)
      .replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}on`;
  }).join(' ');
}

function toolCall(name: string, args: object): string {
  return JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } });
}

const WORKLOADS = {
  'fetch of 20 kB, cached': { calls: 8000, makeBody: (): string => toolCall('fetch', { id: '/page-0' }) },
  'search, each one new': { calls: 1000, makeBody: (): string => toolCall('search', { query: words(4) }) },
};

async function start(args: string[]): Promise<Server> {
  const child = spawn(process.execPath, ['--import', REPORT_CPU, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  for await (const line of createInterface(child.stdout!)) {
    const port = /^Listening on \S+:(\d+)/.exec(line)?.[1];
    if (port) return { child, port: Number(port) };
  }
  throw new Error('The server did not start.');
}

async function cpuOf({ child }: Server): Promise<number> {
  child.send('cpu');
  const [{ user, system }] = await once(child, 'message');
  return user + system;
}

/** A bare socket keeps the server busy. A slower client would add idle wake-ups to both sides and hide the difference. */
async function sendAll({ port }: Server, bodies: string[]): Promise<void> {
  const socket = connect(port, '127.0.0.1');
  const head = `POST /mcp HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUser-Agent: bench/1\r\nContent-Type: application/json\r\nMCP-Protocol-Version: 2025-11-25`;
  let awaited = 0;
  function sendNext(): void {
    const body = bodies.pop();
    if (body) socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    else socket.end();
  }
  socket.on('data', (chunk: Buffer) => {
    if (awaited === 0) {
      const end = chunk.indexOf('\r\n\r\n') + 4;
      const headers = chunk.toString('latin1', 0, end);
      if (!headers.startsWith('HTTP/1.1 200')) socket.destroy(new Error(headers));
      awaited = end + Number(/content-length: (\d+)/i.exec(headers)?.[1]);
    }
    awaited -= chunk.length;
    if (awaited === 0) sendNext();
  });
  sendNext();
  await once(socket, 'close');
}

/** The server's CPU microseconds a call, over all its threads. */
async function measure(server: Server, bodies: readonly string[]): Promise<number> {
  const queue = [...bodies];
  const before = await cpuOf(server);
  await Promise.all(Array.from({ length: CONNECTIONS }, () => sendAll(server, queue)));
  // The log's last batch belongs to these calls.
  await new Promise((resolve) => setTimeout(resolve, 150));
  return ((await cpuOf(server)) - before) / bodies.length;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** What limits and the call log add to a call, and how a call compares with `node:http` sending the same bytes. */
export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'sitewell-bench-'));
  const servers: Record<string, Server> = {};
  try {
    for (let page = 0; page < PAGES; page++) {
      const sections = Array.from({ length: 30 }, () => `## ${words(3)}\n\n${words(100)}.\n`);
      writeFileSync(join(folder, `page-${page}.md`), `# ${words(4)}\n\n${sections.join('\n')}`);
    }
    for (const [name, config] of Object.entries(CONFIGS)) {
      writeFileSync(join(folder, `${name}.yaml`), config);
      servers[name] = await start([BIN, 'serve', folder, '--port', '0', '--config', join(folder, `${name}.yaml`)]);
    }
    console.log(`Limits and logging: CPU µs a call, median of ${ROUNDS} interleaved rounds`);
    for (const [label, { calls, makeBody }] of Object.entries(WORKLOADS)) {
      const sample = await (
        await fetch(`http://127.0.0.1:${servers.on!.port}/mcp`, { method: 'POST', body: makeBody() })
      ).text();
      if (!JSON.parse(sample).result?.structuredContent) throw new Error(`The call failed: ${sample}`);
      writeFileSync(join(folder, 'reply.json'), sample);
      servers.bare?.child.kill();
      servers.bare = await start(['-e', BARE_SERVER, join(folder, 'reply.json')]);

      const rounds: Record<string, number>[] = [];
      for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        const bodies = Array.from({ length: calls }, makeBody);
        const costs: Record<string, number> = {};
        for (const name of round % 2 ? ['off', 'on', 'bare'] : ['on', 'off', 'bare'])
          costs[name] = await measure(servers[name]!, bodies);
        if (round >= 0) rounds.push(costs);
      }
      const [bare, off, on] = ['bare', 'off', 'on'].map((name) =>
        median(rounds.map((costs) => costs[name]!)).toFixed(1),
      );
      const ratio = (name: string): number => median(rounds.map((costs) => costs.on! / costs[name]!));
      const added = `${((ratio('off') - 1) * 100).toFixed(1)}% more than off, ${ratio('bare').toFixed(1)}x node:http`;
      console.log(`  ${label.padEnd(24)} node:http ${bare}, off ${off}, on ${on} (${added})`);
    }
  } finally {
    await Promise.all(Object.values(servers).map(({ child }) => child.kill() && once(child, 'exit')));
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await run();
