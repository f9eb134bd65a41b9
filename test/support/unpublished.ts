import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { htmlPage } from './origin.js';
import { writeFolder } from './site.js';

/** A marker is ZQ and capitals. It stands in the title, summary and text of what must not be published. */
const hiddenPage = (marker, frontMatter = '') =>
  `---\ntitle: ${marker}\ndescription: ${marker}\n${frontMatter}\n---\n\nThe quince ${marker}.\n\n- [ ] ${marker}\n`;
const hiddenHtml = (marker, head = '') => htmlPage(marker, { head, text: `The quince ${marker}.` });

const FILES = {
  'index.md': '# Home\n\nThe quince orchard is open to everyone.\n',
  'fruit/index.md': '# Fruit\n\nAll about the quince.\n',
  'fruit/pome/quince.md':
    '# Quince\n\nA quince is hard. <!-- ZQCOMMENT -->\n\n<span hidden>ZQHIDDENSPAN</span>\n\n[//]: # (ZQLINKCOMMENT)\n',
  'fruit/pome/notes.mdx': [
    '---\ntitle: Notes\ninternalNote: ZQFIELD\n---',
    "import Draft from '../../hidden-draft.md'\nimport Dot from '../../.notes.md'\nimport Internal from '../../internal/_plan.md'\nimport Out from '../../outside.md'\nimport Config from '../../sitewell.config.yaml'",
    'More quince. {/* ZQMDXCOMMENT */}',
    '<Draft />\n\n<Dot />\n\n<Internal />\n\n<Out />\n\n<Config />',
    '[config](../../sitewell.config.yaml) [state](../../state/secret.txt) [env](../../.env) [plan](../../internal/plan.txt)',
  ].join('\n\n'),
  'fruit/pome/draft.md': hiddenPage('ZQMODULE', 'draft: true'),
  'hidden-draft.md': `${hiddenPage('ZQDRAFT', 'Draft: Yes')}\n![plan](plan.svg)\n`,
  'plan.svg': '<svg>ZQDRAFTIMAGE</svg>',
  'hidden-toml.md': '\ufeff\r\n+++\r\ndraft = true\r\n+++\r\nThe quince ZQTOML.\r\n',
  'hidden-unpublished.md': hiddenPage('ZQUNPUBLISHED', 'published: false'),
  'hidden-status.md': hiddenPage('ZQSTATUS', 'status: Draft'),
  'hidden-future.md': hiddenPage('ZQFUTURE', 'date: 2999-01-01'),
  'hidden-expired.md': hiddenPage('ZQEXPIRED', 'expiryDate: 2001-01-01'),
  'hidden-private.md': hiddenPage('ZQPRIVATE', 'private: true'),
  'hidden-unlisted.md': hiddenPage('ZQUNLISTED', 'unlisted: true'),
  'hidden-noindex.md': hiddenPage('ZQNOINDEX', 'robots: noindex, follow'),
  'hidden-broken.md': hiddenPage('ZQBROKEN', 'draft: [true'),
  'hidden-robots.md': hiddenPage('ZQROBOTS'),
  'hidden-slug.md': hiddenPage('ZQEXCLUDEDPATH', 'slug: /internal/moved'),
  'robots.txt': 'User-agent: *\nDisallow: /hidden-robots\n',
  'hidden-meta.html': hiddenHtml('ZQMETA', '<meta name="ROBOTS" content="NOINDEX">'),
  'hidden-meta.md': hiddenPage('ZQTWIN'),
  'hidden-redirect.html': hiddenHtml('ZQREDIRECT', '<meta http-equiv="refresh" content="0; url=/">'),
  '404.html': hiddenHtml('ZQERRORPAGE'),
  '_drafts/idea.md': hiddenPage('ZQDRAFTFOLDER'),
  '_drafts/idea.html': hiddenHtml('ZQDRAFTHTML'),
  '_partial.mdx': hiddenPage('ZQPARTIAL'),
  '.notes.md': hiddenPage('ZQDOTFILE'),
  '.env': 'ZQENV',
  'Internal/plan.md': hiddenPage('ZQEXCLUDED'),
  'internal/_plan.md': 'ZQEXCLUDEDPARTIAL',
  'internal/plan.txt': 'ZQEXCLUDEDFILE',
  'internal/plan.html': hiddenHtml('ZQEXCLUDEDHTML'),
  'state/secret.txt': 'ZQSTATE',
  'sitewell.config.yaml': '# ZQCONFIG\n',
};

/** A folder with every kind of unpublished content. Serve it with `exclude: [internal]` and `state` as its state folder. */
export function plantFolder() {
  const folder = writeFolder(FILES);
  symlinkSync(join(writeFolder({ 'a.md': hiddenPage('ZQOUTSIDE') }), 'a.md'), join(folder, 'outside.md'));
  symlinkSync(join(folder, '.notes.md'), join(folder, 'to-dot.md'));
  symlinkSync(join(folder, '_drafts'), join(folder, 'to-drafts'));
  const files = [...Object.keys(FILES), 'outside.md', 'to-dot.md', 'to-drafts/idea.md'];
  return { folder, files, paths: files.map((file) => `/${file.replace(/\.(?:mdx?|html)$/, '')}`) };
}
