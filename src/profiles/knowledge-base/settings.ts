import * as z from 'zod';
import { languageTag, oneOrMore, urlPath } from '../../core/config/values.js';
import { mountSettings } from '../../operations/profile.js';

const urlPattern = z.string().regex(/^(?:\/|https?:\/\/)/, { error: 'expected a path or a URL' });

export const knowledgeBaseSettings = z.strictObject({
  ...mountSettings,
  root: oneOrMore(urlPath)
    .optional()
    .describe('The path that holds the categories, or one for each language. Found from the tree when unset.'),
  defaultLocale: languageTag.optional().describe("The language of a call that names none. Defaults to the site's."),
  attributionTerms: z
    .record(z.string(), z.string())
    .default({})
    .describe('`attribution.terms` for each locale. It needs `attribution.owner`.'),
  fields: z
    .strictObject({
      category: z.string().optional().describe('The field with its category. Defaults to `category`.'),
      topic: z.string().optional().describe('The field with its topic. Defaults to `topic`, else the first tag.'),
    })
    .prefault({})
    .describe("Where an article's front matter places it, when folders do not."),
  urls: z
    .strictObject({
      category: urlPattern.optional().describe('Such as "/categories/{category}/".'),
      topic: urlPattern.optional().describe('Such as "/tags/{topic}/".'),
    })
    .prefault({})
    .describe("Where the site shows a category or topic that has no page of its own. A path follows the language's."),
});

export type KnowledgeBaseSettings = z.output<typeof knowledgeBaseSettings>;
