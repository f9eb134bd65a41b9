import type { Page } from '../../core/page.js';
import type { TreeNode } from '../../snapshot/snapshot.js';

/** The pages at and below a node in reading order, without visiting the first `skip`. */
export function* pagesUnder(node: TreeNode, skip = 0): Generator<Page> {
  let left = skip;
  if (node.page && left-- === 0) yield node.page;
  for (const child of node.children) {
    if (left < child.pageCount) yield* pagesUnder(child, Math.max(0, left));
    left -= child.pageCount;
  }
}

const pruned = new WeakMap<TreeNode, Map<string, TreeNode | undefined>>();

/** The part of a tree that is in one language, or undefined when there is none. */
export function inLanguage(node: TreeNode, language: string): TreeNode | undefined {
  const page = node.page?.language === language ? node.page : undefined;
  if (node.children.length === 0) return page && node;

  const known = pruned.get(node) ?? new Map<string, TreeNode | undefined>();
  if (!known.has(language)) {
    const children = node.children.flatMap((child) => inLanguage(child, language) ?? []);
    const pageCount = children.reduce((sum, child) => sum + child.pageCount, page ? 1 : 0);
    known.set(language, pageCount > 0 ? { path: node.path, title: node.title, page, children, pageCount } : undefined);
    pruned.set(node, known);
  }
  return known.get(language);
}

/** Skips the levels that hold nothing but one folder, such as the root above `/de`. */
export function firstFork(node: TreeNode): TreeNode {
  const [only, second] = node.children;
  return !node.page && only && !second && only.children.length > 0 ? firstFork(only) : node;
}
