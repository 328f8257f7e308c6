export type ErrorCode =
  | 'INVALID_PAYLOAD'
  | 'INVALID_ROOM'
  | 'INVALID_PLAYER'
  | 'ROOM_NOT_FOUND'
  | 'ROOM_CLOSED'
  | 'ROOM_RUNNING'
  | 'ROOM_FULL'
  | 'NOT_ENOUGH_PLAYERS'
  | 'NOT_READY'
  | 'UNAUTHORIZED'
  | 'INVALID_PHASE'
  | 'INVALID_ACTION'
  | 'RATE_LIMITED'
  | 'SERVER_FULL'
  | 'INTERNAL_ERROR';

/** A command that is turned down. Whoever throws one has changed nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    /** A sentence for a person. */
    message: string,
    /** A stable key, and the values that a page needs to word it. */
    readonly reason: string,
    readonly params: object,
  ) {
    super(message);
  }
}
