import fc from 'fast-check';
import { expect, it } from 'vitest';
import { convertPage } from '../../../test/support/markdown.js';
import { GapError } from '../../core/source.js';
import { readScript } from '../data/literals.js';
import { convertMarkdown } from './text.js';

const NESTED: Record<string, (depth: number) => string> = {
  quotes: (depth) => `${'>'.repeat(depth)} deep`,
  'lists on a line': (depth) => `${'- '.repeat(depth)}deep`,
  'indented lists': (depth) => Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- deep`).join('\n'),
  elements: (depth) => `${'<div>'.repeat(depth)}deep${'</div>'.repeat(depth)}`,
  conditions: (depth) => `${'{% if true %}'.repeat(depth)}deep${'{% endif %}'.repeat(depth)}`,
};

it.each(Object.entries(NESTED))('takes %s 256 deep, and no deeper', (_, nest) => {
  expect(convertMarkdown(nest(256)).body).toContain('deep');
  for (const depth of [258, 1500]) expect(() => convertMarkdown(nest(depth))).toThrow(/nested more than 256/);
});

it('refuses a file over 16 MiB, and makes no gap of a draft', () => {
  expect(() => convertPage(new Uint8Array(16 * 1024 * 1024 + 1).fill(97))).toThrow(GapError);
  expect(convertPage(`---\ndraft: true\n---\n${NESTED.quotes!(300)}`).rule).toBe('draft');
});

const PIECES = [
  ...[
    '\n',
    '\n\n',
    ' ',
    '    ',
    '\t',
    '> ',
    '- ',
    '1. ',
    '# ',
    '## ',
    '---',
    '===',
    '|',
    'word',
    'é🍵',
    '\\',
    '`',
    '```',
    '~~~',
    '$',
    '$$',
    '*',
  ],
  ...[
    '[',
    ']',
    '](a.md)',
    '![',
    '[r]: x',
    '[r]',
    '[^1]',
    '<',
    '>',
    '<!--',
    '-->',
    '<div>',
    '</div>',
    '<Tab label="a">',
    '</Tab>',
    '<br>',
    '<a href="b">',
    '</a>',
  ],
  ...[
    '<table>',
    '<tr>',
    '<td>',
    '</table>',
    '<pre>',
    '</pre>',
    '<h2>',
    '</h2>',
    '{',
    '}',
    '{/*',
    '*/}',
    '{#id}',
    '{: .note}',
    ':::note',
    ':::',
    '!!! tip',
    '=== "A"',
  ],
  ...[
    '{{< a >}}',
    '{{< /a >}}',
    '{% if a %}',
    '{% endif %}',
    '{% raw %}',
    '{{ page.x }}',
    '{frontMatter.x}',
    "import A from './a.mdx'",
    'export const a = ',
    '--8<--',
  ],
  ...['\u0001', '\u0002', '\u00030\u0004', '&#1;', '&#2;', '&#3;', '"', "'"],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };

it('gives well-formed marks for any text', () => {
  fc.assert(
    fc.property(texts, fc.constantFrom('a.md', 'a.mdx'), (text, file) => {
      const { body } = convertPage(`---\nx: "\\x01\\x02\\x03"\n---\n${text}`, file);
      expect(['\u0003', '\u0004', '\u0005'].filter((mark) => body.includes(mark))).toEqual([]);
      body.split('\u0001').forEach((part, index, { length }) => {
        if (index % 2 === 0 && index < length - 1) expect(part).toMatch(/\]\($/);
        expect(length % 2).toBe(1);
      });
      body.split('\u0002').forEach((part, index, { length }) => {
        if (index % 2 === 0 && index < length - 1) expect(part.split('\n').at(-1)).toMatch(/#{2,6} /);
        expect(length % 2).toBe(1);
      });
    }),
    runs,
  );
});

it('keeps any fenced sample whole, wherever it stands', () => {
  const places = fc.constantFrom(
    ['', ''],
    ['<Tabs>\n<Tab title="a">\n', '\n</Tab>\n</Tabs>'],
    [':::note\n', '\n:::'],
    ['<details>\n\n', '\n\n</details>'],
  );
  const samples = texts
    .map((text) =>
      [...text]
        .filter((character) => character > '\u0005')
        .join('')
        .replaceAll('~~~', ''),
    )
    .filter((text) => !text.includes('8<'));
  fc.assert(
    fc.property(samples, places, fc.constantFrom('a.md', 'a.mdx'), (sample, [before, after], file) => {
      const fence = `~~~~x\n${sample}\n~~~~`;
      expect(convertPage(before + fence + after, file).body).toContain(fence);
    }),
    runs,
  );
});

it('reads any JSON in a script as JSON does, and any text without throwing', () => {
  const values = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer(),
      fc.boolean(),
      fc.string(),
      fc.array(tie('value')),
      fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), tie('value')),
    ),
  })).value;
  fc.assert(
    fc.property(values, texts, (value, noise) => {
      const json = JSON.stringify(value);
      expect(readScript(`export const kept = ${json}\nconst b = 1;${noise}`).constants.kept).toEqual(JSON.parse(json));
    }),
  );
});

it('converts a page that is parsed in parts as it does each of its sections', () => {
  const section = `## H\n\n[a][r] b\n\n- [c](d)\n- e\n\n  f\n\n~~~\n${'# [g](h)\n\n'.repeat(2000)}~~~`;
  const convert = (times: number) => convertMarkdown(`${`${section}\n\n`.repeat(times)}[r]: x.md`).body;
  expect(convert(41) === Array(41).fill(convert(1)).join('\n\n')).toBe(true);
  const rows = convertMarkdown(`| a |\n|-|\n${`| [b](c) ${'d'.repeat(1000)} |\n`.repeat(600)}`).body;
  expect(rows.split('\u0001')).toHaveLength(1201);
});
