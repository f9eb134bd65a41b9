import { basename } from 'node:path';
import { messageOf, OwnerError } from '../../core/errors.js';

/** Editors save in several steps; this long a quiet ends one save. */
const QUIET_MS = 25;

/** Calls `changed` after files change. Returns the function that stops watching. */
export function watchFolders(
  folders: readonly string[],
  reserved: readonly string[],
  changed: () => void,
  failed: (error: unknown) => void,
): () => Promise<void> {
  let quiet: NodeJS.Timeout | undefined;
  const notice = (): void => {
    clearTimeout(quiet);
    quiet = setTimeout(changed, QUIET_MS);
  };
  const ignored = (path: string): boolean =>
    !folders.includes(path) &&
    (reserved.includes(path) ||
      /^(?:node_modules|\.(?!(?:well-known|vitepress|meta\.ya?ml|mintignore)$).*)$/.test(basename(path)));
  const watcher = import('chokidar').then(({ watch }) =>
    watch([...folders], { ignoreInitial: true, followSymlinks: false, atomic: false, ignored })
      .on('all', notice)
      // The watcher drops a second change that follows the first closely; the raw event still arrives.
      .on('raw', (_, path) => !ignored(path ?? '') && notice())
      // Catches what changed between the first build and now.
      .on('ready', notice)
      .on('error', (error) => failed(new OwnerError(`Watching for changes failed: ${messageOf(error)}`))),
  );
  return async () => {
    await (await watcher).close();
    clearTimeout(quiet);
  };
}
