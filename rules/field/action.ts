import { dropToFloor, slide } from './board.ts';
import { takeStep, update, type Field, type Step } from './field.ts';
import { descend, hasRestartsLeft, steer } from './lock-delay.ts';
import { lockPiece } from './lock.ts';
import type { Piece } from './piece.ts';
import type { Direction } from '../pong/paddle.ts';
import type { Setup } from './setup.ts';
import { spawn, spawnNext } from './spawn.ts';
import { noteActivity } from './time-limits.ts';
import { LAST_QUARTER_KICK, turnPiece, type Turn } from './turn.ts';
import type { FieldEvent } from './events.ts';

export const PIECE_ACTIONS = [
  'move_left',
  'move_right',
  'rotate',
  'soft_drop',
  'hard_drop',
  'rotate_ccw',
  'rotate_180',
  'hold',
  'slide_left',
  'slide_right',
  'slide_down',
] as const;
export type PieceAction = (typeof PIECE_ACTIONS)[number];

const PADDLE_DIRECTIONS = { paddle_up: -1, paddle_stop: 0, paddle_down: 1 } as const;
export type PaddleAction = keyof typeof PADDLE_DIRECTIONS;

export const ACTIONS = [...PIECE_ACTIONS, 'paddle_up', 'paddle_stop', 'paddle_down'] as const;
export type Action = (typeof ACTIONS)[number];

export function isPaddleAction(action: Action): action is PaddleAction {
  return action in PADDLE_DIRECTIONS;
}

export function paddleAction(direction: Direction): PaddleAction {
  if (direction === 0) return 'paddle_stop';
  return direction < 0 ? 'paddle_up' : 'paddle_down';
}

/** Whether the ruleset and the mode have this action at all. */
export function isOffered(setup: Setup, action: Action): boolean {
  if (action === 'hold') return setup.ruleset.hold;
  if (action === 'rotate_180') return setup.ruleset.kicks;
  return !isPaddleAction(action) || setup.paddle;
}

/** Plays an action on the open frame. One that changes nothing returns the field itself. */
export function playAction(field: Field, action: Action): Step {
  return takeStep((events) => {
    const next = applyAction(field, action, events);
    return next === field ? field : noteActivity(next);
  });
}

function applyAction(field: Field, action: Action, events: FieldEvent[]): Field {
  if (!isOffered(field.setup, action)) return field;
  if (isPaddleAction(action)) return withDirection(field, PADDLE_DIRECTIONS[action]);
  return field.active ? PIECE_MOVES[action](field, field.active, events) : field;
}

type Move = (field: Field, piece: Piece, events: FieldEvent[]) => Field;

const PIECE_MOVES: Readonly<Record<PieceAction, Move>> = {
  move_left: shift(-1, 1),
  move_right: shift(1, 1),
  slide_left: shift(-1, Infinity),
  slide_right: shift(1, Infinity),
  rotate: turn(1),
  rotate_180: turn(2),
  rotate_ccw: turn(3),
  soft_drop: softDrop(1),
  slide_down: softDrop(Infinity),
  hard_drop: hardDrop,
  hold,
};

function shift(dx: number, limit: number): Move {
  return (field, piece, events) => {
    const to = slide(field.board, piece, dx, 0, limit);
    if (to === piece) return field;
    events.push({ kind: 'move' });
    return steer(field, piece, to, 'other');
  };
}

function turn(quarters: Turn): Move {
  return (field, piece, events) => {
    const result = turnPiece(field.setup.ruleset, field.board, piece, quarters);
    if (!result) return field;
    // Kicks could otherwise keep a piece off the ground, and so alive, for ever.
    if (result.piece.y < piece.y && !hasRestartsLeft(field)) return field;
    const tookLastKick = quarters !== 2 && result.kick === LAST_QUARTER_KICK;
    events.push({ kind: 'turn' });
    return steer(field, piece, result.piece, tookLastKick ? 'last-kick' : 'turn');
  };
}

function lower(field: Field, from: Piece, to: Piece, pointsPerRow: number): Field {
  if (to === from) return field;
  return update(descend(field, to), { score: field.score + (to.y - from.y) * pointsPerRow });
}

function softDrop(limit: number): Move {
  return (field, piece, events) => {
    const to = slide(field.board, piece, 0, 1, limit);
    if (to !== piece) events.push({ kind: 'fall' });
    return lower(field, piece, to, field.setup.ruleset.scoring.perSoftRow);
  };
}

function hardDrop(field: Field, piece: Piece, events: FieldEvent[]): Field {
  const to = dropToFloor(field.board, piece);
  const down = lower(field, piece, to, field.setup.ruleset.scoring.perHardRow);
  return lockPiece(down, { piece: to, dropped: to.y - piece.y }, events);
}

function hold(field: Field, piece: Piece, events: FieldEvent[]): Field {
  if (field.holdUsed) return field;
  events.push({ kind: 'hold' });
  const swapped = update(field, { hold: piece.type, holdUsed: true });
  return field.hold ? spawn(swapped, field.hold, events) : spawnNext(swapped, events);
}

function withDirection(field: Field, direction: Direction): Field {
  if (direction === field.paddle.direction) return field;
  return update(field, { paddle: { y: field.paddle.y, direction } });
}
