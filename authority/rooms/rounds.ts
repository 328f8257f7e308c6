// A room's rounds: starting one, following its game, and seeing its result onto the disk.

import { framesToMs } from '../../rules/frame.ts';
import { whyUnranked } from '../../rules/round/leaderboard.ts';
import { scoreRound } from '../../rules/round/match/play.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import type { RoundResult, Standing } from '../../signalling/protocol/result.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { SavedRound } from '../ports.ts';
import type { Game } from '../round/game.ts';
import type { Entrant } from '../round/player.ts';
import type { Context } from './context.ts';
import { findMember, isAway, isPerson, withNobodyReady } from './members.ts';
import {
  roundModeOf,
  type RoomMatch,
  type Member,
  type Profile,
  type RoomData,
  type Running,
} from './room-data.ts';

export function startRound(
  room: RoomData,
  settings: RoundSettings,
  players: readonly Member[],
  context: Context,
): RoomData {
  const game = context.startGame(
    settings,
    players.map((member) => entrantOf(settings, member)),
  );
  const playerIds = players.map(({ id }) => id);
  const rounds = room.rounds + 1;
  const startsInMs = game.stopwatch.countdownMs;
  context.emit({ event: 'game:started', data: { playerIds, startsInMs } });
  context.log('round started', { round: rounds, players: players.length });
  return {
    ...withNobodyReady(room),
    rounds,
    roundSettings: settings,
    seats: playerIds.map((memberId) => ({ memberId, isAlive: true, targetId: null, drops: 0 })),
    stage: {
      name: 'running',
      pausedBy: null,
      resumerId: '',
      resumedAt: context.now,
      dropsCountFrom: context.now,
    },
  };
}

function entrantOf(settings: RoundSettings, member: Member): Entrant {
  const { id, name, displayName, colour, face, handicap } = member;
  const entrant = { id, name, displayName, colour, face, setup: setupFor(settings, { handicap }) };
  if (!isPerson(member)) return { ...entrant, driver: 'bot', botLevel: member.level };
  const { presence } = member;
  return {
    ...entrant,
    driver: presence.state === 'here' ? presence.driver : 'page',
    botLevel: null,
  };
}

export function withSeatsOf(room: RoomData, game: Game): RoomData {
  const seats = room.seats.map((seat) => {
    const player = game.playerOf(seat.memberId);
    if (!player) return seat;
    return { ...seat, isAlive: !player.field.ending, targetId: game.targetOf(player)?.id ?? null };
  });
  return { ...room, seats };
}

/** Passes on what the game has to tell, and draws the consequences for the room. */
export function followGame(before: RoomData, context: Context): RoomData {
  const game = context.game();
  const { stage } = before;
  if (!game || stage.name !== 'running') return before;
  let room = before;
  for (const event of game.takeEvents()) {
    if (event.event === 'journal-full') {
      context.emit({ event: 'warned', personId: event.playerId, refusal: refusal('journal_full') });
      continue;
    }
    context.emit(event);
    if (event.event !== 'game:player_eliminated') continue;
    const { playerId, reason } = event.data;
    context.log('player out', { player: game.playerOf(playerId)?.entrant.name, reason });
    room = withSeatsOf(room, game);
  }
  if (game.outcome) return conclude(withSeatsOf(room, game), game, context);
  return game.stopwatch.isStopping ? resumeIfFree(room, stage, game, context) : room;
}

function isWaitingForDuellist(room: RoomData): boolean {
  const members = room.seats.flatMap(({ memberId }) => findMember(room, memberId) ?? []);
  return roundModeOf(room).dropPauses && members.some(isAway);
}

function resumeIfFree(room: RoomData, stage: Running, game: Game, context: Context): RoomData {
  const isHeld = stage.pausedBy !== null || isWaitingForDuellist(room);
  if (isHeld || !game.stopwatch.resume(context.now)) return room;
  const data = { playerId: stage.resumerId, startsInMs: game.stopwatch.countdownMs };
  context.emit({ event: 'game:resumed', data });
  context.log('round resumed');
  return { ...room, stage: { ...stage, resumedAt: context.now } };
}

