import { MAX_PAGE_BYTES } from '../../core/limits.js';
import type { Rule, SourcePage } from '../../core/source.js';
import { decodeText, encodingOf } from '../data/decode.js';
import { splitFrontMatter } from '../data/front-matter.js';
import { placeFile } from '../generators/placement.js';
import { ruleAgainst } from '../publication.js';
import { addBody, type Context, tooLarge } from './body.js';
import { readFacts } from './facts.js';

/** A page left out by one of these can still be published, by the clock or by the owner's config. */
const PASSING_RULES: readonly (Rule | undefined)[] = [undefined, 'future', 'noindex', 'robots'];
const FRAGMENT_FOLDER = /(?:^|\/)(?:includes|partials|snippets|parts)\//;

export function convertMarkdownFile(file: string, bytes: Uint8Array, context: Context): SourcePage {
  if (bytes.length > MAX_PAGE_BYTES) throw tooLarge();
  const encoding = encodingOf(bytes);
  const front = splitFrontMatter(decodeText(bytes, encoding));
  const { data, place } = placeFile(file, front, context.layout, (other) => context.include(other));
  const facts = readFacts({ data, fault: front.fault }, place.date);
  facts.signs.unshift(...place.signs);
  if (encoding === 'windows-1252')
    facts.losses.push('It is not valid UTF-8, and was read as Windows-1252. Save it as UTF-8.');
  // In such a folder, a file with no title of any kind is there to be included.
  if (FRAGMENT_FOLDER.test(file) && !facts.title && !place.entry && !/^# |^=+$/m.test(front.body))
    facts.signs.push('partial');

  // The text of a page that stays out is never read, so it cannot make the page a gap either.
  if (PASSING_RULES.includes(ruleAgainst(facts, { now: Date.now() }))) addBody(facts, front.body, file, context);
  facts.title ??= place.entry?.title;
  facts.language ??= place.language;
  facts.translationKey ??= place.sharedPath;
  facts.order = place.entry?.order ?? facts.order ?? place.order;
  facts.version = place.version;
  return Object.assign(facts, { origin: file, format: 'markdown' as const, path: place.path, address: place.address });
}
