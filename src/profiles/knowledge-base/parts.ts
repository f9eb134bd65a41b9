import * as z from 'zod';
import { isFields, toList } from '../../core/fields.js';
import type { Heading, Page } from '../../core/page.js';
import { oneLine, shorten } from '../../core/text.js';
import { sectionsOf } from '../../operations/sections.js';
import { asText, entryText, field, textList } from '../shared/fields.js';
import { fold, wordsOf } from '../shared/names.js';
import { type Part, partNamed } from '../shared/sections.js';
import { blocksOf, isItem, isParagraph, withoutMarker } from './blocks.js';
import { statisticFromField, statisticSchema, statisticsIn } from './statistics.js';

/** Every entry of a list carries one, and an opening paragraph can be of any length. */
const LONGEST_DEFINITION = 1000;

export const partFields = {
  shortDefinition: z.string().optional(),
  mainKeyword: z.string().optional(),
  keyTakeaways: z.array(z.string()).optional(),
  statistics: z.array(statisticSchema).optional(),
  faq: z.array(z.object({ question: z.string(), answer: z.string() })).optional(),
};

export type Parts = z.output<z.ZodObject<typeof partFields>>;
type Faq = NonNullable<Parts['faq']>;

/** A heading with the text up to the next one. */
interface Stretch extends Heading {
  body: string;
}

function stretchesOf(page: Page): Stretch[] {
  return Array.from(sectionsOf(page), ({ heading, text }) => ({
    ...heading,
    body: text.slice(text.indexOf('\n') + 1 || text.length).trim(),
  }));
}

/** The first section that a heading announces as `part`, followed by its subsections. */
function sectionOf(stretches: Stretch[], part: Part): Stretch[] {
  const start = stretches.findIndex(({ level, text }) => level > 1 && partNamed(text) === part);
  const level = stretches[start]?.level;
  if (!level) return [];
  const end = stretches.findIndex((stretch, place) => place > start && stretch.level <= level);
  return stretches.slice(start, end < 0 ? undefined : end);
}

function itemsIn(section: Stretch[]): string[] {
  const blocks = section.flatMap(({ body }) => blocksOf(body.replace(/^> ?/gm, '')));
  return (blocks.some(isItem) ? blocks.filter(isItem) : blocks.filter(isParagraph))
    .map((block) => oneLine(withoutMarker(block)))
    .filter(Boolean);
}

const ANSWER_LABEL = /^(?:\*\*)?(?:A|R|O|Answer|Antwort|Resposta|Odpoveď)(?::\*\*|\*\*:|:) */;
const QUESTION_LABEL = /^(?:Q|F|P|Question|Frage|Pergunta|Otázka): */;

/** A block that opens with a question: in bold, after "Q:", or on a line of its own. */
function questionOpening(block: string): [question: string, rest: string] | undefined {
  const text = withoutMarker(block).replace(/^\*\*(\p{L}{1,8}:)\*\* /u, '$1 ');
  const [bold, inside = ''] = /^\*\*([^\n]{1,400}?)\*\*/.exec(text) ?? [];
  const [line = ''] = text.split('\n', 1);
  const question = bold ? inside : line.replace(/\\$/, '').trim();
  const isQuestion = QUESTION_LABEL.test(question) || /[?？؟]$/.test(question);
  if (!isQuestion || !(bold || isParagraph(block))) return undefined;
  return [question.replace(QUESTION_LABEL, ''), text.slice((bold ?? line).length).replace(/^\\\n/, '')];
}

function faqIn([opening, ...subsections]: Stretch[]): Faq {
  const pairs: { question: string; answer: string[] }[] = [];
  function readBlocks(body: string): void {
    const blocks = blocksOf(body);
    const isMarked = (block: string): boolean => /^\*\*/.test(withoutMarker(block)) || QUESTION_LABEL.test(block);
    // Where questions are marked, a line of an answer that ends in a question mark is not one.
    const onlyMarked = blocks.some((block) => isMarked(block) && questionOpening(block));
    let answer: string[] | undefined;
    for (const block of blocks) {
      const found = onlyMarked && !isMarked(block) ? undefined : questionOpening(block);
      if (found) {
        answer = [found[1]];
        pairs.push({ question: found[0], answer });
      } else answer?.push(block);
    }
  }

  readBlocks(opening?.body ?? '');
  let asked: { level: number; answer: string[] } | undefined;
  for (const [place, { level, text, body }] of subsections.entries()) {
    if (asked && level > asked.level) {
      asked.answer.push(`${'#'.repeat(level)} ${text}`, body);
      continue;
    }
    asked = undefined;
    const isGroup = (subsections[place + 1]?.level ?? 0) > level || questionOpening(body) !== undefined;
    if (isGroup && !/[?？؟]$/.test(text)) readBlocks(body);
    else {
      asked = { level, answer: [body] };
      pairs.push({ question: text.replace(QUESTION_LABEL, ''), answer: asked.answer });
    }
  }
  return pairs
    .map(({ question, answer }) => ({ question, answer: answer.join('\n\n').trim().replace(ANSWER_LABEL, '') }))
    .filter(({ question, answer }) => question && answer);
}

