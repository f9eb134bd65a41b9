import { describe, expect, it } from 'vitest';
import { indexOf } from '../../test/support/search.js';

const filler = (count: number) =>
  Array.from({ length: count }, (_, at) => `Paragraph ${at} rambles about weather, gardens, rivers and hills.`).join(
    '\n\n',
  );

describe('ranking', () => {
  it('puts a title ahead of a mention', () => {
    const { paths } = indexOf({ '/a': '# Notes\n\nWe like backups.\n', '/b': '# Backups\n\nWe like notes.\n' });
    expect(paths('backups')).toEqual(['/b', '/a']);
  });

  it('puts words that stand together ahead of the same words apart', () => {
    const { paths } = indexOf({
      '/apart': '# A\n\nPool one two three four five six connection.\n',
      '/together': '# B\n\nOne two three connection pool four five six.\n',
    });
    expect(paths('connection pool')).toEqual(['/together', '/apart']);
  });

  it('puts the page that others link to ahead of its equal', () => {
    const { paths } = indexOf({
      '/a': '# A\n\nRefunds take days.\n',
      '/b': '# B\n\nRefunds take days.\n',
      '/c': '# C\n\nSee [this](https://example.com/b#top).\n',
    });
    expect(paths('refunds')).toEqual(['/b', '/a']);
  });

  it('knows a page by the title of its section', () => {
    const { paths } = indexOf({
      '/x': '# Android\n',
      '/x/setup': '# Setup\n\nDownload it.\n',
      '/y': '# Windows\n',
      '/y/setup': '# Setup\n\nDownload it.\n',
    });
    expect(paths('windows download').filter((path) => path.endsWith('setup'))).toEqual(['/y/setup', '/x/setup']);
  });

  it('does not index link destinations', () => {
    const { paths } = indexOf({ '/a': '# A\n\nRead [the guide](https://example.com/walrus).\n' });
    expect([paths('walrus'), paths('guide')]).toEqual([[], ['/a']]);
  });

  it('takes a stop word as meant when it is written as code', () => {
    const { paths } = indexOf({ '/order': '# A\n\nThe ORDER clause.\n', '/where': '# B\n\nThe WHERE clause.\n' });
    expect(paths('How do I write a WHERE clause here?')[0]).toBe('/where');
    expect(paths('where clause')[0]).toBe('/where');
  });

  it('puts matches by title, summary or keywords first when asked', () => {
    const { paths } = indexOf({
      '/body': '# A\n\n## Solar power\n\nSolar power, solar power.\n',
      '/keyword': { markdown: `# B\n\n${filler(5)}\n`, keywords: ['solar'] },
    });
    expect(paths('solar power')).toEqual(['/body', '/keyword']);
    expect(paths('solar power', { titlesFirst: true })).toEqual(['/keyword', '/body']);
  });

  it('starts a longer list as it starts a shorter one, and filters before it cuts', () => {
    const { paths } = indexOf(
      Object.fromEntries(
        Array.from({ length: 90 }, (_, at) => [
          `/${at}`,
          `# P\n\n${'Tea. '.repeat(1 + (at % 7))}\n\n${filler(at % 11)}\n`,
        ]),
      ),
    );
    const all = paths('tea', { limit: 100 });
    expect(all).toHaveLength(90);
    for (const limit of [1, 5, 25, 60]) expect(paths('tea', { limit })).toEqual(all.slice(0, limit));
    expect(paths('tea', { accept: ({ path }) => path === all.at(-1) })).toEqual([all.at(-1)]);
  });
});

describe('words that the site lacks', () => {
  const documents = {
    '/auth': '# Authentication\n\nHow to sign in to the table.\n',
    '/k8s': '# Kubernetes\n\nRemove a folder from the cluster.\n',
    '/sso': '# Company accounts\n\nUse single sign-on. PUBLICMARKER1\n',
  };
  const { paths } = indexOf(documents);

  it.each(['authentcation', 'athenticaton', 'tbale', 'tablle', 'teble'])('mends the typo %s', (typo) => {
    expect(paths(typo)).toEqual(['/auth']);
  });

  it.each(['xylophone', 'How do I use the xylophone?', 'PUBLICMARKER2', 'privatemarker', 'directory', 'k8s2'])(
    'finds nothing for %s',
    (query) => expect(paths(query)).toEqual([]),
  );

  it("follows the owner's synonyms both ways, phrases too", () => {
    const synonyms = [
      ['kube', 'Kubernetes'],
      ['SSO', 'single sign-on', 'one login'],
      ['table', 'desk'],
    ];
    const own = indexOf(documents, { synonyms });
    expect(own.paths('kube')).toEqual(['/k8s']);
    expect(own.paths('desks')).toEqual(['/auth']);
    expect(own.paths('one login')[0]).toBe('/sso');
  });
});

