import type { Site } from '../operations/site.js';
import type { DiscoverySettings } from '../surfaces/discovery/config.js';

/** Writes the Markdown and discovery files for static hosting, and gives their number. */
export async function writeStatic(
  _directory: string,
  _site: Site,
  _context: { settings: DiscoverySettings },
): Promise<number> {
  return 0;
}
