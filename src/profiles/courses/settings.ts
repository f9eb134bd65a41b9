import * as z from 'zod';
import { languageTag, oneOrMore, urlPath } from '../../core/config/values.js';
import { mountSettings } from '../../operations/profile.js';

/** Facts that go stale in a prompt that a client has stored. Every repeat is bounded, so any text is read quickly. */
const BUSINESS_FACT =
  /\w@\w[\w-]{0,62}\.\w|[$€£¥] ?\d|\d ?(?:€|(?:usd|eur|brl|gbp|reais|euros?|dollars?)\b)|\b(?:usd|eur|brl|gbp) ?\d|\b\d{4}-\d\d-\d\d\b|\b\d\d?[/.]\d\d?[/.]\d{4}\b|\+\d[\d ()-]{8,20}\d/i;

const wording = z
  .string()
  .min(1)
  .refine((text) => !BUSINESS_FACT.test(text), {
    error: 'a prompt may hold no price, date or contact: put it under "organization", where getBusinessInfo reads it',
  });

const name = z.string().regex(/^[\p{L}\p{N}_.-]{1,64}$/u, { error: 'expected letters, digits, "_", "." or "-"' });

const described = {
  title: z.string().optional().describe('What a client shows in its menu.'),
  description: wording.optional().describe('What the prompt is for.'),
};

const TEXT = 'Its wording. An argument stands where its name is written as {{name}}, else at the end.';

const builtIn = {
  name: name.optional().describe("The prompt's name."),
  ...described,
  text: wording.optional().describe(TEXT),
};

const ownPrompt = z.strictObject({
  name: name.describe("The prompt's name."),
  ...described,
  text: wording.describe(TEXT),
  arguments: z
    .array(
      z.strictObject({
        name: name.describe("The argument's name."),
        description: z.string().optional().describe('What to enter.'),
        required: z.boolean().default(true).describe('Whether it must be given.'),
      }),
    )
    .default([])
    .describe('What the person fills in.'),
});

const prompts = z.strictObject({
  language: z.enum(['en', 'pt']).optional().describe("The built-in names and wording. Defaults to the site's."),
  answer: z
    .strictObject({
      ...builtIn,
      arguments: z
        .strictObject({ question: name.optional().describe('The name of the question.') })
        .prefault({})
        .describe('Other names for its arguments.'),
    })
    .prefault({})
    .describe('The prompt that answers a question with a source.'),
  plan: z
    .strictObject({
      ...builtIn,
      arguments: z
        .strictObject({
          goal: name.optional().describe('The name of the goal.'),
          level: name.optional().describe('The name of the level.'),
        })
        .prefault({})
        .describe('Other names for its arguments.'),
    })
    .prefault({})
    .describe('The prompt that plans a course of study.'),
  custom: z.array(ownPrompt).default([]).describe("The owner's own prompts."),
});

const course = z.strictObject({
  slug: z
    .string()
    .regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, { error: 'expected lower-case ASCII letters, digits and hyphens' })
    .describe("The course's name in calls. With a folder's slug, the entry adds facts to that course."),
  pages: oneOrMore(z.string().min(1)).optional().describe('Globs for the paths or files of its modules, in order.'),
  title: z.string().optional().describe("The course's title."),
  description: z.string().optional().describe('What it teaches.'),
  url: z.url().optional().describe('Where people read about it.'),
  level: z.string().optional().describe('Such as "beginner".'),
  prerequisites: z.array(z.string()).optional().describe('Slugs of other courses, or plain words.'),
  track: z.string().optional().describe('The series that it belongs to.'),
  duration: z.string().optional().describe('Such as "3 h".'),
  modules: z.int().min(0).optional().describe('How many modules it has, with those that are not published here.'),
});

export const coursesSettings = z.strictObject({
  ...mountSettings,
  root: urlPath.optional().describe('The path that holds a folder per course. Found by its name when unset.'),
  language: languageTag.optional().describe("Which version of a translated module to list. Defaults to the site's."),
  courses: z.array(course).default([]).describe('Courses that are not folders, and facts for those that are.'),
  prompts: prompts.prefault({}).describe('The names and wording of the prompts.'),
});

export type CoursesSettings = z.output<typeof coursesSettings>;
export type CourseSettings = z.output<typeof course>;
export type PromptSettings = z.output<typeof prompts>;
