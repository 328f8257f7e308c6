// What players can ask for while a round runs. Each check comes before the first change.

import { isOffered, paddleAction, PIECE_ACTIONS } from '../../rules/field/action.ts';
import type { Direction } from '../../rules/pong/paddle.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import { IDLE_ROOM_MS } from '../limits.ts';
import type { Player } from '../round/player.ts';
import type { Seat } from './member.ts';
import type { Room } from './room.ts';
import type { Round } from './round.ts';

export function input(room: Room, seat: Seat, data: CommandData<'game:input'>, now: number): void {
  const { round, player } = requireAlive(room, seat);
  const action = PIECE_ACTIONS.find((known) => known === data.action);
  if (!action || !isOffered(player.field.setup, action)) {
    const name = data.action.slice(0, 40);
    throw new Refusal('INVALID_ACTION', `${room.settings.ruleset} rules have no action "${name}".`);
  }
  requirePlain(player);
  if (data.sequence > player.lastSequence && round.game.stopwatch.isRunning(now)) {
    round.game.playNow(player, action, now, data.sequence);
  }
}

/** A direction is a state, not a step, so it is taken in a countdown or a pause too. */
export function steer(room: Room, seat: Seat, direction: Direction, now: number): void {
  const { round, player } = requirePlaying(room, seat);
  if (!room.mode.pong) throw new Refusal('INVALID_ACTION', 'Only Pon-Trix has paddles.');
  requirePlain(player);
  round.game.playNow(player, paddleAction(direction), now);
}

export function aim(room: Room, seat: Seat, targetId: string | null): void {
  if (!room.mode.targeting) throw new Refusal('INVALID_ACTION', 'Only a party has targets.');
  const { round, player } = requireAlive(room, seat);
  const target = targetId === null ? null : round.game.playerOf(targetId);
  if (target === undefined || target === player || target?.field.ending) {
    throw new Refusal('INVALID_PAYLOAD', 'That id names no living rival.');
  }
  round.game.aim(player, target);
  room.changed('target picked', { player: seat.name, target: target?.entrant.name });
}

export function resign(room: Room, seat: Seat, now: number): void {
  const { round, player } = requireAlive(room, seat);
  round.game.resign(player, now);
}

export function pause(room: Room, seat: Seat, stamp: number | undefined, now: number): void {
  requireSolo(room);
  const { round, player } = requireAlive(room, seat);
  if (round.isPausedByPlayer) throw new Refusal('INVALID_PHASE', 'The round is paused already.');
  round.isPausedByPlayer = true;
  round.game.pause(player, player.driver === 'page' ? stamp : undefined, now);
  room.announce({ event: 'game:paused', data: { playerId: seat.id, graceMs: IDLE_ROOM_MS } });
  room.changed('round paused');
}

export function resume(room: Room, seat: Seat): void {
  requireSolo(room);
  const { round } = requireAlive(room, seat);
  if (!round.isPausedByPlayer) throw new Refusal('INVALID_PHASE', 'The round is not paused.');
  round.isPausedByPlayer = false;
  round.resumerId = seat.id;
}

interface Playing {
  readonly round: Round;
  readonly player: Player;
}

function requirePlaying(room: Room, seat: Seat): Playing {
  const player = room.playerOf(seat.id);
  if (room.round && player) return { round: room.round, player };
  throw new Refusal('INVALID_PHASE', 'You are not in a running round.');
}

function requireAlive(room: Room, seat: Seat): Playing {
  const playing = requirePlaying(room, seat);
  if (playing.player.field.ending) throw new Refusal('INVALID_PHASE', 'Your field has ended.');
  return playing;
}

function requirePlain(player: Player): void {
  if (player.driver === 'page') {
    throw new Refusal('INVALID_ACTION', 'On the packed stream, actions travel in packets.');
  }
}

function requireSolo(room: Room): void {
  if (!room.mode.solitary) throw new Refusal('INVALID_ACTION', 'Only a solo round can be paused.');
}
