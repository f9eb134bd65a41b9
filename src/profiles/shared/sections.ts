import { toSlug, withoutNumber } from './names.js';

/** What people call each part of a lesson or an article, in English, Portuguese, German, Slovak, Spanish and French. */
const HEADINGS = {
  objectives: `objectives, learning objectives, goals, what you will learn, objetivos, objetivos de aprendizagem,
    o que você vai aprender, lernziele, ciele, objectifs`,
  definition: `definition, short definition, what it is, definição, definição curta, o que é, kurzdefinition,
    kurz erklärt, was es ist, definícia, krátka definícia, stručná definícia, definición, qué es`,
  example: `example, examples, worked example, exemplo, exemplos, beispiel, beispiele, príklad, príklady, ejemplo,
    ejemplos, exemple, exemples`,
  exercise: `exercise, exercises, quiz, practice, assignment, exercício, exercícios, questionário, übung, übungen,
    cvičenie, cvičenia, ejercicio, ejercicios, exercice, exercices`,
  takeaways: `takeaways, key takeaways, key points, summary, in short, at a glance, tl;dr, tldr, principais conclusões,
    pontos principais, pontos-chave, resumo, em resumo, das wichtigste, das wichtigste in kürze, auf einen blick,
    das wichtigste auf einen blick, kernaussagen, wichtigste erkenntnisse, die wichtigsten erkenntnisse,
    wichtigste punkte, zusammenfassung, kľúčové poznatky, kľúčové body, kľúčové zistenia, hlavné body, hlavné závery,
    zhrnutie, v skratke, puntos clave, conclusiones clave, resumen, points clés, à retenir`,
  statistics: `statistics, key statistics, stats, key figures, facts and figures, in numbers, by the numbers,
    estatísticas, números, em números, dados e estatísticas, statistik, statistiken, zahlen, zahlen und fakten,
    daten und fakten, kennzahlen, štatistika, štatistiky, čísla a fakty, fakty a čísla, v číslach, estadísticas,
    statistiques, chiffres clés`,
  faq: `faq, faqs, frequently asked questions, common questions, questions and answers, q&a, perguntas frequentes,
    dúvidas frequentes, perguntas e respostas, häufige fragen, häufig gestellte fragen, fragen und antworten,
    časté otázky, často kladené otázky, najčastejšie otázky, otázky a odpovede, preguntas frecuentes,
    questions fréquentes, foire aux questions`,
} as const;

export type Part = keyof typeof HEADINGS;

const LONGEST_HEADING = 200;
const PARTS = new Map(
  Object.entries(HEADINGS).flatMap(([part, names]) => names.split(',').map((name) => [toSlug(name), part as Part])),
);

/** The words that make "FAQ about robots.txt" an FAQ, while "Summary tables" stays an ordinary section. */
const SUBJECT = /-(?:about|on|for|sobre|zu|zum|zur|uber|o|k|sur|\d+)(?:-.*)?$/;

/** The part that a heading announces, with or without a number, an emoji, a subject or a closing "(FAQ)". */
export function partNamed(heading: string): Part | undefined {
  const [label = ''] = withoutNumber(heading.slice(0, LONGEST_HEADING)).split(/[:(]| [-–—] /);
  const slug = toSlug(label);
  return PARTS.get(slug) ?? PARTS.get(slug.replace(SUBJECT, ''));
}
