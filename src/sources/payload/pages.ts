import { createHash } from 'node:crypto';
import { toLanguageTag } from '../../core/language.js';
import { MAX_PAGE_BYTES, TOO_LARGE } from '../../core/limits.js';
import { encodePath, toPagePath } from '../../core/paths.js';
import { GapError, type SourceContent, type SourcePage } from '../../core/source.js';
import { convertHtmlFragment } from '../../ingest/html/fragment.js';
import { type BodyContext, BodyRenderer } from '../../ingest/lexical/body.js';
import type { PayloadSettings } from './config.js';
import type { Edition } from './editions.js';
import { bodyFields, factsOf, firstText, titleFields } from './fields.js';
import { place } from './path-pattern.js';
import { isDraft, publicationFacts, ruleHiding, withoutHiddenRelations } from './visibility.js';

export type Findings = Pick<SourceContent, 'pages' | 'withheld' | 'gaps'>;

/** Pages by a digest of all that they were made from. */
export type PageCache = Map<string, SourcePage>;

interface Placed extends Edition {
  address: string;
  title: string | undefined;
}

function recordOf({ shelf, id }: Edition): string {
  return `${shelf.name}/${id}`;
}

function originOf(record: string, locale: string | undefined): string {
  return locale ? `${record} (${locale})` : record;
}

/** Makes pages of one reading's documents. */
export class PageMaker {
  readonly findings: Findings = { pages: [], withheld: [], gaps: [] };
  readonly made: PageCache = new Map();
  readonly #settings: PayloadSettings;
  readonly #before: PageCache;
  readonly #excluded: (path: string) => boolean;
  readonly #now = Date.now();
  /** What a link may lead to, by origin. */
  readonly #targets = new Map<string, Placed>();

  constructor(settings: PayloadSettings, before: PageCache, excluded: (path: string) => boolean) {
    this.#excluded = excluded;
    this.#settings = settings;
    this.#before = before;
  }

  make(editions: readonly Edition[]): void {
    const placed = editions.flatMap((edition) => this.#attempt(edition, () => this.#place(edition)) ?? []);
    const pages = placed.flatMap(
      (edition) => this.#attempt(edition, () => this.#convert(edition), edition.address) ?? [],
    );
    // A translated title over an empty body is a translation that has only been begun.
    const withText = new Set(pages.filter(({ body }) => body.trim()).map((page) => page.translationKey));
    this.findings.pages = pages.filter(
      ({ body, title, translationKey }) => body.trim() || (title && !withText.has(translationKey)),
    );
  }

  #attempt<Result>(edition: Edition, step: () => Result, address?: string): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof GapError)) throw error;
      const origin = originOf(recordOf(edition), edition.locale);
      const rule = ruleHiding(edition.document, this.#now);
      if (rule) this.findings.withheld.push({ origin, rule });
      else this.findings.gaps.push({ origin, path: address && toPagePath(address), reason: error.message });
      return undefined;
    }
  }

  #place(edition: Edition): Placed | undefined {
    const { shelf, locale, pattern } = edition;
    const origin = originOf(recordOf(edition), locale);
    if (isDraft(edition.document)) {
      this.findings.withheld.push({ origin, rule: 'draft' });
      return undefined;
    }
    const document = withoutHiddenRelations(edition.document, this.#now);
    const placement = place(pattern, document, locale, this.#settings.homeSlug);
    if ('address' in placement) {
      const placed = { ...edition, ...placement, document, title: firstText(document, titleFields(shelf.mapping)) };
      if (!ruleHiding(document, this.#now) && !this.#excluded(toPagePath(placed.address)))
        this.#targets.set(origin, placed);
      return placed;
    }
    const { problem, field } = placement;
    if (problem !== 'hidden') {
      throw new GapError(
        `Its path needs the field "${field}", which is ${problem === 'empty' ? 'empty' : 'not a slug'}.`,
      );
    }
    this.findings.withheld.push({
      origin,
      rule: 'draft',
      detail: `"${field}" belongs to a document that is not public`,
    });
    return undefined;
  }

  #bodyContext({ title = '', locale }: Placed): BodyContext {
    const { blocks, mediaUrl, payload } = this.#settings;
    const cms = new URL(payload).origin;
    return {
      title,
      blocks,
      pageOf: (collection, id) => {
        const target = this.#targets.get(originOf(`${collection}/${id}`, locale));
        return target && { href: encodePath(target.address), title: target.title };
      },
      mediaUrl(url) {
        const own = url.startsWith(`${cms}/`) ? url.slice(cms.length) : url;
        return /^\/(?!\/)/.test(own) ? (mediaUrl ?? cms) + own : url;
      },
    };
  }

  #convert(placed: Placed): SourcePage {
    const { shelf, document, locale, address, title } = placed;
    const renderer = new BodyRenderer(this.#bodyContext(placed));
    const html = renderer.named(document, bodyFields(shelf.mapping), `"${shelf.slug}"`);
    if (Buffer.byteLength(html) > MAX_PAGE_BYTES) throw new GapError(`It is ${TOO_LARGE}.`);
    const facts = {
      ...factsOf(document, shelf.mapping),
      ...publicationFacts(document, this.#now),
      origin: originOf(recordOf(placed), locale),
      translationKey: recordOf(placed),
      language: locale && toLanguageTag(locale),
      path: toPagePath(address),
      address,
      title,
      losses: [...renderer.losses],
    };
    const digest = createHash('sha256').update(JSON.stringify(facts)).update(html).digest('base64');
    const page = this.#before.get(digest) ?? { ...facts, format: 'markdown', body: convertHtmlFragment(html) };
    this.made.set(digest, page);
    return page;
  }
}
