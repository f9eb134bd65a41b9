import type { Finding } from '../core/diagnosis.js';
import { oneLine, shorten } from '../core/text.js';
import type { Answer } from './visitor.js';

const MAX_QUOTED = 160;

/** The findings of one check. */
export class Findings {
  readonly all: Finding[] = [];
  private readonly check: string;

  constructor(check: string) {
    this.check = check;
  }

  get hasFault(): boolean {
    return this.all.some(({ level }) => level === 'fault');
  }

  ok(message: string): Finding[] {
    this.all.push({ check: this.check, level: 'ok', message });
    return this.all;
  }

  advice(message: string, remedy: string): Finding[] {
    this.all.push({ check: this.check, level: 'advice', message, remedy });
    return this.all;
  }

  fault(message: string, remedy: string): Finding[] {
    this.all.push({ check: this.check, level: 'fault', message, remedy });
    return this.all;
  }

  /** What could not be seen is neither sound nor broken. */
  unknown(answer: Answer): Finding[] {
    return this.advice(
      `${pathOf(answer.url)} could not be checked: ${outcomeOf(answer)}.`,
      answer.status === 429 ? 'Wait for the rate limit to pass, and run this again.' : 'Check that address by itself.',
    );
  }

  /** Without a charset, browsers and many HTTP clients read text as Latin-1. */
  charset(answer: Answer): void {
    if (/charset\s*=/i.test(answer.headers.get('content-type') ?? '')) return;
    const remedy = `Send "Content-Type: ${answer.type === 'text/markdown' ? answer.type : 'text/plain'}; charset=utf-8".`;
    const subject = `${pathOf(answer.url)} is sent without a charset`;
    if (/\P{ASCII}/u.test(answer.text)) this.fault(`${subject}, so its non-ASCII text is garbled.`, remedy);
    else this.advice(`${subject}.`, remedy);
  }
}

/** Text from the site, short and on one line. */
export function quoted(text: string): string {
  return shorten(oneLine(text.slice(0, 4 * MAX_QUOTED)), MAX_QUOTED);
}

export function pathOf(url: string): string {
  return quoted(URL.parse(url)?.pathname ?? url);
}

export function outcomeOf({ status, failure }: Answer): string {
  return failure === undefined ? `HTTP ${status}` : quoted(failure);
}

/** At most `count` items, spread evenly from the first to the last. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, at) => items[Math.round((at * (items.length - 1)) / (count - 1))] as Item);
}
