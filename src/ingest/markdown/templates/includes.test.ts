import { describe, expect, it } from 'vitest';
import { convertPage } from '../../../../test/support/markdown.js';

const SYNTAXES: [name: string, file: string, include: (path: string) => string][] = [
  ['an MDX import', 'a.mdx', (path) => `import P from './${path}'\n\n<P />`],
  ['a raw import', 'a.mdx', (path) => `import p from '!!raw-loader!./${path}'\n\n<CodeBlock>{p}</CodeBlock>`],
  ['a shortcode', 'a.md', (path) => `{{% include "${path}" %}}`],
  ['Liquid', 'a.md', (path) => `{% include_relative ${path} %}`],
  ['a snippet', 'a.md', (path) => `--8<-- "${path}"`],
  ['a snippet in code', 'a.md', (path) => `~~~\n--8<-- "${path}"\n~~~`],
  ['a VitePress comment', 'a.md', (path) => `<!--@include: ./${path}-->`],
  ['a VitePress snippet', 'a.md', (path) => `<<< @/${path}`],
];
const UNPUBLISHED = {
  'draft.md': '---\nDraft: yes\n---\nSECRET',
  '_draft.md': '---\ndraft: true\n---\nSECRET',
  '_drafts/b.md': 'SECRET',
  'future.md': '---\ndate: 2999-01-01\n---\nSECRET',
  'expiring.md': '---\nexpiryDate: 2999-01-01\n---\nSECRET',
  'private.md': '+++\nprivate = true\n+++\nSECRET',
  'broken.md': '---\ndraft: [\n---\nSECRET',
  'noindex.md': '<meta name="robots" content="noindex">\n\nSECRET',
  '../outside.md': 'SECRET',
};

describe.each(SYNTAXES)('%s', (_, file, include) => {
  it('pulls in a partial without its front matter', () => {
    const { text, losses } = convertPage(`Before.\n\n${include('_p.md')}\n\nAfter.`, file, {
      '_p.md': '---\nnote: INTERNAL\n---\nPartial.\n',
    });
    expect(text).toMatch(/^Before\.\n\n(?:[`~]+\w*\n)?Partial\.\n[`~\n]+After\.$/);
    expect(losses).toEqual([]);
  });

  it.each(Object.entries(UNPUBLISHED))('refuses %s, and says so', (path, content) => {
    const page = convertPage(`Shown.\n\n${include(path)}`, file, { [path]: content });
    expect(page.text).not.toContain('SECRET');
    expect(page).toMatchObject({ rule: undefined, losses: expect.arrayContaining([expect.stringContaining(path)]) });
  });

  it('stops at a file that includes itself', () => {
    expect(convertPage(`Once.\n\n${include(file)}`, file).text.match(/Once/g)).toHaveLength(1);
  });
});

it('starts a partial’s file links from its own folder, and gives it its properties', () => {
  const partial = '## For {props.os}\n\n![a](img/a.png) [b][r] [c](/c)\n\n[r]: ../b.md#x';
  const { text } = convertPage(
    'import P from \'../shared/deep/_p.mdx\'\n\n- Item\n\n  <P os="Linux" />',
    'guide/a.mdx',
    { 'shared/deep/_p.mdx': partial },
  );
  expect(text).toBe(
    '- Item\n\n  ## For Linux\n\n  ![a](source:/shared/deep/img/a.png) [b](source:/shared/b.md#x) [c](/c)',
  );
});

it('refuses includes that multiply', () => {
  const files = Object.fromEntries(
    Array.from({ length: 20 }, (_, level) => [`_${level}.md`, `x <!--@include: _${level + 1}.md-->\n`.repeat(9)]),
  );
  expect(() => convertPage('<!--@include: _0.md-->', 'a.md', files)).toThrow(/expand to too much/);
});
