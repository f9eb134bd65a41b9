import * as z from 'zod';
import { defineProfile, mountSettings, type ProfileDefinition } from '../../operations/profile.js';

export const knowledgeBase: ProfileDefinition = defineProfile({
  name: 'knowledge-base',
  endpoint: '/mcp',
  limit: { name: 'knowledge-base', requests: 240, seconds: 3600 },
  limitErrorCode: -32603,
  settings: z.strictObject(mountSettings),
  create: () => ({ operations: [], guidance: '' }),
});
