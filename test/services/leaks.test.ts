import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { richText } from '../support/lexical.js';
import { htmlPage, startOrigin, typed } from '../support/origin.js';
import { startPayload } from '../support/payload.js';
import { startSite } from '../support/site.js';
import { EVERY_SURFACE, everythingServed, leaksIn } from '../support/surfaces.js';
import { plantFolder } from '../support/unpublished.js';

const page = (title, more = {}) => htmlPage(title, { text: `The quince ${title}.`, ...more });

async function plantLiveSite() {
  const routes = {
    '/live/open': page('Open', {
      text: 'A live quince.<!-- ZQLIVECOMMENT --><span hidden>ZQLIVEHIDDEN</span><script>"ZQLIVESCRIPT"</script>',
    }),
    '/live/meta': page('ZQLIVEMETA', { head: '<meta name="robots" content="none">' }),
    '/live/header': { headers: { 'x-robots-tag': 'noindex' }, body: page('ZQLIVEHEADER') },
    '/live/robots': page('ZQLIVEROBOTS'),
    '/live/gone': { status: 404, body: page('ZQLIVEGONE') },
    '/live/login': { status: 401, body: page('ZQLIVELOGIN') },
    '/live/internal/plan': page('ZQLIVEEXCLUDED'),
  };
  const paths = Object.keys(routes);
  const { url } = await startOrigin({
    ...routes,
    '/live': page('Live', { links: paths }),
    '/robots.txt': typed('text/plain', 'User-agent: *\nDisallow: /live/robots'),
  });
  return { source: { url: `${url}/live`, proxy: false }, paths };
}

async function plantPayload() {
  const cms = await startPayload();
  onTestFinished(cms.stop);
  const category = await cms.publish('categories', { title: 'Jam', slug: 'jam' });
  const topic = await cms.publish('topics', { title: 'Jelly', slug: 'jelly', category });
  const article = (slug, title, more = {}) =>
    cms.publish('articles', { title, slug, topic, content: richText(`The quince ${title}.`), ...more });
  await article('draft', 'ZQCMSDRAFT', { _status: 'draft' });
  await article('future', 'ZQCMSFUTURE', { publishedAt: '2999-01-01T00:00:00Z' });
  await article('noindex', 'ZQCMSNOINDEX', { meta: { noIndex: true } });
  const excluded = await article('internal', 'ZQCMSEXCLUDED');
  await article('related', 'Related', {
    content: richText('See:', { type: 'relationship', version: 2, relationTo: 'articles', value: excluded }),
  });
  await cms.send('PATCH', `articles/${await article('open', 'Open')}?draft=true`, {
    content: richText('ZQCMSNEWER'),
    _status: 'draft',
  });
  const collections = { articles: { path: '/cms/jelly/{slug}' } };
  return {
    source: { payload: cms.url, locales: ['en'], collections },
    paths: ['draft', 'future', 'noindex'].map((slug) => `/cms/jelly/${slug}`),
  };
}

it('shows no unpublished content, from any source, on any surface', async () => {
  const [planted, live, cms] = [plantFolder(), await plantLiveSite(), await plantPayload()];
  const own = [
    { path: '/own/open', markdown: '# Own\n\nOur own quince.' },
    { path: '/own/draft', markdown: '# ZQOWNDRAFT\n\nquince', data: { draft: true } },
    { path: '/own/expired', html: page('ZQOWNEXPIRED'), expires: '2001-01-01' },
  ];
  const site = await startSite({
    config: { ...EVERY_SURFACE, exclude: ['internal'], sources: [{ folder: planted.folder }, live.source, cms.source] },
    stateDir: join(planted.folder, 'state'),
    ownSources: [{ name: 'own', pages: () => own }],
  });
  const paths = [...planted.paths, ...live.paths, ...cms.paths, ...own.map(({ path }) => path)];
  const seen = await everythingServed(site, { words: ['quince', 'ZQDRAFT', 'ZQLIVEMETA', 'ZQCMSDRAFT'], paths });
  expect(leaksIn(seen)).toEqual([]);

  // The walk does find what is published, from each source and through each profile.
  const all = [...seen.values()].join('\n');
  for (const text of ['A quince is hard.', 'A live quince.', 'The quince Open.', 'Our own quince.'])
    expect(all).toContain(text);
  for (const tool of ['fetch', 'getModuleContent', 'get_knowledge_article', 'read_website_document']) {
    expect(
      [...seen].some(([where, text]) => where.includes(` ${tool} `) && text.includes('contentHash')),
      tool,
    ).toBe(true);
  }
  expect(site.warnings).toEqual([expect.stringContaining('/hidden-draft is not a published page')]);
});
