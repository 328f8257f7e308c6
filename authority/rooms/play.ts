// What people ask for while a round runs.

import { isOffered, paddleAction, PIECE_ACTIONS } from '../../rules/field/action.ts';
import type { Direction } from '../../rules/pong/paddle.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { excerptOf } from '../../signalling/protocol/limits.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { IDLE_ROOM_MS } from '../limits.ts';
import { areRivals } from '../round/attacks.ts';
import type { Game } from '../round/game.ts';
import type { Player } from '../round/player.ts';
import type { Context } from './context.ts';
import { requireHost, requireSeated } from './guards.ts';
import { screenOf } from './match-state.ts';
import { findPerson } from './members.ts';
import { isBetweenRounds, type Person, type RoomData, type Running } from './room-data.ts';
import { withSeatsOf } from './rounds.ts';

interface Playing {
  readonly game: Game;
  readonly player: Player;
}

export function input(
  room: RoomData,
  person: Person,
  { action: name, sequence }: CommandData<'game:input'>,
  context: Context,
): RoomData {
  const { game, player } = requireAlive(room, person, context);
  const action = PIECE_ACTIONS.find((known) => known === name);
  if (!action || !isOffered(player.field.setup, action)) {
    throw refusal('no_such_action', { ruleset: room.settings.ruleset, action: excerptOf(name) });
  }
  requirePlain(player);
  if (sequence > player.lastSequence && game.stopwatch.isRunning(context.now)) {
    game.playNow(player, action, context.now, sequence);
  }
  return room;
}

/** A direction is a state, not a step, so it is taken in a countdown or a pause too. */
export function steer(room: RoomData, person: Person, to: Direction, context: Context): RoomData {
  const { game, player } = requirePlaying(room, person, context);
  if (!player.field.setup.paddle) throw refusal('no_paddles');
  requirePlain(player);
  game.playNow(player, paddleAction(to), context.now);
  return room;
}

export function aim(room: RoomData, person: Person, id: string | null, context: Context): RoomData {
  requireSeated(person);
  if (!room.roundMode.targeting) throw refusal('no_targets');
  if (room.autoEdge && id !== null) throw refusal('attacks_in_turn');
  const { game, player } = requireAlive(room, person, context);
  const target = id === null ? null : game.playerOf(id);
  if (target === undefined || (target && (!areRivals(player, target) || target.field.ending))) {
    throw refusal('no_such_target');
  }
  game.aim(player, target);
  context.log('target picked', { player: person.name, target: target?.entrant.name });
  return withSeatsOf(room, game);
}

export function resign(room: RoomData, person: Person, context: Context): RoomData {
  const { game, player } = requireAlive(room, person, context);
  game.resign(player, context.now);
  return room;
}

/** A lone player stops on the frame that their page stamped. A party stops a moment from now. */
export function pause(
  room: RoomData,
  person: Person,
  { frame: stamp, lostPadPlayerId }: CommandData<'game:pause'>,
  context: Context,
): RoomData {
  const { stage, game } = requirePausable(room, person, context);
  if (stage.pause) throw refusal('already_paused');
  const lostPadId = lostPadPlayerId ?? null;
  if (lostPadId !== null && !screenOf(room, person).some(({ id }) => id === lostPadId)) {
    throw refusal('no_such_player');
  }
  const alone = game.players.length === 1 ? game.playerOf(person.id) : undefined;
  if (alone) game.pause(alone, alone.driver === 'page' ? stamp : undefined, context.now);
  else game.stopwatch.stopSoon(context.now);
  context.emit({ event: 'game:paused', data: { playerId: person.id, graceMs: IDLE_ROOM_MS } });
  context.log('round paused');
  return { ...room, stage: { ...stage, pause: { byId: person.id, lostPadId } } };
}

export function resume(room: RoomData, person: Person, context: Context): RoomData {
  const { stage } = requirePausable(room, person, context);
  if (!stage.pause) throw refusal('not_paused');
  return {
    ...room,
    stage: { ...stage, pause: null, resumerId: person.id, resumedAt: context.now },
  };
}

export function endAmongBots(room: RoomData, host: Person, context: Context): RoomData {
  requireHost(room, host);
  const { game } = requireRunning(room, context);
  if (room.seats.some(({ memberId, isAlive }) => isAlive && findPerson(room, memberId))) {
    throw refusal('people_still_playing');
  }
  game.endEarly(context.now);
  return room;
}

function requireRunning({ stage }: RoomData, context: Context): { stage: Running; game: Game } {
  const game = context.game();
  if (stage.name !== 'running' || !game) throw refusal('no_round_running');
  return { stage, game };
}

function requirePausable(
  room: RoomData,
  person: Person,
  context: Context,
): { stage: Running; game: Game } {
  if (person.id !== room.hostId) requireSeated(person);
  if (!room.mode.hostMayPause) throw refusal('no_pausing');
  requireHost(room, person);
  return requireRunning(room, context);
}

function requirePlaying(room: RoomData, person: Person, context: Context): Playing {
  requireSeated(person);
  const game = context.game();
  const player = game?.playerOf(person.id);
  if (!game || !player || isBetweenRounds(room)) throw refusal('not_in_round');
  return { game, player };
}

function requireAlive(room: RoomData, person: Person, context: Context): Playing {
  const playing = requirePlaying(room, person, context);
  if (playing.player.field.ending) throw refusal('field_ended');
  return playing;
}

function requirePlain(player: Player): void {
  if (player.driver === 'page') throw refusal('packets_only');
}
