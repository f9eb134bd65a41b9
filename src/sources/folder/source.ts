import { realpathSync, statSync } from 'node:fs';
import { encodePath } from '../../core/paths.js';
import { type ReadOptions, type Source, type SourceContent, SourceError, type SourcePage } from '../../core/source.js';
import { fromUtf8 } from '../../core/text.js';
import { assetPath, detectLayout, isSourceHtml, type Layout, roleOf } from '../../ingest/generators/layout.js';
import type { HtmlSettings } from '../../ingest/html/config.js';
import { describeAsset, isWellKnown } from './assets.js';
import { type Conversion, readListed } from './convert.js';
import { convertAll } from './pool.js';
import { unreadable, type WalkOptions, walkFolder } from './walk.js';

export interface FolderOptions extends WalkOptions {
  html: HtmlSettings;
  /** The most threads to convert on beside the caller's. */
  threads: number;
}

interface Remembered extends Conversion {
  /** The state of the file and of all that it included, when it was converted. */
  stamp: string;
}

async function robotsRule(bytes: Uint8Array | undefined): Promise<(page: SourcePage) => boolean> {
  if (!bytes) return () => true;
  const { allows } = (await import('../../ingest/robots.js')).readRobots(fromUtf8(bytes).replace(/^\ufeff/, ''));
  return ({ path, address = path, origin }) => {
    const isFolder = /(?:^|\/)(?:_?index|readme)\.[^/]+$/i.test(origin) && !address.endsWith('/');
    return allows(encodePath(address)) && !(isFolder && !allows(encodePath(`${address}/`)));
  };
}

function roleInFolder(file: string, layout: Layout): ReturnType<typeof roleOf> {
  if (/(?:^|\/)\.vitepress\//.test(file)) return 'ignored';
  if (file.includes('.well-known/') && isWellKnown(assetPath(file, layout))) return 'asset';
  return isSourceHtml(file, layout) ? 'page' : roleOf(file, layout);
}

function realFolder(folder: string): string {
  try {
    return realpathSync(folder);
  } catch (error) {
    throw new SourceError(`The folder ${folder}: ${unreadable(error)}`);
  }
}

/** A folder of Markdown or built HTML. Each read converts only what changed since the last. */
export function createFolderSource(folder: string, options: FolderOptions): Source {
  let memory = { key: '', conversions: new Map<string, Remembered>() };

  async function read({ progress }: ReadOptions): Promise<SourceContent> {
    const { files, settingFiles, withheld, gaps } = walkFolder(realFolder(folder), options);
    const names = [...files.keys()];
    const layout = detectLayout({
      files: names,
      read: (file) => readListed(files, file) ?? readListed(settingFiles, file),
    });
    const pageFiles: string[] = [];
    const assetFiles: string[] = [];
    for (const file of names) {
      const role = roleInFolder(file, layout);
      if (role !== 'ignored') (role === 'page' ? pageFiles : assetFiles).push(file);
    }
    const robots = readListed(files, assetFiles.find((file) => assetPath(file, layout) === '/robots.txt') ?? '');
    const allows = await robotsRule(robots);

    // Taken before anything is converted: a file that is edited meanwhile is converted again next time.
    const states = new Map<string, { stamp: string; size: number }>();
    const stateOf = (file: string): { stamp: string; size: number } => {
      let state = states.get(file);
      if (!state) {
        const stats = statSync(files.get(file) ?? '', { throwIfNoEntry: false });
        state = { stamp: `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`, size: stats?.size ?? 0 };
        states.set(file, state);
      }
      return state;
    };
    const stampOf = (file: string, included: readonly string[]): string =>
      included.reduce((stamp, other) => `${stamp};${stateOf(other).stamp}`, stateOf(file).stamp);

    const key = JSON.stringify([layout, robots && fromUtf8(robots)]);
    const conversions = new Map<string, Remembered>();
    const stale: string[] = [];
    let totalBytes = 0;
    for (const file of pageFiles) {
      const known = key === memory.key ? memory.conversions.get(file) : undefined;
      if (known && known.stamp === stampOf(file, known.included)) conversions.set(file, known);
      else {
        stale.push(file);
        totalBytes += stateOf(file).size;
      }
    }
    await convertAll(
      stale,
      { files, layout, html: options.html },
      {
        threads: options.threads,
        totalBytes,
        converted(file, conversion) {
          const { result, included } = conversion;
          if ('body' in result && !allows(result)) result.signs = [...(result.signs ?? []), 'robots'];
          conversions.set(file, { ...conversion, stamp: stampOf(file, included) });
          progress(conversions.size, pageFiles.length);
        },
      },
    );
    memory = { key, conversions };

    const content: SourceContent = { pages: [], withheld, gaps, files: [], site: layout.site };
    let htmlPages = 0;
    for (const file of pageFiles) {
      const { result, type } = conversions.get(file) as Remembered;
      if ('body' in result) content.pages.push(result);
      else gaps.push(result);
      if (!type) continue;
      htmlPages++;
      content.files.push({ origin: file, path: assetPath(file, layout), type, content: files.get(file) ?? '' });
    }
    const site = { layout, htmlPages, markdownPages: pageFiles.length - htmlPages };
    for (const file of assetFiles) {
      const asset = describeAsset(file, files.get(file) ?? '', site);
      if (asset) content.files.push(asset);
    }
    return content;
  }

  return { name: folder, read };
}
