import * as z from 'zod';

const offer = z.strictObject({
  name: z.string().describe('What is offered.'),
  description: z.string().optional().describe('What it includes.'),
  price: z.string().optional().describe('As it should be quoted, with its currency.'),
  leadTime: z.string().optional().describe('How long delivery takes.'),
  url: z.url().optional().describe('Where people read about it.'),
});

const location = z.strictObject({
  seat: z.string().describe('Where the organisation is based.'),
  timeZone: z.string().optional().describe('Such as "Europe/Lisbon".'),
  coverage: z.string().optional().describe('Where it works.'),
});

const channel = z.strictObject({
  type: z.string().describe('Such as "email", "phone" or "form".'),
  value: z.string().describe('The address, number or URL.'),
  note: z.string().optional().describe('What it is for, or when it is answered.'),
});

export const organizationConfig = z
  .strictObject({
    name: z.string().describe('The name that it trades under.'),
    legalName: z.string().optional().describe('The legal entity.'),
    registration: z.string().optional().describe('The company or tax number.'),
    description: z.string().optional().describe('What it does.'),
    offers: z.array(offer).optional().describe('What it sells.'),
    location: location.optional().describe('Where it is and where it works.'),
    channels: z.array(channel).optional().describe('Public ways to get in touch.'),
  })
  .describe('Business facts that agents may quote.');

export const publicationsConfig = z
  .array(
    z.strictObject({
      title: z.string().describe('Its title.'),
      doi: z.string().optional().describe('Such as "10.5555/12345678".'),
      url: z.url().optional().describe('Where it is read.'),
      date: z
        .preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string())
        .optional()
        .describe('When it appeared: a date or a year.'),
      reviewStatus: z.string().optional().describe('Such as "preprint". Peer review is never implied.'),
      license: z.string().optional().describe('Its own licence.'),
    }),
  )
  .describe("The owner's research publications.");
