import * as z from 'zod';
import { defineProfile, mountSettings, type ProfileDefinition } from '../../operations/profile.js';

export const courses: ProfileDefinition = defineProfile({
  name: 'courses',
  endpoint: '/api/mcp',
  limit: { name: 'courses', requests: 600, seconds: 60 },
  plainRest: true,
  settings: z.strictObject(mountSettings),
  create: () => ({ operations: [], guidance: '' }),
});
