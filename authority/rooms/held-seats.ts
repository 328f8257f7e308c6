// How long the seat of someone who is away is held, and how often.

import { DROPS_PER_DUEL, MATCH_WAIT_MS, SEAT_HELD_MS } from '../limits.ts';
import { isContestant, isStalled, ongoingMatchOf } from './match-state.ts';
import { findPerson } from './members.ts';
import {
  awaitsDisk,
  isBetweenRounds,
  isWaitedFor,
  runningSeatOf,
  type Person,
  type RoomData,
} from './room-data.ts';

/** When the place of someone who is away is given up. Infinity while nobody is waiting for it. */
export function heldUntil(room: RoomData, { id, presence }: Person): number {
  if (presence.state === 'here') return Infinity;
  const { stage } = room;
  const { since, cause } = presence;
  if (cause === 'drop while alone') return since + SEAT_HELD_MS.alone;
  if (awaitsDisk(room)) return Infinity;
  const seat = runningSeatOf(room, id);
  if (stage.name !== 'running' || !seat) {
    if (isContestant(room, id)) return heldForMatchUntil(room, since);
    const endedAt = stage.name === 'finished' ? stage.endedAt : since;
    return Math.max(since, endedAt) + SEAT_HELD_MS.betweenRounds;
  }
  const { dropPauses } = room.roundMode;
  if (stage.pause || !(seat.isAlive || dropPauses)) return Infinity;
  const droppedAt = dropPauses ? lastDropInDuel(room, since) : since;
  return Math.max(droppedAt, stage.resumedAt) + SEAT_HELD_MS.inRound;
}

/**
 * A match holds a seat for as long as it can go on without that player, and for a last wait once it
 * cannot. That wait starts after any hold, because phones fall asleep during one.
 */
function heldForMatchUntil(room: RoomData, since: number): number {
  const match = ongoingMatchOf(room);
  if (!match || !isBetweenRounds(room) || !isStalled(room, match.progress)) return Infinity;
  const { since: pausedAt = since, hold } = match.intermission ?? {};
  const releasedAt = hold ? (hold.until ?? Infinity) : pausedAt;
  return Math.max(since, releasedAt) + MATCH_WAIT_MS.stalled;
}

/** One outage cuts both duellists off, seconds apart. Their time then runs out together. */
function lastDropInDuel(room: RoomData, since: number): number {
  const drops = room.seats.map(({ memberId }) => {
    const presence = findPerson(room, memberId)?.presence;
    return presence?.state === 'away' ? presence.since : since;
  });
  return Math.max(...drops);
}

/** What the others are told of `heldUntil`. An open-ended hold lasts at least this long. */
export function graceMsOf(room: RoomData, person: Person, now: number): number {
  const until = heldUntil(room, person);
  return until === Infinity ? SEAT_HELD_MS.betweenRounds : Math.round(until - now);
}

/** How many more drops a duellist is allowed in this round, or null where they are not counted. */
export function dropsLeftOf(room: RoomData, id: string): number | null {
  const seat = runningSeatOf(room, id);
  const isCounted = seat && isWaitedFor(room, id) && room.seats.length > 1;
  return isCounted ? DROPS_PER_DUEL - seat.drops : null;
}
