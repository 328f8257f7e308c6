import type { Rate } from '../signalling/protocol/limits.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** How long a dropped seat is held, in ms. */
export const SEAT_HELD_MS = {
  inRound: 15 * SECOND,
  betweenRounds: MINUTE,
  /** So that a phone can leave the page to send the invite. */
  alone: 10 * MINUTE,
} as const;

/** Each drop pauses a duel, so the one after these counts as a departure. */
export const DROPS_PER_DUEL = 3;

export const MAX_WATCHERS = 32;
export const MAX_BOTS = 48;

/** A room in which nobody has played or said anything for this long is closed. So is a pause. */
export const IDLE_ROOM_MS = 60 * MINUTE;
/** A socket that is in no room for this long is closed. */
export const ROOMLESS_SOCKET_MS = 5 * MINUTE;

/** Joins of rooms that do not exist, from one address: guessing a code takes centuries. */
export const FAILED_JOINS: Rate = { perSecond: 1, burst: 100 };
/** Wrong passwords from one address. */
export const WRONG_PASSWORDS: Rate = { perSecond: 0.1, burst: 30 };
