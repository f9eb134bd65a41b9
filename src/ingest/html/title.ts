import { oneLine } from '../../core/text.js';
import { collapse } from './line.js';
import { HEADING } from './tags.js';
import { closest, type Element, textOf } from './tree.js';

export interface TitleSources {
  /** The text of `<title>`. */
  written: string;
  /** `og:title`. */
  shared: string;
  /** `og:site_name`. */
  siteName: string;
  /** Every `h1` that readers get, in or outside the content. */
  topHeadings: readonly Element[];
}

const SEPARATOR = / (?:[|–—·•»«-]|::) /;
/** A date, a category or a back link may stand above the title. */
const MAX_LEAD_SIZE = 200;

function headingText(heading: Element): string {
  const text = oneLine(collapse(textOf(heading)));
  const image = heading.children.find((child) => typeof child !== 'string' && child.name === 'img');
  return text || oneLine((image as Element | undefined)?.get('alt') ?? '');
}

/** The page's title. A heading of the content that gives it is emptied, since the document has it as its H1. */
export function takeTitle(content: Element, sources: TitleSources): string | undefined {
  const segments = sources.written.split(SEPARATOR);
  const { headings, unrivalled } = openingHeadings(content);
  const isRelated = (text: string): boolean => sources.written.includes(text) || text.includes(segments[0] ?? '');
  const isInTitle = (text: string): boolean => text !== '' && isPartOf(text, sources.written);
  const namesTheSite = (heading: Element, text: string): boolean => {
    if (segments.length < 2 || !segments.includes(text)) return false;
    if (text === sources.siteName) return text !== segments[0] || headings.length > 1;
    const isInHeader = closest(heading, ({ name, id, className }) => /header|logo|brand/.test(name + id + className));
    const isRivalled = headings.some((other) => other !== heading && isInTitle(headingText(other)));
    return Boolean(isInHeader) && !closest(heading, isArticle) && (text !== segments[0] || isRivalled);
  };

  const own = headings.find((heading, index) => {
    const text = headingText(heading);
    if (heading.name !== 'h1') return sources.written === '' ? index === 0 : isInTitle(text) && index < 2;
    // Some sites head every section with an `h1`, and give the title in other markup.
    if (!namesTheSite(heading, text)) return isRelated(text) || heading === unrivalled;
    heading.children = [];
    return false;
  });
  if (own) {
    const title = headingText(own);
    own.children = [];
    return title;
  }
  const outside = sources.topHeadings.map(headingText).filter((text) => text !== '' && text !== sources.siteName);
  return (
    outside.find((text) => sources.written.startsWith(text)) ||
    withoutSiteName(sources.written || sources.shared, sources.siteName) ||
    outside[0]
  );
}

function isArticle({ name }: Element): boolean {
  return name === 'article' || name === 'main';
}

/** Whether a heading is the title, or the title before or after the site's name. */
function isPartOf(heading: string, title: string): boolean {
  if (heading === title) return true;
  const after = title.startsWith(heading) ? title.slice(heading.length) : '';
  const before = title.endsWith(heading) ? title.slice(0, -heading.length) : '';
  return SEPARATOR.exec(after)?.index === 0 || /(?: [|–—·•»«-]| ::|:) $/.test(before);
}

function withoutSiteName(title: string, siteName: string): string {
  const parts = title.split(new RegExp(`(${SEPARATOR.source})`));
  if (parts.length === 1) return title;
  return (parts[0] === siteName ? parts.slice(2) : parts.slice(0, -2)).join('');
}

interface Opening {
  /** The headings with text that come before any real amount of other text, and a later `h1` if it is the only one. */
  headings: Element[];
  /** An `h1` that is the title whatever `<title>` says: it comes first of all, or opens the page as its only one. */
  unrivalled: Element | undefined;
}

function openingHeadings(content: Element): Opening {
  const opening: Element[] = [];
  const later: Element[] = [];
  let lead = 0;
  let first: Element | undefined;
  const visit = (parent: Element): void => {
    for (const child of parent.children) {
      if (typeof child === 'string') lead += lead > MAX_LEAD_SIZE ? 0 : child.trim().length;
      else if (!(child.traits & HEADING)) {
        if (child.holdsBlock || lead <= MAX_LEAD_SIZE) visit(child);
      } else if (lead <= MAX_LEAD_SIZE && opening.length < 4) {
        if (headingText(child) !== '') opening.push(child);
        if (lead === 0 && child.name === 'h1' && opening.at(-1) === child) first ??= child;
      } else if (child.name === 'h1' && child.size > 0) later.push(child);
    }
  };
  visit(content);
  const tops = opening.filter(({ name }) => name === 'h1');
  return {
    headings: later.length === 1 ? [...opening, ...later] : opening,
    unrivalled: tops.length === 1 && later.length === 0 ? tops[0] : first,
  };
}
