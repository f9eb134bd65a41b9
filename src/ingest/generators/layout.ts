import type { SiteFacts } from '../../core/source.js';

export interface FolderView {
  files: readonly string[];
  read(file: string): Uint8Array | undefined;
}

export interface Layout {
  generator: string;
  site: SiteFacts;
}

export function detectLayout(_folder: FolderView): Layout {
  return { generator: 'plain', site: {} };
}

export function roleOf(file: string, _layout: Layout): 'page' | 'asset' | 'ignored' {
  return /\.(?:mdx?|markdown|x?html?)$/i.test(file) ? 'page' : 'asset';
}

export function assetPath(file: string, _layout: Layout): string {
  return `/${file}`;
}
