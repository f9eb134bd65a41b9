import * as z from 'zod';
import type { Rate } from '../http/gate.js';
import { toLanguageTag } from '../language.js';
import { parseBaseUrl } from '../paths.js';

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** Seconds in a text such as `15m`. A bare unit is one of it, as in `600/m`. */
function parseDuration(text: string): number | undefined {
  const [, count, unit = ''] = /^(\d*)\s*([smhd])$/i.exec(text.trim()) ?? [];
  return Number(count || 1) * (UNIT_SECONDS[unit.toLowerCase()] ?? 0) || undefined;
}

function parseRate(text: string): Rate | 'off' | undefined {
  if (text.trim().toLowerCase() === 'off') return 'off';
  const [, requests, window = ''] = /^\s*(\d+)\s*\/(.+)$/.exec(text) ?? [];
  const seconds = parseDuration(window);
  return seconds && Number(requests) > 0 ? { requests: Number(requests), seconds } : undefined;
}

/** A setting written as text and used in its parsed form. */
function parsed<T>(expected: string, parse: (text: string) => T | undefined): z.ZodType<T, string> {
  return z.string({ error: `expected ${expected}` }).transform((text, context) => {
    const value = parse(text);
    if (value === undefined) context.addIssue({ code: 'custom', message: `expected ${expected}`, input: text });
    return value ?? z.NEVER;
  });
}

/** In seconds. */
export const duration = parsed('a duration such as "15m"', parseDuration);
export const rate = parsed('a limit such as "600/1m", or "off"', parseRate);
export const baseUrl = parsed('a URL such as "https://example.com"', parseBaseUrl);
export const languageTag = parsed('a language such as "en" or "pt-BR"', toLanguageTag);
export const urlPath = parsed('a path such as "/mcp"', (text) =>
  /^\/[^\s?#]*$/.test(text) ? text.replace(/(?<=.)\/+$/, '') : undefined,
);

/** A list of texts, of which a single one needs no brackets. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item));
}
