import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, LEGACY, MODERN, quantile, tool, verdict } from './support/load.js';
import { startSitewell } from './support/process.js';
import { generatedPath, generatedSite, queries, seeded } from './support/sites.js';

const PAGES = 1000;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Mixed load on loopback with rebuilds, slow clients and dropped connections. Every answer is checked. */
export async function run(): Promise<void> {
  const folder = generatedSite(PAGES);
  const server = await startSitewell(folder, ['--watch']);
  const [random, query] = [seeded(11), queries()];
  const pick = <Item>(...items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const path = (): string => `/${generatedPath(Math.floor(random() * PAGES))}`;
  const counts = { requests: 0, passages: 0, edits: 0, slow: 0, dropped: 0, '5xx': 0, wrong: 0 };
  const memory: number[] = [];

  async function send({ path: to, ...init }: Call): Promise<string> {
    const reply = await fetch(server.url + to, init);
    counts.requests++;
    if (reply.status >= 500) counts['5xx']++;
    return reply.text();
  }
  const call = async (name: string, args: object) =>
    JSON.parse(await send(tool(name, args, pick(MODERN, LEGACY)))).result.structuredContent;
  const check = (isRight: boolean): void => {
    if (!isRight) counts.wrong++;
  };

  /** Sends some bytes, then hangs up after a while or is hung up on. */
  function misbehave(text: string, holdMs: number): Promise<void> {
    return new Promise((resolve) => {
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1', () => socket.write(text));
      const timer = setTimeout(() => socket.resetAndDestroy(), holdMs);
      socket.once('data', (chunk) => {
        if (/^HTTP\/1.1 5/.test(chunk.toString('latin1', 0, 12))) counts['5xx']++;
        socket.pause();
      });
      socket.on('error', () => {}).on('close', () => resolve(clearTimeout(timer)));
    });
  }
  const post =
    'POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 900\r\n\r\n{"jsonrpc"';
  const download = 'GET /llms-full.txt HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n';

  const lanes: [count: number, step: () => Promise<unknown>][] = [
    [
      3,
      async () => {
        const { results, revision } = await call('search', { query: query() });
        for (const { id, text, range, contentHash } of results.slice(0, 2)) {
          const page = await call('fetch', { id });
          check(page.id === id && sha256(page.text) === page.contentHash);
          if (page.metadata.revision === revision) check(page.contentHash === contentHash);
          if (page.contentHash === contentHash) check([...page.text].slice(range.start, range.end).join('') === text);
          counts.passages++;
        }
      },
    ],
    [
      2,
      async () => {
        const to = path();
        check((await send({ path: `${to}.md` })).includes(`canonical: "https://example.com${to}"`));
        check((await send({ path: to })).includes('</html>'));
        check(JSON.parse(await send({ path: `/api/v1/fetch?id=${to}x` })).code === 'not_found');
        check((await send({ path: pick('/llms.txt', '/sitemap.xml', '/feed.json') })).includes('example.com'));
      },
    ],
    [
      20,
      async () => {
        await misbehave(pick(post, 'GET /llms.txt HTTP/1.1\r\nHost: loc', download), 14_000);
        counts.slow++;
      },
    ],
    [
      1,
      async () => {
        await misbehave(pick(post, download, '\u0000\u0001 nonsense\r\n\r\n'), 5 + random() * 20);
        counts.dropped++;
        await sleep(20);
      },
    ],
    [
      1,
      async () => {
        const to = path();
        const [file, note] = [join(folder, `${to}.md`), `Amendment ${++counts.edits}.`];
        writeFileSync(join(folder, '.edit'), `${readFileSync(file, 'utf8')}\n${note}\n`);
        renameSync(join(folder, '.edit'), file);
        await sleep(2000);
        let isLive = false;
        for (let tries = 0; tries < 20 && !isLive; tries++, await sleep(isLive ? 0 : 500))
          isLive = (await send({ path: `${to}.md` })).includes(note);
        check(isLive);
      },
    ],
    [
      1,
      async () => {
        memory.push((await server.usage()).rssMb);
        await sleep(2000);
      },
    ],
  ];
  const end = performance.now() + MINUTES * 60_000;
  const repeat = async (step: () => Promise<unknown>): Promise<void> => {
    while (performance.now() < end) await step();
  };
  await Promise.all(lanes.flatMap(([count, step]) => Array.from({ length: count }, () => repeat(step))));
  const complaints = server
    .output()
    .split('\n')
    .filter((line) => /fail|could not|error/i.test(line));
  await server.stop();

  const fifths = [0, 1, 2, 3, 4].map((at) =>
    Math.round(quantile(memory.slice((at * memory.length) / 5, ((at + 1) * memory.length) / 5), 0.5)),
  );
  verdict(
    `${MINUTES} minutes of mixed load: no 5xx, no wrong answer, flat memory`,
    `${JSON.stringify(counts)}; resident MB by fifth: ${fifths.join(', ')}${complaints
      .slice(0, 3)
      .map((line) => `\n${line}`)
      .join('')}`,
    counts['5xx'] + counts.wrong + complaints.length === 0 && fifths[4]! <= fifths[1]! * 1.15,
  );
}
