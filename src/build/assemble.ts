import { createHash } from 'node:crypto';
import { groupBy } from '../core/group.js';
import { matchLanguages } from '../core/language.js';
import { parseBaseUrl } from '../core/paths.js';
import { Slabs } from '../core/slabs.js';
import type { SiteFacts, SourceContent, SourcePage } from '../core/source.js';
import { oneLine } from '../core/text.js';
import { dropFurniture, findFurniture } from '../ingest/html/furniture.js';
import { createIndexBuilder } from '../search/builder.js';
import { detectLanguage } from '../search/detect-language.js';
import type { Stemmer } from '../search/types.js';
import { WRITER } from '../snapshot/generated/writer.js';
import { encodeImage } from '../snapshot/image.js';
import { firstExpiry, StoredPage } from '../snapshot/stored-page.js';
import { publicFiles } from './files.js';
import { createLinks } from './links.js';
import { inReadingOrder } from './order.js';
import { type FinishedPage, finishPage } from './record.js';
import type { BuildReport } from './report.js';
import { type Selection, type SelectionOptions, selectPages } from './selection.js';
import { UNTITLED } from './summary.js';
import { translationKeys } from './translations.js';

export interface AssemblyOptions extends Omit<SelectionOptions, 'now' | 'excluded'> {
  /** What the owner set. It wins over what the sources say. */
  site: SiteFacts;
  /** The owner's globs, which the image records, and their test under a site URL. */
  exclude: string[];
  exclusionAt(siteUrl: string): SelectionOptions['excluded'];
  /** The site URL when nobody names one. */
  defaultUrl: string;
  /** Keep each page's work for the next build. Without it, only a page's date can call for another. */
  incremental: boolean;
  stemmer: Stemmer;
}

export interface Built {
  image: Uint8Array<ArrayBuffer>;
  report: BuildReport;
  /** When a date next lets a page in or out, in epoch milliseconds; Infinity for never. */
  nextChange: number;
}

const LANGUAGE_SAMPLE_PAGES = 40;

/** The language of the pages that declare none or, when all do, the home page's or the commonest. */
function guessLanguage(pages: readonly SourcePage[], detect: typeof detectLanguage): string {
  const undeclared = pages.filter(({ language }) => !language);
  const step = Math.ceil(undeclared.length / LANGUAGE_SAMPLE_PAGES);
  const sample = undeclared
    .filter((_, at) => at % step === 0)
    .map(({ title = '', body }) => `${title}\n${body.slice(0, 2000)}`);
  const detected = sample.length > 0 ? detect(sample.join('\n\n')) : undefined;
  const home = pages.find(({ path }) => path === '/');
  const declared = byFrequency(pages.flatMap(({ language }) => language ?? []));
  // A few stray pages in a site that otherwise says `pt-BR` make no language of their own.
  if (detected) return (undeclared.length * 20 < pages.length && matchLanguages(detected, declared)[0]) || detected;
  return home ? (home.language ?? 'en') : (declared[0] ?? 'en');
}

function byFrequency(languages: readonly string[]): string[] {
  const groups = [...groupBy(languages, (language) => language)];
  return groups.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1)).map(([language]) => language);
}

/** Many themes give every page the site's own description, which then says nothing of any one of them. */
function siteWideSummaries(pages: readonly SourcePage[]): string[] {
  return [...groupBy(pages, ({ language }) => language).values()].flatMap((together) =>
    [...groupBy(together, ({ summary }) => summary)].flatMap(([summary, { length }]) =>
      summary && length >= Math.max(3, together.length / 3) ? summary : [],
    ),
  );
}

/** Everything outside a page that its finished form depends on. */
function surroundings({ published, files }: Selection, shared: readonly string[]): string {
  const lines = [...shared];
  for (const { page } of published.values())
    lines.push(`${page.origin}\t${page.path}\t${page.address}\t${page.canonical}`);
  for (const { origin, path } of files) lines.push(`${origin}\t${path}`);
  return lines.join('\n');
}

