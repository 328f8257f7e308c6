import type { TenGame, TenMove } from '../../../rules/ten/game.ts';
import type { TenEntry } from '../../../signalling/protocol/api.ts';
import type { Answer } from './api.ts';

/** This browser's game of Ten by Ten. */
export interface TenProgress {
  /** With the moves that the server has yet to confirm. Null until it has first answered. */
  readonly game: TenGame | null;
  /** Whether the server has every move. */
  readonly isSettled: boolean;
  readonly isAway: boolean;
  /** What went wrong last, as a sentence. */
  readonly trouble: string;
  /** The answer to the finished game's entry among the high scores. */
  readonly entry: Answer<TenEntry> | null;
}

export const NO_TEN_GAME: TenProgress = {
  game: null,
  isSettled: true,
  isAway: false,
  trouble: '',
  entry: null,
};

export type TenIntent =
  | { readonly type: 'ten-move'; readonly move: TenMove }
  | { readonly type: 'ten-restart' }
  | { readonly type: 'ten-enter'; readonly displayName: string };
