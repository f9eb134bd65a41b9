import * as z from 'zod';
import { rate } from '../core/config/values.js';
import { parseBaseUrl } from '../core/paths.js';

const ADDRESS_FORMS = [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'private'])];

const addressRange = z.string().refine((text) => ADDRESS_FORMS.some((form) => form.safeParse(text).success), {
  error: 'expected an address, a range such as "10.0.0.0/8", "loopback" or "private"',
});

const origin = z.string().refine((text) => text === '*' || parseBaseUrl(text), {
  error: 'expected a URL such as "https://example.com", or "*"',
});

const budget = z.strictObject({
  name: z
    .string()
    .regex(/^[\w.-]+$/)
    .describe('Its name in the RateLimit headers.'),
  limit: rate.describe('What its members may read together, such as "6000/1m".'),
  addresses: z.array(addressRange).default([]).describe('The addresses and ranges that belong to it.'),
  clients: z.array(z.string()).default([]).describe('The registered client ids that belong to it.'),
  ceilingShare: z.number().gt(0).max(1).default(0.5).describe('The part of the ceiling that it may use.'),
});

const limits = z.strictObject({
  read: rate.optional().describe('Replaces every per-address read limit. "off" also lifts the ceiling and budgets.'),
  ceiling: rate.optional().describe('Reads by all clients together, such as "30000/1h". One address can use a tenth.'),
  budgets: z.array(budget).default([]).describe('Callers with a limit of their own in place of the per-address one.'),
  ipv6Prefix: z.int().min(16).max(128).default(64).describe('How many leading bits of an IPv6 address count as one.'),
});

const auth = z.strictObject(
  {
    enabled: z.boolean().default(true).describe('Whether agents can register and get tokens.'),
    metadata: z
      .enum(['scoped', 'root'])
      .default('scoped')
      .describe('"root" puts OAuth metadata where hosted clients probe, and some of them then demand a login.'),
    keys: z
      .array(z.coerce.string<string | number>())
      .min(1)
      .default(['1'])
      .describe('Names of the keys derived from the secret. The first signs tokens, and all verify them.'),
  },
  {
    error: ({ code }) => (code === 'invalid_type' ? 'expected a section such as "auth: { enabled: true }"' : undefined),
  },
);

/** The settings that say who may call, how often, and what is recorded. */
export const accessSettings = {
  limits: limits.prefault({}).describe('How often callers may read.'),
  origins: z
    .array(origin)
    .default([])
    .describe("Origins besides the site's own whose pages may call the API from a browser."),
  trustProxy: z.array(addressRange).default([]).describe('The proxies whose X-Forwarded-For is believed.'),
  auth: auth.optional().describe('Agent identity. It is off without this section.'),
  log: z
    .union([z.boolean(), z.string().min(1)], { error: 'expected true, false or a file name' })
    .default(false)
    .describe('The call log: true for calls.jsonl in the state folder, a path from there, or "-" for standard output.'),
  metrics: z
    .strictObject({
      port: z.int().min(1).max(65_535).describe('The port of /metrics.'),
      host: z.string().default('127.0.0.1').describe('The address that it listens on.'),
    })
    .optional()
    .describe('Prometheus metrics, on a port of their own.'),
};

export type AccessSettings = z.output<z.ZodObject<typeof accessSettings>>;
