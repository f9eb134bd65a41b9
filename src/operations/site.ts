import type { SiteSettings } from '../core/config/site.js';
import type { Snapshot } from '../snapshot/snapshot.js';

/**
 * One Snapshot as it is served. Profiles and routes are made anew for each, so whatever they
 * cache goes with it and no request sees two revisions. Making them must be cheap: compute lazily.
 */
export interface Site {
  readonly snapshot: Snapshot;
  readonly settings: SiteSettings;
  /** Without a trailing slash. */
  readonly publicUrl: string;
}
