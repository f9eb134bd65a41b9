import type { Page } from '../../core/page.js';
import { creditOf } from '../../operations/credit.js';
import type { Site } from '../../operations/site.js';

/** What stands before the document: front matter and the pointer to the index. */
export function markdownPreamble(site: Site, page: Page): string {
  const { license, attribution } = creditOf(site, page);
  const fields = {
    title: page.title,
    description: page.summary,
    canonical: page.url,
    language: page.language,
    author: page.author ?? site.settings.author,
    date: page.published,
    last_modified: page.modified,
    last_updated: page.modified,
    license: license?.name,
    license_url: license?.url,
    attribution: attribution?.owner,
    attribution_terms: attribution?.terms,
  };
  // A JSON string is a YAML string, so no value can break out of its line.
  const lines = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${JSON.stringify(value)}\n` : []));
  return `---\n${lines.join('')}---\n\n> For an index of this site, see [llms.txt](${site.publicUrl}/llms.txt).\n\n`;
}

export function markdownBody(site: Site, page: Page): string {
  return markdownPreamble(site, page) + page.markdown;
}
