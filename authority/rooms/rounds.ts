// A room's rounds: starting one, and following its game until it is decided.

import { ownEndingOf } from '../../rules/field/field.ts';
import { setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { Game } from '../round/game.ts';
import type { Entrant } from '../round/player.ts';
import type { Context } from './context.ts';
import { edgeOf } from './edges.ts';
import { ongoingMatchOf } from './match-state.ts';
import { isAway, isPerson, withNobodyReady } from './members.ts';
import { conclude } from './results.ts';
import { isWaitedFor, type Member, type RoomData, type Running } from './room-data.ts';
import { playingTeamOf } from './teams.ts';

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
    roundModeName: settings.mode,
    roundMode: game.rules.mode,
    roundCounts: game.rules.referee.counts,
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

/** Copies each seat's state from the game. Returns the room itself if none has changed. */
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

/** Emits the game's events, updates the seats, and concludes or resumes the round if that is due. */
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
