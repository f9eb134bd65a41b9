import { describe, expect, it } from 'vitest';
import { indexOf } from '../../test/support/search.js';

describe('operators', () => {
  const { paths, hits } = indexOf({
    '/uses': "# Orders\n\n```sql\nselect doc->>'id' from orders --verbose\n```\n",
    '/json': '# Fields\n\nThe `->>` sign gives a field as text, and `->` keeps its type.\n',
    '/table': '# Signs\n\n| Sign | Use |\n| - | - |\n| `\\|\\|` | Joins |\n| `%` | Remainder |\n',
    '/chain': '# Chains\n\nWrite `user?.name`, or `a ?? b`.\n',
    '/prose': '# Prose\n\nReally?. Salt && pepper, 5 % off ->> now.\n',
  });

  it.each(['->>', ' ->> ', '`->>`', 'what is ->>?', "x->>'y'"])('%s finds its mention, then its use', (query) => {
    expect(paths(query)).toEqual(['/json', '/uses']);
  });

  it.each([
    ['->', '/json'],
    ['||', '/table'],
    ['%', '/table'],
    ['what is `%`', '/table'],
    ['?.', '/chain'],
    ['x?.y', '/chain'],
    ['what is ??', '/chain'],
  ])('%s finds only the code that holds it', (query, path) => expect(paths(query)).toEqual([path]));

  it.each(['&&', '--', 'walrus??', 'walrus % seal', '|~'])('%s finds nothing', (query) => {
    expect(paths(query)).toEqual([]);
  });

  it('shows the operator', () => expect(hits('||')[0]?.text).toContain('Joins'));
});

describe('close languages', () => {
  const page = (language: string, translationKey: string, markdown: string) => ({ language, translationKey, markdown });

  it('tells them apart by the accents typed', () => {
    const { paths } = indexOf({
      '/es': page('es', 'a', '# Sistemas distribuidos\n'),
      '/pt': page('pt', 'a', '# Sistemas distribuídos\n'),
    });
    expect(paths('sistemas distribuídos')).toEqual(['/pt']);
    expect(paths('sistemas distribuidos')).toEqual(['/es']);
  });

  it("keeps to the region of the best page, and to the site's own when the words say little", () => {
    const { paths } = indexOf({
      '/us/a': page('en-US', 'a', '# Theme\n\nPick a color for the theme of the site.\n'),
      '/us/b': page('en-US', 'b', '# Fonts\n\nA theme has fonts.\n'),
      '/gb/a': page('en-GB', 'a', '# Theme\n\nPick a colour for the theme of sites.\n'),
      '/gb/b': page('en-GB', 'b', '# Fonts\n\nA theme has its fonts.\n'),
    });
    expect(paths('theme')).toEqual(['/us/a', '/us/b']);
    expect(paths('theme colour')).toEqual(['/gb/a', '/gb/b']);
  });

  it('weighs the subject of a Japanese question above its frame', () => {
    const { paths } = indexOf({
      '/frame': page('ja', 'a', '# 案内\n\nどうすればいいですか。\n'),
      '/subject': page('ja', 'b', '# 案内\n\n検索結果の除外。\n'),
    });
    expect(paths('検索結果はどうすればいいですか')[0]).toBe('/subject');
  });
});

it('puts the manual ahead of a blog post that says the same', () => {
  const { paths } = indexOf({
    '/blog/a': '# A\n\nCatalogs pin versions.\n',
    '/docs/a': '# A\n\nCatalogs pin versions.\n',
  });
  expect(paths('catalogs')).toEqual(['/docs/a', '/blog/a']);
});

describe('where a passage starts and ends', () => {
  const textOf = (body: string, query: string) => indexOf({ '/a': `# A\n\n${body}\n` }).hits(query)[0]?.text;

  it('runs from a short section into the next only when that is about the query too', () => {
    const body = '## Build\n\nBuild the site.\n\n## Serve\n\nServe the site.\n\n## Help\n\nWrite to us.';
    expect(textOf(body, 'site')).toBe('## Build\n\nBuild the site.\n\n## Serve\n\nServe the site.');
    expect(textOf(body, 'build')).toBe('## Build\n\nBuild the site.');
  });

  it('has the fence that opens its code', () => {
    const lines = (count: number) => 'let a be b\n'.repeat(count);
    const body = `${'Some words to start with. '.repeat(40)}\n\n\`\`\`js\n${lines(22)}walrus\n${lines(200)}\`\`\``;
    expect(textOf(body, 'walrus')).toMatch(/^```js\n.*walrus/s);
  });
});
