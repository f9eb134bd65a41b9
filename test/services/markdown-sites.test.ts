import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { startSite } from '../support/site.js';

const SITES = fileURLToPath(new URL('../../../shared/data/sites/', import.meta.url));
const EXPECTED = {
  'security-101': { pages: 165, languages: 5, page: ['/translations/br/1.5 Zero trust', 'pt-BR'] },
  starlight: { pages: 321, languages: 17, page: ['/pt-br/getting-started', 'pt-BR'] },
  opentelemetry: { pages: 315, languages: 2, page: ['/docs/concepts/glossary', 'en'] },
  'cncf-glossary': { pages: 924, languages: 16, page: ['/zh-tw/devops', 'zh-TW'] },
  pnpm: { pages: 265, languages: 1, page: ['/docs/10.x/cli/add', 'en'] },
};
const SYNTAX = /\{\{|\{%|:::|^import .* from|^export const|\{[#.:]\S|\{\/\*|\[!\w+\]/m;

// Another parser than the product's, so that the two cannot share a misreading.
const parser = new MarkdownIt({ html: true });
const tokensOf = (markdown: string) => parser.parse(markdown, {}).flatMap((token) => token.children ?? [token]);
const words = (text: string) => text.normalize('NFC').match(/\p{L}+/gu) ?? [];
const squeeze = (code: string) =>
  code
    .normalize('NFC')
    .replace(/^[ \t>]+|[ \t]+$/gm, '')
    .trim();

describe.each(Object.entries(EXPECTED))('%s, with no config', async (name, expected) => {
  const { snapshot, report } = await startSite({ folder: join(SITES, name) });
  const sourceOf = (origin: string) =>
    readFileSync(join(SITES, name, origin), 'utf8').replace(/^\s*---[\s\S]*?\n---/, '');

  it('has its pages, paths and languages', () => {
    expect(report.gaps).toEqual([]);
    expect(snapshot.pages).toHaveLength(expected.pages);
    expect(new Set(snapshot.pages.map(({ language }) => language)).size).toBe(expected.languages);
    expect(snapshot.page(expected.page[0]!)?.language).toBe(expected.page[1]);
  });

  it('has generator syntax left in the prose of at most 1% of its pages', () => {
    const left = snapshot.pages.filter(({ markdown }) =>
      tokensOf(markdown).some(({ type, content }) =>
        type.startsWith('html') ? content !== '<br>' : type === 'text' && SYNTAX.test(content),
      ),
    );
    console.log(
      `${name}: syntax left on ${left.length} of ${snapshot.pages.length}`,
      left.map(({ origin }) => origin),
    );
    expect(left.length).toBeLessThanOrEqual(snapshot.pages.length / 100);
  });

  it('keeps every fenced sample, and the words of its prose', () => {
    const lost: string[] = [];
    let all = 0;
    let kept = 0;
    for (const { origin, markdown } of snapshot.pages) {
      const source = tokensOf(sourceOf(origin));
      const code = squeeze(markdown);
      // Hugo fills in shortcodes in code too.
      const samples = source.filter(({ type, content }) => type === 'fence' && !/\{\{[<%]/.test(content));
      if (samples.some(({ content }) => !code.includes(squeeze(content)))) lost.push(origin);
      const served = new Set(words(markdown));
      const prose = source.filter(
        ({ type, content }) => type === 'text' && !/[{}=<]|:::|^(?:import|export) |\[!/.test(content),
      );
      // A component's properties are JavaScript, which this parser takes for paragraphs.
      if (/=\{[[{]$/m.test(sourceOf(origin))) continue;
      for (const word of prose.flatMap(({ content }) => words(content))) {
        all++;
        if (served.has(word)) kept++;
      }
    }
    console.log(`${name}: ${kept} of ${all} words`);
    expect(lost).toEqual([]);
    expect(kept / all).toBeGreaterThan(0.995);
  });
});
