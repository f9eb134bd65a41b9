import * as z from 'zod';
import { defineProfile, mountSettings, type ProfileDefinition } from '../../operations/profile.js';

export const website: ProfileDefinition = defineProfile({
  name: 'website',
  endpoint: '/mcp/website',
  limit: { name: 'website', requests: 120, seconds: 900 },

  settings: z.strictObject(mountSettings),
  create: () => ({ operations: [], guidance: '' }),
});
