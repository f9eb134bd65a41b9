import { hintsOf, PANEL, TITLE, UNSEEN } from './hints.js';
import { closest, type Element } from './tree.js';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

/** Whether the markup keeps the element from readers. Style sheets are not read. */
export function isHidden(element: Element): boolean {
  if (hintsOf(element) & UNSEEN) return true;
  const { attributes } = element;
  if (attributes === undefined) return false;
  for (let at = 0; at < attributes.length; at += 2) {
    const name = attributes[at];
    const value = attributes[at + 1] as string;
    if (name === 'hidden' && value.toLowerCase() !== 'until-found') return !isStreamed(element);
    if (name === 'style' && HIDING_STYLE.test(value)) return true;
    // A note's title is often hidden from screen readers only because its container repeats it.
    if (name === 'aria-hidden' && value === 'true' && !(hintsOf(element) & TITLE)) return true;
  }
  return false;
}

/** Hidden only until the reader picks its tab or opens its section. */
export function isPanel(element: Element, controlled: ReadonlySet<string>): boolean {
  const role = element.keyword('role');
  return (
    (hintsOf(element) & PANEL) !== 0 ||
    role === 'tabpanel' ||
    (role === 'region' && element.get('aria-labelledby') !== undefined) ||
    controlled.has(element.id)
  );
}

export function isShown(element: Element): boolean {
  return !closest(element, (outer) => outer.name === 'template' || (outer.parent?.parent && isHidden(outer)));
}

/** The parts of a page that React streams in hidden, for a script to put in place. */
function isStreamed(element: Element): boolean {
  return element.parent?.name === 'body' && /^S:[\da-f]+$/.test(element.id);
}
