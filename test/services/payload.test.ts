import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { stringify } from 'yaml';
import { ruleAgainst } from '../../src/ingest/publication.js';
import { payloadSourceConfig } from '../../src/sources/payload/config.js';
import { createPayloadSource } from '../../src/sources/payload/source.js';
import { serveCli } from '../support/cli.js';
import { pageAt, pathsOf } from '../support/crawl.js';
import { block, heading, item, linkTo, node, paragraph, richText, text } from '../support/lexical.js';
import { connectClient } from '../support/mcp.js';
import { startPayload } from '../support/payload.js';
import { writeFolder } from '../support/site.js';

const API_KEY = 'a-key-for-tests';
const KB = '/{locale}/kb';
const CONTENT = {
  locales: ['en', 'de'],
  collections: {
    categories: { path: `${KB}/{slug}` },
    topics: { path: `${KB}/{category.slug}/{slug}` },
    articles: { path: `${KB}/{topic.category.slug}/{topic.slug}/{slug}` },
    courses: { path: { en: '/courses/{slug}' } },
    modules: { path: { en: '/courses/{course.slug}/{slug}' } },
    pages: { path: { en: '/{slug}', de: '/de/{slug}' } },
  },
  globals: { about: { path: '/{locale}/about' }, roadmap: { path: '/{locale}/roadmap' } },
  blocks: { praise: ['testimonial.quote', 'remark'] },
};

let cms: Awaited<ReturnType<typeof startPayload>>;
let topic: number;

function readerOf(settings = CONTENT, env = {}) {
  const source = createPayloadSource(payloadSourceConfig.parse({ payload: cms.url, ...settings }), { env });
  return async () => {
    const content = await source.read({ progress() {} });
    return { ...content, pages: content.pages.filter((page) => !ruleAgainst(page, { now: Date.now() })) };
  };
}

async function upload(name, type, alt) {
  const form = new FormData();
  const pixel = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
  form.set('file', new Blob([pixel], { type }), name);
  form.set('_payload', JSON.stringify({ alt }));
  return (await cms.send('POST', 'media', form)).id;
}

/** Everything that must not be published has the word SECRET in it. */
async function seedKnowledgeBase() {
  const { publish, send } = cms;
  const category = await publish(
    'categories',
    { title: 'Money', slug: 'money' },
    { de: { title: 'Geld', slug: 'geld' } },
  );
  topic = await publish(
    'topics',
    { title: 'Taxes', slug: 'taxes', category },
    { de: { title: 'Steuern', slug: 'steuern' } },
  );
  const draftTopic = await publish('topics', {
    title: 'SECRET topic',
    slug: 'secret-topic',
    category,
    _status: 'draft',
  });
  const article = (title, more = {}, translations = {}) =>
    publish(
      'articles',
      { title, slug: title.toLowerCase().replace(/ /g, '-'), topic, content: richText(`On ${title}.`), ...more },
      translations,
    );

  const draft = await article('SECRET draft', { _status: 'draft' });
  const future = await article('SECRET future', { publishedAt: '2099-01-01T00:00:00Z' });
  await article('SECRET orphan', { topic: draftTopic });
  await article('SECRET noindex', { meta: { noIndex: true } });
  await send('PATCH', `articles/${await article('SECRET trashed')}`, { deletedAt: new Date().toISOString() });
  const english = await article('Payroll', { order: 1 }, { de: { title: 'SECRET begun', slug: 'begonnen' } });
  await send('PATCH', `articles/${english}?draft=true`, { content: richText('SECRET newer draft'), _status: 'draft' });

  const cell = (words, more) => node('tablecell', more, paragraph(words));
  const content = richText(
    heading('h1', 'Invoices'),
    heading('h2', 'Rates'),
    paragraph(
      'See ',
      linkTo('articles', english, 'payroll'),
      ', ',
      linkTo('articles', draft, 'more'),
      ' and ',
      text('a*b', 16),
      '.',
    ),
    { type: 'relationship', version: 2, relationTo: 'articles', value: draft },
    { type: 'relationship', version: 2, relationTo: 'articles', value: future },
    {
      type: 'upload',
      version: 3,
      relationTo: 'media',
      value: await upload('chart.gif', 'image/gif', 'A chart'),
      fields: {},
    },
    node(
      'list',
      { listType: 'bullet', tag: 'ul' },
      item('One'),
      item(node('list', { listType: 'bullet', tag: 'ul' }, item('Inner'))),
    ),
    node(
      'table',
      {},
      node('tablerow', {}, cell('Kind', { headerState: 1 }), cell('Rate', { headerState: 1 })),
      node('tablerow', {}, cell('Food'), cell('7%')),
    ),
    block({ blockType: 'Code', language: 'javascript', code: 'a < b' }),
    block({
      blockType: 'callout',
      heading: 'Mind',
      theme: 'SECRET',
      internalNote: 'SECRET note',
      content: richText('Keep receipts.'),
    }),
  );
  await article(
    'Invoices',
    {
      content,
      order: 2,
      author: 1,
      editorNotes: 'SECRET for editors',
      shortDefinition: 'A bill for goods.',
      keyTakeaways: [{ text: 'Number them.' }],
      faq: [{ question: 'When?', answer: 'Monthly.' }],
    },
    {
      de: {
        title: 'Rechnungen',
        slug: 'rechnungen',
        content: richText(paragraph('Siehe ', linkTo('articles', draft, 'dort'), '.')),
      },
    },
  );
}

