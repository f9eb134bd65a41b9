import type { Page } from '../core/page.js';
import { parentPath, titleOfPath } from '../core/paths.js';
import type { TreeNode } from './snapshot.js';

interface GrowingNode {
  path: string;
  title: string;
  page: Page | undefined;
  children: GrowingNode[];
  pageCount: number;
}

/** Every level of the site by path. Children keep the order of `pages`. */
export function growTree(pages: readonly Page[], siteTitle: string): ReadonlyMap<string, TreeNode> {
  const root: GrowingNode = { path: '/', title: siteTitle, page: undefined, children: [], pageCount: 0 };
  const nodes = new Map([['/', root]]);
  const count = (path: string): GrowingNode => {
    const parent = path === '/' ? root : count(parentPath(path));
    let node = nodes.get(path);
    if (!node) {
      node = { path, title: '', page: undefined, children: [], pageCount: 0 };
      nodes.set(path, node);
      parent.children.push(node);
    }
    node.pageCount++;
    return node;
  };
  for (const page of pages) {
    const node = count(page.path);
    node.page = page;
    node.title = page.title;
  }
  for (const node of nodes.values()) node.title ||= titleOfPath(node.path);
  return nodes;
}
