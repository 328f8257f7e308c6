// A script's view of a round: whole states as JSON, made from the same steps that pages follow.

import { hasBlocks, spectrumOf, visibleRows } from '../../rules/field/board.ts';
import { ownEndingOf } from '../../rules/field/field.ts';
import { pendingRows } from '../../rules/field/penalty.ts';
import { cellsOf } from '../../rules/field/piece.ts';
import { returnFrameOf } from '../../rules/field/top-out.ts';
import { UNIT } from '../../rules/pong/arena.ts';
import type { RoomEvent } from '../../signalling/protocol/events.ts';
import type { BallStep, FieldStep } from './events.ts';
import { publicView } from './secrets.ts';

export function plainEvents(step: FieldStep | BallStep): RoomEvent[] {
  if (step.event === 'ball') return [pongState(step)];
  if (!step.hasNewBoard) return [fieldState(step)];
  const data = { playerId: step.playerId, heights: spectrumOf(step.field.board) };
  return [fieldState(step), { event: 'game:spectrum', data }];
}

function fieldState({ playerId, field, lastSequence }: FieldStep): RoomEvent {
  const view = publicView(field);
  const { board, active, queue } = view;
  const hidden = board.rows.slice(0, board.hidden);
  const highest = hidden.findIndex(hasBlocks);
  const state = {
    frame: field.frame,
    board: visibleRows(board),
    above: highest < 0 ? [] : hidden.slice(highest),
    active: active && { ...active, cells: cellsOf(active) },
    next: queue[0] ?? null,
    queue,
    hold: view.hold,
    holdUsed: view.holdUsed,
    pending: pendingRows(view),
    pendingDue: view.pending.map(({ rows, due }) => ({ rows, frame: due })),
    score: view.score,
    lines: view.lines,
    level: view.level,
    pieces: view.pieces,
    attack: view.attack,
    combo: field.streak,
    backToBack: view.difficultClears > 0,
    chain: Math.max(0, view.difficultClears - 1),
    falls: view.falls.length,
    returnFrame: returnFrameOf(field.setup, view),
    deadline: view.deadline,
    isAlive: !ownEndingOf(view),
    lastSequence,
  };
  return { event: 'game:state', data: { playerId, state } };
}

function pongState({ rally: { ball, goals }, paddles }: BallStep): RoomEvent {
  return {
    event: 'pong:state',
    data: {
      ball: { x: ball.x / UNIT, y: ball.y / UNIT },
      paddles: [paddles[0].y / UNIT, paddles[1].y / UNIT],
      goals,
      serving: ball.phase === 'serving',
      vanish: ball.phase === 'burst',
    },
  };
}
