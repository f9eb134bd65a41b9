import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PROFILES } from '../../src/profiles/registry.js';
import { startSite } from '../support/site.js';

/** Each argument and output field of each tool, by a path such as `site search output.results[].id`. */
type Fields = Record<string, string>;

const RECORD = new URL('tool-record.json', import.meta.url);

function typesOf(schema): string[] {
  return schema.anyOf?.flatMap(typesOf) ?? [schema.type ?? 'any'].flat();
}

function flatten(schema, path: string): [string, string][] {
  const inner = [
    ...(schema.anyOf ?? []).flatMap((one) => flatten(one, path)),
    ...(schema.items ? member(schema.items, `${path}[]`, true) : []),
  ];
  const properties = Object.entries(schema.properties ?? {});
  return [
    ...inner,
    ...properties.flatMap(([name, one]) => member(one, `${path}.${name}`, schema.required?.includes(name))),
  ];
}

function member(schema, path: string, required: boolean): [string, string][] {
  return [[path, typesOf(schema).sort().join(' | ') + (required ? '' : '?')], ...flatten(schema, path)];
}

/** What would break a client that was written against `before`. */
function breaches(before: Fields, now: Fields) {
  const isInput = (path: string) => path.includes(' input.');
  const changed = Object.entries(before).flatMap(([path, type]) => {
    const isEased = isInput(path) ? now[path] === `${type}?` : `${now[path]}?` === type;
    return now[path] === type || isEased ? [] : `${path}: ${type} is now ${now[path] ?? 'gone'}`;
  });
  const demanded = Object.keys(now).filter(
    (path) => isInput(path) && !(path in before) && !now[path].endsWith('?') && `${path.split('.')[0]}` in before,
  );
  return [...changed, ...demanded.map((path) => `${path} is new and required`)];
}

async function servedFields(): Promise<Fields> {
  const config = {
    organization: { name: 'A', location: { seat: 'B' }, channels: [{ type: 'email', value: 'a@b.example' }] },
    publications: [{ title: 'C' }],
    profiles: Object.fromEntries(PROFILES.map(({ name }) => [name, { endpoint: `/mcp/${name}` }])),
  };
  const site = await startSite({ files: { 'index.md': '# Home\n\nText.' }, config });
  const entries = [];
  for (const { name: profile } of PROFILES) {
    for (const { name, inputSchema, outputSchema } of (await site.rpc('tools/list', {}, `/mcp/${profile}`)).result
      .tools) {
      entries.push(...member(inputSchema, `${profile} ${name} input`, true));
      entries.push(...member(outputSchema, `${profile} ${name} output`, true));
    }
  }
  return Object.fromEntries(entries);
}

it('keeps every recorded tool, argument and output field, with its type', async () => {
  const recorded = JSON.parse(readFileSync(RECORD, 'utf8'));
  const served = await servedFields();
  expect(breaches(recorded, served)).toEqual([]);
  if (process.env.UPDATE_RECORD) writeFileSync(RECORD, `${JSON.stringify(served, null, 2)}\n`);
  else expect(served, 'Record the additions by running this test with UPDATE_RECORD=1').toEqual(recorded);
});

it('tells a breach from an addition', () => {
  const before = { 'p t input': 'object', 'p t input.a': 'string?', 'p t output.b': 'integer' };
  const { 'p t output.b': _, ...removed } = before;
  expect(breaches(before, { ...before, 'p t input.c': 'string?', 'p t output.d': 'string' })).toEqual([]);
  for (const now of [
    removed,
    { ...before, 'p t output.b': 'string' },
    { ...before, 'p t output.b': 'integer?' },
    { ...before, 'p t input.a': 'string' },
    { ...before, 'p t input.c': 'string' },
  ]) {
    expect(breaches(before, now)).toHaveLength(1);
  }
});
