import { buildIsoMap, initSync, Languages, Stemmer as Snowball } from './generated/snowball.js';
import type { Stemmer } from './types.js';

/** Takes the compiled `search/generated/snowball.wasm`: an edge runtime imports that file, since it may not compile bytes. */
export function createStemmer(module: WebAssembly.Module): Stemmer {
  initSync({ module });
  const algorithms = new Map<string, number>(Object.entries(buildIsoMap(Languages)));
  const made = new Map<number, Snowball>();
  return {
    forLanguage(language) {
      const algorithm = algorithms.get(language);
      if (algorithm === undefined) return undefined;
      const snowball = made.get(algorithm) ?? new Snowball(algorithm);
      made.set(algorithm, snowball);
      return (word) => snowball.stem(word);
    },
  };
}
