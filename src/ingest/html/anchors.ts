import { decodePath } from '../../core/paths.js';
import { HEADING } from './tags.js';
import { type Element, find, isBlank, type Node } from './tree.js';

/** No attribute of a page can have a space in its name. */
export const PERMALINK = 'sitewell permalink';
const PRECEDING = 'sitewell preceding';
/** A section number or a badge may stand before a section's heading. */
const MAX_LEAD_SIZE = 30;
const MAX_LEAD_NODES = 8;

/** The fragment that reaches a heading on the site: its own id, an anchor in it, or that of the section it opens. */
export function anchorOf(heading: Element): string {
  const permalink = heading.get(PERMALINK);
  if (heading.id) return heading.id;
  if (permalink) return permalink;
  const inner = find(heading, nameOf);
  if (inner) return nameOf(inner);
  for (let part = heading; part.parent && !/^(?:html|body|main)$/.test(part.parent.name); part = part.parent) {
    const { children, id } = part.parent;
    const index = children.slice(0, MAX_LEAD_NODES).indexOf(part);
    if (index < 0) break;
    const lead = children.slice(0, index).filter((node) => !isBlank(node));
    if (lead.some((node) => typeof node === 'string' || node.size > MAX_LEAD_SIZE || node.traits & HEADING)) break;
    if (id) return id;
  }
  return heading.get(PRECEDING) ?? '';
}

/** Older pages put `<a name="…"></a>` just before a heading. */
export function notePrecedingAnchor(heading: Element, before: readonly Node[]): void {
  const anchor = before.findLast((node) => !isBlank(node));
  if (typeof anchor === 'object' && anchor.children.length === 0) heading.set(PRECEDING, nameOf(anchor));
}

/** The id that a link leads to. */
export function fragmentOf(link: Element): string {
  const href = link.get('href') ?? '';
  return decodePath(href.slice(href.indexOf('#') + 1));
}

function nameOf(element: Element): string {
  return element.id || (element.name === 'a' ? (element.get('name') ?? '') : '');
}