async function seedRest() {
  const { publish, send } = cms;
  const course = await publish('courses', { title: 'Bookkeeping', slug: 'bookkeeping', level: 'beginner' });
  const module = (title, slug, order, more = {}) =>
    publish('modules', {
      title,
      slug,
      order,
      course,
      duration: '20 min',
      content: richText(`Learn ${title}.`),
      ...more,
    });
  const modules = [
    await module('Ledgers', 'ledgers', 1),
    await module('Balances', 'balances', 2),
    await module('SECRET', 'secret', 3, { _status: 'draft' }),
  ];
  await send('PATCH', `courses/${course}`, { modules });

  const praise = async (quote, _status) => ({
    blockType: 'praise',
    testimonial: await publish('testimonials', { quote, _status }),
  });
  const questions = {
    blockType: 'questions',
    blockName: 'SECRET label',
    heading: 'Questions',
    items: [{ question: 'Why?', answer: 'Because.' }],
  };
  await publish('pages', {
    title: 'Welcome',
    slug: 'home',
    layout: [questions, await praise('Very good.', 'published'), await praise('SECRET praise', 'draft')],
  });
  await publish('handbook', { title: 'Handbook', slug: 'handbook', content: richText('Read with a key.') });
  await send('POST', 'globals/about', { title: 'About', content: richText('Who we are.'), _status: 'published' });
  await send('POST', 'globals/roadmap?draft=true', { title: 'SECRET roadmap', _status: 'draft' });
}

beforeAll(async () => {
  cms = await startPayload();
  await seedKnowledgeBase();
  await seedRest();
}, 240_000);
afterAll(() => cms?.stop());

describe('reading a real Payload', () => {
  it('gives each published document in the locales in which it is written', async () => {
    // What makes this hard: unasked, Payload hands out drafts, and English under another locale.
    const unguarded = JSON.stringify(await cms.send('GET', 'articles?draft=false&locale=sk&limit=0'));
    expect(unguarded).toContain('SECRET draft');

    const content = await readerOf()();
    expect(pathsOf(content)).toEqual([
      '/',
      '/courses/bookkeeping',
      '/courses/bookkeeping/balances',
      '/courses/bookkeeping/ledgers',
      '/de/kb/geld',
      '/de/kb/geld/steuern',
      '/de/kb/geld/steuern/rechnungen',
      '/en/about',
      '/en/kb/money',
      '/en/kb/money/taxes',
      '/en/kb/money/taxes/invoices',
      '/en/kb/money/taxes/payroll',
    ]);
    expect(content.gaps).toEqual([]);
    const [english, german] = ['/en/kb/money/taxes/invoices', '/de/kb/geld/steuern/rechnungen'].map((path) =>
      pageAt(content, path),
    );
    expect(english).toMatchObject({
      language: 'en',
      order: 2,
      summary: 'A bill for goods.',
      data: { faq: [{ question: 'When?' }] },
    });
    expect(german).toMatchObject({
      language: 'de',
      translationKey: english.translationKey,
      summary: undefined,
      body: 'Siehe dort.',
    });
    expect(JSON.stringify(german)).not.toMatch(/Monthly|Number them|Taxes/);
  });

  it.each([{}, { SITEWELL_PAYLOAD_API_KEY: API_KEY }])('lets nothing unpublished into a page: %j', async (env) => {
    const content = await readerOf(CONTENT, env)();
    expect(JSON.stringify(content.pages)).not.toMatch(/secret/i);
    expect(pageAt(content, '/').body).toContain('Very good.');
  });

  it('does not label the default locale with a code that Payload does not know', async () => {
    const content = await readerOf({
      locales: ['de-DE', 'en'],
      collections: { categories: CONTENT.collections.categories },
    })();
    expect(pathsOf(content)).toEqual(['/en/kb/money']);
    expect(content.gaps).toMatchObject([{ reason: expect.stringContaining('"de-DE"') }]);
  });

  it('reads a closed collection with a key, and says what to do without one', async () => {
    const settings = { collections: { handbook: { path: '/{slug}' } } };
    await expect(readerOf(settings)()).rejects.toThrow('set SITEWELL_PAYLOAD_API_KEY');
    await expect(readerOf(settings, { SITEWELL_PAYLOAD_API_KEY: 'wrong' })()).rejects.toThrow(
      'Check SITEWELL_PAYLOAD_API_KEY',
    );
    expect(pathsOf(await readerOf(settings, { SITEWELL_PAYLOAD_API_KEY: API_KEY })())).toEqual(['/handbook']);
    await expect(readerOf({ collections: { post: { path: '/{slug}' } } })()).rejects.toThrow('"post"');
  });

  it('reads more documents than fit one reply, and converts again only what changed', async () => {
    const ids = [];
    for (let n = 0; n < 105; n++) ids.push(await cms.publish('handbook', { title: `Rule ${n}`, slug: `rule-${n}` }));
    const read = readerOf({ collections: { handbook: { path: '/{slug}' } } }, { SITEWELL_PAYLOAD_API_KEY: API_KEY });
    const before = await read();
    expect(before.pages).toHaveLength(106);
    await cms.send('PATCH', `handbook/${ids[104]}`, { title: 'Last rule' });
    await cms.send('PATCH', `handbook/${ids[0]}`, { _status: 'draft' });
    const after = await read();
    expect(after.pages).toHaveLength(105);
    expect(after.pages.filter((page) => !before.pages.includes(page))).toMatchObject([{ title: 'Last rule' }]);
  });
});

