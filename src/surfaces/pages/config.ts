import * as z from 'zod';
import { urlPath } from '../../core/config/values.js';

export const markdownConfig = z
  .strictObject({
    onTie: z
      .enum(['markdown', 'html'])
      .default('markdown')
      .describe('What to send when `Accept` lists Markdown first but weighs HTML the same.'),
    sharedCache: z
      .boolean()
      .default(false)
      .describe('Let CDNs keep negotiated Markdown. Only for a CDN that honours `Vary: Accept`.'),
    except: z
      .array(urlPath)
      .default([])
      .describe('Paths, with all below them, that never negotiate. `.md` still works.'),
  })
  .prefault({})
  .describe("How a page's own URL answers with Markdown.");

export type MarkdownSettings = z.output<typeof markdownConfig>;
