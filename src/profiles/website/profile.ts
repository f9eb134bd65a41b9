import * as z from 'zod';
import { WEBSITE_LIMIT } from '../../operations/documents.js';
import { defineProfile, mountSettings, type ProfileDefinition } from '../../operations/profile.js';
import { websiteResources } from './resources.js';
import { websiteOperations } from './tools.js';

export const website: ProfileDefinition = defineProfile({
  name: 'website',
  endpoint: '/mcp/website',
  limit: WEBSITE_LIMIT,
  settings: z.strictObject(mountSettings),
  create: (site) => ({
    operations: websiteOperations(site),
    guidance: 'Find a page with search_website, then pass its path to read_website_document.',
    resources: websiteResources(site),
  }),
});
