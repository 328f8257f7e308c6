// Reading a room's match: whether one is on, who plays next, and when.

import type { Fixture, Match } from '../../rules/round/match/match.ts';
import { nextFixtureOf } from '../../rules/round/match/play.ts';
import { MATCH_WAIT_MS } from '../limits.ts';
import { findMember, isAway, isHere, isPerson, peopleOn } from './members.ts';
import type { Intermission, Member, Person, RoomData, RoomMatch } from './room-data.ts';
import { areOpposed } from './teams.ts';

/** The match that is being played, unless it is a lone round. */
export function ongoingMatchOf({ match }: RoomData): RoomMatch | null {
  return match && match.progress.plan.kind !== 'single' && !match.championIds ? match : null;
}

export function isContestant(room: RoomData, id: string): boolean {
  return ongoingMatchOf(room)?.progress.activeIds.includes(id) ?? false;
}

export function membersNamed(room: RoomData, ids: readonly string[]): Member[] {
  return ids.flatMap((id) => findMember(room, id) ?? []);
}

/** A match needs two sides that can play, and someone to see it. */
export function isStalled(room: RoomData, { activeIds }: Match): boolean {
  const available = membersNamed(room, activeIds).filter((member) => !isAway(member));
  return !areOpposed(room, available) || !room.members.some(isHere);
}

export interface Upcoming {
  readonly fixture: Fixture;
  readonly intermission: Intermission;
  /** When its countdown starts. Infinity while the host holds it, or the match is stalled. */
  readonly at: number;
}

/** The round that a match will start by itself, while the room is between two of them. */
export function upcomingOf(room: RoomData): Upcoming | null {
  const match = ongoingMatchOf(room);
  const fixture = match && nextFixtureOf(match.progress);
  const intermission = match?.intermission;
  if (!fixture || !intermission) return null;
  if (isStalled(room, match.progress)) return { fixture, intermission, at: Infinity };

  const { since, hold } = intermission;
  const people = membersNamed(room, fixture.playerIds).filter(isPerson);
  const usual = since + pauseBefore(room, fixture, people);
  // Someone who has been away for long is not waited for before every round.
  const isAwaited = people.some(
    ({ presence }) => presence.state === 'away' && presence.since > since - MATCH_WAIT_MS.asleep,
  );
  const at = Math.max(usual, hold ? (hold.until ?? Infinity) : usual);
  return { fixture, intermission, at: at + (isAwaited ? MATCH_WAIT_MS.forTheAway : 0) };
}

function pauseBefore(room: RoomData, { isRematch }: Fixture, people: readonly Person[]): number {
  // A room has no seats after a restart, when people need longer to find their bearings.
  if (isRematch && room.seats.length > 0) return MATCH_WAIT_MS.rematch;
  const isEager = people.length > 0 && people.every((person) => isScreenReady(room, person));
  return isEager ? 0 : MATCH_WAIT_MS.standings;
}

/** People who share a screen share its one Ready button. */
export function isScreenReady(room: RoomData, person: Person): boolean {
  return screenOf(room, person).some(({ readySince }) => readySince !== null);
}

/** Everyone at a person's screen, that person included. Nobody while they are away. */
export function screenOf(room: RoomData, { presence }: Person): Person[] {
  return presence.state === 'here' ? peopleOn(room, presence.connection) : [];
}
