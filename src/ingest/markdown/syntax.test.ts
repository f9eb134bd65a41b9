import { describe, expect, it } from 'vitest';
import { convertPage } from '../../../test/support/markdown.js';

const F = '```';

function holds(file: string, cases: [promise: string, source: string, expected: string][]) {
  it.each(cases)('%s', (_, source, expected) => expect(convertPage(source, file).text).toBe(expected));
}

describe('Markdown', () => {
  holds('a.md', [
    [
      'keeps the author’s spelling',
      '* a_b _c_\n+ 1\\. $5 and $6\n\n|a|b|\n|-|-|\n|1|2|',
      '* a_b _c_\n+ 1\\. $5 and $6\n\n|a|b|\n|-|-|\n|1|2|',
    ],
    ['takes the H1 and demotes others', 'Title\n=====\n\nOne\n---\n\n# Two #', '## One\n\n## Two'],
    [
      'writes references out and drops unused ones',
      '[a][r] ![b][r]\n\n[r]: x.md "T"\n[//]: # (secret)',
      '[a](x.md "T") ![b](x.md "T")',
    ],
    [
      'keeps footnotes and maths',
      'A[^1] $a_{i}<b$\n\n$$\n[x](y) \\frac{a}{b}\n$$\n\n[^1]: Note.',
      'A[^1] $a_{i}<b$\n\n$$\n[x](y) \\frac{a}{b}\n$$\n\n[^1]: Note.',
    ],
    [
      'reads every way to name a heading',
      '## A {#a_1_}\n## B {: #b .c }\n## <a name="c"></a>C\n## D\n{: #d}\n## E {id}',
      '## A {#a_1_}\n## B {#b}\n## C {#c}\n## D {#d}\n## E {id}',
    ],
    [
      'decodes entities that are not syntax',
      'R&amp;D caf&eacute; &lt;a&gt; &ast; `&amp;`',
      'R&D café \\<a> &ast; `&amp;`',
    ],
    ['keeps the text of data images and script links', '![dot](data:image/png;base64,AA) [x](javascript:y)', 'dot x'],
    ['closes a fence left open', `${F}js\na`, `${F}js\na\n${F}`],
    [
      'keeps the words given to an unknown shortcode',
      'A {{< tooltip2 term_id="pod" >}} {{< say "runs here" id9 >}}.',
      'A pod runs here.',
    ],
    ['reads a heading typed with a no-break space', '###\u00a0A', '### A'],
    ['labels alerts', '> [!WARNING]\n> Hot.', '> **Warning**\n>\n> Hot.'],
    [
      'keeps placeholders in angle brackets',
      'Run add <pkg> on <input> with List<String>.',
      'Run add \\<pkg> on \\<input> with List<String>.',
    ],
    [
      'leaves template syntax that no generator reads',
      'Use {{ name }} and {% if x %} here.',
      'Use {{ name }} and {% if x %} here.',
    ],
  ]);
});

describe('raw HTML', () => {
  holds('a.md', [
    [
      'becomes Markdown in a line',
      'A <b>b </b><a href="c.md"><img src="d.png" alt="e"></a> <kbd>F&lt;</kbd>',
      'A **b** [![e](d.png)](c.md) `F<`',
    ],
    [
      'keeps Markdown in details',
      `<details>\n<summary>More</summary>\n\n- a\n\n${F}\n<b>\n${F}\n</details>\nAfter`,
      `**More**\n\n- a\n\n${F}\n<b>\n${F}\n\nAfter`,
    ],
    [
      'lays out a table with spans and Markdown',
      '<table>\n  <tr><th>A<th>B\n  <tr><td colspan=2>\n\n[`x`](y.md)\n\n</td></tr>\n</table>',
      '| A | B |\n| --- | --- |\n| [`x`](y.md) |  |',
    ],
    ['keeps lists', '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</ol>', '3. a\n   - b\n4. c'],
    ['keeps breaks', 'a<br>\nb<br/>c\n\n| x |\n|-|\n| d<br>e |', 'a  \nb  \nc\n\n| x |\n|-|\n| d<br>e |'],
    [
      'keeps a list inside a cell on its row',
      '| x |\n|-|\n| <ul><li>a</li><li>b</li></ul> |',
      '| x |\n|-|\n| - a - b |',
    ],
    ['does not take indented HTML for code', '<div>\n    <p>a</p>\n\n    <p>b</p>\n</div>', 'a\n\nb'],
    [
      'keeps preformatted text',
      '<pre><code class="language-c">a &lt; *b*\n\n  c</code></pre>',
      `${F}c\na < *b*\n\n  c\n${F}`,
    ],
  ]);

  it('takes a title from an h1, and noindex from a meta tag', () => {
    expect(convertPage('<h1 align="center">Tide <br> kit</h1>\n\nText.')).toMatchObject({
      title: 'Tide kit',
      text: 'Text.',
    });
    expect(convertPage('<head>\n<meta name="robots" content="noindex" />\n</head>\n\nText.', 'a.mdx').rule).toBe(
      'noindex',
    );
  });
});

