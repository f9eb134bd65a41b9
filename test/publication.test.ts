import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { htmlPage } from './support/origin.js';
import { startSite, writeFolder } from './support/site.js';
import { plantFolder } from './support/unpublished.js';

const pathsOf = ({ snapshot }) => snapshot.pages.map(({ path }) => path);

describe('a folder with every kind of unpublished content', async () => {
  const { folder, files } = plantFolder();
  const site = await startSite({
    folder,
    stateDir: join(folder, 'state'),
    config: { exclude: ['internal'], limits: { read: 'off' } },
  });

  it('publishes the rest, and tells the owner which rule took what', () => {
    expect(pathsOf(site)).toEqual(['/', '/fruit', '/fruit/pome/notes', '/fruit/pome/quince']);
    expect(site.snapshot.pages.map(({ markdown }) => markdown).join('')).not.toContain('ZQ');
    expect(Object.fromEntries(site.report.withheld.map(({ origin, rule }) => [origin, rule]))).toMatchObject({
      'hidden-draft.md': 'draft',
      'hidden-future.md': 'future',
      'hidden-expired.md': 'expired',
      'hidden-robots.md': 'robots',
      'hidden-broken.md': 'unreadable-front-matter',
      'hidden-meta.html': 'noindex',
      '404.html': 'error-page',
      '_partial.mdx': 'partial',
      '.notes.md': 'dot-file',
      'internal/': 'excluded',
      'outside.md': 'outside-link',
    });
  });

  it('serves as files only the HTML that stays for browsers', async () => {
    const served = [];
    for (const file of files) if (/ZQ/.test(await site.text(`/${file}`))) served.push(file);
    expect(served).toEqual(['hidden-meta.html', 'hidden-redirect.html', '404.html']);
  });

  it('answers for a page left out as for one that never existed', async () => {
    const ask = async (name) => {
      const replies = [
        site.fetch(`/${name}.md`),
        site.fetch(`/${name}`, { headers: { accept: 'text/markdown' } }),
        site.fetch(`/api/v1/fetch?id=/${name}`),
      ];
      return Promise.all(replies.map(async (reply) => [(await reply).status, await (await reply).text()]));
    };
    for (const name of ['hidden-draft', 'hidden-meta', 'hidden-broken'])
      expect(await ask(name)).toEqual(await ask('hidden-never'));
  });

  it('lets the owner lift noindex and robots.txt, and nothing else', async () => {
    const staging = await startSite({
      folder,
      config: { exclude: ['internal'], staging: { ignoreNoindex: true, ignoreRobots: true } },
    });
    expect(pathsOf(staging).filter((path) => !pathsOf(site).includes(path))).toEqual([
      '/hidden-meta',
      '/hidden-noindex',
      '/hidden-robots',
    ]);
  });
});

it('names a page that is too large or cannot be read, and serves the rest', async () => {
  const folder = writeFolder({
    'a.md': '# A\n',
    'huge.md': Buffer.alloc(16 * 1024 * 1024 + 1, 'x'),
    'deep.html': '<div>'.repeat(5000),
  });
  symlinkSync('nowhere.md', join(folder, 'dangling.md'));
  symlinkSync('.', join(folder, 'loop'));
  const site = await startSite({ folder });
  expect(pathsOf(site)).toEqual(['/a']);
  expect(Object.fromEntries(site.report.gaps.map(({ origin, reason }) => [origin, reason]))).toEqual({
    'dangling.md': expect.stringContaining('ENOENT'),
    'deep.html': expect.stringContaining('256'),
    'huge.md': expect.stringContaining('16 MiB'),
  });
});

it('does not follow a file that became a link after the build', async () => {
  const site = await startSite({ files: { 'index.html': htmlPage('Home'), 'style.css': 'body{}' } });
  rmSync(join(site.folder, 'style.css'));
  symlinkSync(join(writeFolder({ secret: 'ZQSECRET' }), 'secret'), join(site.folder, 'style.css'));
  expect((await site.fetch('/style.css')).status).toBe(404);
});

it('links translations by hreflang, by key and by path, and detects the default language', async () => {
  const german = 'Die Katze schläft auf dem Sofa, und der Hund ist nicht mit ihr im Haus.';
  const site = await startSite({
    files: {
      'katze.md': `# Katze\n\n${german}\n`,
      'en/katze.md': '# Cat\n\nThe cat sleeps.\n',
      'hund.md': `---\ntranslationKey: dog\n---\n# Hund\n\n${german}\n`,
      'en/dog.md': '---\ntranslationKey: dog\n---\n# Dog\n\nThe dog barks.\n',
      'maus.html': htmlPage('Maus', { text: german, head: '<link rel="alternate" hreflang="sk" href="/sk/mys.html">' }),
      'sk/mys.html': htmlPage('Myš'),
    },
  });
  const translated = (path) => site.snapshot.translations(site.snapshot.page(path)).map((page) => page.path);
  expect(site.snapshot.languages).toEqual(['de', 'en', 'sk']);
  expect(['/katze', '/en/dog', '/sk/mys'].map(translated)).toEqual([['/en/katze'], ['/hund'], ['/maus']]);
});

it("summarises a page by its own words when its description is the whole site's", async () => {
  const head = '<meta name="description" content="A theme site">';
  const site = await startSite({
    files: Object.fromEntries(['index', 'a', 'b'].map((name) => [`${name}.html`, htmlPage(name, { head })])),
  });
  expect(site.snapshot.pages.map(({ summary }) => summary)).toEqual(['A theme site', 'All about a.', 'All about b.']);
});

it('holds exclusions and robots.txt under a base path, in any spelling, and against includes', async () => {
  const hidden = ['based', 'slash', 'ending', 'q/a'];
  const site = await startSite({
    files: {
      'index.mdx': `${[...hidden, 'moved'].map((name, at) => `import P${at} from './${name}.md'\n\n<P${at} />`).join('\n\n')}\n\n![Map](map.svg)\n`,
      ...Object.fromEntries(hidden.map((name) => [`${name}.md`, '# ZQHIDDEN\n'])),
      'moved.md': '---\nslug: /q/moved\n---\nZQHIDDEN\n',
      '_includes/nav.html': '<p>ZQHIDDEN</p>',
      'map.svg': '<svg/>',
      'robots.txt': 'User-agent: *\nDisallow: /repo/based\nDisallow: /slash/\nDisallow: /ending.html\n',
    },
    config: { siteUrl: 'https://example.com/repo', exclude: ['/repo/q'] },
  });
  expect(pathsOf(site)).toEqual(['/']);
  expect(await site.text('/llms-full.txt')).not.toContain('ZQ');
  expect(await site.text('/repo/map.svg')).toBe('<svg/>');
});
