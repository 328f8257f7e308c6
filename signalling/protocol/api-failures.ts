// Every way in which an HTTP request fails. Scripts get the English words; a page words its own.

import {
  makeEntry,
  type Entry,
  type MakeEntry,
  type ParamsArgument,
  type ParamsOf,
} from './reasons.ts';

/** The code is the HTTP status. */
const entry: MakeEntry<number> = makeEntry;

// prettier-ignore
const FAILURES = {
  not_found: entry(404, 'not found'),
  websocket_only: entry(426, 'this route is a WebSocket'),
  secure_only: entry(403, 'this server takes only wss:'),
  foreign_socket: entry(403, 'another origin may not connect'),
  foreign_post: entry(403, 'another origin may not post'),
  too_many_requests: entry(429, 'too many requests'),
  internal_error: entry(500, 'internal error'),
  store_unavailable: entry<{ readonly fault: string }>(503, ({ fault }) => fault),

  password_required: entry(401, 'password required'),
  wrong_password: entry(401, 'wrong password'),
  password_too_long: entry(413, 'the password is too long'),
  too_many_passwords: entry(429, 'too many wrong passwords; wait ten seconds'),

  bad_qr_text: entry<{ readonly limit: number }>(400, ({ limit }) => `text must have 1 to ${limit} bytes`),
  bad_page: entry(400, 'page must be a whole number from 1'),
  bad_board: entry<{ readonly boards: readonly string[] }>(400, ({ boards }) => `board must be one of ${boards.join(', ')}`),
  bad_period: entry(400, 'period must be all or week'),
  bad_name: entry(400, 'name must be a display name'),
  no_such_replay: entry(404, 'no such replay'),

  too_many_new_games: entry(429, 'too many new games; wait a moment'),
  invalid_arguments: entry(400, 'invalid arguments'),
  inactive_session: entry(404, 'inactive session'),
  finished_game: entry(409, 'finished game'),
  unfinished_game: entry(409, 'unfinished game'),
  wrong_step: entry(409, 'wrong step'),
  no_piece_found: entry(409, 'no piece found'),
  piece_did_not_fit: entry(409, 'piece did not fit'),
};

export type FailureReason = keyof typeof FAILURES;

type FailureParams = ParamsOf<typeof FAILURES>;

/** The JSON of a 4xx or 5xx response. */
export type FailureBody = {
  [Reason in FailureReason]: {
    readonly err: string;
    readonly reason: Reason;
    readonly params: FailureParams[Reason];
  };
}[FailureReason];

export interface Failure {
  readonly status: number;
  readonly body: FailureBody;
}

const ENTRIES: { readonly [Reason in FailureReason]: Entry<number, FailureParams[Reason]> } =
  FAILURES;

export type FailureArguments<Reason extends FailureReason> = ParamsArgument<FailureParams[Reason]>;

export function failure<Reason extends FailureReason>(
  reason: Reason,
  ...[given]: FailureArguments<Reason>
): Failure {
  const { code: status, describe } = ENTRIES[reason];
  const params = (given ?? {}) as FailureParams[Reason];
  return { status, body: { err: describe(params), reason, params } as FailureBody };
}