describe('MDX', () => {
  it('reads a draft flag that is exported', () => {
    expect(convertPage('export const metadata = { draft: true }\n\nText.', 'a.mdx').rule).toBe('draft');
  });

  holds('a.mdx', [
    ['keeps text that directly follows an import', "import A from 'a';\nText.", 'Text.'],
    [
      'lists the text in a component’s properties',
      "<Grid videos={[{ href: '/v', title: 'One', description: 'First.' }, { title: 'Two' }]} />",
      '- [One](/v): First.\n- Two',
    ],
    [
      'drops modules and fills in their constants',
      "import A from 'a'\nexport const v = '1.2'\nexport function B() {\n  const x = 1\n\n  return <i>{x}</i>\n}\n\nUse {v}{' '}now.",
      'Use 1.2 now.',
    ],
    [
      'keeps prose that starts like a module',
      'import the file first.\n\nexport it later.',
      'import the file first.\n\nexport it later.',
    ],
    [
      'moves indented tabs to their list item',
      `1. Do:\n\n   <Tabs values={[{label: 'One', value: 'a'}]}>\n\t\t<TabItem value="a">\n\t\t\t${F}sh\n\t\t\tx\n\t\t\t\ty\n\t\t\t${F}\n\t\t</TabItem>\n   </Tabs>\n2. End`,
      `1. Do:\n\n   **One**\n\n   ${F}sh\n   x\n   \ty\n   ${F}\n\n2. End`,
    ],
    ['has no indented code', 'a\n\n      - b\n        - c', 'a\n\n- b\n  - c'],
    [
      'keeps an unknown component’s text',
      '<Hero title="Hi" description="There" href="/x">\n  Body\n</Hero>\n\nA <Term id="t">word</Term>.',
      '**[Hi](/x)**\n\nThere\n\nBody\n\nA word.',
    ],
    [
      'gives bad MDX its text',
      'If a < b, GET /u/{id} <Open>\n\n</Close>\n\n{ never closed',
      'If a < b, GET /u/{id} \\<Open>\n\n{ never closed',
    ],
    [
      'nests admonitions',
      '::::note[Out]\na\n:::tip In\nb\n:::\n::::\nc',
      '> **Note:** Out\n>\n> a\n>\n> > **Tip:** In\n> >\n> > b\n\nc',
    ],
    ['keeps a component inside its quote', '> <Note>\n> a\n> </Note>', '> > **Note**\n> >\n> > a'],
    [
      'shows code given as a property',
      '<CodeBlock language="js" title="a.js">\n{`a <b> {c}\n  d`}\n</CodeBlock>',
      `${F}js title="a.js"\na <b> {c}\n  d\n${F}`,
    ],
    ['reads heading ids', '## A {/* #x */}\n\n## B \\{#y}', '## A {#x}\n\n## B {#y}'],
    [
      'follows imported images',
      "import logo from './l.png'\n\n<img src={logo} alt=\"L\" /> <img src={require('@site/static/m.png').default} />",
      '![L](./l.png) ![](source:/static/m.png)',
    ],
  ]);
});

const HIDDEN = [
  ...[
    '<!-- X -->',
    'a <!-- X\n\nX --> b',
    `<!--\n${F}\nX\n${F}\n-->`,
    '<!-- X',
    '- a\n\n    <!-- X -->',
    '> <!-- X -->',
    'a ` <!-- X -->\n\nb `',
  ],
  ...[
    '<div hidden>\n\nX\n\n</div>',
    '<span style="display: none">X</span>',
    '<p class="d-none">X',
    '<script>X</script>',
    '<template>X</template>',
  ],
  ...[
    '<table><tr hidden><td>X</td></tr><tr><td>a<!-- X --></table>',
    '[note]: <> (X)',
    '{% comment %}X{% endcomment %}',
    '{{< comment >}}X{{< /comment >}}',
  ],
  ...[
    '{::comment}\nX\n{:/comment}',
    '{# X #}',
    '{>>X<<}',
    '{% if false %}X{% endif %}',
    '{% capture a %}X{% endcapture %}',
    'X\n{: .d-none }',
    '<?php X ?>',
  ],
  ...[
    '## Heading <!-- X -->',
    '[a <!-- X -->](b)',
    '$5 <!-- X --> 6$',
    `- a\n  ${F}\n  b\n\n<!-- X -->`,
    '!!! note\n\n    <!-- X -->\n    a',
  ],
].map((source) => ['a.md', source]);
HIDDEN.push(
  ...[
    '{/* X */}',
    "{/* it's } X */}",
    '{\n// X\n}',
    '{false && <p>X</p>}',
    '<div style={{ display: "none" }}>X</div>',
    '{/* X',
    '<A b={1 /* X */} />',
  ].map((source) => ['a.mdx', source]),
);

it.each(HIDDEN)('drops hidden text from %s: %j', (file, source) => {
  const { title, body } = convertPage(`# Page\n\nShown.\n\n${source}\n`, file);
  expect(title + body).toContain('Shown.');
  expect(title + body).not.toContain('X');
});

const SAMPLE = [
  '<!-- c -->',
  '<Tabs>{a}</Tabs>',
  ':::note',
  '!!! tip',
  '{{< ref "a" >}}',
  '{% include a %} {{ page.title }}',
  "import A from 'a'",
  '[a](b.md)',
  '# h',
  '',
  '',
  '&amp; {: .c}',
];

it.each(['_config.yml', 'hugo.toml', 'mkdocs.yml', 'docusaurus.config.js', 'none'])(
  'never touches code beside %s',
  (config) => {
    const blocks = [
      `~~~md\n${SAMPLE.join('\n')}\n~~~`,
      `- a\n\n  ${F}\n${SAMPLE.map((line) => line && `  ${line}`).join('\n')}\n  ${F}`,
      SAMPLE.slice(0, 9)
        .map((line) => `x \`${line}\``)
        .join('\n'),
    ];
    if (!config.includes('docusaurus'))
      blocks.push(
        SAMPLE.slice(0, 4)
          .map((line) => `    ${line}`)
          .join('\n'),
      );
    const source = blocks.join('\n\n');
    expect(convertPage(`---\ntitle: T\n---\n${source}`, 'docs/a.md', { [config]: '' }).text).toBe(source);
  },
);
