import fc from 'fast-check';
import { expect, it } from 'vitest';
import { indexOf, pagesOf } from '../../test/support/search.js';
import { sliceCodePoints } from '../core/text.js';
import { loadStemmer } from '../node/stemmer.js';
import { createIndexBuilder } from './builder.js';

const stemmer = await loadStemmer();

const SYNTAX = [
  '\n',
  '\n\n',
  ' ',
  '. ',
  '\n## ',
  '\n- ',
  '\n> ',
  '\n```',
  '\n| ',
  '**',
  '[',
  '](https://example.com/1)',
  '](',
  '\\_',
  '--',
  '。',
];
const WORDS = [
  'alpha',
  'Beta',
  'gammaDelta',
  'v1.2',
  'größe',
  '数据库',
  'ฐานข้อมูล',
  '😀',
  '𠮷',
  'the',
  'C++',
  'word '.repeat(70),
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...SYNTAX), fc.constantFrom(...WORDS), fc.string({ unit: 'binary', maxLength: 3 })), {
    size: 'medium',
  })
  .map((pieces) => pieces.join('').normalize('NFC'));
const site = fc.dictionary(
  fc.constantFrom('/1', '/1/2', '/3', '/4'),
  fc.record({ markdown: text.map((body) => `# Title\n\n${body}\n`), language: fc.constantFrom('en', 'de', 'zh') }),
);

it('gives literal, bounded passages for any document and any query', () => {
  fc.assert(
    fc.property(site, text, fc.constantFrom(1, 3), (documents, query, passagesPerPage) => {
      for (const { page, text: shown, range } of indexOf(documents).hits(query, { passagesPerPage })) {
        expect(shown).toBe(sliceCodePoints(page.markdown, range.start, range.end));
        expect(range.end - range.start).toBe([...shown].length);
        expect(shown).not.toBe('');
      }
    }),
  );
});

it('shows a word wherever it stands in a document', () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const [hit] = indexOf({ '/a': `# Title\n\n${before} quokka ${after}\n` }).hits('quokka');
      expect(hit?.text).toContain('quokka');
    }),
  );
});

it('gives the same bytes after any edits as from nothing', () => {
  fc.assert(
    fc.property(site, fc.array(site, { maxLength: 3 }), (base, edits) => {
      const builder = createIndexBuilder(stemmer, { incremental: true });
      for (const edit of [...edits, {}]) {
        const pages = pagesOf({ ...base, ...edit });
        const hex = (sections: Record<string, Uint8Array>) =>
          Object.entries(sections).map(([name, bytes]) => `${name} ${Buffer.from(bytes).toString('hex')}`);
        expect(hex(builder.build(pages))).toEqual(hex(createIndexBuilder(stemmer).build(pages)));
      }
    }),
  );
});

it('reads only the pages that changed', () => {
  const builder = createIndexBuilder(stemmer, { incremental: true });
  builder.build(pagesOf({ '/a': '# A\n', '/b': '# B\n' }));
  const read: string[] = [];
  const watched = pagesOf({ '/a': '# A\n', '/b': '# B\n\nNew.\n' }).map((page) => ({
    ...page,
    get bytes() {
      read.push(page.path);
      return page.bytes;
    },
  }));
  builder.build(watched);
  expect(read).toEqual(['/b']);
});

it.each([
  '',
  '   ',
  '"',
  '(a OR',
  '*',
  '😀',
  '\ud800',
  '\0',
  '__proto__ constructor',
  'the of and',
  'a'.repeat(1000),
  '数'.repeat(1000),
  'word '.repeat(200),
])('answers the query %#, whatever it is', (query) => {
  const found = indexOf({ '/a': '# The word\n\nOf 数 and words.\n' }).paths(query);
  expect(found).toEqual(/the|数|word/.test(query) ? ['/a'] : []);
});

it.each([
  ['one word', 'x'.repeat(300_000)],
  ['punctuation', '=!'.repeat(150_000)],
  ['open links', '](http:'.repeat(40_000)],
  ['headings', '\n## quokka'.repeat(70_000)],
  ['one repeated word', 'quokka '.repeat(100_000)],
])('finds a short passage after a long run of %s', (_, run) => {
  const [hit] = indexOf({ '/a': { markdown: `# T\n\n${run} quokka wombat\n`, headings: [] } }).hits('wombat quokka');
  expect(hit?.text).toContain('wombat');
  expect(hit?.text.length).toBeLessThan(3100);
});
