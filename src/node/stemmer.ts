import { readFile } from 'node:fs/promises';
import { lazy } from '../core/lazy.js';
import { createStemmer } from '../search/stemmer.js';
import type { Stemmer } from '../search/types.js';

/** Compiled once for each thread. */
export const loadStemmer: () => Promise<Stemmer> = lazy(async () => {
  const bytes = await readFile(new URL('../search/generated/snowball.wasm', import.meta.url));
  return createStemmer(await WebAssembly.compile(bytes));
});
