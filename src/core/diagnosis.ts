/** One thing seen on a site from outside. `message` and `remedy` may quote the site: escape them where they are shown. */
export interface Finding {
  /** The name of the check, such as `llms-txt`. One check can give several findings. */
  check: string;
  /** A fault breaks agents or browsers, or leaks; advice names something that is only missing. */
  level: 'ok' | 'advice' | 'fault';
  message: string;
  /** How to mend it. Every finding that is not `ok` has one. */
  remedy?: string;
}

export interface Report {
  /** The address that was examined, after redirects. */
  url: string;
  findings: Finding[];
}
