import { LANGUAGES_WITH_STOP_WORDS, stopWordsOf } from './stop-words.js';

/** Scripts that name their language. Kana comes before Han, since Japanese is written in both. */
const SCRIPTS: [language: string, letters: RegExp, share: number][] = [
  ['ja', /[\u3041-\u30ff]/g, 0.05],
  ['ko', /[\uac00-\ud7a3]/g, 0.1],
  ['zh', /[\u4e00-\u9fff]/g, 0.1],
  ['th', /[\u0e01-\u0e5b]/g, 0.25],
  ['he', /[\u05d0-\u05ea]/g, 0.25],
  ['hy', /[\u0531-\u0587]/g, 0.25],
  ['bn', /[\u0980-\u09ff]/g, 0.25],
  ['ta', /[\u0b80-\u0bff]/g, 0.25],
];

const CODE_AND_LINKS = /^```[\s\S]*?(?:^```|$(?![\s\S]))|`[^`\n]*`|https?:\/\/\S+/gm;

/** The primary language of some Markdown, or undefined when there is too little prose to tell. */
export function detectLanguage(text: string): string | undefined {
  const prose = text.replace(CODE_AND_LINKS, ' ').normalize('NFC').toLowerCase();
  const words = prose.match(/[\p{L}\p{M}]+/gu) ?? [];
  const letters = words.reduce((sum, word) => sum + word.length, 0);
  for (const [language, script, share] of SCRIPTS) {
    if ((prose.match(script)?.length ?? 0) > letters * share) return language;
  }
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  // The root favours many different function words over one that is often repeated.
  const [best, second] = LANGUAGES_WITH_STOP_WORDS.map((language) => ({
    language,
    score: stopWordsOf(language).reduce((sum, word) => sum + Math.sqrt(counts.get(word) ?? 0), 0),
  })).sort((a, b) => b.score - a.score);
  return best!.score >= 3 && best!.score > second!.score ? best!.language : undefined;
}
