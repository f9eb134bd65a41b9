import { encodePath } from '../../core/paths.js';
import type { Rule, SourcePage } from '../../core/source.js';
import { createExclusion } from '../exclude.js';

/** What keeps a page out because of where it stands. Plain data, so that it can go to a worker thread. */
export interface Bans {
  exclude: readonly string[];
  /** The text of the folder's robots.txt. */
  robots: string;
  siteUrl: string | undefined;
}

export type BanAt = (place: Pick<SourcePage, 'path' | 'address'>, isBuilt?: boolean) => Rule | undefined;

async function robotsBan({ robots, siteUrl }: Bans): Promise<BanAt> {
  if (!robots) return () => undefined;
  const { allows } = (await import('../../ingest/crawling/robots.js')).readRobots(robots.replace(/^\ufeff/, ''));
  const base = URL.parse(siteUrl ?? '')?.pathname.replace(/\/$/, '') ?? '';
  // Under rules that forbid all but some addresses, another spelling would forbid everything.
  const isOpen = allows('/');
  return ({ path, address = path }, isBuilt) => {
    // A generator may end a Markdown page's address either way, and the owner may have left the base path out.
    const spellings = isOpen && !isBuilt && path !== '/' ? [address, `${path}/`, `${path}.html`] : [address];
    const bases = isOpen ? [base, ''] : [base];
    return bases.every((start) => spellings.every((end) => allows(start + encodePath(end)))) ? undefined : 'robots';
  };
}

export async function createBans(bans: Bans): Promise<BanAt> {
  const excluded = createExclusion(bans.exclude, bans.siteUrl);
  const byRobots = await robotsBan(bans);
  return (place, isBuilt) => (excluded(place.path) ? 'excluded' : byRobots(place, isBuilt));
}
