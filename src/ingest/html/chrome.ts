import { COMMENTS, CONTENTS, CONTROL, FRAME, hintsIn, NAVIGATION, OVERLAY } from './hints.js';
import { BLOCK, HEADING } from './tags.js';
import { closest, type Element, find, proseOf } from './tree.js';

/** Where the search for chrome takes place. */
export interface Surroundings {
  /** The page marks no main content, so the site's header, footer and sidebars are in the tree too. */
  wholePage: boolean;
  /** Characters of text outside links. */
  prose: number;
  /** The last segment of the page's address. */
  fileName: string;
}

const CHROME_ROLES = new Set(
  'navigation banner contentinfo search menu menubar toolbar dialog alertdialog tooltip'.split(' '),
);
const CHROME_NAMES = new Set(['nav', 'search', 'dialog']);
const NAMED_BY_ID = new Set(['div', 'ul', 'ol', 'table', 'td', 'form', 'aside']);
const SUSPECT = CONTROL | NAVIGATION | FRAME | CONTENTS | OVERLAY | COMMENTS;
const MAX_CONTROL_SIZE = 200;
/** More text than this outside links is more than the labels of a menu. */
const MAX_LABELS_SIZE = 120;

/** Whether an element is a part of the site's frame. In doubt it is not: what repeats is found later as furniture. */
export function isChrome(element: Element, around: Surroundings): boolean {
  const { name, traits } = element;
  const role = element.get('role');
  if (role === undefined && !(traits & BLOCK) && !(element.hints & SUSPECT)) return false;
  if (CHROME_NAMES.has(name) || CHROME_ROLES.has(role?.toLowerCase() ?? ''))
    return !isHero(element) && !holdsThePage(element, around);
  if (traits & HEADING) return false;
  // Inside marked content an id is the anchor of a section, named after its subject.
  const hints = element.hints | (around.wholePage && NAMED_BY_ID.has(name) ? hintsIn(element.id) : 0);
  const isEdge = name === 'header' || name === 'footer' || name === 'aside';
  if (!(hints & SUSPECT) && !isEdge) return false;

  if (hints & COMMENTS) return true;
  if (hints & CONTROL && element.size <= MAX_CONTROL_SIZE && !isWordInSentence(element) && !holdsCode(element))
    return true;
  if (hints & NAVIGATION && name === 'a' && isBareLogo(element)) return true;
  if (!(traits & BLOCK) || holdsThePage(element, around)) return false;
  if (hints & CONTENTS && isLocalContents(element, around.fileName)) return true;
  if (hints & OVERLAY && asksForAClick(element)) return true;
  if (around.wholePage && (isEdge || hints & FRAME) && !closest(element.parent, isContentPart)) {
    if (name === 'footer') return true;
    return name === 'header' ? !isHero(element) : !readsAsContent(element);
  }
  return isMenu(element, hints);
}

function isBareLogo(link: Element): boolean {
  return link.size === 0 && !find(link, (image) => !/^(?:logo)?$/.test(image.keyword('alt')));
}

function isContentPart({ name }: Element): boolean {
  return name === 'article' || name === 'section' || name === 'blockquote' || name === 'figure' || name === 'li';
}

/** An unclosed `nav`, or a wrapper named after its neighbour, holds the content itself. */
function holdsThePage(element: Element, around: Surroundings): boolean {
  const prose = proseOf(element);
  return prose > around.prose / 2 && prose > element.linked && find(element, isTopHeading) !== undefined && prose > 200;
}

function isTopHeading({ name }: Element): boolean {
  return name === 'h1' || name === 'h2';
}

/** A header that opens this page, with its title and lead, as against the site's header. */
function isHero(element: Element): boolean {
  if (element.name !== 'header') return false;
  const heading = find(element, ({ name }) => name === 'h1');
  return heading !== undefined && heading.linked === 0 && proseOf(element) > heading.size;
}

function readsAsContent(element: Element): boolean {
  if (find(element, ({ name, linked }) => name === 'pre' || (name === 'h1' && linked === 0))) return true;
  const isProse = element.linked < element.size / 4;
  if (element.name === 'aside') return isProse && find(element, ({ name }) => name === 'p') !== undefined;
  // A restaurant's menu, or a section on navigation.
  return isProse && (element.size > 300 || find(element, ({ traits }) => traits & HEADING) !== undefined);
}

function isMenu(element: Element, hints: number): boolean {
  if (!(hints & NAVIGATION) && element.name !== 'footer' && element.name !== 'aside') return false;
  if (element.name === 'footer' && closest(element, ({ name }) => name === 'blockquote' || name === 'figure')) {
    return false;
  }
  if (element.name === 'aside' && !(hints & NAVIGATION) && !find(element, ({ name }) => name === 'ul')) return false;
  const prose = proseOf(element);
  const isMostlyLinks = element.linked > prose * 3 || (element.linked >= prose / 2 && prose <= MAX_LABELS_SIZE);
  return element.linked > 0 && isMostlyLinks && !find(element, ({ name }) => name === 'pre' || name === 'h1');
}

/** A table of contents of this very page. One that leads to other pages is what an index page has to say. */
function isLocalContents(element: Element, fileName: string): boolean {
  if (proseOf(element) > Math.max(30, element.linked / 2)) return false;
  const leadsAway = (link: Element): boolean => {
    const [target = ''] = (link.get('href') ?? '').split('#', 1);
    return link.name === 'a' && target !== '' && target !== fileName;
  };
  return !find(element, leadsAway) && find(element, ({ name }) => name === 'a' || name === 'button') !== undefined;
}

/** A consent banner or a sign-up box, as against text about one. */
function asksForAClick(element: Element): boolean {
  if (element.name === 'section' || element.size > 1500 || find(element, ({ name }) => name === 'pre')) return false;
  return (
    find(element, (inner) => /^(?:button|input)$/.test(inner.name) || inner.get('role') === 'button') !== undefined
  );
}

/** The wrapper of a code block is often named after its copy button. */
function holdsCode(element: Element): boolean {
  const isCode = ({ name }: Element): boolean => name === 'pre' || name === 'code';
  return isCode(element) || find(element, isCode) !== undefined;
}

function isWordInSentence(element: Element): boolean {
  return element.parent?.name === 'p' && element.name !== 'a' && element.size > 1;
}
