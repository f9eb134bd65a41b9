import type { SourcePage } from '../../core/source.js';

export function findFurniture(_pages: readonly SourcePage[]): ReadonlySet<string> {
  return new Set();
}

export function dropFurniture(body: string, furniture: ReadonlySet<string>): string {
  return body
    .split('\n\n')
    .filter((block) => !furniture.has(block))
    .join('\n\n');
}
