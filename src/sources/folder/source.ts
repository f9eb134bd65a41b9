import { realpathSync } from 'node:fs';
import { type ReadOptions, type Source, type SourceContent, SourceError } from '../../core/source.js';
import { assetPath } from '../../ingest/generators/layout.js';
import type { HtmlSettings } from '../../ingest/html/config.js';
import { describeAsset } from './assets.js';
import type { Bans } from './bans.js';
import type { Conversion } from './convert.js';
import { convertAll } from './pool.js';
import { Stamps } from './stamps.js';
import { type Survey, surveyFolder } from './survey.js';
import { type Listing, unreadable, type WalkOptions, walkFolder } from './walk.js';

export interface FolderOptions extends WalkOptions, Pick<Bans, 'exclude' | 'siteUrl'> {
  ignoreRobots: boolean;
  html: HtmlSettings;
  /** The most threads to convert on beside the caller's. */
  threads: number;
}

interface Remembered extends Conversion {
  /** The state of the file and of all that it included, when it was converted. */
  stamp: string;
}

function realFolder(folder: string): string {
  try {
    return realpathSync(folder);
  } catch (error) {
    throw new SourceError(`The folder ${folder}: ${unreadable(error)}`);
  }
}

function contentOf(
  { files, withheld, gaps }: Listing,
  { layout, pageFiles, assetFiles }: Survey,
  conversions: ReadonlyMap<string, Conversion>,
): SourceContent {
  const content: SourceContent = { pages: [], withheld, gaps: [...gaps], files: [], site: layout.site };
  for (const file of pageFiles) {
    const { result, type } = conversions.get(file) as Conversion;
    if ('body' in result) content.pages.push(result);
    else content.gaps.push(result);
    if (type) content.files.push({ origin: file, path: assetPath(file, layout), type, content: files.get(file) ?? '' });
  }
  const htmlPages = content.files.length;
  const site = { layout, htmlPages, markdownPages: pageFiles.length - htmlPages };
  for (const file of assetFiles) {
    const asset = describeAsset(file, files.get(file) ?? '', site);
    if (asset) content.files.push(asset);
  }
  return content;
}

/** A folder of Markdown or built HTML. Each read converts only what changed since the last. */
export function createFolderSource(folder: string, options: FolderOptions): Source {
  let last: { listing: Listing; stamps: Stamps; survey: Survey; conversions: Map<string, Remembered> } | undefined;

  async function read({ progress, edited }: ReadOptions): Promise<SourceContent> {
    const before = edited && last;
    if (edited) last?.stamps.forget(edited);
    const listing = before?.listing ?? walkFolder(realFolder(folder), options);
    const stamps = before?.stamps ?? new Stamps(listing);
    const survey = last?.survey.holdsFor(listing, stamps) ? last.survey : surveyFolder(listing, stamps);
    const remembered = survey.key === last?.survey.key ? last.conversions : undefined;

    const conversions = new Map<string, Remembered>();
    const stale: string[] = [];
    for (const file of survey.pageFiles) {
      const known = remembered?.get(file);
      if (known && known.stamp === stamps.of([file, ...known.included])) conversions.set(file, known);
      else stale.push(file);
    }
    const { layout, robots } = survey;
    const bans = {
      exclude: options.exclude,
      robots: options.ignoreRobots ? '' : robots,
      siteUrl: options.siteUrl ?? layout.site.url,
    };
    const context = { files: listing.files, layout, html: options.html, bans };
    await convertAll(stale, context, {
      threads: options.threads,
      totalBytes: stale.reduce((sum, file) => sum + stamps.sizeOf(file), 0),
      converted(file, conversion) {
        conversions.set(file, { ...conversion, stamp: stamps.of([file, ...conversion.included]) });
        progress(conversions.size, survey.pageFiles.length);
      },
    });
    last = { listing, stamps, survey, conversions };
    return contentOf(listing, survey, conversions);
  }

  return { name: folder, read };
}
