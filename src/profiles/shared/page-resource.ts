import type { Page } from '../../core/page.js';
import type { ResourceContent } from '../../operations/profile.js';

/** A whole document, with what a citation of it needs. */
export function pageResource(uri: string, page: Page, revision: string): ResourceContent {
  const _meta = { contentHash: page.contentHash, canonicalUrl: page.url, revision };
  return { uri, mimeType: 'text/markdown', text: page.markdown, _meta };
}
