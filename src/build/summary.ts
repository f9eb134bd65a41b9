import { groupBy } from '../core/group.js';
import type { Rule } from '../core/source.js';
import { counted } from '../core/wording.js';
import type { BuildReport } from './report.js';

/** The title of a site that nothing names. */
export const UNTITLED = 'Website';

export const RULE_NAMES: Record<Rule, string> = {
  draft: 'draft',
  future: 'dated in the future',
  expired: 'expired',
  private: 'private',
  unlisted: 'unlisted',
  noindex: 'noindex',
  robots: 'disallowed by robots.txt',
  'error-page': 'error page',
  redirect: 'redirect',
  partial: 'partial',
  'dot-file': 'dot file',
  'outside-link': 'link out of the folder',
  excluded: 'excluded',
  'unreadable-front-matter': 'unreadable front matter',
};

/** Such as "Left out 5 (draft: 4, noindex: 1). 1 page could not be read." Empty when nothing is missing. */
export function describeMissing({ withheld, gaps }: Pick<BuildReport, 'withheld' | 'gaps'>): string {
  const byRule = Array.from(
    groupBy(withheld, ({ rule }) => rule),
    ([rule, { length }]) => `${RULE_NAMES[rule]}: ${length}`,
  );
  return [
    ...(withheld.length > 0 ? [`Left out ${withheld.length} (${byRule.join(', ')}).`] : []),
    ...(gaps.length > 0 ? [`${counted(gaps.length, 'page')} could not be read.`] : []),
  ].join(' ');
}
