import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseFragment } from 'parse5';
import { describe, expect, it } from 'vitest';
import { GapError } from '../../core/source.js';
import { htmlConfig } from './config.js';
import { convertHtmlFragment } from './fragment.js';
import { convertHtml } from './page.js';

/** Shows a link's destination, and a heading's anchor as `{#id}`. */
const shown = (body) =>
  body
    .replaceAll('\u0001', '')
    .split('\u0002')
    .map((part, index) => (index % 2 === 0 ? part : part.startsWith(' ') ? '' : ` {#${part.split(' ')[0]}}`))
    .join('');
const markdown = (html) => shown(convertHtmlFragment(html));

function page(html, { settings = {}, ...options } = {}) {
  const bytes = typeof html === 'string' ? Buffer.from(html) : html;
  const result = convertHtml(bytes, { address: '/docs/a.html', settings: htmlConfig.parse(settings), ...options });
  return { ...result, body: shown(result.body) };
}

const PROSE = 'The ferry leaves the harbour at noon and is back before the evening, whatever the weather.';
const cases = (table) => Object.entries(table).map(([name, values]) => [name, ...values]);

describe('blocks and inline content', () => {
  it.each(
    cases({
      'spaces move out of emphasis': ['a<b> b </b>c <i></i>d', 'a **b** c d'],
      'emphasis that Markdown cannot read leaves no stars': ['a<b>(b)</b>c <i>x</i><b>y</b>', 'a(b)c *x*y'],
      'plain punctuation is not escaped': [
        'a * b, x &lt; y, snake_case [opt] C:\\dir R&amp;D',
        'a * b, x < y, snake_case [opt] C:\\dir R&D',
      ],
      'text that looks like syntax stays text': [
        '<p># a *b* [c](d) &lt;i&gt;<p>1. e',
        '\\# a \\*b\\* [c\\](d) \\<i>\n\n1\\. e',
      ],
      'code spans hold backticks': ['<code>a`b</code> <code><a href="x">y</a></code>', '`` a`b `` [`y`](x)'],
      'exponents and indexes keep their meaning': [
        '2<sup>31</sup>, x<sub>i+1</sub>, 1<sup>st</sup>',
        '2^31, x_(i+1), 1st',
      ],
      'lists nest and count on': ['<ol start=9><li>a<ul><li>b</ul><li>c</ol>', '9. a\n   - b\n10. c'],
      'end tags may be left out': [
        '<ul><li><p>a<li><p>b</ul><dl><dt>c<dd><p>d<dt>e</dl>',
        '- a\n- b\n\n- **c**\n\n  d\n\n- **e**',
      ],
      'tasks keep their state': ['<ul><li><input type=checkbox disabled checked> a</ul>', '- [x] a'],
      'terms with anchors are headings': [
        '<h2>A</h2><dl><dt id="f" class="sig">f(<em>x</em>)<dd>Does.</dl>',
        '## A\n\n### `f(x)` {#f}\n\nDoes.',
      ],
      'a heading takes the id of its section': [
        '<section id="s"><h2>A<a href="#s">¶</a></h2></section><a name="n"></a><h3>B</h3>',
        '## A {#s}\n\n### B {#n}',
      ],
      'notes are quotes with a title': [
        '<div class="admonition note"><p class="admonition-title">Mind</p><p>a</div><div class="warning">b</div>',
        '> **Mind**\n>\n> a\n\n> **Warning**\n>\n> b',
      ],
      'details keep their summary': ['<details><summary>Why?</summary>So.</details>', '**Why?**\n\nSo.'],
      'a link around blocks goes to their first line': [
        '<a href="/x"><h3>Card</h3><p>Text</p></a>',
        '### [Card](/x)\n\nText',
      ],
      'script links are text': ['<a href=" java\nscript:go()">Open it</a>', 'Open it'],
      footnotes: [
        'a<sup><a href="#n">1</a></sup><ol><li id="n"><p>Note <a href="#r">↩︎</a></ol>',
        'a[^1]\n\n[^1]: Note',
      ],
      KaTeX: [
        '<span class="katex"><span class="katex-mathml"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">x_1</annotation></semantics></math></span><span aria-hidden="true">x1</span></span>',
        '$x_1$',
      ],
      'MathJax and MathML': [
        '<div class="math">\\[a_*\\]</div><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>',
        '$$a_*$$\n\n$\\frac{1}{2}$',
      ],
      'lazy images': [
        '<img src="data:," data-src="a.png" alt="A"> <img src="data:,"><noscript><img src="b.png" alt="B"></noscript>',
        '![A](a.png) ![B](b.png)',
      ],
      'embedded images become their text': [
        '<img src="data:image/png;base64,AA" alt="Chart"><figure><svg><title>t</title><text>1</text></svg><figcaption>Sales</figcaption></figure>',
        'Chart\n\nSales',
      ],
      'content cannot forge a mark': ['a\u0001b&#2;c', 'abc'],
    }),
  )('%s', (_, html, expected) => expect(markdown(html)).toBe(expected));
});