/** The round that is given up is kept like any other, but its result interrupts nobody. */
export function giveUpSoloRound(room: RoomData, context: Context): void {
  const game = context.game();
  if (room.stage.name !== 'running' || !game) return;
  for (const player of game.players) game.resign(player, context.now);
  const record = game.takeRecord();
  if (hasPlay(record)) context.emit({ event: 'store round', round: room.rounds, record });
}

function hasPlay({ seats }: RoundRecord): boolean {
  return seats.some(({ field }) => field.pieces > 0);
}

/** A round that nobody played, and whose result nobody is left to see, is not worth the disk. */
function conclude(room: RoomData, game: Game, context: Context): RoomData {
  game.stop();
  const record = game.takeRecord();
  if (hasPlay(record) || room.members.some(isPerson)) {
    context.emit({ event: 'store round', round: room.rounds, record });
  }
  const stage = { name: 'storing', result: resultOf(game, record) } as const;
  return { ...room, stage, activeAt: context.now };
}

function resultOf(game: Game, record: RoundRecord): RoundResult {
  const standings = game.players.map(({ entrant, seat, field, recordedDriver }): Standing => {
    const { id: playerId, name, displayName, colour, face } = entrant;
    const { score, lines, pieces, attack, ending } = field;
    return {
      playerId,
      name,
      displayName,
      colour,
      face,
      score,
      lines,
      pieces,
      attack,
      place: record.seats[seat]?.place ?? 1,
      timeMs: Math.round(framesToMs(ending?.frame ?? record.frames)),
      ending: ending?.reason ?? null,
      rank: null,
      unranked: whyUnranked(record, { driver: recordedDriver, field }),
    };
  });
  return {
    winnerPlayerId: standings[record.winner ?? -1]?.playerId ?? null,
    reason: record.reason,
    replayId: null,
    standings,
    goals: game.pong?.rally.goals ?? null,
  };
}

/** An answer about any round but the one being stored is about one that a solo player gave up. */
export function noteStored(
  room: RoomData,
  round: number,
  saved: SavedRound | null,
  context: Context,
): RoomData {
  if (room.stage.name !== 'storing' || round !== room.rounds) return room;
  const { result } = room.stage;
  const standings = result.standings.map((standing, seat) => ({
    ...standing,
    rank: saved?.ranks[seat] ?? null,
  }));
  context.emit({ event: 'save room', round });
  const replayId = saved?.replayId ?? null;
  return { ...room, stage: { name: 'saving', result: { ...result, standings, replayId } } };
}

export function announceResult(room: RoomData, round: number, context: Context): RoomData {
  if (room.stage.name !== 'saving' || round !== room.rounds) return room;
  const { result } = room.stage;
  const { winnerPlayerId, reason, replayId, standings } = result;
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId)?.name;
  context.emit({ event: 'game:finished', data: result });
  context.log('round finished', { winner, reason, saved: replayId !== null });
  return withResult(room, result, context.now);
}

/** The win also goes to a winner who has gone meanwhile, and is theirs when they come back. */
export function withResult(room: RoomData, result: RoundResult, endedAt: number): RoomData {
  const tally = <Kind extends Profile>(each: Kind): Kind =>
    each.id === result.winnerPlayerId ? { ...each, wins: each.wins + 1 } : each;
  return {
    ...room,
    members: room.members.map(tally),
    former: room.former.map(tally),
    match: room.match && withRound(room.match, result),
    stage: { name: 'finished', result, endedAt },
  };
}

function withRound(
  match: RoomMatch,
  { standings, winnerPlayerId, replayId }: RoundResult,
): RoomMatch {
  if (match.championIds) return match;
  const placings = standings.map(({ playerId, place }) => ({
    playerId,
    place,
    hasWon: playerId === winnerPlayerId,
  }));
  const replayIds = replayId ? [...match.replayIds, replayId] : match.replayIds;
  return { ...match, progress: scoreRound(match.progress, placings), replayIds };
}
