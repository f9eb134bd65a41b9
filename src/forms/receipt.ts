import type { Report } from '../core/diagnosis.js';
import { type State, type Status, statusOf } from './states.js';

export type FormName = 'checklist' | 'report';
export type JobKind = 'report' | 'notice';

/** Normalised values. An optional field that was left empty is absent. */
export type Fields = Record<string, string>;

export interface Submission {
  form: FormName;
  /** A UUID in lower case. */
  key: string;
  email: string;
  fields: Fields;
}

/** What a finished report has to show. */
export interface Result {
  /** From the built-in processor. */
  report?: Report;
  /** From the owner's. */
  reportUrl?: string;
}

export interface Job {
  state: State;
  attempts: number;
  /** Why it is in this state, for the owner. Never holds a submitted value. */
  detail: string | undefined;
  result: Result;
}

export interface Receipt {
  /** Random, and unrelated to the key: it is the secret in a report's links. */
  id: string;
  form: FormName;
  /** In epoch milliseconds. */
  createdAt: number;
  fields: Fields;
  jobs: Partial<Record<JobKind, Job>>;
}

/** A checklist needs no work, so it is ready once stored. */
export function receiptStatus({ jobs }: Receipt): Status {
  return jobs.report ? statusOf(jobs.report.state) : 'ready';
}
