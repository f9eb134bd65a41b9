import * as z from 'zod';

const offer = z.strictObject({
  name: z.string(),
  description: z.string().optional(),
  price: z.string().optional().describe('As it should be quoted, with its currency.'),
  leadTime: z.string().optional(),
  url: z.url().optional(),
});

const location = z.strictObject({
  seat: z.string().describe('Where the organisation is based.'),
  timeZone: z.string().optional(),
  coverage: z.string().optional().describe('Where it works.'),
});

const channel = z.strictObject({
  type: z.string().describe('Such as "email", "phone" or "form".'),
  value: z.string(),
  note: z.string().optional(),
});

export const organizationConfig = z
  .strictObject({
    name: z.string(),
    legalName: z.string().optional(),
    registration: z.string().optional().describe('The company or tax number.'),
    description: z.string().optional(),
    offers: z.array(offer).optional(),
    location: location.optional(),
    channels: z.array(channel).optional().describe('Public ways to get in touch.'),
  })
  .describe('Business facts that agents may quote.');

export const publicationsConfig = z
  .array(
    z.strictObject({
      title: z.string(),
      doi: z.string().optional(),
      url: z.url().optional(),
      date: z.string().optional(),
      reviewStatus: z.string().optional().describe('Such as "preprint". Peer review is never implied.'),
      license: z.string().optional(),
    }),
  )
  .describe("The owner's research publications.");
