// Who is who in the room that the page is in, and what this page's person may do there.

import type { PlayerInfo, RoomState, WatcherInfo } from '../../../signalling/protocol/events.ts';
import type { MatchState } from '../../../signalling/protocol/match.ts';
import { hasTouch } from '../../input/touch-screen.ts';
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

export function bossOf({ players, bossPlayerId }: RoomState): PlayerInfo | undefined {
  return players.find(({ id }) => id === bossPlayerId);
}

/** Among the watchers who wait for a seat, from 1. It is 0 for anyone else. */
export function placeInQueue({ watchers }: RoomState, memberId: string | null): number {
  return watchers.filter(({ wantsSeat }) => wantsSeat).findIndex(({ id }) => id === memberId) + 1;
}

export function isAtScreen({ playerId, sofa }: Membership, id: string | null): boolean {
  return id !== null && (id === playerId || sofa.some((seat) => seat.playerId === id));
}

/** Whom the screen calls "you": nobody, once it is shared. */
export function soleViewerOf({ playerId, sofa }: Membership): string | null {
  return sofa.length === 0 ? playerId : null;
}

/** Those at this screen who have a seat. */
export function screenPlayers(membership: Membership): PlayerInfo[] {
  return membership.room.players.filter(({ id }) => isAtScreen(membership, id));
}

/** Whether the host is at this screen, whose buttons are everyone's. */
export function isHost(membership: Membership): boolean {
  return isAtScreen(membership, membership.room.hostPlayerId);
}

/** In whose name the screen's shared buttons act. */
export function speakerOf(membership: Membership): string {
  const { room, playerId } = membership;
  if (room.hostPlayerId && isHost(membership)) return room.hostPlayerId;
  return screenPlayers(membership)[0]?.id ?? playerId;
}

export function canTakeHostRole(membership: Membership): boolean {
  const { tv } = membership.room;
  return (
    tv !== null && !isHost(membership) && (!tv.isTouched || tv.playerId === membership.playerId)
  );
}

/** Whether a TV shows the room to those who play in it. */
export function hasTv({ watchers }: RoomState): boolean {
  return watchers.some(({ isTv }) => isTv);
}

/** Whether this page's person only watches, so that the round is shown as a broadcast. */
export function isBroadcast({ room, playerId }: Membership): boolean {
  return room.watchers.some(({ id, wantsSeat }) => id === playerId && !wantsSeat);
}

/** Whether this is one player's phone, which could leave their board to a TV. */
export function canBeController(membership: Membership): boolean {
  const { room, rules, sofa } = membership;
  const isAlone = sofa.length === 0 && ownPlayer(membership) !== undefined;
  return isAlone && hasTv(room) && !rules.mode.pong && hasTouch();
}

export function isPlaying(membership: Membership): boolean {
  return (
    membership.room.phase === 'running' && screenPlayers(membership).some(({ isAlive }) => isAlive)
  );
}

export function hostsRunningParty(membership: Membership): boolean {
  const { hostMayPause, solitary } = membership.rules.mode;
  return hostMayPause && !solitary && isHost(membership) && membership.room.phase === 'running';
}

/** A pairing is a duel, so a host who is playing in it is offered no time to think. */
export function canPauseRivals(membership: Membership): boolean {
  const { players, hostPlayerId, pausedByPlayerId } = membership.room;
  const isDuelling =
    !membership.roundMode.hostMayPause &&
    players.some(({ id, isAlive }) => id === hostPlayerId && isAlive);
  return hostsRunningParty(membership) && (!isDuelling || pausedByPlayerId !== null);
}

export function canEndRound(membership: Membership): boolean {
  const { phase, players } = membership.room;
  const living = players.filter(({ isAlive }) => isAlive);
  const areOnlyBotsLeft = living.length > 0 && living.every(({ isBot }) => isBot);
  return phase === 'running' && isHost(membership) && areOnlyBotsLeft;
}

/** The rivals that a player can pick to attack. With automatic edges, attacks go in turn. */
export function targetsOf(
  { room, roundMode }: Membership,
  own: PlayerInfo | undefined,
): PlayerInfo[] {
  if (!own || room.autoEdge || !roundMode.targeting) return [];
  return room.players.filter(
    (each) => each !== own && (each.team === null || each.team !== own.team),
  );
}

/** The match that is being played, if there is one. */
export function ongoingMatchOf({ match }: RoomState): MatchState | null {
  return match?.stage === 'playing' ? match : null;
}

/** Whether a player at this screen is still in a match that is being played. */
export function isContestant(membership: Membership): boolean {
  return (
    ongoingMatchOf(membership.room)?.activeIds.some((id) => isAtScreen(membership, id)) ?? false
  );
}