describe('languages', () => {
  const translated = (language: string, translationKey: string, markdown: string) => ({
    language,
    translationKey,
    markdown,
  });
  const { paths } = indexOf({
    '/install': translated('en', 'install', '# Install Docker\n\nHow to install the server with Docker.\n'),
    '/logs': translated('en', 'logs', '# Logs\n\nDocker keeps logs. Set LOG_LEVEL.\n'),
    '/de/install': translated('de', 'install', '# Docker installieren\n\nSo wird der Server mit Docker installiert.\n'),
    '/pt-br/install': translated('pt-BR', 'install', '# Instalar o Docker\n\nComo instalar o servidor com Docker.\n'),
    '/pt-pt/install': translated('pt-PT', 'install', '# Instalar o Docker\n\nComo instalar o servidor com o Docker.\n'),
  });

  it("answers in the query's language", () => {
    expect(paths('Wie installiere ich den Server?')).toEqual(['/de/install']);
    expect(paths('Docker installieren')).toEqual(['/de/install']);
    expect(paths('How do I install the server?')).toEqual(['/install']);
    expect(paths('instalar servidor')).toEqual([expect.stringMatching(/^\/pt/)]);
  });

  it('shows a page once, in the default language, when the query has none', () => {
    expect(paths('docker')).toEqual(['/install', '/logs']);
  });

  it('finds a name on a page that is not translated', () => {
    expect(paths('Wie setze ich das LOG_LEVEL für den Server?')).toContain('/logs');
  });

  it('never leaves the languages asked for', () => {
    expect(paths('docker', { languages: ['pt-PT'] })).toEqual(['/pt-pt/install']);
    expect(paths('logs', { languages: ['de'] })).toEqual([]);
  });
});

describe('versions', () => {
  const version = (name: string, text: string) => ({
    markdown: `# Install\n\n${text}\n`,
    version: { name, current: name === '10.x' },
  });
  const { paths } = indexOf({
    '/9.x/install': version('9.x', 'Install with the shrinkwrap option. Install.'),
    '/install': version('10.x', 'Install with the lockfile option, and read on for more.'),
  });

  it('puts the current one first', () => expect(paths('install')).toEqual(['/install', '/9.x/install']));
  it('puts the one named first', () => expect(paths('install v9')[0]).toBe('/9.x/install'));
  it('finds what only an older one has', () => expect(paths('install shrinkwrap')[0]).toBe('/9.x/install'));
});

describe('the passage shown', () => {
  const rows = Array.from({ length: 150 }, (_, at) => `| code${at} | Meaning number ${at} |`).join('\n');
  const { hits } = indexOf({
    '/a': [
      '# Manual 📘',
      filler(60),
      '## Reset',
      'To restore factory settings, run:',
      '```sh\n# not a heading\ntool wipe --all\n```',
      '## Errors',
      `| Code | Meaning |\n| - | - |\n${rows}`,
      '## Warranty',
      '### Terms',
      'Two years from delivery.',
      '## Garden',
      `${filler(60)}\n`,
    ].join('\n\n'),
  });

  it('keeps a sentence with its command, under its heading', () => {
    const [hit] = hits('factory settings');
    expect(hit?.text).toBe(
      '## Reset\n\nTo restore factory settings, run:\n\n```sh\n# not a heading\ntool wipe --all\n```',
    );
    expect(hit?.heading.text).toBe('Reset');
  });

  it('holds the whole row from deep in a table', () => {
    const text = hits('code120')[0]?.text;
    expect(text).toContain('| code120 | Meaning number 120 |');
    expect(text).toMatch(/^\|.*\|$/s);
    expect(text?.length).toBeLessThanOrEqual(1410);
  });

  it('is never a heading alone', () => {
    expect(hits('warranty')[0]?.text).toContain('Two years');
    expect(hits('warranty', { passagesPerPage: 3 })[0]?.text).toContain('Two years');
  });

  it('overlaps no other passage of the page', () => {
    const ranges = hits('rivers', { passagesPerPage: 4 }).map(({ range }) => range);
    ranges.sort((a, b) => a.start - b.start);
    expect(ranges).toHaveLength(4);
    for (const [at, { start }] of ranges.slice(1).entries()) expect(start).toBeGreaterThanOrEqual(ranges[at]!.end);
  });
});
