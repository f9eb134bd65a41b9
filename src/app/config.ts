import * as z from 'zod';
import { accessSettings } from '../access/config.js';
import { siteSettings } from '../core/config/site.js';
import { formsConfig } from '../forms/config.js';
import { profilesConfig } from '../profiles/mount.js';
import { searchConfig } from '../search/config.js';
import { discoverySettings } from '../surfaces/discovery/config.js';
import { markdownConfig } from '../surfaces/pages/config.js';

/** The settings for serving a Snapshot, on any runtime. */
export const appConfig = z.strictObject({
  ...siteSettings,
  profiles: profilesConfig,
  search: searchConfig,
  markdown: markdownConfig,
  ...discoverySettings,
  ...accessSettings,
  forms: formsConfig,
});

export type AppConfig = z.output<typeof appConfig>;
