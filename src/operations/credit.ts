import * as z from 'zod';
import type { Page } from '../core/page.js';
import type { Site } from './site.js';

export const creditFields = {
  license: z.object({ name: z.string(), url: z.string().optional() }).optional(),
  attribution: z
    .object({ owner: z.string(), credential: z.string().optional(), terms: z.string().optional() })
    .optional(),
};

export type Credit = z.output<z.ZodObject<typeof creditFields>>;

/** The licence and attribution that the owner set. A page's own `license` wins over the site's. */
export function creditOf({ settings }: Site, page?: Page): Credit {
  const own = page?.data.license ?? page?.data.licence;
  return { license: typeof own === 'string' ? { name: own } : settings.license, attribution: settings.attribution };
}
