import { basename } from 'node:path';
import { messageOf, OwnerError } from '../../core/errors.js';

/** Editors save in several steps; this long a quiet ends one save. */
const QUIET_MS = 15;

/** Calls `changed` after files change, with their base names if only their content did. Returns the function that stops watching. */
export function watchFolders(
  folders: readonly string[],
  reserved: readonly string[],
  changed: (edited: ReadonlySet<string> | undefined) => void,
  failed: (error: unknown) => void,
): () => Promise<void> {
  let quiet: NodeJS.Timeout | undefined;
  let edited: Set<string> | undefined = new Set();
  const notice = (event = '', path = ''): void => {
    edited = event === 'change' && path ? edited?.add(basename(path)) : undefined;
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      changed(edited);
      edited = new Set();
    }, QUIET_MS);
  };
  const ignored = (path: string): boolean =>
    !folders.includes(path) &&
    (reserved.includes(path) ||
      /^(?:node_modules|\.(?!(?:well-known|vitepress|meta\.ya?ml|mintignore)$).*)$/.test(basename(path)));
  const watcher = import('chokidar').then(({ watch }) =>
    watch([...folders], { ignoreInitial: true, followSymlinks: false, atomic: false, ignored })
      .on('all', notice)
      // The watcher drops a second change that follows the first closely; the raw event still arrives.
      .on('raw', (event, path) => !ignored(path ?? '') && notice(event, path ?? ''))
      // Catches what changed between the first build and now.
      .on('ready', notice)
      .on('error', (error) => failed(new OwnerError(`Watching for changes failed: ${messageOf(error)}`))),
  );
  return async () => {
    await (await watcher).close();
    clearTimeout(quiet);
  };
}
