import * as z from 'zod';
import { baseUrl, duration, languageTag, urlPath } from '../../core/config/values.js';

const field = z.string().regex(/^\w+(?:\.\w+)*$/, 'expected a field such as "title" or "meta.description"');

const pathPattern = z
  .string()
  .regex(
    /^\/(?:[^{}?#]|\{\w+(?:\.\w+)*\})*$/,
    'expected a path such as "/blog/{slug}" or "/{locale}/{topic.slug}/{slug}"',
  );

const pageMapping = z.strictObject({
  path: z
    .union([pathPattern, z.record(z.string(), pathPattern)])
    .describe(
      'Where a document is on the site, or that for each locale. `{slug}`, `{topic.category.slug}` and `{locale}` are filled in.',
    ),
  title: field.optional().describe('The field with the title. Defaults to `title`, else `name`.'),
  summary: field.optional().describe('The field with the summary. Defaults to `description`, `excerpt` or their like.'),
  body: z
    .array(field)
    .optional()
    .describe('The fields that make the text, in order. Defaults to `hero`, `content`, `body` and `layout`.'),
  order: field.default('order').describe('The number that places a document among its siblings.'),
  data: z
    .record(z.string(), field)
    .default({})
    .describe('Fields under the names that a profile reads, as in `keyTakeaways: summary.points`.'),
});

export const payloadSourceConfig = z
  .strictObject({
    payload: baseUrl.describe('Where Payload is reached, without `/api`.'),
    api: urlPath.prefault('/api').describe("Payload's `routes.api`."),
    collections: z.record(z.string(), pageMapping).default({}).describe('The collections to publish, by slug.'),
    globals: z.record(z.string(), pageMapping).default({}).describe('The globals to publish, by slug.'),
    locales: z
      .array(z.string().refine((code) => languageTag.safeParse(code).success, 'expected a locale such as "en"'))
      .default([])
      .describe("Payload's locale codes, the default first. Leave it out when nothing is localised."),
    blocks: z
      .record(z.string(), z.array(field))
      .default({})
      .describe(
        'The public fields of a block, by its slug. Defaults to those with names such as `heading` and `text`.',
      ),
    homeSlug: z.string().default('home').describe('The slug of the home page, under a path such as `/{slug}`.'),
    mediaUrl: baseUrl.optional().describe('Where the public reaches uploads. Defaults to the address of Payload.'),
    authCollection: z.string().default('users').describe('The collection whose key is in `SITEWELL_PAYLOAD_API_KEY`.'),
    refresh: duration.prefault('1h').describe('How often Payload is read again, besides the webhook.'),
  })
  .superRefine(({ collections, globals, locales }, context) => {
    const mappings = [...Object.values(collections), ...Object.values(globals)];
    if (mappings.length === 0) {
      context.addIssue({
        code: 'custom',
        path: ['collections'],
        message: 'expected a collection or a global to publish',
      });
    }
    if (locales.length === 0 && mappings.some(({ path }) => typeof path === 'string' && path.includes('{locale}'))) {
      context.addIssue({ code: 'custom', path: ['locales'], message: 'expected some, since a path has {locale}' });
    }
    const named = mappings.flatMap(({ path }) => (typeof path === 'string' ? [] : Object.keys(path)));
    for (const code of new Set(named.filter((code) => !locales.includes(code)))) {
      context.addIssue({
        code: 'custom',
        path: ['locales'],
        message: `expected "${code}" here, since a path names it`,
      });
    }
  })
  .describe('A Payload 3 CMS, read over REST.');

export type PayloadSettings = z.output<typeof payloadSourceConfig>;
export type PageMapping = z.output<typeof pageMapping>;
