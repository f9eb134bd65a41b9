import { decodeHTMLStrict } from 'entities/decode';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../../core/limits.js';
import { SOURCE_SCHEME } from '../../core/marks.js';
import { encodePath } from '../../core/paths.js';
import { GapError } from '../../core/source.js';
import { cleanText } from '../data/decode.js';
import { field, toText } from '../data/fields.js';
import { GENERATORS } from '../generators/all.js';
import type { Layout } from '../generators/generator.js';
import { Conversion } from './conversion.js';
import type { Facts } from './facts.js';
import { finish } from './finish.js';
import { heroOf } from './hero.js';
import { trimLines } from './indents.js';
import { lower } from './lower.js';
import { toPlainText } from './plain-text.js';

export interface Context {
  layout: Layout;
  /** Undefined for a file that is missing or may not be pulled in. */
  include(file: string): Uint8Array | undefined;
  /** What keeps out a page that stands there, such as robots.txt. An include must not bring it back. */
  banAt?: Conversion['banAt'];
}

export function tooLarge(): GapError {
  return new GapError(`It is ${TOO_LARGE}.`);
}

/** Adds the converted text to what front matter says of a page. */
export function addBody(facts: Facts, text: string, file: string, context: Context): void {
  const { layout } = context;
  const data = facts.data ?? {};
  const conversion = new Conversion(layout, (other) => context.include(other), text.length, context.banAt);
  const hero = heroOf(data, facts.title);
  const lowered = lower(hero ? `${cleanText(hero)}\n\n${text}` : text, file, data, conversion);
  // Values from front matter and data files can hold any character.
  const markdown = lowered === text ? text : cleanText(lowered);
  // These two put a title into HTML as it is written.
  const given =
    facts.title && /jekyll|mkdocs/.test(layout.generator) ? toPlainText(decodeHTMLStrict(facts.title)) : facts.title;
  if (markdown.length > MAX_PAGE_BYTES * 2) throw tooLarge();
  const { title, body } = finish(markdown, {
    title: given,
    headingId: headingIds(layout),
    href: (href) => withoutAlias(href, layout),
  });
  facts.title =
    title ?? toText(field(data, 'hero', 'name') ?? data.sidebarTitle ?? data.sidebar_label ?? data.linkTitle);
  facts.body = trimLines(body);
  facts.signs.push(...conversion.signs);
  facts.losses.push(...conversion.losses);
}

function headingIds(layout: Layout): ((text: string) => string) | undefined {
  const { headingId } = GENERATORS[layout.generator];
  if (!headingId) return undefined;
  const counts = new Map<string, number>();
  return (text) => {
    const id = headingId(text, 0, layout);
    const repeat = counts.get(id) ?? 0;
    counts.set(id, repeat + 1);
    return repeat === 0 ? id : headingId(text, repeat, layout);
  };
}

/** Bundlers' names for the project's folders become links to files. */
function withoutAlias(href: string, { project }: Layout): string {
  if (!/^(?:[@~]|pathname:|\/source:)/.test(href)) return href;
  const root = `${SOURCE_SCHEME}/${encodePath(project)}`;
  return href
    .replace(/^pathname:\/\/|^\/(?=source:)/, '')
    .replace(/^@site\//, () => root)
    .replace(/^[~@]\//, () => `${root}src/`);
}