describe('serving a real Payload', () => {
  const SITEWELL_WEBHOOK_SECRET = 'a webhook secret for tests';
  const INVOICES = '/en/kb/money/taxes/invoices';
  let site: Awaited<ReturnType<typeof serveCli>>;

  async function call(endpoint, name, args = {}) {
    const client = await connectClient(site.url + endpoint, 'modern');
    return (await client.callTool({ name, arguments: args })).structuredContent;
  }

  beforeAll(async () => {
    const profiles = { courses: {}, 'knowledge-base': { root: '/kb' }, website: {} };
    const config = { siteUrl: 'https://example.com', sources: [{ payload: cms.url, ...CONTENT }], profiles };
    const folder = writeFolder({ 'sitewell.config.yaml': stringify(config) });
    site = await serveCli(['--config', join(folder, 'sitewell.config.yaml')], { env: { SITEWELL_WEBHOOK_SECRET } });
  });

  it('gives rich text, blocks and uploads as Markdown', async () => {
    const { text: markdown } = await site.json(`/api/v1/fetch?id=${INVOICES}`);
    expect(markdown.replace(cms.url, 'CMS')).toMatchInlineSnapshot(`
      "# Invoices

      ## Rates

      See [payroll](https://example.com/en/kb/money/taxes/payroll), more and \`a*b\`.

      ![A chart](CMS/api/media/file/chart.gif)

      - One
        - Inner

      | Kind | Rate |
      | --- | --- |
      | Food | 7% |

      \`\`\`javascript
      a < b
      \`\`\`

      ### Mind

      Keep receipts.
      "
    `);
    expect((await site.json('/api/v1/fetch?id=/')).text).toMatchInlineSnapshot(`
      "# Welcome

      ## Questions

      ### Why?

      Because.

      Very good.
      "
    `);
    for (const path of ['/llms.txt', '/llms-full.txt', '/sitemap.xml', '/feed.json', '/index.json', INVOICES]) {
      expect(await site.text(path)).toMatch(/invoices|kb/);
      expect(await site.text(path)).not.toMatch(/secret/i);
    }
  });

  it('is a knowledge base, with slugs of each language', async () => {
    const { results } = await call('/mcp', 'search_knowledge_base', { query: 'Rechnung', locale: 'de' });
    expect(results).toMatchObject([{ categorySlug: 'geld', topicSlug: 'steuern', articleSlug: 'rechnungen' }]);
    const slugs = { categorySlug: 'money', topicSlug: 'taxes' };
    expect(await call('/mcp', 'list_knowledge_topic_articles', slugs)).toMatchObject({
      articles: [{ articleSlug: 'payroll' }, { articleSlug: 'invoices' }],
    });
    expect(await call('/mcp', 'get_knowledge_article', { ...slugs, articleSlug: 'invoices' })).toMatchObject({
      shortDefinition: 'A bill for goods.',
      keyTakeaways: ['Number them.'],
      faq: [{ question: 'When?', answer: 'Monthly.' }],
    });
  });

  it('is a course catalogue, in which a draft module leaves no trace', async () => {
    expect((await call('/api/mcp', 'listCourses')).courses).toMatchObject([{ slug: 'bookkeeping', level: 'beginner' }]);
    const { modules } = await call('/api/mcp', 'getCourseModules', { slug: 'bookkeeping' });
    expect(modules).toMatchObject([{ slug: 'ledgers', duration: '20 min' }, { slug: 'balances' }]);
    expect((await call('/api/mcp', 'getCatalogManifest')).gaps).toEqual([]);
  });

  it('is a website', async () => {
    expect(JSON.stringify(await call('/mcp/website', 'read_website_document', { path: '/en/about' }))).toContain(
      'Who we are.',
    );
  });

  it('follows publishing and unpublishing through the hook in the manual', async () => {
    const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
    expect(read('../../docs/payload.md')).toContain(read('../fixtures/payload/refresh-sitewell.js'));
    await cms.setEnv({ SITEWELL_URL: site.url, SITEWELL_WEBHOOK_SECRET });
    const becomes = (status) =>
      vi.waitFor(async () => expect((await site.fetch('/en/kb/money/taxes/new.md')).status).toBe(status), 30_000);
    const id = await cms.publish('articles', { title: 'New', slug: 'new', topic, content: richText('Fresh.') });
    await becomes(200);
    await cms.send('PATCH', `articles/${id}`, { _status: 'draft' });
    await becomes(404);
  });
});
