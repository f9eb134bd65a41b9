import * as z from 'zod';
import { DEFAULT_READ_RATE } from '../../core/http/gate.js';
import type { Operation } from '../../operations/operation.js';
import { defineProfile, mountSettings } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { browseOperation } from './browse.js';
import { fetchOperation } from './fetch.js';
import { pageResources } from './resources.js';
import { searchOperation } from './search.js';

export function siteOperations(site: Site): Operation[] {
  return [searchOperation(site), fetchOperation(site), browseOperation(site)];
}

export const siteProfile = defineProfile({
  name: 'site',
  endpoint: '/mcp',
  limit: { name: 'site', ...DEFAULT_READ_RATE },
  settings: z.strictObject(mountSettings).describe('`search`, `fetch` and `browse` over every page. On by default.'),
  create: (site) => ({
    operations: siteOperations(site),
    guidance:
      'Start with search: its passages often hold the answer. Read more with fetch, and see what exists with browse.',
    resources: pageResources(site),
  }),
});
