import picomatch from 'picomatch';

/**
 * The owner's `exclude` globs as a test of a file name or page path. They read as in `.gitignore`: a folder takes
 * all that is in it, and a name with no slash matches at any depth. Letter case never lets a page through.
 */
export function createExclusion(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((written) => {
    const glob = written
      .normalize('NFC')
      .replaceAll('\\', '/')
      .replace(/(?<=.)\/+$/, '');
    const anchored = glob.includes('/') ? glob.replace(/^\.?\//, '') || 'index' : `**/${glob}`;
    return [anchored, `${anchored}/**`];
  });
  const matches = picomatch(patterns, { dot: true, nocase: true, nonegate: true });
  return (path) => matches(path.normalize('NFC').replace(/^\//, '') || 'index');
}
