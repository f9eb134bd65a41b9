import * as z from 'zod';

export const searchConfig = z
  .strictObject({
    synonyms: z
      .array(z.array(z.string().trim().min(1)).min(2))
      .default([])
      .describe('Groups of words or phrases that mean the same on this site, such as [login, sign in].'),
  })
  .prefault({})
  .describe('How search reads a query.');

export type SearchSettings = z.output<typeof searchConfig>;
