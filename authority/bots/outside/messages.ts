// The Tetris Bot Protocol's messages, and the way between its terms and the engine's.

import * as v from 'valibot';
import { EMPTY, heightOf, type Board } from '../../../rules/field/board.ts';
import {
  PIECE_TYPES,
  type Cell,
  type Piece,
  type PieceType,
  type Rotation,
} from '../../../rules/field/piece.ts';
import type { Ruleset } from '../../../rules/field/ruleset.ts';
import type { BotNeed } from '../../../signalling/protocol/bot-faults.ts';

const BOARD = { width: 10, rows: 40 };

const coordinate = v.pipe(v.number(), v.integer());

const MOVE = v.object({
  location: v.object({
    type: v.picklist(PIECE_TYPES),
    orientation: v.picklist(['north', 'east', 'south', 'west']),
    x: coordinate,
    y: coordinate,
  }),
  spin: v.picklist(['none', 'mini', 'full']),
});
export type Move = v.InferOutput<typeof MOVE>;

const KNOWN_TYPES = ['info', 'ready', 'error', 'suggestion'];

export const FROM_PROGRAM = v.variant('type', [
  v.object({ type: v.literal('info') }),
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('error') }),
  v.object({ type: v.literal('suggestion'), moves: v.array(MOVE) }),
]);
export type FromProgram = v.InferOutput<typeof FROM_PROGRAM>;

/** The protocol grows by new types, which those who don't know them must pass over. */
export const EXTENSION = v.object({ type: v.pipe(v.string(), v.notValues(KNOWN_TYPES)) });

export type Randomizer =
  | { readonly type: 'uniform' }
  | { readonly type: 'seven_bag'; readonly bag_state: readonly PieceType[] };

export type ToProgram =
  | { readonly type: 'rules'; readonly randomizer: Randomizer['type'] }
  | {
      readonly type: 'start';
      readonly board: readonly (readonly (string | null)[])[];
      /** It begins with the falling piece. */
      readonly queue: readonly PieceType[];
      readonly hold: PieceType | null;
      readonly combo: number;
      readonly back_to_back: boolean;
      readonly randomizer: Randomizer;
    }
  | { readonly type: 'play'; readonly move: Move }
  | { readonly type: 'new_piece'; readonly piece: PieceType }
  | { readonly type: 'suggest' | 'stop' | 'quit' };

/** What the protocol takes for granted and these rules lack, or null if it can describe them. */
export function unmetNeedIn(ruleset: Ruleset): BotNeed | null {
  if (ruleset.width !== BOARD.width || ruleset.height + ruleset.hidden > BOARD.rows) return 'board';
  if (!ruleset.kicks) return 'kicks';
  if (!ruleset.hold) return 'hold';
  return ruleset.penalty.kind === 'garbage' ? null : 'garbage';
}

/** The bottom row comes first. */
export function boardForProgram({ rows }: Board): (string | null)[][] {
  return Array.from({ length: BOARD.rows }, (_, y) => {
    const row = rows.at(-1 - y) ?? EMPTY.repeat(BOARD.width);
    return row.split('').map((mark) => (mark === EMPTY ? null : mark));
  });
}

const ROTATION_OF = { north: 0, east: 1, south: 2, west: 3 } as const;

// prettier-ignore
const OFF_CENTRE: Readonly<Partial<Record<PieceType, Readonly<Record<Rotation, Cell>>>>> = {
  I: [[1, 1], [2, 1], [2, 2], [1, 2]],
  O: [[0, 1], [0, 0], [1, 0], [1, 1]],
};

/** A move names one cell of its piece: the middle of its box, where the box has one. y points up. */
export function pieceOf({ location }: Move, board: Board): Piece {
  const { type, orientation, x, y } = location;
  const rotation = ROTATION_OF[orientation];
  const [across, down] = OFF_CENTRE[type]?.[rotation] ?? [1, 1];
  return { type, rotation, x: x - across, y: heightOf(board) - 1 - y - down };
}
