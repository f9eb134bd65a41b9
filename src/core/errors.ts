interface Problem {
  message: string;
  /** The next thing to try, in words that an agent can act on. */
  recovery: string;
  /** The HTTP status on REST; 400 unless given. */
  status?: number;
  /** Further fields for the caller, such as the nearest valid names. */
  details?: Record<string, unknown>;
}

/** A failure that the caller can mend. Every surface renders the same code and advice in its own format. */
export class SitewellError extends Error {
  override readonly name = 'SitewellError';
  readonly code: string;
  readonly recovery: string;
  readonly status: number;
  readonly details: Record<string, unknown>;

  constructor(code: string, { message, recovery, status = 400, details = {} }: Problem) {
    super(message);
    this.code = code;
    this.recovery = recovery;
    this.status = status;
    this.details = details;
  }

  toJSON(): Record<string, unknown> {
    return { error: this.message, code: this.code, recovery: this.recovery, ...this.details };
  }
}

/** A failure that only the site's owner can mend. It is printed without a stack and never sent to a caller. */
export class OwnerError extends Error {
  override readonly name: string = 'OwnerError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
