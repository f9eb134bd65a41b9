import { MAX_NESTING, MAX_PAGES, TOO_DEEP } from '../core/limits.js';
import type { Gap } from '../core/page.js';
import type { Rule, SourceContent, SourceFile, SourcePage, Withheld } from '../core/source.js';
import { nextChange, type PublicationOptions, ruleAgainst } from '../ingest/publication.js';

export interface SelectionOptions extends PublicationOptions {
  /** Whether the owner's `exclude` globs take this page path. */
  excluded(path: string): boolean;
}

/** A page with the source that it came from, whose files its links may name. */
export interface Sourced {
  page: SourcePage;
  source: SourceContent;
}

export interface Selection {
  /** By path. */
  published: Map<string, Sourced>;
  refused: (Sourced & { rule: Rule })[];
  withheld: Withheld[];
  gaps: Gap[];
  files: SourceFile[];
  /** When a date next lets a page in or out, in epoch milliseconds; Infinity for never. */
  nextChange: number;
}

/** An HTML body shorter than this, such as "Loading…", is the shell of a site that a script renders. */
const SHELL_LENGTH = 30;

/** Among one source's files for a path, the lowest is the one that a web server shows there. */
function rank({ format, body, origin }: SourcePage): number {
  if (format === 'html') return body.length < SHELL_LENGTH ? 3 : 0;
  return /(?:^|\/)readme\.[^/]+$/i.test(origin) ? 2 : 1;
}

function obstacle({ path }: SourcePage, published: ReadonlyMap<string, Sourced>): string | undefined {
  if (published.size >= MAX_PAGES) return `The site has more than ${MAX_PAGES} pages.`;
  if (path.length > MAX_NESTING && path.split('/').length > MAX_NESTING) {
    return `Its path is ${TOO_DEEP}.`;
  }
  return undefined;
}

/** Puts every page of every source to the publication rule. The first source with a path keeps it. */
export function selectPages(sources: readonly SourceContent[], options: SelectionOptions): Selection {
  const selection: Selection = {
    published: new Map(),
    refused: [],
    withheld: sources.flatMap(({ withheld }) => withheld),
    gaps: sources.flatMap(({ gaps }) => gaps).filter(({ path }) => !(path && options.excluded(path))),
    files: sources.flatMap(({ files }) => files),
    nextChange: Infinity,
  };
  for (const source of sources) {
    const rules = source.pages.map((page) => (options.excluded(page.path) ? 'excluded' : ruleAgainst(page, options)));
    const htmlRules = new Map<string, Rule>();
    for (const [at, { format, path }] of source.pages.entries()) {
      const rule = rules[at];
      if (format === 'html' && rule && rule !== 'redirect') htmlRules.set(path, rule);
    }
    for (const [at, page] of source.pages.entries()) {
      const { origin, path } = page;
      // Plugins write a Markdown twin beside each HTML page, without the page's meta tags.
      const rule = rules[at] ?? (page.format === 'markdown' ? htmlRules.get(path) : undefined);
      if (page.published || page.expires) {
        selection.nextChange = Math.min(selection.nextChange, nextChange(page, options.now));
      }
      if (rule) {
        selection.refused.push({ page, source, rule });
        selection.withheld.push({
          origin,
          rule,
          detail: rule === 'unreadable-front-matter' ? page.losses?.[0] : undefined,
        });
        continue;
      }
      const rival = selection.published.get(path);
      if (rival) {
        const wins = rival.source === source && rank(page) < rank(rival.page);
        if (wins) selection.published.set(path, { page, source });
        selection.gaps.push({
          origin: wins ? rival.page.origin : origin,
          path,
          reason: 'Another page has the same path.',
        });
        continue;
      }
      const reason = obstacle(page, selection.published);
      if (reason) selection.gaps.push({ origin, path, reason });
      else selection.published.set(path, { page, source });
    }
  }
  return selection;
}
