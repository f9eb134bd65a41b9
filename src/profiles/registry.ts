import type { ProfileDefinition } from '../operations/profile.js';
import { courses } from './courses/profile.js';
import { knowledgeBase } from './knowledge-base/profile.js';
import { siteProfile } from './site/profile.js';
import { website } from './website/profile.js';

/** Every profile. Its settings, endpoint, docs and discovery entries follow from this line. */
export const PROFILES: readonly ProfileDefinition[] = [siteProfile, courses, knowledgeBase, website];
