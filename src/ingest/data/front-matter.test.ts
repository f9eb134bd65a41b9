import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convertPage } from '../../../test/support/markdown.js';
import { parseSimpleYaml, parseYaml } from './structured.js';

const YAML = '---\ntitle: Käse\ndate: 2024-03-15\nFLAG\n---\n\nText.\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const SAVED: Record<string, (flag: string) => string | Uint8Array> = {
  clean: (flag) => YAML.replace('FLAG', `draft: ${flag}`),
  'a BOM and CRLF': (flag) => `\ufeff${SAVED.clean!(flag)}`.replaceAll('\n', '\r\n'),
  'CR alone': (flag) => `${SAVED.clean!(flag)}`.replaceAll('\n', '\r'),
  'UTF-16 LE': (flag) => utf16(`\ufeff${SAVED.clean!(flag)}`),
  'UTF-16 BE': (flag) => utf16(`\ufeff${SAVED.clean!(flag)}`).swap16(),
  'Windows-1252': (flag) => Buffer.from(`${SAVED.clean!(flag)}`, 'latin1'),
  'blank lines first': (flag) => `\n \n${SAVED.clean!(flag)}`,
  'a licence comment first': (flag) => `<!-- MIT -->\n${SAVED.clean!(flag)}`,
  'trailing spaces': (flag) => `${SAVED.clean!(flag)}`.replaceAll('\n', ' \n'),
  'other key cases': (flag) =>
    `---\nTitle: Käse\nPublish_Date: March 15, 2024\nDRAFT: ${flag === 'true' ? 'Yes' : 'No'}\n...\nText.`,
  'dashes from an editor': (flag) => `${SAVED.clean!(flag)}`.replaceAll('---', '—'),
  TOML: (flag) => `+++\ntitle = "Käse"\ndate = 2024-03-15T00:00:00\ndraft = ${flag}\n+++\nText.`,
  JSON: (flag) => `{\n"title": "Käse", "date": "2024-03-15", "draft": ${flag}\n}\nText.`,
  'no fence': (flag) => `Title: Käse\nDate: 2024-03-15\nDraft: ${flag}\n\nText.`,
};

describe.each(Object.entries(SAVED))('a file with %s', (_, save) => {
  it('reads as the clean one does', () => {
    expect(convertPage(save('false'))).toMatchObject({
      title: 'Käse',
      published: '2024-03-15T00:00:00Z',
      text: 'Text.',
      rule: undefined,
    });
    expect(convertPage(save('true'))).toMatchObject({ rule: 'draft', body: '' });
  });
});

it.each([
  ['---\ntitle: a: b\ndraft: true\n---\nx', /line 2/],
  ['---\ndraft:true\n---\nx', /keys and values/],
  ['---\ndraft: true\n\nText', /no closing/],
  ['---\ndraft: true\ndraft: false\n---\nx', /two values/],
  ['+++\ndraft = tru\n+++\nx', /cannot be read/],
  ['{ "draft": true, oops }\nx', /cannot be read/],
  ['---js\n{ draft: true }\n---\nx', /never run/],
  ['---\ndate: next week\n---\nx', /YYYY-MM-DD/],
  ['---\nexpiryDate: Easter\n---\nx', /YYYY-MM-DD/],
])('withholds %j and says why', (text, cause) => {
  expect(convertPage(text)).toMatchObject({ rule: 'unreadable-front-matter', losses: [expect.stringMatching(cause)] });
});

it.each([
  ['date: 01/02/2999', 'future'],
  ['date: 2020-01-01\npublishDate: 2999-01-01', 'future'],
  ['date:\n  created: 2999-01-01', 'future'],
  ['expiryDate: 01/02/2020', 'expired'],
  ['published: false', 'draft'],
  ['head:\n  - tag: meta\n    attrs: {name: robots, content: "noindex, follow"}', 'noindex'],
  ['head:\n  - - meta\n    - name: robots\n      content: noindex', 'noindex'],
  ['redirect_to: https://example.com/', 'redirect'],
  ['password: hunter2', 'private'],
  ['params: {private: true}', 'private'],
  ['published: true\ndate: Spring 2019', undefined],
  ['title: a\ntitle: b\ndate:', undefined],
])('gives %j the rule %s', (fields, rule) => {
  expect(convertPage(`---\n${fields}\n---\nx`).rule).toBe(rule);
});

it('publishes a page whose ambiguous date is past either way, with no date and a note', () => {
  const page = convertPage('---\ndate: 01/02/2020\n---\nx');
  expect([page.rule, page.published, page.losses]).toEqual([
    undefined,
    undefined,
    [expect.stringContaining('01/02/2020')],
  ]);
});

it('reads a language by its name, and UTF-8 with one stray byte as UTF-8', () => {
  const languages = ['German', 'slovenčina', 'Python', 'sql'].map(
    (name) => convertPage(`---\nlanguage: ${name}\n---`).language,
  );
  expect(languages).toEqual(['de', 'sk', undefined, undefined]);
  expect(convertPage(Buffer.concat([Buffer.from('Grüße '), Buffer.of(0xe4)])).text).toBe('Grüße \ufffd');
});

it('keeps numbers as they are spelled, and takes rules around prose for rules', () => {
  expect(convertPage('---\ntitle: 1.10\nslug: 007\n---\nx')).toMatchObject({ title: '1.10', path: '/007' });
  expect(convertPage('---\nJust a thought.\n\n---\nMore.').text).toBe('---\nJust a thought.\n\n---\nMore.');
});

it('reads the facts under each generator’s name for them', () => {
  const fields =
    'authors: [{name: A}, "[B](/b)"]\ntags: x, y\nsidebar: {order: 3}\nlast_update: {date: 2024-03-15}\nlang: pt_br';
  expect(convertPage(`---\n${fields}\n---\nx`)).toMatchObject({
    author: 'A, B',
    keywords: ['x', 'y'],
    order: 3,
    modified: '2024-03-15T00:00:00Z',
    language: 'pt-BR',
  });
});

it('reads simple YAML exactly as the full parser does', () => {
  const piece = fc.constantFrom(
    ...'a é 1 0 1.10 2024-03-15 true No null ~ : # " \' [ ] , - / & * \\ { | e3'.split(' '),
    ' ',
    ', ',
    '\t',
  );
  const line = fc.tuple(fc.constantFrom('a', 'b', 'true', 'c-d'), fc.array(piece, { maxLength: 5 }));
  let simple = 0;
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
      const text = lines.map(([key, value]) => `${key}: ${value.join('')}\n`).join('');
      const fields = parseSimpleYaml(text);
      if (!fields) return;
      simple++;
      expect(fields).toEqual(parseYaml(text));
    }),
    { numRuns: 3000 },
  );
  expect(simple).toBeGreaterThan(100);
});
