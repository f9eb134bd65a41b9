import robotsParser from 'robots-parser';

/** The product token by which robots.txt and `X-Robots-Tag` can address sitewell. */
export const ROBOT_NAME = 'sitewell';

/** The parser wants absolute URLs on one origin. Nothing is fetched from this one. */
const ORIGIN = 'https://site.invalid';

/** The package's own types are not callable under `nodenext`. */
const parse = robotsParser as unknown as typeof robotsParser.default;

export interface Robots {
  /** Takes a percent-encoded path from the host's root, with its query if it has one. */
  allows(encodedPath: string): boolean;
  /** The same for another robot than sitewell. */
  allowsRobot(robot: string, encodedPath: string): boolean;
  /** Seconds between requests. */
  crawlDelay: number | undefined;
  /** As written. */
  sitemaps: string[];
}

/** RFC 9309 §2.2.2: `%7E` and `~` are the same path, and the parser compares them as they are written. */
function withOneSpelling(text: string): string {
  return text
    .replace(/%[2-7][\da-f]/gi, (escaped) => /[\w.~!'()@:,+-]/.exec(decodeURIComponent(escaped))?.[0] ?? escaped)
    .replace(/[[\]|^]/g, encodeURIComponent);
}

/** The rules of a robots.txt. A robot follows its own group, else the one for `*`. */
export function readRobots(text: string): Robots {
  const rules = parse(`${ORIGIN}/robots.txt`, text.replace(/(?<![^\r\n])[^:\r\n]*allow\s*:.*/gi, withOneSpelling));
  const allowsRobot = (robot: string, encodedPath: string): boolean =>
    !rules.isDisallowed(ORIGIN + withOneSpelling(encodedPath), robot);
  return {
    allows: (encodedPath) => allowsRobot(ROBOT_NAME, encodedPath),
    allowsRobot,
    crawlDelay: rules.getCrawlDelay(ROBOT_NAME),
    sitemaps: rules.getSitemaps(),
  };
}
