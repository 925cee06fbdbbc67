import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Every error's `code`, with its status. A bad replay has the code of its `ReplayError`. */
const STATUSES = {
  'bad-request': 400,
  'bad-ticket': 400,
  unauthorized: 401,
  banned: 403,
  'other-origin': 403,
  'not-open': 403,
  'replay-closed': 403,
  'not-found': 404,
  'ticket-used': 409,
  conflict: 409,
  'ticket-expired': 410,
  removed: 410,
  'replay-dropped': 410,
  'too-large': 413,
  'bad-name': 422,
  'obscene-name': 422,
  'bad-contact': 422,
  damaged: 422,
  'other-game': 422,
  newer: 422,
  'too-long': 422,
  mismatch: 422,
  'other-options': 422,
  'not-human': 422,
  'no-score': 422,
  'too-soon': 422,
  'too-many-requests': 429,
  failed: 500,
  unavailable: 503,
  busy: 503,
} satisfies Record<string, ContentfulStatusCode>;

/** Why a request was not carried out. `code` is for programs, and the message for people. */
export class Refusal extends Error {
  readonly code: keyof typeof STATUSES;

  constructor(code: Refusal['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  get status(): ContentfulStatusCode {
    return STATUSES[this.code];
  }
}

/** For the operator's log: a cause may say more than a visitor should hear. */
export function describeError({ message, cause }: Error): string {
  const why = cause as NodeJS.ErrnoException | undefined;
  return why ? `${message} (${[why.code, why.message].filter(Boolean).join(': ')})` : message;
}
