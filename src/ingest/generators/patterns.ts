import { createRequire } from 'node:module';
import type { Rule } from '../../core/source.js';
import { toTimestamp } from '../dates.js';
import type { Scope } from './generator.js';

export function escapePattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** A regular expression for the files in `folder` that match a glob, or lie in a folder that does. */
export function filePattern(folder: string, glob: string): string {
  const clean = glob.replace(/^\.?\/+|\/+$/g, '');
  if (clean === '') return `^${escapePattern(folder)}`;
  const picomatch: typeof import('picomatch') = createRequire(import.meta.url)('picomatch');
  const whole = folder.replace(/[!()*+?@[\]{|}]/g, '\\$&') + clean;
  const sources = [whole, `${whole}/**`].map((own) => picomatch.makeRe(own, { dot: true, nonegate: true }).source);
  return `(?:${sources.join('|')})`;
}

/** A scope from lines in the format of `.gitignore`, where the last line that matches decides. */
export function ignoreScope(folder: string, text: string, sign: Rule): Scope[] {
  let pattern = '';
  for (const written of text.split('\n')) {
    const line = written.replace(/(?:^|\s)#.*/, '').trim();
    const glob = line.replace(/^!/, '');
    if (glob === '') continue;
    const own = filePattern(folder, glob.slice(0, -1).includes('/') ? glob : `**/${glob}`);
    if (glob === line) pattern = pattern ? `${pattern}|${own}` : own;
    else if (pattern) pattern = `^(?!${own})(?:${pattern})`;
  }
  return pattern ? [{ pattern, sign }] : [];
}

/** Fills the `:year` and `:slug` of a permalink pattern. */
export function fillPermalink(pattern: string, values: Record<string, string | undefined>, date?: string): string {
  const [year, month, day] = date?.split(/[-T]/) ?? [];
  const all = new Map(Object.entries({ year, month, day, ...values }));
  return `/${pattern}`.replace(/:([a-z_]+)/g, (_, name: string) => all.get(name) ?? '').replace(/\/{2,}/g, '/');
}

/** A date in an address is the day as written, whatever the zone. */
export function localDate(value: unknown): string | undefined {
  return /^\d{4}-\d\d-\d\d/.exec(String(value))?.[0] ?? toTimestamp(value);
}
