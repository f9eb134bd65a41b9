import type { Gap } from '../core/page.js';
import type { Withheld } from '../core/source.js';

/** What the owner is told about a build. None of it is public. */
export interface BuildReport {
  pages: number;
  languages: string[];
  withheld: Withheld[];
  gaps: Gap[];
  losses: { origin: string; loss: string }[];
  brokenLinks: { origin: string; href: string }[];
}
