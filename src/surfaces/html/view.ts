import { escapeMarkup } from '../../core/escape.js';
import type { Page } from '../../core/page.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import type { Discovery } from '../discovery/discovery.js';
import { layout } from './layout.js';

export async function renderPage(_site: Site, page: Page, _discovery: Discovery): Promise<string> {
  return layout({ title: page.title, language: page.language, body: `<pre>${escapeMarkup(page.markdown)}</pre>` });
}

export async function renderSection(_site: Site, node: TreeNode, _discovery: Discovery): Promise<string> {
  return layout({ title: node.title, language: 'en', body: `<h1>${escapeMarkup(node.title)}</h1>` });
}

export function renderNotFound(_site: Site, _discovery: Discovery): string {
  return layout({ title: 'Not found', language: 'en', body: '<h1>Not found</h1>' });
}
