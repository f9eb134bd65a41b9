import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeStatic } from '../../src/node/output/static-export.js';
import type { startSite } from './site.js';
import { writeFolder } from './site.js';

type Running = Awaited<ReturnType<typeof startSite>>;

/** Turns on every surface that has a switch. */
export const EVERY_SURFACE = {
  profiles: { site: {}, courses: {}, 'knowledge-base': { endpoint: '/mcp/knowledge' }, website: {} },
  limits: { read: 'off' },
  auth: {},
  forms: { checklists: { launch: { page: '/hidden-draft' } }, report: {} },
};

function textOf(bytes: Uint8Array) {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return (isZip ? Object.values(unzipSync(bytes)) : [bytes]).map((part) => Buffer.from(part).toString()).join('\n');
}

/** Calls every tool with every value that an earlier reply gave for an argument of that name. */
async function askTools(site: Running, endpoint: string, words: string[], paths: string[], seen: Map<string, string>) {
  const pool = new Map<string, Set<string>>();
  const offer = (name, value) => pool.set(name, (pool.get(name) ?? new Set()).add(value));
  for (const word of words) offer('query', word);
  for (const path of paths) for (const name of ['id', 'path']) offer(name, path);
  const { tools } = (await site.rpc('tools/list', {}, endpoint)).result;
  for (let round = 0; round < 3; round++) {
    for (const { name, inputSchema } of tools) {
      let calls = [{}];
      for (const argument of inputSchema.required ?? []) {
        const values = [...(pool.get(argument) ?? pool.get('slug') ?? [])];
        calls = calls.flatMap((args) => values.map((value) => ({ ...args, [argument]: value }))).slice(0, 150);
      }
      for (const args of calls) {
        const where = `${endpoint} ${name} ${JSON.stringify(args)}`;
        if (seen.has(where)) continue;
        const result = await site.call(name, args, endpoint);
        seen.set(
          where,
          JSON.stringify(result, (key, value) => {
            if (typeof value === 'string' && /slug$/i.test(key)) offer(key, value);
            return value;
          }),
        );
      }
    }
  }
}

/**
 * Everything that the server will say, by where it said it: each route, what those link to, each tool and
 * resource of each endpoint, and the static export. `words` are searched for and `paths` asked for by name.
 */
export async function everythingServed(site: Running, { words, paths }: { words: string[]; paths: string[] }) {
  const seen = new Map<string, string>();
  const queue = [
    ...site.app.discovery.routes.map(({ path }) => path),
    ...[
      '/',
      '/llms.txt',
      '/api/mcp',
      '/api/mcp/markdown',
      '/api/v1/browse',
      '/api/website/v1/documents?limit=50',
      '/forms/checklists/launch',
    ],
    ...site.snapshot.pages.flatMap(({ path }) => [`${path}.md`, `/api/v1/browse?path=${path}`]),
    ...words.flatMap((word) => [`/api/v1/search?query=${word}&limit=25`, `/api/website/v1/documents?q=${word}`]),
    ...paths.flatMap((path) => [`${path}.md`, `/api/v1/fetch?id=${path}`, `/api/website/v1/documents?path=${path}`]),
  ];
  for (const path of queue) {
    if (seen.has(path)) continue;
    const text = textOf(new Uint8Array(await (await site.fetch(path, { redirect: 'manual' })).arrayBuffer()));
    seen.set(path, text);
    for (const part of text.split(site.url).slice(1)) queue.push(/^\/[\w./%-]*[\w/]/.exec(part)?.[0] ?? '/');
  }

  for (const { path: endpoint } of site.app.endpoints) {
    await askTools(site, endpoint, words, paths, seen);
    const ask = async (method, params = {}) => {
      const reply = await site.rpc(method, params, endpoint);
      seen.set(`${endpoint} ${method} ${JSON.stringify(params)}`, JSON.stringify(reply));
      return reply.result ?? {};
    };
    await ask('initialize', {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    for (const { uri } of (await ask('resources/list')).resources ?? []) await ask('resources/read', { uri });
    for (const { uriTemplate: uri } of (await ask('resources/templates/list')).resourceTemplates ?? []) {
      for (const [, name] of uri.matchAll(/\{\W?(\w+)\}/g))
        await ask('completion/complete', { ref: { type: 'ref/resource', uri }, argument: { name, value: '' } });
    }
  }

  const exported = writeFolder();
  await writeStatic(exported, site.app.site, { settings: site.app.site.settings as never });
  for (const file of readdirSync(exported, { recursive: true, withFileTypes: true })) {
    if (file.isFile())
      seen.set(`export ${join(file.parentPath, file.name)}`, textOf(readFileSync(join(file.parentPath, file.name))));
  }
  return seen;
}

/** Each place that shows a marker which was not in the question, with the marker. */
export function leaksIn(seen: Map<string, string>) {
  return [...seen].flatMap(([where, text]) =>
    (text.match(/ZQ[A-Z]{3,}/gi) ?? [])
      .filter((marker) => !where.includes(marker))
      .map((marker) => `${marker} in ${where}`),
  );
}
