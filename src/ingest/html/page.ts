import type { Converted } from '../../core/source.js';
import { fromUtf8 } from '../../core/text.js';
import type { HtmlSettings } from './config.js';
import { convertHtmlFragment } from './fragment.js';

export interface HtmlOptions {
  /** The page's encoded URL path. */
  address: string;
  contentType?: string;
  settings: HtmlSettings;
  collectLinks?: boolean;
}

export function convertHtml(bytes: Uint8Array, _options: HtmlOptions): Converted & { links?: string[] } {
  return { body: convertHtmlFragment(fromUtf8(bytes)) };
}
