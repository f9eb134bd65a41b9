import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { block, heading, item, linkTo, node, paragraph, richText, text } from '../../../test/support/lexical.js';
import { HEADING_MARK, LINK_MARK } from '../../core/marks.js';
import { GapError } from '../../core/source.js';
import { convertHtmlFragment } from '../html/fragment.js';
import { BodyRenderer } from './body.js';

function render(content, blocks = {}) {
  const renderer = new BodyRenderer({
    title: 'Title',
    blocks,
    pageOf: (collection, id) => (collection === 'pages' && id === '1' ? { href: '/one', title: 'One' } : undefined),
    mediaUrl: (url) => `https://cms.example${url}`,
  });
  const html = renderer.named({ content }, ['content'], 'pages');
  const unmarked = convertHtmlFragment(html)
    .replaceAll(LINK_MARK, '')
    .replace(new RegExp(`${HEADING_MARK}.*`, 'g'), '');
  return { html, markdown: unmarked, losses: [...renderer.losses] };
}

const list = (listType, ...items) => node('list', { listType, start: 3 }, ...items);
const cell = (words, more = {}) => node('tablecell', more, paragraph(words));
const link = (url, words) => node('link', { fields: { linkType: 'custom', url } }, words);
const file = { id: 1, filename: 'a.pdf', mimeType: 'application/pdf', url: '/a.pdf' };

describe('rich text', () => {
  it.each([
    [
      'formats',
      [paragraph(text('bold ', 1), text('both', 3), ' ', text('gone', 4), ' ', text('under', 8))],
      '**bold** ***both*** ~~gone~~ under',
    ],
    [
      'text that looks like markup',
      ['<script>*a*</script>', '# No heading'],
      '\\<script>\\*a\\*\\</script>\n\n\\# No heading',
    ],
    ['headings', [heading('h1', 'Title'), heading('h1', 'Other'), heading('h3', 'Small')], '## Other\n\n### Small'],
    ['a numbered list', [list('number', item('a'), item(list('bullet', item('b'))), item('c'))], '3. a\n   - b\n4. c'],
    ['a check list', [list('check', node('listitem', { checked: true }, 'a'), item('b'))], '- [x] a\n- [ ] b'],
    ['a quote and a rule', [node('quote', {}, 'Said.'), node('horizontalrule'), 'On.'], '> Said.\n\n---\n\nOn.'],
    [
      'links',
      [
        paragraph(
          link('https://a.example/', 'out'),
          ' ',
          linkTo('pages', { id: 1 }, 'in'),
          ' ',
          linkTo('pages', 2, 'none'),
          ' ',
          link('javascript:x()', 'script'),
        ),
      ],
      '[out](https://a.example/) [in](/one) none script',
    ],
    [
      'relations',
      [
        node('relationship', { relationTo: 'pages', value: 1 }),
        node('upload', { relationTo: 'media', value: file }),
        node('upload', { relationTo: 'media', value: 7 }),
      ],
      '[One](/one)\n\n[a.pdf](https://cms.example/a.pdf)',
    ],
    ['unknown nodes', [node('callout', {}, 'One'), node('callout', {}, 'Two')], 'One\n\nTwo'],
    [
      'an inline block',
      [paragraph('Ask ', { type: 'inlineBlock', fields: { blockType: 'mention', name: 'Sales' } }, '.')],
      'Ask Sales.',
    ],
    ['code', [block({ blockType: 'Code', language: 'md', code: '```\n  <b>\n```' })], '````md\n```\n  <b>\n```\n````'],
  ])('keeps %s', (_, children, expected) => {
    expect(render(richText(...children)).markdown).toBe(expected);
  });

  it('keeps each cell of a table under its heading', () => {
    const row = (...cells) => node('tablerow', {}, ...cells);
    const head = row(cell('A', { headerState: 1 }), cell('B', { headerState: 1 }));
    const table = node('table', {}, head, row(cell('x', { rowSpan: 2 }), cell('1')), row(cell('2')));
    expect(render(richText(table)).markdown).toBe('| A | B |\n| --- | --- |\n| x | 1 |\n| x | 2 |');
  });

  it('refuses nesting past the limit', () => {
    const deep = Array.from({ length: 20_000 }).reduce((inner) => node('quote', {}, inner), 'x');
    expect(() => render(richText(deep))).toThrow(GapError);
  });

  it('makes no markup of any value in any tree', () => {
    const junk = fc.oneof(fc.constant('"><evil a="'), fc.jsonValue({ maxDepth: 1 }));
    const types = [
      'text',
      'heading',
      'list',
      'listitem',
      'link',
      'upload',
      'block',
      'inlineBlock',
      'tablecell',
      'code',
      'other',
    ];
    const some = (names, more = {}) =>
      fc.record({ ...Object.fromEntries(names.map((name) => [name, junk])), ...more }, { requiredKeys: [] });
    const { tree } = fc.letrec((tie) => ({
      tree: some(['text', 'format', 'tag', 'start', 'colSpan', 'language'], {
        type: fc.constantFrom(...types),
        listType: fc.constant('number'),
        fields: some(['url', 'label', 'heading', 'code', 'language', 'blockType', 'alt', 'caption']),
        value: some(['filename', 'url', 'alt'], { mimeType: fc.constant('image/png') }),
        children: fc.oneof({ maxDepth: 3 }, junk, fc.array(tie('tree'), { maxLength: 3 })),
      }),
    }));
    fc.assert(fc.property(tree, (made) => !render(richText(made)).html.includes('<evil')));
  });
});

describe('a block', () => {
  const hero = {
    blockType: 'hero',
    blockName: 'Named for editors',
    heading: 'Hello',
    subtitle: 'Welcome in',
    theme: 'dark',
    pitch: 'Buy it now',
    internalText: 'For editors',
    adminGroup: { text: 'For editors' },
    reviewNotes: richText('For editors'),
    form: { id: 1, createdAt: '2024', emails: [{ message: richText('For editors') }] },
    links: [
      { link: { type: 'reference', reference: { relationTo: 'pages', value: 1 }, label: 'Go', appearance: 'outline' } },
    ],
  };

  it('gives its prose and links, and reports what else may be prose', () => {
    const { markdown, losses } = render([hero, { ...hero, hidden: true }, { ...hero, enabled: false }]);
    expect(markdown).toBe('## Hello\n\nWelcome in\n\n[Go](/one)');
    expect(losses).toEqual([expect.stringContaining('"pitch" of the block "hero"'), expect.stringContaining('"form"')]);
  });

  it('leaves out a field whose checkbox is not ticked', () => {
    const block = { blockType: 'form', heading: 'Write', introText: 'Old offer', showHeading: true };
    expect(render([{ ...block, enableIntro: false }]).markdown).toBe('## Write');
    expect(render([{ ...block, enableIntro: true }]).markdown).toBe('## Write\n\nOld offer');
  });

  it('gives only the fields that the owner names for it', () => {
    expect(render([hero], { hero: ['pitch'] }).markdown).toBe('Buy it now');
  });
});
