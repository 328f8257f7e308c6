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

/** The waits between two rounds of a match, in ms. */
export const MATCH_WAIT_MS = {
  rematch: 4 * SECOND,
  standings: 20 * SECOND,
  /** A guest's hold. */
  held: MINUTE,
  /** Added for a player who is away, unless they have been for longer than `asleep`. */
  forTheAway: 20 * SECOND,
  asleep: 2 * MINUTE,
  /** For the players without whom the match cannot go on. */
  stalled: 5 * MINUTE,
} as const;

/** Each drop pauses a duel, so the one after these counts as a departure. */
export const DROPS_PER_DUEL = 3;
/** Links that a gap in the server's own clock has broken are all noticed within this time after it. */
export const DROPS_EXCUSED_MS = 10 * SECOND;

/** The host's role passes to someone who is connected once its holder has been away this long. */
export const HOST_AWAY_MS = 10 * SECOND;
/** A party's guests may start without their host once they have all been ready this long. */
export const IDLE_HOST_MS = 30 * SECOND;

/** Commands of one connection that may wait while a result is written to the disk. */
export const MAX_WAITING_COMMANDS = 600;

export const MAX_WATCHERS = 32;
export const MAX_PEOPLE_PER_CONNECTION = 4;
/** How many people who have gone a room remembers. */
export const MAX_FORMER_PEOPLE = 64;
/** Reactions from one connection. */
export const REACTIONS: Rate = { perSecond: 0.5, burst: 4 };
export const MAX_BOTS = 48;
/** Of those, the ones that each run a process of their own. */
export const MAX_OUTSIDE_BOTS = 8;

/** A room in which nobody has played or said anything for this long is closed. So is a pause. */
export const IDLE_ROOM_MS = 60 * MINUTE;
/** A socket that is in no room for this long is closed. */
export const ROOMLESS_SOCKET_MS = 5 * MINUTE;

/** Joins of rooms that do not exist, from one address: guessing a code takes centuries. */
export const FAILED_JOINS: Rate = { perSecond: 1, burst: 100 };
/** Wrong passwords from one address. */
export const WRONG_PASSWORDS: Rate = { perSecond: 0.1, burst: 30 };

/** Requests to the HTTP API from one address. */
export const API_REQUESTS: Rate = { perSecond: 300, burst: 3000 };
/** TCP connections that an address may hold for each WebSocket that it is allowed. */
export const SOCKETS_PER_CONNECTION = 4;

export const NEW_TEN_GAMES: Rate = { perSecond: 1, burst: 300 };
export const MAX_TEN_GAMES = 2000;
/** A game of Ten by Ten expires this long after its last move. */
export const TEN_GAME_KEPT_MS = 7 * 24 * 60 * MINUTE;
