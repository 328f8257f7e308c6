import { drawsFor, type Seed } from '../random.ts';
import {
  EMPTY_GRID,
  fitsAnywhere,
  gridAfter,
  placementOf,
  pointsFor,
  type Grid,
  type Placement,
  type Spot,
} from './grid.ts';
import { TEN_PIECES, type TenPiece } from './pieces.ts';

export const SLOT_COUNT = 3;
/** A game ends after so many moves, more than a day of play, so that its replay is quick to check. */
export const MAX_TEN_MOVES = 100_000;

export interface TenMove extends Spot {
  readonly slot: number;
}

export interface TenGame {
  readonly grid: Grid;
  /** A piece index, or null once it is used. All are null only on a page that awaits a deal. */
  readonly slots: readonly (number | null)[];
  /** How many moves were played, which is also the number of the next one. */
  readonly step: number;
  readonly score: number;
  readonly ended: boolean;
  /** What the last move did, where that is known. */
  readonly last: Placement | null;
}

/** Why a move cannot be played, as the API's `reason`. */
export type TenRefusal = 'finished_game' | 'no_piece_found' | 'piece_did_not_fit';

/** Each piece index, as often as its weight. */
const DECK = TEN_PIECES.flatMap(({ weight }, index) => Array<number>(weight).fill(index));

export function openingGame(seed: Seed): TenGame {
  const slots = Array<null>(SLOT_COUNT).fill(null);
  return dealPieces({ grid: EMPTY_GRID, slots, step: 0, score: 0, ended: false, last: null }, seed);
}

export function pieceIn(game: TenGame, slot: number): TenPiece | undefined {
  return TEN_PIECES[game.slots[slot] ?? -1];
}

/** Plays a move without dealing, which is as far as a page can go: it does not know the seed. */
export function placePiece(game: TenGame, move: TenMove): TenGame | TenRefusal {
  if (game.ended) return 'finished_game';
  const piece = pieceIn(game, move.slot);
  if (!piece) return 'no_piece_found';
  const placement = placementOf(game.grid, piece, move);
  if (!placement) return 'piece_did_not_fit';
  return markIfEnded({
    ...game,
    grid: gridAfter(placement),
    slots: game.slots.with(move.slot, null),
    step: game.step + 1,
    score: game.score + pointsFor(placement),
    last: placement,
  });
}

/** Plays a move, and deals if it used the last piece. */
export function playMove(game: TenGame, move: TenMove, seed: Seed): TenGame | TenRefusal {
  const next = placePiece(game, move);
  return typeof next === 'string' ? next : dealPieces(next, seed);
}

/** The game at every step, from the opening on, or null if a move is illegal. */
export function gamesOf(seed: Seed, moves: readonly TenMove[]): TenGame[] | null {
  let game = openingGame(seed);
  const games = [game];
  for (const move of moves) {
    const next = playMove(game, move, seed);
    if (typeof next === 'string') return null;
    games.push((game = next));
  }
  return games;
}

function awaitsDeal(game: TenGame): boolean {
  return game.slots.every((slot) => slot === null);
}

function dealPieces(game: TenGame, seed: Seed): TenGame {
  if (!awaitsDeal(game)) return game;
  const draw = drawsFor(seed, 'ten', game.step / SLOT_COUNT);
  return markIfEnded({ ...game, slots: game.slots.map(() => DECK[draw(DECK.length)] ?? 0) });
}

function markIfEnded(game: TenGame): TenGame {
  const offered = game.slots.flatMap((_, slot) => pieceIn(game, slot) ?? []);
  const isStuck = offered.length > 0 && !offered.some((piece) => fitsAnywhere(game.grid, piece));
  return { ...game, ended: isStuck || game.step >= MAX_TEN_MOVES };
}
