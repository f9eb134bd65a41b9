import { toUtf8 } from '../../src/core/text.js';
import { detectLayout, roleOf } from '../../src/ingest/generators/layout.js';
import { convertMarkdownFile } from '../../src/ingest/markdown/page.js';
import { ruleAgainst } from '../../src/ingest/publication.js';
import type { Files } from './site.js';

/** A marked body as people would read it: links as written, and a heading's own id in braces. */
function unmark(body: string) {
  return body
    .replaceAll('\u0001', '')
    .split('\u0002')
    .map((part, index) => (index % 2 === 0 ? part : part.startsWith(' ') ? '' : ` {#${part.split(' ')[0]}}`))
    .join('');
}

/** Converts a folder that is held in memory. */
export function convertFolder(files: Files) {
  const read = (file: string) => {
    const content = Object.hasOwn(files, file) ? files[file] : undefined;
    return typeof content === 'string' ? toUtf8(content) : content;
  };
  const names = Object.keys(files).sort();
  const layout = structuredClone(detectLayout({ files: names, read }));
  const pages = names
    .filter((file) => roleOf(file, layout) === 'page' && /\.mdx?$/i.test(file))
    .map((file) => convertMarkdownFile(file, read(file)!, { layout, include: read }))
    .map((page) => ({ ...page, text: unmark(page.body), rule: ruleAgainst(page, { now: Date.now() }) }));
  return {
    layout,
    pages,
    page: (file: string) => pages.find(({ origin }) => origin === file)!,
    /** Each file's address, or the rule that leaves it out. */
    outcomes: Object.fromEntries(pages.map(({ origin, address, rule }) => [origin, rule ?? address])),
  };
}

export function convertPage(text: string | Uint8Array, file = 'a.md', others: Files = {}) {
  return convertFolder({ ...others, [file]: text }).page(file);
}
