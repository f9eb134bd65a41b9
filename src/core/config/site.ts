import * as z from 'zod';
import { organizationConfig, publicationsConfig } from './organization.js';
import { baseUrl, languageTag } from './values.js';

/** The settings that say what the site is. Every surface may read them. */
export const siteSettings = {
  title: z.string().optional().describe("The site's name. Defaults to the generator's, else the home page's title."),
  description: z.string().optional().describe('One sentence on what the site is.'),
  siteUrl: baseUrl.optional().describe('Where people read the pages. Citations carry it.'),
  publicUrl: baseUrl.optional().describe('Where this server is reached.'),
  language: languageTag.optional().describe('The language of pages that declare none. Detected when unset.'),
  revision: z.string().min(1).optional().describe('A name for this content, such as a git commit. Derived when unset.'),
  scheme: z
    .string()
    .regex(/^[a-z][a-z0-9+.-]*$/)
    .default('site')
    .describe('The URI scheme of MCP resources.'),
  author: z.string().optional().describe('The author of pages that name none.'),
  license: z
    .strictObject({ name: z.string(), url: z.url().optional() })
    .optional()
    .describe("The content's licence. None is claimed when unset."),
  attribution: z
    .strictObject({
      owner: z.string().describe('Whom to credit.'),
      credential: z.string().optional().describe("The owner's standing on the subject."),
      terms: z.string().optional().describe('How to credit them.'),
    })
    .optional()
    .describe('The credit that agents are asked to give.'),
  organization: organizationConfig.optional(),
  publications: publicationsConfig.optional(),
};

export type SiteSettings = z.output<z.ZodObject<typeof siteSettings>>;
