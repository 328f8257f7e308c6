// A room's match from its first round to its champions. A lone round goes the same way.

import {
  leadersOf,
  pointsOf,
  type Match,
  type MatchRecord,
} from '../../rules/round/match/match.ts';
import { followSeats, nextFixtureOf, openMatch, walkOver } from '../../rules/round/match/play.ts';
import type { Contestant } from '../../signalling/protocol/match.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { MATCH_WAIT_MS } from '../limits.ts';
import type { Context } from './context.ts';
import { requireHost } from './guards.ts';
import { isStalled, membersNamed, ongoingMatchOf, upcomingOf } from './match-state.ts';
import { findMember, isAway, playersOf } from './members.ts';
import {
  intermissionFrom,
  isBetweenRounds,
  type Intermission,
  type Member,
  type Person,
  type RoomData,
  type RoomMatch,
} from './room-data.ts';
import { startRound } from './rounds.ts';
import { areOpposed } from './teams.ts';

export function startMatch(room: RoomData, players: readonly Member[], context: Context): RoomData {
  const plan = room.matchChoice ?? ({ kind: 'single' } as const);
  const seeded = plan.kind === 'bracket' ? players.toSorted((a, b) => b.wins - a.wins) : players;
  const match: RoomMatch = {
    id: room.matchChoice ? context.newToken() : '',
    progress: openMatch(
      plan,
      seeded.map(({ id }) => id),
    ),
    contestants: seeded.map(contestantOf),
    replayIds: [],
    totals: [],
    intermission: null,
    championIds: null,
  };
  if (room.matchChoice) context.log('match started', { kind: plan.kind, players: players.length });
  return playNextFixture({ ...room, match }, match, context);
}

function contestantOf({ id, name, displayName, colour, face }: Member): Contestant {
  return { id, name, displayName, colour, face };
}

/** Whoever is away misses the round. If that leaves nobody to play against, it is a walkover. */
function playNextFixture(room: RoomData, match: RoomMatch, context: Context): RoomData {
  const fixture = nextFixtureOf(match.progress);
  if (!fixture) return room;
  const players = membersNamed(room, fixture.playerIds).filter((member) => !isAway(member));
  if (players.length > 1 || players.length === fixture.playerIds.length) {
    const next = { ...room, match: { ...match, intermission: null } };
    return startRound(next, { ...room.settings, ...fixture.settings }, players, context);
  }
  const absentIds = room.members.filter(isAway).map(({ id }) => id);
  const progress = walkOver(match.progress, absentIds);
  return { ...room, match: { ...match, progress, intermission: null } };
}

/** The host cuts the wait between two rounds short. */
export function startNextRoundNow(room: RoomData, match: RoomMatch, context: Context): RoomData {
  if (isStalled(room, match.progress)) throw refusal('too_few_players');
  return playNextFixture(room, match, context);
}

export function startDueRound(room: RoomData, context: Context): RoomData {
  const match = ongoingMatchOf(room);
  const isDue = match && context.now >= (upcomingOf(room)?.at ?? Infinity);
  return isDue ? playNextFixture(room, match, context) : room;
}

/** Between rounds: takes in who came and went, and then ends the match or waits for its next round. */
export function settleMatch(room: RoomData, context: Context): RoomData {
  const { match } = room;
  if (!match || match.championIds || !isBetweenRounds(room)) return room;
  const seated = playersOf(room).filter(
    (member) => !isAway(member) || match.progress.activeIds.includes(member.id),
  );
  const progress = followSeats(
    match.progress,
    seated.map(({ id }) => id),
  );
  const next = { ...match, progress, contestants: contestantsOf(room, match, progress) };
  const isOpen =
    nextFixtureOf(progress) && areOpposed(room, membersNamed(room, progress.activeIds));
  if (!isOpen) return finishMatch(room, next, context);
  const intermission = match.intermission ?? intermissionFrom(context.now);
  return { ...room, match: { ...next, intermission } };
}

/** Those who have gone are shown as they last looked. */
function contestantsOf(room: RoomData, { contestants }: RoomMatch, match: Match): Contestant[] {
  return match.scores.flatMap(({ playerId }) => {
    const member = findMember(room, playerId);
    return member ? contestantOf(member) : (contestants.find(({ id }) => id === playerId) ?? []);
  });
}

function finishMatch(room: RoomData, match: RoomMatch, context: Context): RoomData {
  const { plan, scores } = match.progress;
  const championIds = leadersOf(match.progress);
  if (plan.kind !== 'single') {
    const { id, replayIds } = match;
    const players = standingsOf(match, championIds);
    const record = { id, match: plan, ruleset: room.settings.ruleset, players, replayIds };
    if (match.progress.played > 0) context.emit({ event: 'store match', record });
    context.emit({ event: 'match:finished', data: { championIds, scores } });
    context.log('match finished', { kind: plan.kind, champions: championIds.join() });
  }
  return { ...room, match: { ...match, intermission: null, championIds } };
}

function standingsOf(
  { contestants, progress }: RoomMatch,
  championIds: readonly string[],
): MatchRecord['players'] {
  return contestants
    .map(({ id, displayName }) => ({
      displayName,
      points: pointsOf(progress, id),
      isChampion: championIds.includes(id),
    }))
    .toSorted((a, b) => Number(b.isChampion) - Number(a.isChampion) || b.points - a.points);
}

/** The leaders are champions. A round that is running is played out, and counts for no match. */
export function endMatch(room: RoomData, host: Person, context: Context): RoomData {
  requireHost(room, host);
  const match = ongoingMatchOf(room);
  if (!match) throw refusal('no_match');
  return finishMatch(room, match, context);
}

/** The host holds the next round for as long as they like. Anyone else can once, for a minute. */
export function holdMatch(room: RoomData, { id }: Person, { now }: Context): RoomData {
  return withIntermission(room, (intermission) => {
    if (id === room.hostId) return { ...intermission, hold: { byId: id, until: null } };
    if (intermission.wasHeld || intermission.hold?.until === null) throw refusal('held_already');
    const hold = { byId: id, until: now + MATCH_WAIT_MS.held };
    return { ...intermission, hold, wasHeld: true };
  });
}

export function resumeMatch(room: RoomData, person: Person, { now }: Context): RoomData {
  return withIntermission(room, (intermission) => {
    const { hold } = intermission;
    if (!hold || (hold.until ?? Infinity) <= now) throw refusal('not_held');
    if (hold.byId !== person.id) requireHost(room, person);
    return { ...intermission, hold: { ...hold, until: now } };
  });
}

function withIntermission(
  room: RoomData,
  change: (intermission: Intermission) => Intermission,
): RoomData {
  const match = ongoingMatchOf(room);
  if (!match) throw refusal('no_match');
  if (!match.intermission) throw refusal('not_between_rounds');
  return { ...room, match: { ...match, intermission: change(match.intermission) } };
}
