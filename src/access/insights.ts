import * as z from 'zod';
import { parseFields } from '../core/fields.js';
import { countIn } from '../core/group.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const MAX_PERIODS = 90;

const logLine = z.object({
  time: z.iso.datetime({ offset: true }),
  method: z.string(),
  status: z.number(),
  tool: z.string().optional(),
  page: z.string().optional(),
  course: z.string().optional(),
  module: z.string().optional(),
  query: z.string().optional(),
  results: z.number().optional(),
  error: z.string().optional(),
  userAgent: z.string().optional(),
  client: z.string().optional(),
});

export interface Row {
  name: string;
  count: number;
}

export interface Ranking {
  title: string;
  /** How many different names there were. `rows` holds the most frequent. */
  distinct: number;
  rows: Row[];
}

const TITLES = {
  unanswered: 'Queries with no result',
  missingPages: 'Pages asked for and not found',
  queries: 'Top queries',
  pages: 'Most-read pages',
  clients: 'Clients',
  tools: 'Tools and methods',
};
type Topic = keyof typeof TITLES;

export interface Insights {
  calls: number;
  searches: number;
  emptySearches: number;
  /** Lines that are not call records. */
  skippedLines: number;
  from: string | undefined;
  to: string | undefined;
  /** Calls in equal periods, each named by its start in UTC. */
  timeline: { periodHours: number; rows: Row[] };
  rankings: Record<Topic, Ranking>;
}

function rank(title: string, counts: Map<string, number>, top: number): Ranking {
  const rows = Array.from(counts, ([name, count]) => ({ name, count }));
  rows.sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
  return { title, distinct: counts.size, rows: rows.slice(0, top) };
}

function timelineOf(byHour: Map<number, number>, first: number, last: number): Insights['timeline'] {
  if (byHour.size === 0) return { periodHours: 1, rows: [] };
  const isShort = last - first < 3 * DAY_MS;
  const period = isShort ? HOUR_MS : DAY_MS * Math.ceil((last - first) / DAY_MS / MAX_PERIODS);
  const start = first - (first % (isShort ? HOUR_MS : DAY_MS));
  const counts = new Map<number, number>();
  for (const [hour, count] of byHour) countIn(counts, Math.floor((hour * HOUR_MS - start) / period), count);
  const rows = Array.from({ length: Math.floor((last - start) / period) + 1 }, (_, index) => {
    const time = new Date(start + index * period).toISOString();
    return { name: time.slice(0, isShort ? 16 : 10).replace('T', ' '), count: counts.get(index) ?? 0 };
  });
  return { periodHours: period / HOUR_MS, rows };
}

/** Sums up call log lines, keeping the `top` rows of each ranking. */
export async function summarise(lines: AsyncIterable<string> | Iterable<string>, top: number): Promise<Insights> {
  const topics = Object.keys(TITLES) as Topic[];
  const byTopic = <Value>(make: (topic: Topic) => Value): Record<Topic, Value> =>
    Object.fromEntries(topics.map((topic) => [topic, make(topic)])) as Record<Topic, Value>;
  const counts = byTopic(() => new Map<string, number>());
  const byHour = new Map<number, number>();
  const totals = { calls: 0, searches: 0, emptySearches: 0, skippedLines: 0 };
  let first = Number.POSITIVE_INFINITY;
  let last = Number.NEGATIVE_INFINITY;

  for await (const untrimmed of lines) {
    const line = untrimmed.trim();
    const call = line ? logLine.safeParse(parseFields(line)).data : undefined;
    if (!call) {
      if (line) totals.skippedLines++;
      continue;
    }
    totals.calls++;
    const time = Date.parse(call.time);
    first = Math.min(first, time);
    last = Math.max(last, time);
    countIn(byHour, Math.floor(time / HOUR_MS));
    countIn(counts.tools, call.tool ?? call.method);
    countIn(counts.clients, `${call.userAgent || '(no User-Agent)'}${call.client ? ` [${call.client}]` : ''}`);

    const subject = call.page ?? [call.course, call.module].filter(Boolean).join('/');
    if (call.query !== undefined) {
      const query = call.query.normalize('NFC').toLowerCase().replace(/ +/g, ' ').trim();
      totals.searches++;
      countIn(counts.queries, query);
      if (call.results === 0) {
        totals.emptySearches++;
        countIn(counts.unanswered, query);
      }
    } else if (subject && call.error === undefined) countIn(counts.pages, subject);
    else if (subject && call.error?.endsWith('not_found')) countIn(counts.missingPages, subject);
  }

  const [from, to] = [first, last].map((time) => (totals.calls > 0 ? new Date(time).toISOString() : undefined));
  const rankings = byTopic((topic) => rank(TITLES[topic], counts[topic], top));
  return { ...totals, from, to, timeline: timelineOf(byHour, first, last), rankings };
}
