import * as z from 'zod';
import { creditFields } from '../../operations/credit.js';
import { fragmentArguments, fragmentFields, rangeSchema } from '../../operations/fragment.js';

const courseSlug = z.string().describe("A course's slug, from listCourses");
const citation = z.object({ revision: z.string() });

const inventory = { retrievable: z.boolean(), modulesDeclared: z.int(), modulesRetrievable: z.int() };

const courseSummary = z.object({
  slug: z.string(),
  title: z.string(),
  description: z.string().optional(),
  url: z.string().optional(),
  language: z.string().optional(),
  level: z.string().optional(),
  prerequisites: z.array(z.string()).optional(),
  track: z.string().optional(),
  duration: z.string().optional(),
  ...inventory,
});

export const courseInput = z.object({ slug: courseSlug });
export const coursesOutput = z.object({ courses: z.array(courseSummary) });

export const detailsOutput = courseSummary.extend({
  modules: z.array(z.object({ id: z.string(), slug: z.string(), order: z.int(), title: z.string() })),
  ...creditFields,
});

export const manifestOutput = z.object({
  revision: z.object({ buildSha: z.string(), contentLastModified: z.string().optional() }),
  courseCount: z.int(),
  modulesDeclared: z.int(),
  modulesRetrievable: z.int(),
  coverageRate: z.number().describe('Retrievable over declared, from 0 to 1'),
  courses: z.array(z.object({ slug: z.string(), title: z.string(), ...inventory })),
  gaps: z.array(z.object({ slug: z.string(), code: z.string(), modules: z.int(), reason: z.string() })),
});

export const modulesOutput = z.object({
  slug: z.string(),
  title: z.string(),
  modules: z.array(
    z.object({
      id: z.string(),
      slug: z.string(),
      order: z.int(),
      title: z.string(),
      duration: z.string().optional(),
      url: z.string(),
      uri: z.string(),
      contentHash: z.string(),
    }),
  ),
  citation,
});

export const contentInput = z.object({
  slug: courseSlug,
  module: z.string().describe("A module's id or slug"),
  ...fragmentArguments(40_000),
});

export const contentOutput = z.object({
  slug: z.string(),
  module: z.string(),
  title: z.string(),
  markdown: z.string(),
  ...fragmentFields,
  canonicalUrl: z.string(),
  ...creditFields,
  citation,
});

export const searchInput = z.object({
  query: z.string().max(200).describe('Keywords or a question'),
  slug: courseSlug.optional(),
  limit: z.int().min(1).max(20).default(5),
});

export const searchOutput = z.object({
  passages: z.array(
    z.object({
      slug: z.string(),
      module: z.string(),
      context: z.string(),
      sectionIndex: z.int(),
      sectionKind: z.string(),
      url: z.string(),
      text: z.string(),
      range: rangeSchema,
      contentHash: z.string(),
      citation,
    }),
  ),
  coverage: z.object({ courses: z.int(), modulesDeclared: z.int(), modulesSearched: z.int() }),
});
