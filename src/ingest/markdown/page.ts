import { toPagePath } from '../../core/paths.js';
import type { SourcePage } from '../../core/source.js';
import { fromUtf8 } from '../../core/text.js';
import type { Layout } from '../generators/layout.js';
import { convertMarkdown } from './text.js';

export function convertMarkdownFile(
  file: string,
  bytes: Uint8Array,
  _context: { layout: Layout; include(file: string): Uint8Array | undefined },
): SourcePage {
  const converted = convertMarkdown(fromUtf8(bytes));
  const language = converted.data?.lang?.toString() ?? /^([a-z]{2})\//.exec(file)?.[1];
  const path = toPagePath(file.replace(/(^|\/)readme\./i, '$1index.'));
  return { ...converted, language, origin: file, path, format: 'markdown' };
}
