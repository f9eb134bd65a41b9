import { fromUtf8 } from '../../core/text.js';
import { assetPath, detectLayout, isSourceHtml, type Layout, roleOf } from '../../ingest/generators/layout.js';
import { isWellKnown } from './assets.js';
import { readListed } from './convert.js';
import type { Stamps } from './stamps.js';
import type { Listing } from './walk.js';

/** What holds for a folder as a whole. */
export interface Survey {
  layout: Layout;
  pageFiles: string[];
  assetFiles: string[];
  /** The text of its robots.txt. */
  robots: string;
  /** Differs when every page must be converted again. */
  key: string;
  /** Whether another survey of this listing would find the same. */
  holdsFor(listing: Listing, stamps: Stamps): boolean;
}

/** A generator's settings, and HTML in a folder of templates, whichever generator made it. */
const NEVER_A_PAGE = /(?:^|\/)(?:\.vitepress\/|_(?:includes|layouts|partials)\/.*\.x?html?$)/i;

function roleInFolder(file: string, layout: Layout): ReturnType<typeof roleOf> {
  if (NEVER_A_PAGE.test(file)) return 'ignored';
  if (file.includes('.well-known/') && isWellKnown(assetPath(file, layout))) return 'asset';
  return isSourceHtml(file, layout) ? 'page' : roleOf(file, layout);
}

function namesOf({ files, settingFiles }: Listing): string {
  return [...files.keys(), ...settingFiles.keys()].join('\0');
}

export function surveyFolder(listing: Listing, stamps: Stamps): Survey {
  const consulted: string[] = [];
  const read = (file: string): Uint8Array | undefined => {
    consulted.push(file);
    stamps.of([file]);
    return readListed(listing.files, file) ?? readListed(listing.settingFiles, file);
  };
  const files = [...listing.files.keys()];
  const layout = detectLayout({ files, read });
  const byRole: Record<ReturnType<typeof roleOf>, string[]> = { page: [], asset: [], ignored: [] };
  for (const file of files) byRole[roleInFolder(file, layout)].push(file);
  const robotsFile = byRole.asset.find((file) => assetPath(file, layout) === '/robots.txt');
  const robots = fromUtf8((robotsFile && read(robotsFile)) || new Uint8Array());

  const [names, stamp] = [namesOf(listing), stamps.of(consulted)];
  return {
    layout,
    pageFiles: byRole.page,
    assetFiles: byRole.asset,
    robots,
    key: JSON.stringify([layout, robots]),
    holdsFor: (later, laterStamps) =>
      (later === listing || namesOf(later) === names) && laterStamps.of(consulted) === stamp,
  };
}
