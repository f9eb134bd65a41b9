import { docusaurus } from './docusaurus.js';
import type { Generator, GeneratorName } from './generator.js';
import { hugo } from './hugo.js';
import { jekyll } from './jekyll.js';
import { mintlify } from './mintlify.js';
import { mkdocs } from './mkdocs.js';
import { plain } from './plain.js';
import { starlight } from './starlight.js';
import { vitepress } from './vitepress.js';

/** Those with the least ambiguous landmarks come first. */
export const GENERATORS: Record<GeneratorName, Generator> = {
  mkdocs,
  vitepress,
  starlight,
  docusaurus,
  mintlify,
  hugo,
  jekyll,
  plain,
};

/** Whether a page shows a generator's syntax outside its code samples. */
export function showsSyntaxOf(generator: Generator, text: string): boolean {
  if (!generator.textSign) return false;
  const start = text.slice(0, 20_000);
  return (
    generator.textSign.test(start) &&
    generator.textSign.test(start.replace(/(`{3,}|~{3,})[\s\S]*?(?:\1|$)|`[^`\n]+`|\n\n {4}.*/g, ''))
  );
}
