import { lazy } from '../core/lazy.js';

const MAX_LENGTH = 80;
const TIME =
  /(?<![\d:+-])(\d{1,2})(?::(\d{2})(?::(\d{2})(?:[.,]\d+)?)?\s*([ap]\.?m\b\.?)?|\s*([ap]\.?m\b\.?))\s*(z|utc?|gmt|[a-z]{1,3}t)?\s*(?:([+-])(\d{1,2}):?(\d{2})?)?(?:\s*(?:uhr|\(.*\)|[a-z]{3,4}$))?/;
const ZONE_HOURS = new Map(
  Object.entries({ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, cet: 1, cest: 2, jst: 9 }),
);
const MONTH_LANGUAGES = ['en', 'de', 'pt', 'sk', 'es', 'fr', 'it', 'nl'];

/** Month names, alone and as they are inflected in a date. */
const monthNames = lazy((): Map<string, number> => {
  const names = new Map([['sept', 9]]);
  for (const language of MONTH_LANGUAGES) {
    for (const parts of [{ month: 'long' }, { month: 'short' }, { month: 'long', day: 'numeric' }] as const) {
      const format = new Intl.DateTimeFormat(language, { ...parts, timeZone: 'UTC' });
      for (let month = 1; month <= 12; month++) {
        const name = format.formatToParts(Date.UTC(2001, month - 1, 15)).find((part) => part.type === 'month');
        const word = name?.value.toLowerCase().replace('.', '') ?? '';
        if (!names.has(word)) names.set(word, month);
      }
    }
  }
  return names;
});

type Day = [year: number, month: number, day: number];

/** A date as RFC 3339 in UTC, or undefined when it is no date or could be two. A time without a zone is in UTC. */
export function toTimestamp(value: unknown): string | undefined {
  const readings = dateReadings(value);
  return readings.length === 1 ? readings[0] : undefined;
}

/** Every instant that a date could mean, earliest first: `01/02/2024` has two. */
export function dateReadings(value: unknown): string[] {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? [] : print(value.getTime());
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  const text = String(value).trim().toLowerCase();
  if (text.length > MAX_LENGTH) return [];
  if (/^\d{10}(?:\d{3})?$/.test(text)) return print(Number(text.padEnd(13, '0')));

  const spaced = text
    .replace(/^(\d{8})t(\d{2})(\d{2})(\d{2})/, '$1 $2:$3:$4')
    .replace(/(?<=\d)t(?=\d)/, ' ')
    .replace(/(?<=\d{4}-\d\d-\d\d)(?:z|[+-]\d\d:\d\d)$/, ' 00:00$&');
  const time = TIME.exec(spaced);
  const offset = time ? millisecondsOf(time) : 0;
  if (offset === undefined) return [];
  const instants = daysOf(time ? spaced.replace(time[0], ' ') : spaced)
    .filter(exists)
    .flatMap(([year, month, day]) => print(Date.UTC(year, month - 1, day) + offset));
  return [...new Set(instants)].sort();
}

function print(milliseconds: number): string[] {
  const text = new Date(milliseconds).toISOString();
  return text.length === 24 ? [`${text.slice(0, 19)}Z`] : [];
}

function millisecondsOf(time: RegExpExecArray): number | undefined {
  const [, hour, minute = 0, second = 0, , , zone = '', sign, zoneHour, zoneMinute = 0] = time;
  const half = time[4] ?? time[5];
  if (Number(hour) > 24 || Number(minute) > 59 || Number(second) > 60) return undefined;
  if (zone && !sign && !ZONE_HOURS.has(zone) && !/^(?:z|utc?|gmt)$/.test(zone)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.startsWith('p') ? 12 : 0) : Number(hour);
  const ahead = sign
    ? Number(`${sign}1`) * (Number(zoneHour) * 60 + Number(zoneMinute))
    : (ZONE_HOURS.get(zone) ?? 0) * 60;
  return ((hours * 60 + Number(minute) - ahead) * 60 + Number(second)) * 1000;
}

function daysOf(text: string): Day[] {
  const numbers = text.replace(/^(\d{4})(\d{2})(\d{2})\b/, '$1-$2-$3').match(/\d+/g) ?? [];
  const words = text.match(/\p{Script=Latin}{3,}/gu) ?? [];
  const [first = '', second = '1', third = '1'] = numbers;
  if (numbers.length === 0 || numbers.length > 3) return [];

  // A weekday comes before the month, and `mar` is Tuesday in Spanish.
  const month = words.map((word) => monthNames().get(word)).findLast(Boolean);
  if (month) {
    if (numbers.length > 2 || (numbers.length === 1 && first.length !== 4)) return [];
    if (first.length === 4) return [[Number(first), month, Number(second)]];
    return second.length === 4 || /^\d+-/.test(text) ? [[fullYear(second), month, Number(first)]] : [];
  }
  if (numbers.length < 3 && !/^[\d\s/年月-]+$/.test(text)) return [];
  if (first.length === 4) return [[Number(first), Number(second), Number(third)]];
  if (numbers.length < 3 || (third.length !== 4 && third.length !== 2)) return [];
  const dayFirst: Day = [fullYear(third), Number(second), Number(first)];
  // No country that writes dots puts the month first.
  if (/\d\.\s*\d/.test(text) && exists(dayFirst)) return [dayFirst];
  const readings: Day[] = [dayFirst, [fullYear(third), Number(first), Number(second)]];
  return third.length === 2 && text.includes('-')
    ? [...readings, [fullYear(first), Number(second), Number(third)]]
    : readings;
}

/** POSIX's rule for two digits. */
function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}

function exists([year, month, day]: Day): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}
