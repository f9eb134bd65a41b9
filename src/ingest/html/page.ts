import { MAX_PAGE_BYTES, TOO_LARGE } from '../../core/limits.js';
import { type Converted, GapError } from '../../core/source.js';
import type { HtmlSettings } from './config.js';
import { findContent } from './content.js';
import { decodeHtml } from './decode.js';
import { isErrorPage } from './error-page.js';
import { linkFootnotes } from './footnotes.js';
import { isShown } from './hidden.js';
import { followableLinks, resolverFor } from './links.js';
import { Metadata } from './metadata.js';
import { parse } from './parse.js';
import { Pruner } from './prune.js';
import { render } from './render.js';
import { takeTitle } from './title.js';
import { detach, type Element, find } from './tree.js';

export interface HtmlOptions {
  /** The page's encoded URL path. */
  address: string;
  contentType?: string;
  settings: HtmlSettings;
  /** Also list every followable href of the whole page, navigation included. */
  collectLinks?: boolean;
}

/** The file by which a search engine checks who owns the site. It must stay served, but is no page. */
const OWNERSHIP_PROOF = /\/(?:google|yandex_|naver)[\da-f]{16,32}\.html$|\/baidu_verify_[\w-]+\.html$/;

/** The main content of a page as marked Markdown, and what the page says of itself. Keeps no hold on its text. */
export function convertHtml(bytes: Uint8Array, options: HtmlOptions): Converted & { links?: string[] } {
  const { address, contentType, settings } = options;
  if (bytes.length > MAX_PAGE_BYTES) throw new GapError(`It is ${TOO_LARGE}.`);
  const source = decodeHtml(bytes, contentType);
  const isXhtml = /^\s*<\?xml/.test(source) || /xhtml/i.test(contentType ?? '') || /\.xhtml$/i.test(address);
  const document = parse(source, isXhtml);
  const metadata = new Metadata(document);
  const resolve = resolverFor(metadata.base, address);
  const links = options.collectLinks ? followableLinks(document.body, metadata, resolve) : undefined;

  const { root, around } = findContent(document, settings, address);
  const pruner = new Pruner(around);
  pruner.prune(root);
  linkFootnotes(root, pruner.noteReferences);
  const title = takeTitle(root, {
    written: metadata.title,
    shared: metadata.first('og:title'),
    siteName: metadata.first('og:site_name', 'application-name'),
    topHeadings: document.landmarks.filter((element) => element.name === 'h1' && isShown(element)),
  });
  const body = render(root, { resolve, demotion: hasTopHeading(root) ? 1 : 0 });

  const facts = metadata.facts(resolve);
  if (isErrorPage(address, title ?? '', body)) facts.signs?.push('error-page');
  if (OWNERSHIP_PROOF.test(address)) facts.signs?.push('noindex');
  const losses = metadata.losses;
  if (body === '' && facts.signs?.length === 0 && source.includes('<script')) {
    losses.push('No text was found in it. Text that a script adds in the browser is not read.');
  }
  return { ...facts, title: title && detach(title), body, losses, ...(links && { links }) };
}

function hasTopHeading(parent: Element): boolean {
  return find(parent, ({ name, children }) => name === 'h1' && children.length > 0) !== undefined;
}
