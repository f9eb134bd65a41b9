import type { Gap } from '../../core/page.js';
import type { SourceContent, SourcePage, Withheld } from '../../core/source.js';
import { pathOf } from './addresses.js';
import { MAX_REDIRECTS } from './redirects.js';
import { keyOf, type Walked } from './walk.js';

type Results = ReadonlyMap<string, Walked>;

/** Where its redirects end. Undefined when they go round in a loop, or on and on. */
export function destinationOf(walked: Walked, results: Results): Walked | undefined {
  let at = walked;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const next = at.next === undefined ? undefined : results.get(keyOf(at.next));
    if (!next) return at.outcome.kind === 'redirect' && at.hops === MAX_REDIRECTS ? undefined : at;
    at = next;
  }
  return undefined;
}

/** Of several addresses of one page: the sitemap's, else the folder's, else the shortest. */
function byPreference(a: Walked, b: Walked): number {
  const isFolder = ({ target }: Walked): number => Number(target.endsWith('/'));
  return (
    Number(Boolean(b.entry)) - Number(Boolean(a.entry)) ||
    isFolder(b) - isFolder(a) ||
    a.target.length - b.target.length ||
    (a.target < b.target ? -1 : 1)
  );
}

/** `/a`, `/a/` and `/a/index.html` are one page. `/a.html` is too when it says the same; if not, the build reports both. */
function isSamePage(a: SourcePage, b: SourcePage): boolean {
  const bare = ({ address = '' }: SourcePage): string => address.replace(/\/+/g, '/').replace(/\/(?:index\.\w+)?$/, '');
  return bare(a) === bare(b) || a.body === b.body;
}

/** Sorts what a walk met into pages, what is left out, and gaps. The order does not depend on who answered first. */
export function sortFindings(origin: string, results: Results): Pick<SourceContent, 'pages' | 'withheld' | 'gaps'> {
  const all = [...results.values()].sort(byPreference);
  const byPath = new Map<string, SourcePage[]>();
  for (const { outcome } of all) {
    if (outcome.kind !== 'page') continue;
    const { page } = outcome.known;
    const rivals = byPath.get(page.path) ?? [];
    if (!rivals.some((rival) => isSamePage(rival, page))) byPath.set(page.path, [...rivals, page]);
  }

  const withheld: Withheld[] = [];
  const gaps: Gap[] = [];
  for (const walked of all) {
    const { outcome, target } = walked;
    const place = { origin: origin + target, path: pathOf(target) };
    if (byPath.has(place.path)) continue;
    if (outcome.kind === 'gap') gaps.push({ ...place, reason: outcome.reason });
    else if (outcome.kind === 'failure') gaps.push({ ...place, reason: `The site ${outcome.how}.` });
    else if (outcome.kind === 'withheld')
      withheld.push({ origin: place.origin, rule: outcome.rule, detail: outcome.detail });
    else if (outcome.kind === 'redirect' && destinationOf(walked, results)) {
      withheld.push({ origin: place.origin, rule: 'redirect', detail: `to ${outcome.location.href}` });
    } else if (outcome.kind === 'redirect' && walked.hops === 0) {
      gaps.push({ ...place, reason: `It redirects in a loop, or more than ${MAX_REDIRECTS} times.` });
    }
  }
  const pages = [...byPath.values()].flat().sort((a, b) => (a.origin < b.origin ? -1 : 1));
  return { pages, withheld, gaps };
}
