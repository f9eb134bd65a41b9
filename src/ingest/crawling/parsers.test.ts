import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeMarkup } from '../../core/escape.js';
import { readRobots } from './robots.js';
import { readRobotsHeader } from './robots-header.js';
import { parseSitemap } from './sitemap.js';

const soup = (...pieces) =>
  fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme' }))).map((parts) => parts.join(''));

describe('a sitemap', () => {
  it('is read whole when it is long, and no further once it is nested too deep', () => {
    const locs = Array.from({ length: 2000 }, (_, page) => `https://a.example/${page}/🍵?a&b`);
    const urls = locs.map((loc) => `<url><loc>${escapeMarkup(loc)}</loc></url>`).join('');
    const entries = locs.map((loc) => ({ loc }));
    expect(parseSitemap(`<urlset>${urls}</urlset>`)).toEqual({ isIndex: false, entries, isWhole: true });
    const deep = `<urlset>${urls}${'<a>'.repeat(100_000)}${'</b>'.repeat(100_000)}</urlset>`;
    expect(parseSitemap(deep)).toEqual({ isIndex: false, entries, isWhole: false });
  });

  it.each([
    '\ufeff\r\n\r\n<?xml version="1.0"?><urlset><url><loc>\r\n https://a.example/x&amp;y\r\n</loc></url></urlset>',
    '<urlset><url><loc><![CDATA[https://a.example/x&y]]></loc></url></urlset>',
    '<URLSET><URL><LOC>https://a.example/x&y</LOC></URL></URLSET>',
    '<s:urlset xmlns:s="x"><s:url><s:loc>https://a.example/x&#38;y</s:loc></s:url></s:urlset>',
    '<urlset><url><loc>https://a.example/x&amp;y</loc><image:image><image:loc>i.png</image:loc></image:image></url><!-- <url><loc>/old</loc></url> --></urlset>',
    '\ufeff\nhttps://a.example/x&y \r\n\r\n',
  ])('is read as it is really written: %j', (text) => {
    expect(parseSitemap(text)).toEqual({ isIndex: false, isWhole: true, entries: [{ loc: 'https://a.example/x&y' }] });
  });

  it('gives back every address, and knows when it is cut off', () => {
    fc.assert(
      fc.property(fc.array(fc.webUrl({ withQueryParameters: true })), fc.nat(), (urls, cut) => {
        const text = `<urlset>${urls.map((url) => `<url><loc>${escapeMarkup(url)}</loc></url>`).join('')}</urlset>`;
        expect(parseSitemap(text).entries.map(({ loc }) => loc)).toEqual(urls);
        expect(parseSitemap(text.slice(0, cut % text.length))?.isWhole).toBeFalsy();
      }),
    );
  });

  it('is never a reason to throw', () => {
    fc.assert(
      fc.property(
        soup('<url>', '</url>', '<loc>', '</loc>', '<![CDATA[', '&', '&#x110000;', '<!', '</', '<a b=', '</urlset>'),
        (text) => {
          expect(parseSitemap(`<urlset>${text}`).entries.every(({ loc }) => loc !== '')).toBe(true);
        },
      ),
    );
  });
});

describe('X-Robots-Tag', () => {
  it.each([
    [['NoIndex'], true],
    [['none'], true],
    [['noarchive', 'nofollow noindex'], true],
    [['max-snippet: 20, noindex'], true],
    [['googlebot: nofollow', 'noindex'], true],
    [['otherbot: nofollow, sitewell: noindex'], true],
    [['otherbot: nofollow, noindex'], false],
    [['max-image-preview: none'], false],
    [['all'], false],
  ])('%j says noindex: %s', (lines, noindex) => {
    expect(readRobotsHeader(lines).noindex).toBe(noindex);
  });

  it.each(['Fri, 25 Jun 2010 15:00:00 GMT', '25 Jun 2010 15:00:00 GMT', '2010-06-25T15:00:00Z'])(
    'reads the date %s',
    (date) => {
      const said = readRobotsHeader([`unavailable_after: ${date}, nofollow`]);
      expect(said).toEqual({ noindex: false, nofollow: true, expires: '2010-06-25T15:00:00Z' });
    },
  );

  it('keeps a noindex whatever follows it', () => {
    fc.assert(
      fc.property(
        soup(',', ':', 'bot', 'index', 'unavailable_after:'),
        (rest) => readRobotsHeader([`noindex,${rest}`]).noindex,
      ),
    );
  });
});

describe('robots.txt', () => {
  it.each([
    'User-agent: *\nDisallow: /über\nAllow: /über/open$',
    '\ufeffUSER-AGENT : *\r\n\r\n# staff\r\ndisallow:/%c3%bcber  # here\r\nallow: /*ber/open*$',
    'User-agent: *\rDisallow: /\rUser-agent: other\rUser-agent: SiteWell\rDisallow: /über/a',
  ])('is read as it is really written: %j', (text) => {
    expect(['/', '/%C3%BCber/a', '/%C3%BCber/open'].map(readRobots(text).allows)).toEqual([true, false, true]);
  });

  it('holds for every way to encode a path', () => {
    const { allows } = readRobots(
      'User-agent: *\nDisallow: /staff\nDisallow: /%7Eann\nDisallow: /a(b)\nDisallow: /c[d]',
    );
    expect(['/%73taff', '/~ann', '/%7eann', '/a%28b%29', '/a(b)', '/c[d]', '/c%5Bd%5D'].filter(allows)).toEqual([]);
  });
});
