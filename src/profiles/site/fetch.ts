import * as z from 'zod';
import { SitewellError } from '../../core/errors.js';
import { nearest } from '../../core/nearest.js';
import type { Heading, Page, Range } from '../../core/page.js';
import { decodePath, withAnchor } from '../../core/paths.js';
import { shorten } from '../../core/text.js';
import { creditFields, creditOf } from '../../operations/credit.js';
import { fragmentArguments, fragmentFields, readFragment } from '../../operations/fragment.js';
import { requirePage } from '../../operations/lookup.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';

/** With the longest fragment, a result stays under the size at which clients refuse it. */
const MAX_OUTLINE = 40;

const input = z.object({
  id: z.string().describe('A path or URL of this site; #anchor reads one section'),
  ...fragmentArguments(20_000),
});

const outlineEntry = z.object({ level: z.int(), title: z.string(), anchor: z.string() });

const output = z.object({
  id: z.string(),
  title: z.string(),
  url: z.string(),
  text: z.string(),
  ...fragmentFields,
  metadata: z.object({
    language: z.string(),
    length: z.int().describe('Of the whole document, in code points'),
    published: z.string().optional(),
    modified: z.string().optional(),
    author: z.string().optional(),
    version: z.string().optional(),
    translations: z.array(z.object({ language: z.string(), id: z.string() })),
    ...creditFields,
    revision: z.string(),
    outline: z.array(outlineEntry).optional(),
  }),
});

/** From a heading to the next one of its level or above. */
function sectionOf({ headings, length, path }: Page, anchor: string): { heading: Heading; range: Range } {
  const heading =
    headings.find((known) => known.anchor === anchor) ??
    headings.find((known) => known.anchor.toLowerCase() === anchor.toLowerCase());
  if (heading) {
    const next = headings.find(({ start, level }) => start > heading.start && level <= heading.level);
    return { heading, range: { start: heading.start, end: next?.start ?? length } };
  }
  const suggestions = nearest(
    anchor,
    headings.slice(1).map((known) => known.anchor),
  ).map((found) => `${path}#${found}`);
  throw new SitewellError('anchor_not_found', {
    message: `${path} has no heading with that anchor.`,
    recovery: `Fetch ${[...suggestions, path].join(' or ')}.`,
    status: 404,
    details: { suggestions },
  });
}

/** The headings, without as many of the deepest levels as it takes to keep the list short. */
function outlineOf({ headings }: Page): z.output<typeof outlineEntry>[] {
  let shown = headings.slice(1);
  for (let deepest = 5; shown.length > MAX_OUTLINE && deepest >= 2; deepest--) {
    const upper = shown.filter(({ level }) => level <= deepest);
    if (upper.length > 1) shown = upper;
  }
  return shown.slice(0, MAX_OUTLINE).map(({ level, text, anchor }) => ({ level, title: shorten(text, 80), anchor }));
}

export function fetchOperation(site: Site): Operation {
  const { snapshot, settings } = site;
  return defineOperation({
    name: 'fetch',
    title: 'Read a page',
    description: 'Read a page as Markdown. A long one comes in fragments: pass nextCursor for the next.',
    input,
    output,
    run({ id, cursor, maxChars }) {
      const page = requirePage(site, id, 'search');
      const anchor = id === page.path ? '' : decodePath(/#(.*)/s.exec(id.trim())?.[1] ?? '');
      const section = anchor ? sectionOf(page, anchor) : undefined;
      const fragment = readFragment(page, { cursor, maxChars, within: section?.range });
      return {
        id: page.path,
        title: page.title,
        url: withAnchor(page.url, section?.heading.anchor),
        ...fragment,
        metadata: {
          language: page.language,
          length: page.length,
          published: page.published,
          modified: page.modified,
          author: page.author ?? settings.author,
          version: page.version?.name,
          translations: snapshot.translations(page).map(({ language, path }) => ({ language, id: path })),
          ...creditOf(site, page),
          revision: snapshot.revision,
          outline: fragment.completeness === 'partial' ? outlineOf(page) : undefined,
        },
      };
    },
    note: ({ id }, read) => ({ page: read?.id ?? id }),
  });
}
