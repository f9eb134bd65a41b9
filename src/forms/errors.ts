import { SitewellError } from '../core/errors.js';

/** A refusal that passes with time. */
export class TemporaryError extends SitewellError {
  readonly retryAfterSeconds: number;

  constructor(code: string, problem: { message: string; recovery: string; status: number }, seconds: number) {
    super(code, { ...problem, details: { retryAfterSeconds: seconds } });
    this.retryAfterSeconds = seconds;
  }
}

/** Names the field and never repeats its value. */
export function invalidField(field: string, fault: string, advice = 'Mend it and send the form again.'): SitewellError {
  return new SitewellError('invalid_field', { message: `${field} ${fault}.`, recovery: advice, details: { field } });
}

export function keyConflict(): SitewellError {
  return new SitewellError('idempotency_conflict', {
    message: 'This key was already used with other data.',
    recovery: 'Send the first data again to get its receipt, or use a new UUID for a new submission.',
    status: 409,
  });
}

export function keyErased(): SitewellError {
  return new SitewellError('receipt_erased', {
    message: 'The submission with this key was erased.',
    recovery: 'Use a new UUID for a new submission.',
    status: 409,
  });
}

export function tooManySignUps(seconds: number): SitewellError {
  const problem = {
    message: 'This e-mail address has signed up too often in the last hour.',
    recovery: `Wait ${Math.ceil(seconds / 60)} min. An earlier sign-up can be repeated at once with its own key.`,
    status: 429,
  };
  return new TemporaryError('email_quota_exceeded', problem, seconds);
}

export function storeUnavailable(): SitewellError {
  const problem = {
    message: 'The store of submissions cannot be reached, so the outcome is not known.',
    recovery: 'Send the same request again shortly, with the same key. It will not be counted twice.',
    status: 503,
  };
  return new TemporaryError('store_unavailable', problem, 5);
}

export function reportNotFound(): SitewellError {
  return new SitewellError('report_not_found', {
    message: 'There is no such report.',
    recovery: 'Use the link exactly as it was given, or ask for a new report.',
    status: 404,
  });
}
