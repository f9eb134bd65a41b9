import { readFileSync } from 'node:fs';
import { messageOf, OwnerError } from '../../core/errors.js';
import { escapeTerminal } from '../../core/escape.js';
import type { Page } from '../../core/page.js';
import { decodePath, markdownPath } from '../../core/paths.js';
import { toUtf8 } from '../../core/text.js';
import { listed } from '../../core/wording.js';
import type { Site } from '../../operations/site.js';
import type { DiscoverySettings } from '../../surfaces/discovery/config.js';
import { staticFiles } from '../../surfaces/discovery/discovery.js';
import { markdownBody } from '../../surfaces/pages/markdown.js';
import { ExportFolder } from './export-folder.js';

function named(paths: string[]): string {
  return escapeTerminal(listed(paths.map((path) => path.slice(1))));
}

function fileOf(page: Page): string {
  return decodePath(markdownPath(page.path));
}

async function fill(folder: ExportFolder, site: Site, settings: DiscoverySettings): Promise<void> {
  const { pages, files } = site.snapshot;
  const inTheWay = pages.filter(
    (page) => folder.isOwners(fileOf(page)) && !folder.holds(fileOf(page), markdownBody(site, page)),
  );
  if (inTheWay.length > 0) {
    throw new OwnerError(
      `Nothing was written: ${named(inTheWay.map(fileOf))} in ${folder.root} would be overwritten, and sitewell did not write what is there. Name another folder, or move those files.`,
    );
  }
  for (const page of pages) folder.write(fileOf(page), [toUtf8(markdownBody(site, page))]);

  const isOwners = (path: string): boolean => folder.isOwners(path);
  const takenOver = new Set<string>();
  for await (const { path, usualPath, body } of staticFiles(site, settings, isOwners)) {
    folder.write(path, body);
    takenOver.add(usualPath);
    // Pages point to the usual path, so a folder's own file must be there. A crawled site hosts its own already.
    const own = path === usualPath ? undefined : files.get(usualPath)?.content;
    if (typeof own === 'string' && !isOwners(usualPath)) folder.write(usualPath, [readFileSync(own)]);
  }

  const stranded = folder.removeUnwritten().filter((path) => !takenOver.has(path));
  if (stranded.length > 0) {
    throw new OwnerError(
      `The export is written, but ${named(stranded)} in ${folder.root} is no longer published and was edited since the last export, so it was not deleted. Delete it before you deploy.`,
    );
  }
}

/** Writes the Markdown and discovery files for static hosting, and gives their number. */
export async function writeStatic(
  directory: string,
  site: Site,
  { settings }: { settings: DiscoverySettings },
): Promise<number> {
  try {
    const folder = new ExportFolder(directory);
    try {
      await fill(folder, site, settings);
    } finally {
      folder.close();
    }
    return folder.writtenCount;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new OwnerError(`The export to ${directory} failed: ${escapeTerminal(messageOf(error))}`);
  }
}