describe('code', () => {
  it.each(
    cases({
      'lines as blocks': [
        '<pre data-language="py"><code><div>a</div><div>\n</div><div>  b</div></code><button>Copy</button></pre>',
        '```py\na\n\n  b\n```',
      ],
      'lines as spans': [
        '<div class="language-js"><span class="lang">js</span><pre><span class="line">a</span>\n<span class="line"></span>\n<span class="line">b</span><span class="line">c</span></pre></div>',
        '```js\na\n\nb\nc\n```',
      ],
      'lines with breaks': [
        '<pre class="language-sh"><span class="token-line">a<br></span><span class="token-line">b<br></span></pre>',
        '```sh\na\nb\n```',
      ],
      'line numbers in a table': [
        '<div class="highlight-c"><table><tr><td class="linenos"><pre>1\n2</pre><td><pre>a\nb</pre></table></div>',
        '```c\na\nb\n```',
      ],
      'line numbers that only a style marks': ['<pre><span style="user-select:none">1</span>a</pre>', '```\na\n```'],
      'numbers that are the code': [
        '<pre class="line-numbers"><code class="language-text">42</code></pre>',
        '```\n42\n```',
      ],
      'lines without a pre': [
        '<div class="fragment"><div class="line">a</div>\n<div class="line">  b</div></div>',
        '```\na\n  b\n```',
      ],
      'a fence inside': ['<pre>```\nx\n```</pre>', '````\n```\nx\n```\n````'],
    }),
  )('%s', (_, html, expected) => expect(markdown(html)).toBe(expected));
});

describe('tables', () => {
  it.each(
    cases({
      'spans repeat their value': [
        '<table><tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tr><td rowspan=2>1<td>2<td>a|b<tr><td colspan=2>3<tr><td colspan=99>All</table>',
        '| A | B / x | B / y |\n| --- | --- | --- |\n| 1 | 2 | a\\|b |\n| 1 | 3 | 3 |\n| All |  |  |',
      ],
      'no data row becomes the header': [
        '<table><caption>C</caption><tr><td>a<td><b>b<br>c<tr><td>d<td>e</table>',
        'C\n\n|  |  |\n| --- | --- |\n| a | **b<br>c** |\n| d | e |',
      ],
      'rows with code blocks are listed': [
        '<table><tr><th>Name<th>Use<tr><td>a<td><pre>x\n y</pre></table>',
        '- **Name**\n\n  a\n\n  **Use**\n\n  ```\n  x\n   y\n  ```',
      ],
      'a layout table is its blocks': ['<table><tr><td><h2>A</h2><td><p>b</table>', '## A\n\nb'],
    }),
  )('%s', (_, html, expected) => expect(markdown(html)).toBe(expected));
});

describe('hidden text', () => {
  it.each([
    '<!-- secret -->',
    '<p hidden>secret</p>',
    '<P STYLE="color:red; DISPLAY : none">secret</P>',
    '<div class="hidden">secret</div>',
    '<template><p>secret</p></template>',
    '<script>"</p>secret"</script><style>secret</style>',
    '<input type="hidden" value="secret"><textarea>secret</textarea>',
    '<pre><span hidden>secret</span></pre>',
    '<div class="faq-note" hidden>secret</div>',
    '<div class="tab-content"><p hidden>secret</p></div>',
    '<math><mtext hidden>secret</mtext></math>',
  ])('is left out: %s', (html) => expect(markdown(`${html}<p>Shown`)).toBe('Shown'));

  it.each([
    '<div role="tablist"><button role="tab">A</button><button role="tab">B</button></div><div role="tabpanel">a</div><div role="tabpanel" hidden>b</div>',
    '<ul role="tablist" class="tabs"><li role="tab" class="tabItem_x">A<li role="tab" class="tabItem_x">B</ul><div><div role="tabpanel">a</div><div role="tabpanel" hidden>b</div></div>',
    '<div> <ul role="tablist"><li><a role="tab" href="#p">A</a><li><a role="tab" href="#q">B</a></ul> </div><div id="p" role="tabpanel">a</div><div id="q" role="tabpanel" hidden>b</div>',
    '<input type="radio"><div class="tabbed-labels"><label>A</label><label>B</label></div><div class="tabbed-content"><div class="tabbed-block">a</div><div class="tabbed-block">b</div></div>',
    '<div class="tabs"><button>A</button><button>B</button></div><div><div>a</div><div style="display:none">b</div></div>',
    '<button aria-controls="p">A</button><div id="p" hidden>a</div><button aria-controls="q">B</button><div id="q" hidden>b</div>',
  ])('stays, under its label, when it is a panel: %s', (html) =>
    expect(markdown(html)).toBe('**A**\n\na\n\n**B**\n\nb'),
  );

  it('stays when a script or a wide screen shows it', () => {
    const variants = '<span class="switch"><span hidden class="MAC">Command</span><span hidden>Ctrl</span></span>';
    expect(markdown(`${variants}<p class="hidden md:block">Wide`)).toBe('Ctrl (MAC: Command)\n\nWide');
  });
});

