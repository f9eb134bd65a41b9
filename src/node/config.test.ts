import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFolder } from '../../test/support/site.js';
import { mountsOf } from '../profiles/mount.js';
import { loadProject } from './config.js';

const load = (content) => loadProject({ source: writeFolder({ 'sitewell.config.yaml': content }) });

it('names every mistake with its line, key and nearest spelling', async () => {
  const text =
    'titel: Docs\nlimits:\n  read: 15\nprofiles:\n  courses:\n    endpont: /x\nmarkdown: { onTie: htm }\nsources:\n  - foldr: docs\n';
  const { message } = await load(text).catch((error) => error);
  expect(message).toContain('sitewell.config.yaml has');
  for (const line of [
    'line 1  titel: unknown setting. Did you mean "title"?',
    'line 3  limits.read: expected a limit such as "600/1m", or "off"',
    'line 6  profiles.courses.endpont: unknown setting. Did you mean "endpoint"?',
    'line 7  markdown.onTie: "htm" is not allowed. Did you mean "html"?',
    'line 9  sources.0.foldr: unknown setting. Did you mean "folder"?',
  ]) {
    expect(message).toContain(line);
  }
  await expect(load('title: [oops\n')).rejects.toThrow(/not valid YAML.*line/s);
});

it('reads a config as people save and write it', async () => {
  const text =
    '\ntitle: Café\nlanguage: no\nrevision: 0123456\nexclude: internal\nstaging:\n  ignoreNoindex: Yes\nsearch:\nprofiles:\n  website:\n';
  const { config } = await load(text);
  expect(config).toMatchObject({
    title: 'Café',
    language: 'no',
    revision: '0123456',
    exclude: ['internal'],
    staging: { ignoreNoindex: true },
    profiles: { website: {} },
  });
  for (const saved of [
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    text.replaceAll('\n', '\r'),
    `${text}author:\n`,
  ]) {
    expect((await load(saved)).config).toEqual(config);
  }
  await expect(load(Buffer.from(text, 'latin1'))).rejects.toThrow('UTF-8');
});

it.each([
  ['\n  - *.bak', 'at line 2: put "*.bak" in quotes'],
  ['drafts, internal', 'expected a list such as [a, b]'],
  ['["a/*", "!a/b.md"]', 'an exception with ! is not supported'],
  ['[https://example.com/internal]', 'expected a path within the site'],
])('refuses `exclude: %j`, which would not do what it says', async (value, message) => {
  await expect(load(`exclude: ${value}\n`)).rejects.toThrow(message);
});

it('finds sources and the state folder from the config file', async () => {
  const root = writeFolder({ 'site/config.yaml': 'sources:\n  - folder: ../content\n' });
  expect(await loadProject({ config: join(root, 'site/config.yaml') })).toMatchObject({
    sources: [{ folder: join(root, 'content') }],
    stateDir: join(root, 'site/.sitewell'),
  });
});

it('lets a profile on /mcp replace site, unless both are named', async () => {
  const mounted = async (profiles) =>
    mountsOf((await load(`profiles: ${profiles}`)).config.profiles).map(
      ({ definition, path }) => `${definition.name} ${path}`,
    );
  expect(await mounted('{ website: {} }')).toEqual(['site /mcp', 'website /mcp/website']);
  expect(await mounted('{ knowledge-base: {} }')).toEqual(['knowledge-base /mcp']);
  expect(await mounted('{ knowledge-base: {}, site: {} }')).toEqual(['site /mcp', 'knowledge-base /mcp']);
  expect(await mounted('{ courses: {}, site: false }')).toEqual(['courses /api/mcp']);
});
