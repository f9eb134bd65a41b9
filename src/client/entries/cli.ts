import { runCommandLine } from '../command-line.js';
import type { SiteDescription } from '../types.js';

/** The server puts this before the bundle. */
declare const SITE: SiteDescription;

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
process.exitCode = await runCommandLine(SITE, process.argv.slice(2));