describe('main content', () => {
  const menu = '<ul><li><a href="/">Menu one</a><li><a href="/b">Menu two</a></ul>';
  it.each(
    cases({
      landmarks: [
        `<header><nav>${menu}</nav></header><aside>${menu}</aside><main><h1>Ferry</h1><p>${PROSE}</main><footer>Legal</footer>`,
      ],
      'no main element': [
        `<header><h1><a href="/">Site</a></h1></header><aside>${menu}</aside><h1>Ferry</h1><p>${PROSE}<footer>Legal</footer>`,
      ],
      'names alone': [
        `<div id="header">Site</div><div class="left-sidebar">${menu}</div><div><h1>Ferry</h1>${PROSE}</div><div id="footer">© Site</div>`,
      ],
      'a named container': [`<div>Call us ${menu}</div><div id="content"><h1>Ferry</h1>${PROSE}</div>`],
      'a wrapper named like chrome': [`<div class="sidebar"><h1>Ferry</h1>${PROSE}</div>`],
      'chrome inside main': [
        `<main><ol class="breadcrumb"><li><a href="/">Home</a></ol><h1>Ferry</h1><div class="toc"><a href="a.html#x">X</a></div>${PROSE}<a class="theme-edit-this-page" href="/e">Edit</a><div class="cookie-notice">We use cookies <button>OK</button></div></main>`,
      ],
      'a blog post': [
        `<main><article class="post tag-navigation"><header><h1>Ferry</h1></header><p>${PROSE}</p><footer><a href="/t">Boats</a></footer></article><div class="comments-area"><h2>One reply</h2>Nice</div></main>`,
      ],
      'a title above main': [`<title>Ferry | Site</title><div><h1>Ferry</h1></div><main>${PROSE}</main>`],
      "the site's name as the only h1": [
        `<title>Ferry | Site</title><div class="brand"><h1>Site</h1></div><h2>Ferry</h2>${PROSE}`,
      ],
      'a title that the tab words otherwise': [`<title>Boat trips | Site</title><h1>Ferry</h1>${PROSE}`],
      'no heading': [`<title>Ferry – Site</title>${PROSE}`],
      "the site's name first": [`<title>Site | Ferry</title><meta property="og:site_name" content="Site">${PROSE}`],
    }),
  )('is found with %s', (_, html) => expect(page(html)).toMatchObject({ title: 'Ferry', body: PROSE }));

  it.each([
    `<section id="navigation"><h2>Navigation</h2>${PROSE}</section>`,
    `<div id="comments"><h2>Comments</h2>${PROSE}</div>`,
    `<div class="sidebar"><h2>Aside</h2>${PROSE}</div>`,
    `<div class="menu"><h2>Lunch</h2>${PROSE}</div>`,
    `<div class="snippet-clipboard-content"><pre>${PROSE}</pre></div>`,
    `<div class="logo-cloud"><img src="a.png" alt="${PROSE}"></div>`,
    `<div class="cookie-policy">${PROSE}</div>`,
    `<aside><p>${PROSE}</p></aside>`,
    `<blockquote><footer>${PROSE}</footer></blockquote>`,
    `<div class="toc"><a href="other.html">${PROSE}</a></div>`,
  ])('keeps content that is named like chrome: %s', (html) => {
    const rest = `<h1>Title</h1><p>${'Other words. '.repeat(40)}</p>`;
    expect(page(`<main>${rest}${html}</main>`).body).toContain(PROSE);
    expect(page(`${rest}${html}`).body).toContain(PROSE);
  });

  it('keeps the lead of a header above main, and has no second H1', () => {
    const { title, body } = page('<header><h1>Ferry</h1><p>Lead</p></header><main><h2>Times</h2></main>');
    expect({ title, body }).toEqual({ title: 'Ferry', body: 'Lead\n\n## Times' });
    expect(page('<h1>A</h1><h1>B</h1><h2>C</h2>').body).toBe('## B\n\n### C');
  });

  it('takes no section for the title where every section has an h1', () => {
    expect(page('<title>Ferry</title><div>The ferry</div><h1>1. Times</h1>a<h1>2. Fares</h1>b').title).toBe('Ferry');
  });

  it("follows the owner's selectors", () => {
    const html = '<main>No</main><div class="x"><p>Yes</p><p data-ad>Ad</p></div>';
    expect(page(html, { settings: { content: 'body > .x', remove: ['[data-ad]'] } }).body).toBe('Yes');
    expect(page(html, { settings: { content: '.absent' } }).body).toBe('No');
    expect(htmlConfig.safeParse({ content: 'div[' }).success).toBe(false);
  });
});