/** Returns the function that makes a Snapshot image from what the sources hold at a moment. */
export function createAssembler(options: AssemblyOptions): (sources: readonly SourceContent[], now: number) => Built {
  const indexBuilder = createIndexBuilder(options.stemmer, { incremental: options.incremental });
  let detected: { sample: string; language?: string | undefined } = { sample: '' };
  const detect = (sample: string): string | undefined => {
    if (sample !== detected.sample) detected = { sample, language: detectLanguage(sample) };
    return detected.language;
  };
  let cache = { key: '', pages: new WeakMap<SourcePage, FinishedPage>() };

  return (sources, now) => {
    const fact = (name: keyof SiteFacts): string | undefined =>
      options.site[name] ?? sources.find(({ site }) => site[name])?.site[name];
    const namedUrl = parseBaseUrl(fact('url') ?? '');
    const siteUrl = namedUrl ?? options.defaultUrl;
    const excluded = options.exclusionAt(siteUrl);
    const selection = selectPages(sources, { ...options, excluded, now });
    const sourcePages = Array.from(selection.published.values(), ({ page }) => page);
    const defaultLanguage = fact('language') ?? guessLanguage(sourcePages, detect);
    const links = createLinks(selection, siteUrl);
    const keys = translationKeys(selection.published.values(), defaultLanguage, links);
    const htmlPages = sourcePages.filter(({ format }) => format === 'html');
    const furniture = findFurniture(htmlPages);
    const slogans = siteWideSummaries(htmlPages);
    const ownFiles = new Map(selection.files.map(({ origin, path }) => [origin, path]));

    const key = options.incremental
      ? surroundings(selection, [siteUrl, defaultLanguage, ...furniture, ...slogans])
      : '';
    if (!key || key !== cache.key) cache = { key, pages: new WeakMap() };
    const ordered = inReadingOrder(selection.published.values(), defaultLanguage);
    const slabs = new Slabs();
    const isLastBuild = !options.incremental && selection.nextChange === Infinity;
    const finished = ordered.map((sourced) => {
      const { page } = sourced;
      const translationKey = keys.get(page.path) ?? page.path;
      const known = cache.pages.get(page);
      if (known?.record.row[5] === translationKey) return known;
      const made = finishPage(sourced, {
        body: page.format === 'html' ? dropFurniture(page.body, furniture) : page.body,
        summary: page.path !== '/' && slogans.includes(page.summary ?? '') ? undefined : page.summary,
        language: page.language ?? defaultLanguage,
        translationKey,
        file: ownFiles.get(page.origin),
        links,
        slabs,
      });
      // On a large site this text is a quarter of the build's memory, and nothing will read it again.
      if (isLastBuild) page.body = '';
      if (options.incremental) cache.pages.set(page, made);
      return made;
    });

    const records = finished.map(({ record }) => record);
    const pages = records.map((record, number) => new StoredPage(number, siteUrl, record));
    const found = byFrequency(pages.map(({ language }) => language));
    const languages =
      found.includes(defaultLanguage) || found.length === 0 ? [...new Set([defaultLanguage, ...found])] : found;
    const { gaps, withheld, nextChange } = selection;
    const content = createHash('sha256').update(finished.map(({ identity }) => identity).join(''));
    const revision = content.update(JSON.stringify(gaps.map(({ path, reason }) => [path, reason]))).digest('hex');
    // A source's own revision names its content, so it holds only while that is all and exactly what is published.
    const isOneWholeSource = sources.length === 1 && withheld.length === 0;
    const home = pages.find(({ path }) => path === '/' || path.toLowerCase() === `/${defaultLanguage.toLowerCase()}`);
    const image = encodeImage({
      facts: {
        writer: WRITER,
        revision: (isOneWholeSource ? fact('revision') : options.site.revision) ?? revision.slice(0, 12),
        title: oneLine(fact('title') ?? home?.title ?? (namedUrl ? new URL(namedUrl).host : UNTITLED)),
        description: oneLine(fact('description') ?? home?.summary ?? ''),
        siteUrl,
        siteUrlIsDefault: !namedUrl,
        pages: pages.length,
        languages,
        gaps,
        exclude: options.exclude,
        expiresAt: firstExpiry(pages),
      },
      records,
      files: publicFiles(selection, new Set(finished.flatMap(({ linkedFiles }) => linkedFiles)), { excluded, links }),
      index: indexBuilder.build(pages),
    });

    const losses = ordered.flatMap(({ page }) => (page.losses ?? []).map((loss) => ({ origin: page.origin, loss })));
    const brokenLinks = ordered.flatMap(({ page }, at) =>
      (finished[at]?.brokenLinks ?? []).map((href) => ({ origin: page.origin, href })),
    );
    return { image, nextChange, report: { pages: pages.length, languages, withheld, gaps, losses, brokenLinks } };
  };
}
