import { foldKey } from '../core/fields.js';
import type { Converted, Rule } from '../core/source.js';

export interface PublicationOptions {
  /** Epoch milliseconds. */
  now: number;
  /** The owner can lift these two for a staging site. */
  ignoreNoindex?: boolean;
  ignoreRobots?: boolean;
}

const NO = /^(?:false|no|n|off|0|não|nao|nein|nie)$/i;

function isNo(value: unknown): boolean {
  return value !== null && NO.test(String(value).trim());
}

/** Anything but a clear "no" counts, since `draft: yes` and `draft: wip` both mean "do not publish". */
function isYes(value: unknown): boolean {
  return value !== null && value !== undefined && value !== '' && !isNo(value);
}

function says(pattern: RegExp): (value: unknown) => boolean {
  return (value) => pattern.test(JSON.stringify(value) ?? '');
}

// The second half is WordPress's, which its exporters copy into front matter.
const isUnpublishedStatus = says(
  /^\[?"\s*(?:draft|unpublished|scheduled|in[ _-]review|private|trash|pending|future|auto-draft)\s*"\]?$/i,
);

/** Front matter keys, in lower case without separators, and the values that keep a page out. */
const FIELDS = new Map<string, [Rule, (value: unknown) => boolean]>([
  ['draft', ['draft', isYes]],
  ['isdraft', ['draft', isYes]],
  ['published', ['draft', isNo]],
  ['publish', ['draft', isNo]],
  ['status', ['draft', isUnpublishedStatus]],
  ['state', ['draft', says(/^"\s*(?:draft|unpublished)\s*"$/i)]],
  ['private', ['private', isYes]],
  ['public', ['private', isNo]],
  ['visibility', ['private', says(/^"\s*(?:private|hidden|internal|members|paid)\s*"$/i)]],
  ['unlisted', ['unlisted', isYes]],
  ['listed', ['unlisted', isNo]],
  ['noindex', ['noindex', isYes]],
  // In `max-image-preview: none` it is a value.
  ['robots', ['noindex', says(/\b(?:noindex(?!":false)|(?<!preview"?: ?"?)none)\b|"index":false/i)]],
]);

/** The publication rule: the only place that decides what is public. Undefined means that the page is. */
export function ruleAgainst(
  page: Pick<Converted, 'data' | 'signs' | 'published' | 'expires'>,
  { now, ignoreNoindex, ignoreRobots }: PublicationOptions,
): Rule | undefined {
  const rules = [...(page.signs ?? [])];
  for (const key in page.data) {
    const field = FIELDS.get(foldKey(key));
    if (field?.[1](page.data[key])) rules.push(field[0]);
  }
  if (page.published && Date.parse(page.published) > now) rules.push('future');
  if (page.expires && Date.parse(page.expires) <= now) rules.push('expired');
  const standing = rules.filter((rule) => !(rule === 'noindex' ? ignoreNoindex : rule === 'robots' && ignoreRobots));
  return standing.find((rule) => !staysForBrowsers(rule)) ?? standing[0];
}

/** Whether a built HTML file left out by this rule is still part of the site that people browse. */
export function staysForBrowsers(rule: Rule): boolean {
  return rule === 'noindex' || rule === 'robots' || rule === 'error-page' || rule === 'redirect';
}

/** The next moment at which the rule would decide otherwise for this page. */
export function nextChange({ published, expires }: Pick<Converted, 'published' | 'expires'>, now: number): number {
  const moments = [published, expires].map((date) => (date ? Date.parse(date) : Number.NaN));
  return Math.min(...moments.filter((moment) => moment > now));
}