describe('what a page says of itself', () => {
  it('is read from its head and its JSON-LD, with hrefs resolved against its base', () => {
    const html = `<html LANG="pt_br"><base href="../v2/"><meta name="Description" content=" A\n b"><meta name="keywords" content="x, y">
      <link rel="canonical" href="a"><link rel="alternate" hreflang="de" href="https://de.example/a"><link rel="alternate" hreflang="x-default" href="/">
      <script type="application/ld+json">{"@graph":[{"@type":"Article","datePublished":"2024-03-01","author":{"name":"The desk"}}]}</script>
      <script type="application/ld+json">{broken}</script>
      <nav><a href="n">N</a><a href="mailto:a@example.com">M</a><a rel="nofollow" href="p">P</a></nav><main><a href="b#c">B</a></main>`;
    expect(page(html, { collectLinks: true })).toMatchObject({
      body: '[B](/v2/b#c)',
      language: 'pt-BR',
      summary: 'A b',
      keywords: ['x', 'y'],
      canonical: '/v2/a',
      alternates: { de: 'https://de.example/a' },
      published: '2024-03-01T00:00:00Z',
      author: 'The desk',
      losses: ['A JSON-LD script could not be read.'],
      links: ['https://de.example/a', '/', '/v2/n', '/v2/b#c'],
    });
  });

  it.each([
    ['<meta content="follow,NOINDEX" name=ROBOTS>', '/a', ['noindex']],
    ['<p>Text<meta name="robots" content="none">', '/a', ['noindex']],
    ['<meta name="robots" content="index, max-image-preview:none">', '/a', []],
    ['<!-- <meta name="robots" content="noindex"> -->', '/a', []],
    ['<meta http-equiv="Refresh" content="0; URL=\'/b\'">', '/a', ['redirect']],
    ['<meta http-equiv="refresh" content="5">', '/a', []],
    ['<meta http-equiv="refresh" content="900; url=/logout">', '/a', []],
    ['<noscript><meta http-equiv="refresh" content="0; url=/b"></noscript>', '/a', []],
    ['<h1>Oh no</h1>', '/de/404.html', ['error-page']],
    ['<title>Page not found | Site</title>Sorry.', '/gone', ['error-page']],
    ['<h1>404 Not Found</h1>The server has nothing at this address.', '/status/404', []],
    ['<h1>Handling 404 errors</h1>Add a route.', '/a', []],
  ])('%s at %s has the signs %j', (html, address, signs) => expect(page(html, { address }).signs).toEqual(signs));

  const text = '<h1>Grüße</h1>\n<pre>a\nb</pre>';
  it.each(
    cases({
      'UTF-8 with a byte order mark and CRLF': [Buffer.from(`\ufeff\r\n${text.replaceAll('\n', '\r\n')}`)],
      'UTF-16': [Buffer.from(`\ufeff${text}`, 'utf16le')],
      'a declared legacy encoding': [Buffer.from(`<META CHARSET=ISO-8859-1>${text}`, 'latin1')],
      'an encoding that is declared late': [
        Buffer.from(`<!--${' '.repeat(2000)}--><meta charset="macintosh">${text.replace('üß', '\x9f\xa7')}`, 'latin1'),
      ],
      'an undeclared legacy encoding': [Buffer.from(text, 'latin1')],
      'a header that overrules the page': [Buffer.from(`<meta charset="koi8-r">${text}`), 'text/html; charset="UTF-8"'],
      XHTML: [Buffer.from(`<?xml version="1.0"?><script src="a.js"/><title/>${text}`)],
    }),
  )('is the same in %s', (_, bytes, contentType) => {
    expect(page(bytes, { contentType })).toMatchObject({ title: 'Grüße', body: '```\na\nb\n```' });
  });
});

