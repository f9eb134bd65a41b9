import * as z from 'zod';
import { isFields } from '../../core/fields.js';
import { oneLine } from '../../core/text.js';
import { asText, entryText, field } from '../shared/fields.js';
import { blocksOf, isItem, isParagraph, rowsOf, withoutMarker } from './blocks.js';

export const statisticSchema = z.object({
  text: z.string(),
  source: z.string().optional(),
  sourceUrl: z.string().optional(),
});

type Statistic = z.output<typeof statisticSchema>;

const SOURCE = 'sources?|quellen?|fontes?|zdroje?|fuentes?';
const SOURCE_COLUMN = new RegExp(`^[*_]{0,2}(?:${SOURCE})[*_]{0,2}$`, 'i');
const SOURCE_LABEL = new RegExp(
  `(?:([(])|[-–—,;] |(?<![\\p{L}*_]))([*_]{0,2})(?:${SOURCE}) ?[*_]{0,2}:[*_]{0,2} ?`,
  'iu',
);
const LINK = /\[([^[\]]{1,300})\]\((https?:\/\/(?:[^\s()]|\([^\s()]{0,100}\)){1,1000})\)/;
/** A link that stands apart at the end is a citation. One inside the sentence is just a link. */
const CLOSING_LINK = new RegExp(`(?:\\(${LINK.source}\\)|(?:[-–—] |(?<=[.!] ))${LINK.source})\\.?$`);
const LONGEST_SOURCE = 1500;

function sourceIn(text: string): Omit<Statistic, 'text'> {
  const [link, name = '', url] = LINK.exec(text.slice(0, LONGEST_SOURCE)) ?? [];
  if (link) return { source: text.replace(link, () => name), sourceUrl: url };
  const bare = /^<?(https?:\/\/[^\s<>]+)>?$/.exec(text)?.[1];
  return { source: bare ?? (text || undefined), sourceUrl: bare };
}

function fromSentence(sentence: string): Statistic {
  const label = SOURCE_LABEL.exec(sentence);
  if (label) {
    const [found, bracket, emphasis] = label;
    const rest = sentence.slice(label.index + found.length).replace(/\.$/, '');
    const close = bracket ? rest.lastIndexOf(')') : -1;
    const source = close < 0 ? rest : rest.slice(0, close);
    const text = sentence.slice(0, label.index).trim() + (close < 0 ? '' : rest.slice(close + 1));
    return { text, ...sourceIn(emphasis ? source.replace(/[*_]{1,2}$/, '') : source) };
  }
  const tail = sentence.slice(-LONGEST_SOURCE);
  const citation = CLOSING_LINK.exec(tail)?.[0];
  if (!citation) return { text: sentence };
  return { text: sentence.slice(0, -citation.length).trim(), ...sourceIn(LINK.exec(citation)?.[0] ?? '') };
}

function fromTable([header = [], ...rows]: string[][]): Statistic[] {
  const column = header.findIndex((cell) => SOURCE_COLUMN.test(cell));
  return rows.map((cells) => {
    const named = cells.flatMap((cell, place) => {
      if (place === column || !cell) return [];
      return header[place] ? `${header[place]}: ${cell}` : cell;
    });
    return { text: named.join('; '), ...sourceIn(cells[column] ?? '') };
  });
}

/** The items, table rows or, failing those, paragraphs of a section on statistics. */
export function statisticsIn(markdown: string): Statistic[] {
  const blocks = blocksOf(markdown);
  const isListed = blocks.some((block) => isItem(block) || block.startsWith('|'));
  const statistics: Statistic[] = [];
  let credited = 0;
  for (const block of blocks) {
    if (!isItem(block) && !isParagraph(block)) {
      for (const row of fromTable(rowsOf(block))) statistics.push(row);
      continue;
    }
    const { text, ...source } = fromSentence(oneLine(withoutMarker(block)));
    if (text && (isItem(block) || (!isListed && /\d/.test(text)))) statistics.push({ text, ...source });
    if (text || !source.source) continue;
    // A line that only names a source credits the figures above it.
    for (const earlier of statistics.slice(credited)) if (!earlier.source) Object.assign(earlier, source);
    credited = statistics.length;
  }
  return statistics.filter(({ text }) => text);
}

export function statisticFromField(entry: unknown): Statistic[] {
  if (!isFields(entry)) return typeof entry === 'string' && entry.trim() ? [fromSentence(oneLine(entry))] : [];
  const claim = asText(field(entry, 'text', 'statistic', 'stat', 'claim', 'label', 'description'));
  const text = [asText(field(entry, 'value')), claim].filter(Boolean).join(': ');
  const source = field(entry, 'source', 'sourceName', 'quelle', 'fonte', 'zdroj');
  const named = sourceIn(entryText(source, 'name', 'title') ?? '');
  const url = asText(field(entry, 'sourceUrl', 'url')) ?? (isFields(source) ? asText(source.url) : undefined);
  return text ? [{ text, source: named.source, sourceUrl: url ?? named.sourceUrl }] : [];
}
