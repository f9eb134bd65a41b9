import { escapeMarkup, scriptJson } from '../../core/escape.js';
import type { Page } from '../../core/page.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import type { Discovery } from '../discovery/discovery.js';
import { sectionIndexPath, structuredDataOf } from '../discovery/feeds.js';
import { fileUrl, siteSummary, siteTitle } from '../discovery/offer.js';
import { lines } from '../discovery/prose.js';
import { pagesUnder } from '../discovery/tree-walk.js';
import { documentHtml } from './document.js';
import { contents, type Frame, framed, neighbours } from './frame.js';
import { layout } from './layout.js';
import { viewWords } from './words.js';

function titleOf(site: Site, title: string): string {
  return title === site.snapshot.title ? title : `${title} · ${siteTitle(site)}`;
}

function meta(attribute: 'name' | 'property', key: string, content: string): string {
  return content && `<meta ${attribute}="${key}" content="${escapeMarkup(content)}">`;
}

function indexLink({ offer }: Discovery, { path }: TreeNode): string {
  return `<link rel="alternate" type="application/json" href="${escapeMarkup(fileUrl(offer, sectionIndexPath(path)))}">`;
}

function pageHead(site: Site, page: Page): string {
  const translations = site.snapshot.translations(page);
  return lines(
    meta('name', 'description', page.summary),
    meta('property', 'og:title', page.title),
    meta('property', 'og:description', page.summary),
    `<link rel="canonical" href="${escapeMarkup(page.url)}">`,
    ...(translations.length > 0 ? [page, ...translations] : []).map(
      ({ language, url }) => `<link rel="alternate" hreflang="${language}" href="${escapeMarkup(url)}">`,
    ),
    ...structuredDataOf(site, page).map((thing) => `<script type="application/ld+json">${scriptJson(thing)}</script>`),
  );
}

/** A page of a Markdown or CMS source, for a browser. `<main>` holds its document and nothing else. */
export async function renderPage(site: Site, page: Page, discovery: Discovery): Promise<string> {
  const { language, path } = page;
  const frame: Frame = { offer: discovery.offer, language, path, page };
  const node = site.snapshot.node(path);
  const section = node?.children.length ? node : undefined;
  const { inSection } = viewWords(language);
  return layout({
    title: titleOf(site, page.title),
    language,
    head: lines(pageHead(site, page), discovery.head(page), section && indexLink(discovery, section)),
    body: framed(
      frame,
      await documentHtml(page),
      section && `<nav aria-label="${inSection}"><h2>${inSection}</h2>${contents(frame, section)}</nav>`,
      neighbours(frame, page),
    ),
  });
}

/** A folder that has no page of its own. */
export async function renderSection(site: Site, node: TreeNode, discovery: Discovery): Promise<string> {
  const isRoot = node.path === '/';
  const [first] = isRoot ? [] : pagesUnder(node);
  const language = first?.language ?? site.snapshot.languages[0] ?? 'en';
  const frame: Frame = { offer: discovery.offer, language, path: node.path };
  const { description } = site.snapshot;
  const lead = isRoot && description ? `<p>${escapeMarkup(description)}</p>` : '';
  return layout({
    title: titleOf(site, node.title),
    language,
    head: lines(meta('name', 'description', siteSummary(site)), discovery.head(undefined), indexLink(discovery, node)),
    body: framed(frame, `<h1>${escapeMarkup(node.title)}</h1>${lead}${contents(frame, node)}`),
  });
}

/** The same for every address, so that a page left out looks like one that never existed. */
export function renderNotFound(site: Site, discovery: Discovery): string {
  const language = site.snapshot.languages[0] ?? 'en';
  const frame: Frame = { offer: discovery.offer, language, path: '/' };
  const { notFound, notFoundText } = viewWords(language);
  return layout({
    title: titleOf(site, notFound),
    language,
    head: lines(meta('name', 'robots', 'noindex'), discovery.head(undefined)),
    body: framed(frame, `<h1>${notFound}</h1><p>${notFoundText}</p>`),
  });
}
