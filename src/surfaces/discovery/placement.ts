import { toPagePath } from '../../core/paths.js';
import type { Snapshot } from '../../snapshot/snapshot.js';

/** Where generated files go when the site has its own. */
export const REFUGE = '/agents';

/** What hosts say of a file whose extension they do not know. */
const UNLABELLED = /^(?:text\/plain|(?:application|binary)\/octet-stream)/i;
const TYPE_BY_EXTENSION: [RegExp, RegExp][] = [
  [/\.(?:txt|md)$/, /^text\/(?:x-)?markdown/i],
  [/\.xml$/, /^(?:text|application)\/xml/i],
  [/\.m?js$/, /javascript/i],
  [/\.zip$/, /zip/i],
  [/(?:)/, /json/i],
];

/** A catch-all page that answers for `/llms.txt` is not the site's `llms.txt`. */
export function publishesFile({ files }: Snapshot, path: string): boolean {
  const type = files.get(path)?.type;
  if (type === undefined) return false;
  return UNLABELLED.test(type) || TYPE_BY_EXTENSION.find(([name]) => name.test(path))?.[1].test(type) === true;
}

export function publishesMarkdown(snapshot: Snapshot, path: string): boolean {
  return path.endsWith('.md') && snapshot.page(toPagePath(path)) !== undefined;
}

/** A `noindex` page is no page of the Snapshot, but browsers must still get it. */
export function publishesHtml(snapshot: Snapshot, path: string): boolean {
  return (
    snapshot.page(path) !== undefined || ['', '.html', '/index.html'].some((end) => snapshot.files.has(path + end))
  );
}

export function firstFreePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path;
  // Some static hosts hide dot folders anywhere but at the root.
  while (isTaken(free)) free = REFUGE + free.replace(/^\/\.well-known(?=\/)/, '');
  return free;
}
