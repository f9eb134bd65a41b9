import { escapeMarkup } from '../../core/escape.js';
import type { Page } from '../../core/page.js';
import { parentPath } from '../../core/paths.js';
import { creditOf } from '../../operations/credit.js';
import type { Site } from '../../operations/site.js';
import type { TreeNode } from '../../snapshot/snapshot.js';
import {
  fileUrl,
  fromRoot,
  inSection,
  markdownUrl,
  type Offer,
  PATHS,
  serverUrl,
  siteTitle,
} from '../discovery/offer.js';
import { interfaceLanguage } from './languages.js';
import { anchor } from './layout.js';
import { viewWords } from './words.js';

const MAX_LISTED = 200;

/** What surrounds the content of a rendered page. */
export interface Frame {
  offer: Offer;
  language: string;
  path: string;
  page?: Page | undefined;
}

/** A reader stays on this server, even where the pages' own URLs lie elsewhere. */
function hrefOf(site: Site, { path, page }: Pick<TreeNode, 'path' | 'page'>): string {
  return fromRoot(site, page?.url.startsWith(`${site.publicUrl}/`) ? page.url : serverUrl(site, path));
}

function pageAnchor(site: Site, page: Page, text: string, attributes: string): string {
  return anchor(hrefOf(site, { path: page.path, page }), text, attributes);
}

function fileAnchor(offer: Offer, path: string, text: string, query = ''): string {
  return anchor(fromRoot(offer.site, fileUrl(offer, path)) + query, text);
}

function row(items: (string | false | undefined)[]): string {
  return `<ul class="row">${items.flatMap((item) => (item ? `<li>${item}</li>` : [])).join('')}</ul>`;
}

function trail({ offer: { site }, language, path }: Frame): string {
  const steps: string[] = [];
  for (let above = parentPath(path); above !== '/'; above = parentPath(above)) {
    const node = site.snapshot.node(above);
    if (node) steps.unshift(anchor(hrefOf(site, node), node.title));
  }
  steps.unshift(anchor(hrefOf(site, { path: '/', page: undefined }), siteTitle(site)));
  const items = steps.map((step) => `<li>${step}</li>`).join('');
  return `<nav class="top" aria-label="${viewWords(language).trail}"><ol class="row trail">${items}</ol></nav>`;
}

/** What lies one level below a node. A long level continues in the section's map. */
export function contents({ offer, language }: Frame, node: TreeNode): string {
  const words = viewWords(language);
  const cards = node.children.slice(0, MAX_LISTED).map((child) => {
    const note = child.page?.summary || `${words.pages}: ${child.pageCount}`;
    const own = child.page && child.page.language !== language ? ` lang="${child.page.language}"` : '';
    return `<li${own}>${anchor(hrefOf(offer.site, child), child.title)}<small>${escapeMarkup(note)}</small></li>`;
  });
  const rest =
    node.children.length > MAX_LISTED
      ? `<p>${fileAnchor(offer, inSection(node.path, 'sitemap.md'), words.allPages)}</p>`
      : '';
  return `<ul class="cards">${cards.join('\n')}</ul>${rest}`;
}

export function neighbours({ offer: { site }, language }: Frame, page: Page): string {
  const side = (step: number, rel: string): string => {
    const other = site.snapshot.pages[page.number + step];
    if (other?.language !== language) return '';
    return pageAnchor(site, other, step < 0 ? `← ${other.title}` : `${other.title} →`, `rel="${rel}"`);
  };
  const links = side(-1, 'prev') + side(1, 'next');
  return links && `<nav class="pager" aria-label="${viewWords(language).neighbours}">${links}</nav>`;
}

function translationLinks({ offer: { site }, language }: Frame, page: Page): string {
  const links = site.snapshot.translations(page).map((other) => {
    const name = new Intl.DisplayNames(other.language, { type: 'language' }).of(other.language) ?? other.language;
    return pageAnchor(site, other, name, `lang="${other.language}" hreflang="${other.language}"`);
  });
  return links.length > 0 ? `<nav aria-label="${viewWords(language).translations}">${row(links)}</nav>` : '';
}

function footer(frame: Frame): string {
  const { offer, language, page } = frame;
  const words = viewWords(language);
  const { license, attribution } = creditOf(offer.site, page);
  const day = (page?.modified ?? page?.published)?.slice(0, 10);
  const spoken = interfaceLanguage(language);
  const query = spoken && offer.site.snapshot.languages.length > 1 ? `?lang=${spoken}` : '';
  const licenseUrl = license?.url?.match(/^https?:.*/i)?.[0];
  return `<footer>${page ? translationLinks(frame, page) : ''}${row([
    offer.endpoints.length > 0 && fileAnchor(offer, offer.settings.connect.path, words.connect, query),
    page && anchor(fromRoot(offer.site, markdownUrl(offer.site, page)), 'Markdown'),
    day && `${words.updated} <time>${escapeMarkup(day)}</time>`,
    attribution && escapeMarkup(attribution.owner),
    license &&
      `${words.license}: ${licenseUrl ? anchor(licenseUrl, license.name, 'rel="license"') : escapeMarkup(license.name)}`,
  ])}</footer>`;
}

/** The content comes first in the source, for agents and screen readers. The styles put the trail above it. */
export function framed(frame: Frame, main: string, ...navigation: (string | undefined)[]): string {
  const { site } = frame.offer;
  const index = anchor(fromRoot(site, serverUrl(site, PATHS.llms)), 'llms.txt');
  return `<div class="page">
<header class="top">${viewWords(frame.language).forAgents}: ${index}</header>
<main>
${main}</main>
${navigation.join('')}
${trail(frame)}
${footer(frame)}
</div>`;
}
