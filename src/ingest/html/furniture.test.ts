import { describe, expect, it } from 'vitest';
import { convertHtmlFragment } from './fragment.js';
import { dropFurniture, findFurniture } from './furniture.js';

const BANNER = '<p>Free delivery all summer.</p>';

function pagesOf(count, html, facts = () => ({})) {
  return Array.from({ length: count }, (_, n) => ({
    origin: `${n}.html`,
    path: `/page-${n}`,
    format: 'html',
    body: convertHtmlFragment(html(n)),
    ...facts(n),
  }));
}

function cleaned(pages) {
  const furniture = findFurniture(pages);
  return pages.map(({ body }) => dropFurniture(body, furniture));
}

describe('furniture', () => {
  it('is dropped above and below the content, wherever its links are seen from', () => {
    const pages = pagesOf(
      6,
      (n) => `${BANNER}<p>Own ${n}</p><h2>About us</h2><a href="${'../'.repeat(n)}legal/">Legal</a>`,
    );
    expect(cleaned(pages)).toEqual([0, 1, 2, 3, 4, 5].map((n) => `Own ${n}`));
  });

  it('is found for each language and for each large part', () => {
    const languages = pagesOf(
      12,
      (n) => `Own ${n}<p>${n < 6 ? 'Thanks' : 'Danke'}`,
      (n) => ({ language: n < 6 ? 'en' : 'de' }),
    );
    expect(cleaned(languages).join()).not.toMatch(/Thanks|Danke/);
    const parts = pagesOf(
      80,
      (n) => `Own ${n}${n < 40 ? BANNER : ''}`,
      (n) => ({ path: `/${n < 40 ? 'shop' : 'blog'}/${n}` }),
    );
    expect(cleaned(parts).join()).not.toContain('delivery');
  });

  it.each([
    ['a site of four pages', pagesOf(4, (n) => `Own ${n}${BANNER}`)],
    ['text on most pages', pagesOf(10, (n) => `Own ${n}${n < 7 ? BANNER : ''}`)],
    ['copies of one page', pagesOf(10, () => `Same${BANNER}`)],
    [
      'the headings and labels of a template',
      pagesOf(10, (n) => `<h2>Steps</h2><p>Own ${n}<p>Serves:<p>${n}<p>Enjoy<p>End ${n}`),
    ],
    ['code and tables', pagesOf(10, (n) => `<pre>a\n\nb\n\nc</pre>Own ${n}<table><tr><td>a<td>b</table>`)],
    ['links with one text and their own targets', pagesOf(10, (n) => `Own ${n}<p><a href="${n}.pdf">Download</a>`)],
    [
      'a notice amid the text of one part',
      pagesOf(
        80,
        (n) => `Own ${n}${n < 40 ? `<p>${'It is experimental. '.repeat(5)}` : ''}<p>End ${n}`,
        (n) => ({ path: `/${n < 40 ? 'new' : 'old'}/${n}` }),
      ),
    ],
    ['a step of a list', pagesOf(10, (n) => `<ol><li><p>Own ${n}<p>Then save.</ol>`)],
  ])('is not seen in %s', (_, pages) => expect(cleaned(pages)).toEqual(pages.map(({ body }) => body)));

  it('stays on a page that has nothing else', () => {
    expect(cleaned(pagesOf(8, (n) => (n === 0 ? BANNER : `Own ${n}${BANNER}`)))[0]).toBe('Free delivery all summer.');
  });

  it('does not depend on the order of a large site', () => {
    const pages = pagesOf(3000, (n) => `Own ${n}${BANNER}${n % 10 === 0 ? '' : '<p>Borderline'}`);
    expect([...findFurniture(pages)]).toContain('Free delivery all summer.');
    expect(findFurniture(pages.toReversed())).toEqual(findFurniture(pages));
  });
});
