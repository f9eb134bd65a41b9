import { parse } from 'yaml';
import { markHeading, markLink, withoutMarks } from '../../core/marks.js';
import type { Converted } from '../../core/source.js';

export function convertMarkdown(text: string): Converted {
  const clean = withoutMarks(text)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
  const front = /^\s*---\n([\s\S]*?)\n---\n/.exec(clean);
  const data: Record<string, unknown> = parse(front?.[1] ?? '') ?? {};
  let title = data.title === undefined ? undefined : String(data.title);
  const prose = (part: string): string =>
    part
      .replace(/<!--[\s\S]*?-->/g, '')
      .replace(/^(#{1,6}) +(.*)$/gm, (_, marks: string, words: string) => {
        if (marks !== '#' || (title ?? words) !== words) return `${marks.padEnd(2, '#')} ${words}${markHeading(words)}`;
        title = words;
        return '';
      })
      .replace(/\]\(([^)\s]+)\)/g, (_, href: string) => `](${markLink(href)})`);
  const body = clean
    .slice(front?.[0].length ?? 0)
    .split(/(^```[\s\S]*?^```)/m)
    .map((part, index) => (index % 2 ? part : prose(part)))
    .join('')
    .trim();
  return { title, body, data, summary: typeof data.description === 'string' ? data.description : undefined };
}