describe('limits', () => {
  it('takes 256 levels and refuses more', () => {
    expect(page(`${'<div>'.repeat(256)}a`).body).toBe('a');
    expect(() => page('<div>'.repeat(257))).toThrow(GapError);
    expect(page(`<table>${'<tr><td><font><p>a<td>b'.repeat(300)}`).body).toContain('| a | b |');
  });

  it('refuses spans and indentation that would fill memory', () => {
    const spans = `<table><tr>${'<td colspan=1000 rowspan=0>a'.repeat(50)}${'<tr><td>'.repeat(5000)}`;
    expect(() => page(spans)).toThrow(GapError);
    expect(() => page(`${'<blockquote>'.repeat(250)}<pre>${'a\n'.repeat(100_000)}`)).toThrow(GapError);
  });
});

describe('any input', () => {
  const markdownIt = new MarkdownIt({ html: true });
  const textIn = (node) => node.value ?? (node.childNodes ?? []).map(textIn).join('');
  const squeezed = (html) => textIn(parseFragment(html)).replace(/\s/g, '');
  const words = fc.constantFrom(
    ...'a 1 é . ! ( ) [ ] * _ ` ~ # - + = | : \\ ^ &lt; &gt; &amp; &amp;lt; / 1. <br>'.split(' '),
    ' ',
    ' ',
  );
  const text = fc.array(words, { maxLength: 6 }).map((parts) => parts.join(''));
  const wrap = (tags, inner) =>
    fc.tuple(fc.constantFrom(...tags), inner).map(([tag, html]) => `<${tag}>${html}</${tag.split(' ')[0]}>`);
  const several = (one) => fc.array(one, { maxLength: 4 }).map((parts) => parts.join(''));
  const { block } = fc.letrec((tie) => ({
    inline: several(
      fc.oneof({ maxDepth: 3 }, text, wrap(['b', 'i', 'del', 'code', 'span', 'a href="x"'], tie('inline'))),
    ),
    block: several(
      fc.oneof(
        { maxDepth: 3 },
        wrap(['p', 'h2', 'pre', 'div'], tie('inline')),
        wrap(['blockquote'], tie('block')),
        wrap(['ul', 'ol'], several(wrap(['li'], tie('block')))),
        wrap(['table'], several(wrap(['tr'], several(wrap(['td'], tie('inline')))))),
      ),
    ),
  }));

  it('reads the same after a Markdown parser has rendered it', () => {
    fc.assert(
      fc.property(block, (html) => {
        expect(squeezed(markdownIt.render(markdown(html))), markdown(html)).toBe(squeezed(html));
      }),
    );
  });

  it('gives paired marks, no H1 and no hidden text, however broken the markup', () => {
    const tags =
      `main nav h1 h2 p a b pre code table tr td th thead ul li dl dt dd svg math button sup img br title noscript label
      header article video input template`.split(/\s+/);
    const attributes = [
      '',
      ' href="#n"',
      ' id="n"',
      ' class="note sig"',
      ' role="tablist"',
      ' role="tab"',
      ' colspan=3 rowspan=0',
      ' class="switch"',
      ' class="math"',
      ' src=x',
      '/',
    ];
    const piece = fc.oneof(
      fc.tuple(fc.constantFrom(...tags), fc.constantFrom(...attributes)).map(([tag, rest]) => `<${tag}${rest}>`),
      fc.constantFrom(...tags).map((tag) => `</${tag}>`),
      fc.constantFrom('1', 'word', '&#1;', '<!-- secret -->'),
      fc.string({ unit: 'grapheme', maxLength: 3 }).filter((found) => !found.includes('<')),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
        const html = pieces.join('');
        const { body } = convertHtml(Buffer.from(html), { address: '/', settings: { remove: [] }, collectLinks: true });
        expect(body.split('\u0001').length % 2).toBe(1);
        for (const line of body.split('\n')) if (line.includes('\u0002')) expect(line).toMatch(/^#{2,6} .+$/);
        if (!/<title/.test(html)) expect(body).not.toContain('secret');
      }),
    );
  });
});
