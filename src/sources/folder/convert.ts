import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { HTML_FILE } from '../../core/file-names.js';
import { lazy } from '../../core/lazy.js';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../../core/limits.js';
import type { Gap } from '../../core/page.js';
import { encodePath, toPagePath } from '../../core/paths.js';
import { causeOfGap, GapError, type SourcePage } from '../../core/source.js';
import { assetPath, isSourceHtml, type Layout, languageOfFile } from '../../ingest/generators/layout.js';
import type { HtmlSettings } from '../../ingest/html/config.js';
import { type BanAt, type Bans, createBans } from './bans.js';
import { unreadable } from './walk.js';

/** Plain data, so that it can go to a worker thread. */
export interface ConversionContext {
  files: ReadonlyMap<string, string>;
  layout: Layout;
  html: HtmlSettings;
  bans: Bans;
}

export interface Conversion {
  result: SourcePage | Gap;
  /** The files that it asked to include, found or not. */
  included: string[];
  /** The `Content-Type` under which a file of built HTML is served. */
  type?: string;
}

// A site pays only for the converters that it needs.
const htmlConverter = lazy(() => import('../../ingest/html/page.js'));
const markdownConverter = lazy(() => import('../../ingest/markdown/page.js'));

function readBounded(location: string): Uint8Array {
  if (statSync(location).size > MAX_PAGE_BYTES) throw new GapError(`It is ${TOO_LARGE}.`);
  return readFileSync(location);
}

/** A listed file's bytes. Undefined for any other name, which is what keeps an include inside the folder. */
export function readListed(files: ReadonlyMap<string, string>, file: string): Uint8Array | undefined {
  const location = files.get(file.normalize('NFC'));
  try {
    return location ? readBounded(location) : undefined;
  } catch {
    return undefined;
  }
}

async function convertFile(
  file: string,
  { files, layout, html }: ConversionContext,
  banAt: BanAt,
): Promise<Conversion> {
  const included: string[] = [];
  const served = assetPath(file, layout);
  const isBuilt = HTML_FILE.test(file) && !isSourceHtml(file, layout);
  const isDraft = /(?:^|\/)_drafts\//i.test(file);
  try {
    const bytes = readBounded(files.get(file) ?? '');
    if (!isBuilt) {
      const include = (name: string): Uint8Array | undefined => {
        included.push(name.normalize('NFC'));
        return readListed(files, name);
      };
      return {
        result: (await markdownConverter()).convertMarkdownFile(file, bytes, { layout, include, banAt }),
        included,
      };
    }
    const address = served.replace(/\/index\.html?$/, '/');
    const page = (await htmlConverter()).convertHtml(bytes, { address: encodePath(address), settings: html });
    page.language ??= languageOfFile(file, layout);
    if (isDraft) page.signs = [...(page.signs ?? []), 'draft'];
    return {
      result: { ...page, origin: file, path: toPagePath(served), address, format: 'html' },
      included,
      // A charset in the header would override the one that the file declares.
      type: isUtf8(bytes) ? 'text/html; charset=utf-8' : 'text/html',
    };
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    const cause = isSystemError ? { reason: unreadable(error) } : causeOfGap(error);
    const path = toPagePath(served);
    return isDraft
      ? { result: { origin: file, path, format: 'html', body: '', signs: ['draft'] }, included }
      : { result: { origin: file, path, ...cause }, included, type: isBuilt ? 'text/html' : undefined };
  }
}

const compiledBans = new WeakMap<ConversionContext, BanAt>();

export async function convertFiles(files: readonly string[], context: ConversionContext): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  const banAt = compiledBans.get(context) ?? (await createBans(context.bans));
  compiledBans.set(context, banAt);
  for (const file of files) {
    const conversion = await convertFile(file, context, banAt);
    const { result, type } = conversion;
    const ban = 'body' in result && banAt(result, type !== undefined);
    if (ban) result.signs = [...(result.signs ?? []), ban];
    conversions.push(conversion);
  }
  return conversions;
}
