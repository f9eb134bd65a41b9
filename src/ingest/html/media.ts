import { oneLine } from '../../core/text.js';
import { closest, type Element, elementsIn, textOf } from './tree.js';

/** Lazy loaders put a placeholder in `src`, so their attributes come first. */
const SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-srcset', 'data-lazy-srcset', 'src', 'srcset'];

/** The address of an image, a player or a frame, unless it is embedded data. */
export function imageSource(element: Element): string | undefined {
  const holder = element.parent?.name === 'picture' ? element.parent : element;
  return ownSource(element) ?? sourcesIn(holder).map(ownSource).find(Boolean);
}

function sourcesIn(holder: Element): Element[] {
  return holder.children
    .slice(0, 32)
    .filter((child) => typeof child !== 'string' && child.name === 'source') as Element[];
}

function ownSource(element: Element): string | undefined {
  for (const name of SOURCES) {
    const value = element.get(name)?.trim();
    if (!value || /^(?:data|blob|about|javascript):/i.test(value)) continue;
    return name.endsWith('srcset') ? value.split(/\s/, 1)[0]?.replace(/,$/, '') : value;
  }
  return undefined;
}

export function isTrackingPixel(image: Element): boolean {
  return /^[01]$/.test(image.get('width') ?? '') && /^[01]$/.test(image.get('height') ?? '');
}

/** What stands for a drawing: its own title, unless a figure's caption already does. */
export function drawingText(svg: Element): string {
  const figure = closest(svg, ({ name }) => name === 'figure');
  // A caption is the first or the last element of its figure.
  const ends = figure ? [...figure.children.slice(0, 2), ...figure.children.slice(-2)] : [];
  if (ends.some((node) => typeof node !== 'string' && node.name === 'figcaption')) return '';
  const title = elementsIn(svg).find(({ name }) => name === 'title');
  return oneLine(svg.get('aria-label') ?? (title ? textOf(title) : ''));
}
