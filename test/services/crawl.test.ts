import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { freePort } from '../support/free-port.js';
import { startNginx, writeServedFolder } from '../support/nginx.js';
import { sitemapOf } from '../support/origin.js';
import { startSite } from '../support/site.js';

function manual() {
  if (!process.env.SITEWELL_MANUALS) throw new Error("Set SITEWELL_MANUALS to where Debian's manuals are unpacked.");
  return join(process.env.SITEWELL_MANUALS, 'usr/share/doc/postgresql-doc-15/html');
}

const documentsOf = ({ snapshot }) =>
  Object.fromEntries(
    snapshot.pages.map(({ path, url, language, contentHash }) => [path, { url, language, contentHash }]),
  );

it.each(['links', 'a gzipped sitemap index'])(
  "a crawl of PostgreSQL's manual by %s gives the same documents as its folder",
  async (way) => {
    const port = await freePort();
    const siteUrl = `http://127.0.0.1:${port}`;
    const pages = readdirSync(manual()).filter((name) => name.endsWith('.html'));
    const sitemaps = {
      'sitemap.xml.gz': gzipSync(
        `<sitemapindex><sitemap><loc>${siteUrl}/sitemap-1.xml.gz</loc></sitemap></sitemapindex>`,
      ),
      'sitemap-1.xml.gz': gzipSync(
        sitemapOf(...pages.map((name) => `${siteUrl}/${name.replace(/^index\.html$/, '')}`)),
      ),
    };
    const maps = writeServedFolder(way === 'links' ? {} : sitemaps);
    await startNginx(
      port,
      `server { listen 127.0.0.1:${port}; gzip on; root ${manual()}; location /sitemap { root ${maps}; } }`,
    );

    const folder = await startSite({ folder: manual(), config: { siteUrl } });
    const crawled = await startSite({ folder: siteUrl });
    expect(folder.snapshot.pages.length).toBeGreaterThan(1100);
    expect(documentsOf(crawled)).toEqual(documentsOf(folder));
    expect(crawled.snapshot.gaps).toEqual([]);

    const { revision } = crawled.snapshot;
    await crawled.refresh();
    expect([crawled.snapshot.revision, crawled.warnings]).toEqual([revision, []]);
  },
);
