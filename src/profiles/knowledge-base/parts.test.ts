import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import type { Page } from '../../core/page.js';
import { blocksOf } from './blocks.js';
import { partFields, partsOf } from './parts.js';

const pieces = [
  '\n',
  '\n\n',
  '- ',
  '1. ',
  '  ',
  '```',
  '**',
  '?',
  '|',
  '(',
  ')',
  '[',
  ']',
  '> ',
  'Source:',
  'Q: ',
  'a',
  '7',
  '😀',
];
const markdown = fc
  .array(fc.constantFrom(...pieces, '[a](https://a.example)'), { maxLength: 60 })
  .map((all) => all.join(''));

function pageOf(sections: [heading: string, body: string][], data = {}) {
  let text = '';
  const headings = sections.map(([heading, body], index) => {
    const start = [...text].length;
    text += `${index ? '##' : '#'} ${heading}\n\n${body}\n\n`;
    return { level: index ? 2 : 1, text: heading, anchor: '', start };
  });
  return { title: 'T', markdown: text, headings, data } as unknown as Page;
}

it('splits any text into blocks without losing or adding a character', () => {
  const dense = (text: string) => text.replace(/\s/g, '');
  fc.assert(fc.property(markdown, (text) => dense(blocksOf(text).join('')) === dense(text)));
});

it('gives valid parts for any text and any front matter, each from its own section', () => {
  const data = fc.dictionary(
    fc.constantFrom('faq', 'statistics', 'takeaways', 'definition', 'keyword'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(markdown, data, (body, fields) => {
      const sections = ['FAQ', 'Statistics', 'Summary'].flatMap((name): [string, string][] => [
        [name, body],
        ['Other', '- **OUTSIDE 1?** OUTSIDE'],
      ]);
      const parts = z.object(partFields).parse(partsOf(pageOf([['T', body], ...sections], fields)));
      expect(JSON.stringify(parts)).not.toContain('OUTSIDE');
    }),
  );
});
