import type { MatchState, NextRound } from '../../signalling/protocol/match.ts';
import { isStalled, membersNamed, upcomingOf } from './match-state.ts';
import { isAway } from './members.ts';
import { isBetweenRounds, type RoomData } from './room-data.ts';

/** The match that is on or has just ended, or else the one that the host has chosen. */
export function describeMatch(room: RoomData, now: number): MatchState | null {
  const { match, matchChoice } = room;
  if (!match || match.progress.plan.kind === 'single') {
    const blank = {
      round: 0,
      scores: [],
      contestants: [],
      activeIds: [],
      pairings: [],
      totals: [],
    };
    return (
      matchChoice && { ...matchChoice, ...blank, stage: 'chosen', championIds: [], next: null }
    );
  }
  const { played, scores, activeIds, pairings } = match.progress;
  const { contestants, championIds } = match;
  return {
    ...match.progress.plan,
    stage: championIds ? 'finished' : 'playing',
    round: played + Number(!championIds && !isBetweenRounds(room)),
    scores,
    contestants,
    activeIds,
    pairings,
    championIds: championIds ?? [],
    totals: championIds ? match.totals : [],
    next: describeNextRound(room, now),
  };
}

function describeNextRound(room: RoomData, now: number): NextRound | null {
  const upcoming = upcomingOf(room);
  if (!upcoming || !room.match) return null;
  const { fixture, intermission, at } = upcoming;
  const { mode, rule } = { ...room.settings, ...fixture.settings };
  const { hold, wasHeld } = intermission;
  const { progress } = room.match;
  const lacksPlayers = isStalled(room, progress);
  const needed = lacksPlayers ? progress.activeIds : fixture.playerIds;
  return {
    playerIds: fixture.playerIds,
    mode,
    rule,
    startsInMs: at === Infinity ? null : Math.max(0, Math.ceil(at - now)),
    heldById: hold && (hold.until ?? Infinity) > now ? hold.byId : null,
    isStalled: lacksPlayers,
    mayHold: !wasHeld && hold?.until !== null,
    awayIds: membersNamed(room, needed)
      .filter(isAway)
      .map(({ id }) => id),
  };
}
