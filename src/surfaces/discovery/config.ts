import * as z from 'zod';
import { urlPath } from '../../core/config/values.js';

const toolName = z.string().regex(/^[\w.-]{1,128}$/, 'expected letters, digits, "_", "." or "-"');

function webmcpTool<Arguments extends z.ZodRawShape>(purpose: string, name: string, argumentNames: Arguments) {
  return z
    .strictObject({
      name: toolName.default(name).describe('Its name.'),
      description: z.string().min(1).optional().describe('What the agent is told about it.'),
      arguments: z
        .strictObject(argumentNames)
        .refine((names) => new Set(Object.values(names)).size === Object.keys(names).length, 'two have one name')
        .prefault({} as never)
        .describe('The names of its arguments.'),
    })
    .prefault({} as never)
    .describe(purpose);
}

const webmcp = z
  .strictObject({
    search: webmcpTool('The tool that searches.', 'search_articles', {
      query: toolName.default('query').describe('The words to search for.'),
      limit: toolName.default('limit').describe('How many results to give.'),
    }),
    read: webmcpTool('The tool that reads a page as Markdown.', 'read_article', {
      id: toolName.default('id').describe('The page.'),
    }),
    courses: webmcpTool('The tool that lists courses, where the courses profile is on.', 'list_courses', {
      track: toolName.default('track').describe('The track to list.'),
    }),
    contact: webmcpTool('The tool that gives organization.channels, where they are set.', 'contact_channels', {}),
  })
  .refine((tools) => new Set(Object.values(tools).map(({ name }) => name)).size === 4, 'two tools have one name');

export const discoverySettings = {
  connect: z
    .strictObject({
      path: urlPath
        .refine((path) => path !== '/', 'expected a path other than "/"')
        .default('/connect')
        .describe('Its path, such as "/conectar-ia".'),
    })
    .prefault({})
    .describe('The page that shows people how to connect their assistant.'),
  webmcp: webmcp.prefault({}).describe('The tools that /webmcp.js gives to an agent in the browser.'),
  injectHead: z
    .boolean()
    .default(false)
    .describe('Adds /webmcp.js and the links to Markdown and discovery files to HTML from a folder or the proxy.'),
  contentSignals: z
    .strictObject({
      search: z.boolean().optional().describe('Whether search engines may index the content.'),
      aiInput: z.boolean().optional().describe('Whether it may be used in live answers.'),
      aiTrain: z.boolean().optional().describe('Whether it may be used for training.'),
    })
    .prefault({})
    .describe('The Content-Signal line of robots.txt. A signal that is unset states nothing.'),
  agents: z
    .strictObject({
      facts: z.array(z.string()).default([]).describe('Statements that agents may cite.'),
      doNotClaim: z.array(z.string()).default([]).describe('What agents must not say of the site or its owner.'),
      domains: z
        .array(
          z.strictObject({
            url: z.url().describe('The domain, as a URL.'),
            canonicalFor: z.string().describe('What it is the source of.'),
          }),
        )
        .default([])
        .describe('Which domain is canonical for what.'),
      questions: z
        .array(z.string().min(1))
        .min(2)
        .max(5)
        .optional()
        .describe('Questions that the site answers, for catalogs and the connect page. Defaults to page titles.'),
    })
    .prefault({})
    .describe('What /agents.md and the catalogs tell agents.'),
};

export type DiscoverySettings = z.output<z.ZodObject<typeof discoverySettings>>;
