// A room's rounds: starting one, following its game, and seeing its result onto the disk.

import { ownEndingOf } from '../../rules/field/field.ts';
import { scoreRound } from '../../rules/round/match/play.ts';
import { addRound } from '../../rules/round/match/totals.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import type { RoundResult } from '../../signalling/protocol/result.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { SavedRound } from '../ports.ts';
import type { Game } from '../round/game.ts';
import type { Entrant } from '../round/player.ts';
import { resultOf } from '../round/result.ts';
import type { Context } from './context.ts';
import { edgeOf, withRatingsAfter } from './edges.ts';
import { ongoingMatchOf } from './match-state.ts';
import { isAway, isPerson, withNobodyReady, withProfiles } from './members.ts';
import {
  isWaitedFor,
  type RoomMatch,
  type Member,
  type RoomData,
  type Running,
} from './room-data.ts';
import { playingTeamOf, withBossAfter } from './teams.ts';

export function startRound(
  room: RoomData,
  settings: RoundSettings,
  players: readonly Member[],
  context: Context,
): RoomData {
  const game = context.startGame(
    settings,
    players.map((member) => entrantOf(room, settings, member)),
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
    seats: playerIds.map((memberId) => ({
      memberId,
      isAlive: true,
      hasWon: false,
      targetId: null,
      drops: 0,
    })),
    stage: {
      name: 'running',
      pause: null,
      resumerId: '',
      resumedAt: context.now,
      dropsCountFrom: context.now,
    },
  };
}

function entrantOf(room: RoomData, settings: RoundSettings, member: Member): Entrant {
  const { id, name, displayName, colour, face, handicap } = member;
  const [edge, team] = [edgeOf(room, member), playingTeamOf(room, member)];
  const setup = setupFor(settings, { handicap, edge, team, autoEdge: room.autoEdge });
  const entrant = { id, name, displayName, colour, face, setup };
  if (!isPerson(member))
    return { ...entrant, driver: 'bot', botLevel: member.level, engine: member.engine };
  const { presence } = member;
  return {
    ...entrant,
    driver: presence.state === 'here' ? presence.driver : 'page',
    botLevel: null,
    engine: null,
  };
}

/** The very same room if every seat is as the game has it. */
export function withSeatsOf(room: RoomData, game: Game): RoomData {
  const seats = room.seats.map((seat, index) => {
    const player = game.players[index];
    if (!player) return seat;
    const isAlive = !ownEndingOf(player.field);
    const hasWon = game.certainWinners.includes(player);
    const targetId = game.targetOf(player)?.id ?? null;
    const isSame = isAlive === seat.isAlive && hasWon === seat.hasWon && targetId === seat.targetId;
    return isSame ? seat : { ...seat, isAlive, hasWon, targetId };
  });
  return seats.every((seat, index) => seat === room.seats[index]) ? room : { ...room, seats };
}

/** Passes on what the game has to tell, and draws the consequences for the room. */
export function followGame(before: RoomData, context: Context): RoomData {
  const game = context.game();
  const { stage } = before;
  if (!game || stage.name !== 'running') return before;
  // In a match, people are waiting for the next round.
  if (ongoingMatchOf(before) && game.isLeftToBots) game.endEarly(context.now);
  for (const event of game.takeEvents()) {
    if (event.event === 'journal-full') {
      context.emit({ event: 'warned', personId: event.playerId, refusal: refusal('journal_full') });
      continue;
    }
    context.emit(event);
    if (event.event !== 'game:player_eliminated') continue;
    const { playerId, reason } = event.data;
    context.log('player out', { player: game.playerOf(playerId)?.entrant.name, reason });
  }
  const room = withSeatsOf(before, game);
  if (game.outcome) return conclude(room, game, context);
  return game.stopwatch.isStopping ? resumeIfFree(room, stage, game, context) : room;
}

function isWaitingForDuellist(room: RoomData): boolean {
  return room.members.some((member) => isAway(member) && isWaitedFor(room, member.id));
}

function resumeIfFree(room: RoomData, stage: Running, game: Game, context: Context): RoomData {
  const isHeld = stage.pause !== null || isWaitingForDuellist(room);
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
  const tallied = withProfiles(room, ({ id, wins }) => ({
    wins: wins + Number(result.winnerPlayerIds.includes(id)),
  }));
  return {
    ...withBossAfter(withRatingsAfter(tallied, result), result),
    match: room.match && withRound(room.match, result),
    stage: { name: 'finished', result, endedAt },
  };
}

function withRound(
  match: RoomMatch,
  { standings, winnerPlayerIds, replayId }: RoundResult,
): RoomMatch {
  if (match.championIds) return match;
  const placings = standings.map(({ playerId, place }) => ({
    playerId,
    place,
    hasWon: winnerPlayerIds.includes(playerId),
  }));
  const replayIds = replayId ? [...match.replayIds, replayId] : match.replayIds;
  return {
    ...match,
    progress: scoreRound(match.progress, placings),
    replayIds,
    totals: addRound(match.totals, standings),
  };
}
