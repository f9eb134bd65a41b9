import type { Surroundings } from './chrome.js';
import type { HtmlSettings } from './config.js';
import { isShown } from './hidden.js';
import type { Document } from './parse.js';
import { matcher } from './selectors.js';
import { closest, contains, Element, find, findAll, measure, proseOf } from './tree.js';

export interface Content {
  /** Holds the parts of the page that are content. They keep their own parents. */
  root: Element;
  /** Absent when the owner has chosen the content. */
  around?: Surroundings;
}

const CONTENT_ID = /^(?:(?:main|page|body|doc|site)[-_]?)?(?:content|main)s?(?:[-_]?area)?$|^primary$/i;
/** An element that is only named like the content must hold this share of the page's prose. */
const MIN_SHARE = 0.8;
const MAX_CANDIDATES = 16;

export function findContent(document: Document, settings: HtmlSettings, address: string): Content {
  const { html, body } = document;
  if (settings.remove.length > 0) {
    for (const element of findAll(body, matcher(settings.remove.join(',')))) {
      element.rename('template');
      element.children = [];
    }
  }
  measure(body);
  const chosen = settings.content ? findAll(html, matcher(settings.content)) : [];
  if (chosen.length > 0) return { root: holding(chosen) };

  const marked = markedContent(document);
  const parts = marked.length > 0 ? marked : namedContent(document);
  const root = holding(parts.length > 0 ? [...opening(document, parts), ...parts] : [body]);
  const prose = root.children.reduce((sum, part) => sum + proseOf(part as Element), 0);
  return {
    root,
    around: { wholePage: parts.length === 0, prose, fileName: address.slice(address.lastIndexOf('/') + 1) },
  };
}

function holding(parts: Element[]): Element {
  const root = new Element('div');
  root.children = parts.map((part) => {
    // The element itself is content, whatever its name and class.
    const isWrapper = /^(?:body|main|div|section|article|header|nav|aside|td)$/.test(part.name);
    if (!isWrapper) return part;
    const neutral = new Element('div', part.parent);
    neutral.children = part.children;
    neutral.size = part.size;
    neutral.linked = part.linked;
    return neutral;
  });
  return root;
}

function isMain(element: Element): boolean {
  return element.name === 'main' || element.get('role') === 'main';
}

function markedContent({ landmarks }: Document): Element[] {
  const mains = landmarks.filter((element) => isMain(element) && !closest(element.parent, isMain) && isShown(element));
  return mains.some((main) => main.size > 0 || find(main, ({ name }) => name === 'img')) ? mains : [];
}

/** The smallest `article` or `#content` outside of which there is little prose and no major heading. */
function namedContent({ landmarks, body }: Document): Element[] {
  const candidates = landmarks.filter(
    (element) =>
      (element.name === 'article' || CONTENT_ID.test(element.id)) &&
      element.size > 0 &&
      proseOf(element) >= MIN_SHARE * proseOf(body) &&
      isShown(element),
  );
  const isMajor = ({ name, linked }: Element): boolean => (name === 'h1' || name === 'h2') && linked === 0;
  const isFrame = ({ name }: Element): boolean => /^(?:nav|aside|header|footer)$/.test(name);
  const best = candidates.slice(0, MAX_CANDIDATES).findLast((candidate) => {
    const outside = findAll(body, (element) => element === candidate || isFrame(element) || isMajor(element));
    return !outside.some(isMajor);
  });
  return best ? [best] : [];
}

/** A page's title and lead often stand in a header of their own above the main content. */
function opening({ landmarks }: Document, parts: Element[]): Element[] {
  const headings = landmarks.filter(({ name }) => name === 'h1');
  const [heading] = headings;
  const [first] = parts;
  if (!heading || !first || headings.length > 1 || heading.linked > 0 || !isShown(heading)) return [];
  if (parts.some((part) => contains(part, heading)) || landmarks.indexOf(heading) > landmarks.indexOf(first)) return [];
  const { parent } = heading;
  const lead = parent && !contains(parent, first) && find(parent, ({ name }) => name === 'p');
  return lead && !closest(heading, ({ name }) => name === 'nav' || name === 'aside') ? [parent] : [];
}
