import { expect, it } from 'vitest';
import { pathsOf } from '../../../test/support/crawl.js';
import { startOrigin } from '../../../test/support/origin.js';
import { payloadSourceConfig } from './config.js';
import { place } from './path-pattern.js';
import { createPayloadSource } from './source.js';

/** For the faults that a real Payload cannot be made to show. Each collection is a function from a page number to a reply. */
async function readerOf(lists) {
  const origin = await startOrigin({
    '*': ({ url }, reply) => {
      const { pathname, searchParams } = new URL(url, origin.url);
      const answer = lists[pathname.replace('/api/', '')]?.(Number(searchParams.get('page'))) ?? 404;
      if (typeof answer === 'number') reply.writeHead(answer).end();
      else reply.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
    },
  });
  const collections = Object.fromEntries(Object.keys(lists).map((slug) => [slug, { path: `/${slug}/{slug}` }]));
  const source = createPayloadSource(payloadSourceConfig.parse({ payload: origin.url, collections }), { env: {} });
  return () => source.read({ progress() {} });
}

const doc = (id, more = {}) => ({ id, title: `T${id}`, slug: `s${id}`, _status: 'published', ...more });
const whole =
  (...docs) =>
  () => ({ docs, totalDocs: docs.length, hasNextPage: false });

it('checks the status of each document, should a filter be ignored', async () => {
  const content = await (
    await readerOf({ a: whole(doc(1), doc(2, { _status: 'draft' }), doc(3, { _status: null })) })
  )();
  expect(pathsOf(content)).toEqual(['/a/s1']);
  expect(content.withheld).toMatchObject([{ rule: 'draft' }, { rule: 'draft' }]);
});

it('starts again when a deletion shifts the pages of a list', async () => {
  let docs = [doc(1), doc(2), doc(3)];
  const read = await readerOf({
    a(page) {
      const reply = { docs: docs.slice(page - 1, page), totalDocs: docs.length, hasNextPage: page < docs.length };
      docs = docs.filter(({ id }) => id !== 1);
      return reply;
    },
  });
  expect(pathsOf(await read())).toEqual(['/a/s2', '/a/s3']);
});

it('fails as a whole when one collection does, and names what was withdrawn', async () => {
  const lists = { a: whole(doc(1), doc(2), doc(3)), b: whole(doc(1)), c: whole(doc(1)) };
  const read = await readerOf(lists);
  await read();
  Object.assign(lists, {
    a: whole(doc(1), doc(2, { private: true })),
    b: () => '<html>Maintenance</html>',
    c: () => 403,
  });
  const withdrawn = ['a/2', 'a/3', 'c/1'];
  await expect(read()).rejects.toMatchObject({
    message: expect.stringMatching(/"b".*did not answer with JSON/),
    withdrawn,
  });
  lists.a = () => 404;
  await expect(read()).rejects.toMatchObject({ withdrawn });
});

it('makes a gap of a document without a slug or nested too deep, unless it is private', async () => {
  const content = Array.from({ length: 600 }).reduce((inner) => ({ inner }), {});
  const docs = [doc(1), doc(2, { slug: null }), doc(3, { content }), doc(4, { slug: '', private: true })];
  const { pages, gaps, withheld } = await (await readerOf({ a: whole(...docs) }))();
  expect([pages, gaps, withheld].map((found) => found.map(({ origin }) => origin))).toEqual([
    ['a/1'],
    ['a/2', 'a/3'],
    ['a/4'],
  ]);
});

it.each([
  ['/{locale}/{slug}', { slug: 'home' }, { address: '/de' }],
  ['/de/{slug}/', { slug: 'home' }, { address: '/de/' }],
  ['/blog/{slug}', { slug: 'home' }, { address: '/blog/home' }],
  ['/{slug}', { slug: ' /a/%C3%BC/ ' }, { address: '/a/ü' }],
  ['/{breadcrumbs.url}', { breadcrumbs: [{ url: '/a' }, { url: '/a/b' }] }, { address: '/a/b' }],
  ['/{tags.slug}/{id}', { id: 7, tags: [{ relationTo: 'tags', value: { slug: 'x' } }] }, { address: '/x/7' }],
  ['/{topic.slug}', { topic: 12 }, { problem: 'hidden', field: 'topic.slug' }],
  ['/{topic.slug}', { topic: null }, { problem: 'empty', field: 'topic.slug' }],
  ['/blog/{slug}', { slug: '%2e%2e/admin' }, { problem: 'malformed', field: 'slug' }],
])('places %s for %j', (pattern, document, expected) => {
  expect(place(pattern, document, 'de', 'home')).toEqual(expected);
});

it.each([
  [{}, 'expected a collection or a global'],
  [{ collections: { a: { path: '/{slug' } } }, 'expected a path such as'],
  [{ collections: { a: { path: { de: '/{slug}' } } }, locales: ['en'] }, 'expected \\"de\\" here'],
  [{ collections: { a: { path: '/{locale}/{slug}' } } }, 'since a path has {locale}'],
])('refuses the settings %j', (settings, message) => {
  expect(() => payloadSourceConfig.parse({ payload: 'https://cms.example', ...settings })).toThrow(message);
});
