// Snowball has no Slovak. These rules work on words without accents, so typing them makes no difference.

/** Case, number and person endings, longest first. */
const ENDINGS = `
  ovaniami ovaniach ovanych ovanymi ovaneho ovanemu ovaniam ovanim ovanie ovania ovaniu ovanej ovanou ovanym ovanom
  ovany ovana ovane ovanu ovani ovali ovala ovalo ujeme ujete ovat oval ujem ujes ujte uje uju
  ieho iemu iach iami ovia ych ich ymi imi eho emu ach ami och iam iou ovi iom
  ej ou om ov ym im am mi ia ie iu ii a e i o u y
`
  .trim()
  .split(/\s+/)
  .sort((a, b) => b.length - a.length);

const SHORTEST_STEM = 3;

export function stemSlovak(word: string): string {
  const ending = ENDINGS.find(
    (candidate) => word.length - candidate.length >= SHORTEST_STEM && word.endsWith(candidate),
  );
  const stem = ending ? word.slice(0, -ending.length) : word;
  // A vowel comes and goes before the last consonant: poriadok and poriadku, služba and služieb, pracovník and pracovníci.
  return stem.length > 4
    ? stem.replace(/(?<=[^aeiouy])(?:ie|[eo])(?=[bcklmnrv]$)/, '').replace(/(?<=[ia])c$/, 'k')
    : stem;
}