function faqFromField(entry: unknown): Faq {
  if (!isFields(entry)) return [];
  const question = asText(field(entry, 'question', 'q', 'frage', 'pergunta', 'otázka'));
  const answer = field(entry, 'answer', 'a', 'antwort', 'resposta', 'odpoveď');
  const text = typeof answer === 'string' ? answer.trim() : asText(answer);
  return question && text ? [{ question, answer: text }] : [];
}

export function givenDefinition({ data }: Page): string | undefined {
  return asText(field(data, 'shortDefinition', 'definition', 'kurzdefinition', 'definícia', 'definição'));
}

export function givenKeyword({ data }: Page): string | undefined {
  return entryText(toList(field(data, 'mainKeyword', 'focusKeyword', 'primaryKeyword', 'keyword', 'hauptkeyword'))[0]);
}

/** Whether the start of a text has half of a name's words, whatever their endings. */
function mentions(text: string, name: string): boolean {
  const start = fold(text.slice(0, 400));
  const stems = wordsOf(fold(name)).map((word) => word.slice(0, Math.max(4, word.length - 2)));
  return stems.length > 0 && stems.filter((stem) => start.includes(stem)).length * 2 >= stems.length;
}

/** An opening paragraph is a definition when it names the article's subject, as a glossary's does. */
function definitionIn(page: Page, stretches: Stretch[]): string | undefined {
  const firstParagraph = (stretch: Stretch | undefined): string | undefined =>
    asText(blocksOf(stretch?.body.replace(/^> ?/gm, '') ?? '').find(isParagraph));
  const given = firstParagraph(sectionOf(stretches, 'definition')[0]) ?? asText(field(page.data, 'description'));
  if (given) return given;
  const lead = stretches.slice(0, 2).find(({ body }) => body);
  const opening = asText(blocksOf(lead?.body ?? '').find(isParagraph));
  if (!lead || !opening || (lead.level > 1 && partNamed(lead.text))) return undefined;
  // "Domain Name System (DNS)" is named by either half.
  return page.title.split(/[()（）]/).some((name) => mentions(opening, name)) ? opening : undefined;
}

export function definitionOf(page: Page, stretches?: Stretch[]): string | undefined {
  const definition = givenDefinition(page) ?? definitionIn(page, stretches ?? stretchesOf(page));
  return definition && shorten(definition, LONGEST_DEFINITION);
}

function firstFilled<Item>(given: Item[] | undefined, read: () => Item[]): Item[] | undefined {
  const items = given?.length ? given : read();
  return items.length > 0 ? items : undefined;
}

/** Each part from front matter, else from the section that its heading announces, else absent. */
export function partsOf(page: Page): Parts {
  const { data } = page;
  const stretches = stretchesOf(page);
  return {
    shortDefinition: definitionOf(page, stretches),
    mainKeyword: givenKeyword(page),
    keyTakeaways: firstFilled(textList(field(data, 'keyTakeaways', 'takeaways', 'keyPoints'), 'text'), () =>
      itemsIn(sectionOf(stretches, 'takeaways')),
    ),
    statistics: firstFilled(toList(field(data, 'statistics', 'stats')).flatMap(statisticFromField), () =>
      sectionOf(stretches, 'statistics').flatMap(({ body }) => statisticsIn(body)),
    ),
    faq: firstFilled(toList(field(data, 'faq', 'faqs')).flatMap(faqFromField), () =>
      faqIn(sectionOf(stretches, 'faq')),
    ),
  };
}

/** The parts with as many entries of each list as fit in `maxChars` together. */
export function partsWithin(parts: Parts, maxChars: number): Parts & { partsCut?: true } {
  let room = maxChars;
  function fitting<Item>(items: Item[] | undefined): Item[] | undefined {
    return items?.filter((item) => {
      room -= JSON.stringify(item).length;
      return room >= 0;
    });
  }
  const lists = {
    keyTakeaways: fitting(parts.keyTakeaways),
    statistics: fitting(parts.statistics),
    faq: fitting(parts.faq),
  };
  return { ...parts, ...lists, ...(room < 0 && { partsCut: true }) };
}
