// Who is who in the room that the page is in, and what this page's person may do there.

import { MODES } from '../../../rules/round/mode.ts';
import type { PlayerInfo, RoomState, WatcherInfo } from '../../../signalling/protocol/events.ts';
import type { MatchState } from '../../../signalling/protocol/match.ts';
import type { Membership } from './state.ts';

export function findMember(
  { players, watchers }: RoomState,
  memberId: string | null,
): PlayerInfo | WatcherInfo | undefined {
  return [...players, ...watchers].find(({ id }) => id === memberId);
}

/** Undefined for a watcher. */
export function ownPlayer({ room, playerId }: Membership): PlayerInfo | undefined {
  return room.players.find(({ id }) => id === playerId);
}

export function isHost({ room, playerId }: Membership): boolean {
  return room.hostPlayerId === playerId;
}

export function isPlaying(membership: Membership): boolean {
  return membership.room.phase === 'running' && (ownPlayer(membership)?.isAlive ?? false);
}

export function canPauseRivals(membership: Membership): boolean {
  const { hostMayPause, solitary } = MODES[membership.room.roundMode];
  return hostMayPause && !solitary && isHost(membership) && membership.room.phase === 'running';
}

export function canEndRound(membership: Membership): boolean {
  const { phase, players } = membership.room;
  const living = players.filter(({ isAlive }) => isAlive);
  const areOnlyBotsLeft = living.length > 0 && living.every(({ isBot }) => isBot);
  return phase === 'running' && isHost(membership) && areOnlyBotsLeft;
}

/** The rivals that this page's player can pick to attack. With automatic edges, attacks go in turn. */
export function targetsOf(membership: Membership): PlayerInfo[] {
  const { roundMode, autoEdge, players } = membership.room;
  const own = ownPlayer(membership);
  if (!own || autoEdge || !MODES[roundMode].targeting) return [];
  return players.filter((each) => each !== own && (each.team === null || each.team !== own.team));
}

/** The match that is being played, if there is one. */
export function ongoingMatchOf({ match }: RoomState): MatchState | null {
  return match?.stage === 'playing' ? match : null;
}

/** Whether this page's player is still in a match that is being played. */
export function isContestant({ room, playerId }: Membership): boolean {
  return ongoingMatchOf(room)?.activeIds.includes(playerId) ?? false;
}
