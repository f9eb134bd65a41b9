import { oneLine } from '../../core/text.js';
import { isHidden } from './hidden.js';
import { hintsOf, PANEL, TABS } from './hints.js';
import { BLOCK, SILENT } from './tags.js';
import { create, type Element, elementsIn, find, findAll, isBlank, type Node, textOf } from './tree.js';

const MAX_LABEL_SIZE = 80;
const MAX_TABS = 64;

function isTabList(element: Element): boolean {
  return (hintsOf(element) & TABS) !== 0 || (element.attributes !== undefined && element.get('role') === 'tablist');
}

/**
 * Puts each label of a tab list at the head of its panel, so that the reader knows which is which.
 * `following` are the nodes after the list. False when its panels are not among them.
 */
export function labelPanels(list: Element, following: readonly Node[]): boolean {
  const labels = findAll(list, (inner) => inner.get('role') === 'tab' || /^(?:label|button|a)$/.test(inner.name));
  const isAllLabels = labels.reduce((sum, { size }) => sum + size, 0) === list.size;
  if (list.size === 0 || !isAllLabels || labels.length > MAX_TABS || labels.some(({ size }) => size > MAX_LABEL_SIZE))
    return false;
  const siblings = following.filter((node) => typeof node !== 'string').filter(({ traits }) => !(traits & SILENT));
  const marked = siblings.flatMap((sibling) => (isMarkedPanel(sibling) ? sibling : findAll(sibling, isMarkedPanel)));
  const [first] = siblings;
  // Panels that nothing marks stand alone in the next element.
  const unmarked = first && list.linked === 0 && first.name === 'div' ? elementsIn(first) : [];
  const panels = marked.length >= labels.length ? marked : unmarked.length === labels.length ? unmarked : undefined;
  if (!panels) return false;
  labels.forEach((label, index) => {
    const target = label.get('aria-controls');
    const panel = (target && panels.find(({ id }) => id === target)) || (panels[index] as Element);
    panel.hints = hintsOf(panel) | PANEL;
    panel.children.unshift(create('summary', [oneLine(textOf(label))], panel));
  });
  return true;
}

function isMarkedPanel(element: Element): boolean {
  if (element.get('role') === 'tabpanel') return true;
  return (hintsOf(element) & PANEL) !== 0 && !elementsIn(element).some(isMarkedPanel);
}

/** The tab list that `element` is, or that it only wraps. */
export function tabListOf(element: Element): Element | undefined {
  if (isTabList(element)) return element;
  if (element.name !== 'div' || element.children.length > 3) return undefined;
  return elementsIn(element).find((inner) => inner.size === element.size && inner.get('role') === 'tablist');
}

/** The siblings that may hold the panels of the tab list at `index`: those up to the next list. */
export function nodesAfter(parent: Element, index: number): Node[] {
  const nodes = parent.children.slice(index + 1, index + 1 + 2 * MAX_TABS);
  const next = nodes.findIndex((node) => typeof node !== 'string' && isTabList(node));
  return next < 0 ? nodes : nodes.slice(0, next);
}

/**
 * A script shows one variant of a switch, say by operating system, and all of them are hidden in the source.
 * All are kept: `Ctrl (MAC: Command)`.
 */
export function showVariants(element: Element): void {
  const variants = elementsIn(element);
  if (!variants.every(isHidden) || !element.children.every((child) => typeof child !== 'string' || isBlank(child))) {
    return;
  }
  const filled = variants.filter((variant) => variant.size > 0 || find(variant, ({ name }) => name === 'img'));
  const usual = filled.filter(({ className }) => className === '');
  const special = filled.filter(({ className }) => className !== '');
  for (const variant of filled) variant.attributes = undefined;
  const labelled = special.flatMap((variant): Node[] => {
    const label = variant.className;
    variant.className = '';
    variant.hints = 0;
    return find(variant, ({ traits }) => traits & BLOCK)
      ? [create('summary', [label], element), variant]
      : [` (${label}: `, variant, ')'];
  });
  element.children = [...usual, ...labelled];
}
