import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { parse } from 'parse5';
import { describe, expect, it } from 'vitest';
import { htmlConfig } from '../../src/ingest/html/config.js';
import { dropFurniture, findFurniture } from '../../src/ingest/html/furniture.js';
import { convertHtml } from '../../src/ingest/html/page.js';
import { MANUALS, samplePages } from '../support/manual-pages.js';

// The measure shares no code with the converter. parse5 reads the source, a rule written for each manual picks its
// main content, markdown-it turns our Markdown back into HTML, and parse5 reads that too.

const SAMPLE = Number(process.env.FIDELITY_PAGES ?? 150);
const markdownIt = new MarkdownIt({ html: true });
const settings = htmlConfig.parse({});

const attribute = (node, name) => node.attrs?.find((found) => found.name === name)?.value;
const hasClass = (node, pattern) => (attribute(node, 'class') ?? '').split(' ').some((name) => pattern.test(name));

const RULES = {
  'postgresql-doc-15': {
    isMain: (node) => node.tagName === 'body',
    isFrame: (node) => hasClass(node, /^nav(header|footer)$/),
    navigation: /\[(Prev|Next|Up|Home)\]\(/,
  },
  'python3.11-doc': {
    isMain: (node) => attribute(node, 'role') === 'main',
    isFrame: () => false,
    navigation: /Previous topic|Report a Bug|Show Source|Quick search|Please donate|¶/,
  },
  'libreoffice-help-de': {
    isMain: (node) => attribute(node, 'id') === 'DisplayArea',
    isFrame: () => false,
    navigation: /Help content debug info|\[Hilfe für LibreOffice 7|^Inhalte\s+Index 🔎/m,
  },
  'rust-doc': {
    isMain: (node) => node.tagName === 'main',
    isFrame: (node) => node.tagName === 'nav' || (node.tagName === 'pre' && hasClass(node, /^line-numbers$/)),
    navigation: /Change settings|Copy item path|Light \(default\)|\[In (std|core)|rust-logo1/,
  },
};

const INLINE = /^(a|abbr|acronym|b|cite|code|del|em|i|kbd|s|samp|small|span|strong|tt|u|var|wbr)$/;

function select(node, test, skip = () => false) {
  if (skip(node)) return [];
  return test(node) ? [node] : (node.childNodes ?? []).flatMap((child) => select(child, test, skip));
}

function textOf(node, skip = () => false) {
  if (node.nodeName === '#text') return node.value;
  if (skip(node) || /^(script|style|svg)$/.test(node.tagName)) return '';
  const inner = (node.childNodes ?? []).map((child) => textOf(child, skip)).join('');
  if (node.tagName === 'br') return '\n';
  const isRunOn = INLINE.test(node.tagName) && attribute(node, 'hidden') === undefined;
  return isRunOn || node.parentNode?.tagName === 'pre' ? inner : ` ${inner} `;
}

const wordsOf = (text) => text.replace(/[\u00ad\u200b]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
const linesOf = (code) =>
  code
    .replaceAll('\u00a0', ' ')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();

function countSurvivors(expected, actual) {
  const left = new Map();
  for (const word of actual) left.set(word, (left.get(word) ?? 0) + 1);
  return expected.filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) >= 0).length;
}

/** Whether the words come in this order from a start in `text`, with only a few labels between them. */
function holdsInOrder(text, words) {
  for (let start = text.indexOf(words[0]); start >= 0; start = text.indexOf(words[0], start + 1)) {
    let at = start;
    const isNext = (word) => {
      const distance = text.slice(at, at + 12).indexOf(word);
      at += distance + 1;
      return distance >= 0;
    };
    if (words.every(isNext)) return true;
  }
  return false;
}

function measure(manual) {
  const { isMain, isFrame, navigation } = RULES[manual];
  const pages = samplePages(manual, SAMPLE)
    .map(({ file, address }) => {
      const bytes = readFileSync(file);
      return { ...convertHtml(bytes, { address, settings }), bytes, path: address, origin: address, format: 'html' };
    })
    .filter((page) => page.signs.length === 0);
  const furniture = findFurniture(pages);
  const total = { pages: 0, words: 0, kept: 0, code: 0, cells: 0, lostCode: [], lostCells: [], withNavigation: [] };
  for (const { bytes, title, body, path } of pages) {
    const [main] = select(parse(bytes.toString()), isMain);
    if (!main) continue;
    const markdown = dropFurniture(body, furniture)
      .split('\u0002')
      .filter((_, index) => index % 2 === 0)
      .join('')
      .split('\u0001')
      .map((part, index) => (index % 2 === 0 ? part : 'x'))
      .join('')
      .replace(/^\[\^(\d+)\]: (.*(?:\n+ {4}.*)*)/gm, (_, label, note) => `${label} ${note.replace(/^ {4}/gm, '')}`);
    const result = parse(markdownIt.render(markdown));
    const resultWords = wordsOf(`${title} ${textOf(result)}`);
    const words = wordsOf(textOf(main, isFrame));
    total.pages++;
    total.words += words.length;
    total.kept += countSurvivors(words, resultWords);
    if (navigation.test(markdown)) total.withNavigation.push(path);

    const blocks = new Set(select(result, (node) => node.tagName === 'code').map((node) => linesOf(textOf(node))));
    for (const pre of select(main, (node) => node.tagName === 'pre', isFrame)) {
      const code = linesOf(codeIn(pre));
      if (code === '') continue;
      total.code++;
      // One line in a table cell is a code span, whose spaces collapse.
      if (!blocks.has(code) && !blocks.has(code.replace(/ +/g, ' ')))
        total.lostCode.push(`${path}: ${code.slice(0, 60)}`);
    }
    for (const cell of select(main, (node) => /^t[dh]$/.test(node.tagName), isFrame)) {
      const cellWords = wordsOf(textOf(cell));
      if (cellWords.length === 0) continue;
      total.cells++;
      // The variants of a switch change places.
      const hasVariants = select(cell, (node) => attribute(node, 'hidden')).length > 0;
      const survives = hasVariants
        ? countSurvivors(cellWords, resultWords) === cellWords.length
        : holdsInOrder(resultWords, cellWords);
      if (!survives) total.lostCells.push(`${path}: ${cellWords.join(' ').slice(0, 60)}`);
    }
  }
  return total;
}

function codeIn(node) {
  if (node.nodeName === '#text') return node.value;
  const inner = node.tagName === 'br' ? '\n' : (node.childNodes ?? []).map(codeIn).join('');
  return node.tagName === 'div' ? `\n${inner}\n` : inner;
}

describe('conversion of real manuals', () => {
  it.each(MANUALS)('keeps nearly every word, all code and all cells of %s, and none of its navigation', (manual) => {
    const { pages, words, kept, code, cells, lostCode, lostCells, withNavigation } = measure(manual);
    console.log(
      `${manual}: ${pages} pages, ${((100 * kept) / words).toFixed(2)}% of ${words} words, ` +
        `${code - lostCode.length} of ${code} code blocks, ${cells - lostCells.length} of ${cells} cells`,
    );
    expect(pages).toBeGreaterThan(30);
    expect(code).toBeGreaterThan(10);
    expect.soft(kept / words).toBeGreaterThanOrEqual(0.99);
    expect.soft(lostCode).toEqual([]);
    expect.soft(lostCells).toEqual([]);
    expect.soft(withNavigation).toEqual([]);
  });
});
