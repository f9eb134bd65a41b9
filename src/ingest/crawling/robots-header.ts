import { toTimestamp } from '../dates.js';
import { ROBOT_NAME } from './robots.js';

/** Rules that take a value. Any other word before a colon names a robot. */
const VALUED = /^(?:unavailable_after|max-[a-z-]+)$/;

export interface RobotsHeader {
  noindex: boolean;
  nofollow: boolean;
  expires?: string;
}

/** What the lines of `X-Robots-Tag` say to all robots, or to `robot` by name. */
export function readRobotsHeader(lines: readonly string[], robot: string = ROBOT_NAME): RobotsHeader {
  const said: RobotsHeader = { noindex: false, nofollow: false };
  for (const line of lines) {
    let isForUs = true;
    // The comma after a weekday is part of a date.
    for (const part of line.toLowerCase().split(/(?<!(?:mon|tue|wed|thu|fri|sat|sun|day)),/)) {
      const [prefix = '', name] = /^\s*([\w*-]+)\s*:/.exec(part) ?? [];
      const namesRobot = name !== undefined && !VALUED.test(name);
      if (namesRobot) isForUs = name === robot || name === '*' || name === 'robots';
      if (!isForUs) continue;
      const rule = part.slice(namesRobot ? prefix.length : 0).trim();
      if (rule.startsWith('unavailable_after')) said.expires = toTimestamp(rule.slice(rule.indexOf(':') + 1));
      if (rule.includes(':')) continue;
      said.noindex ||= /\b(?:noindex|none)\b/.test(rule);
      said.nofollow ||= /\b(?:nofollow|none)\b/.test(rule);
    }
  }
  return said;
}
