import type { BoardSize } from './board.ts';
import type { PieceType } from './piece.ts';
import type { Table } from '../table.ts';

export const RULESET_NAMES = ['classic', 'modern', 'retro', 'simple'] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

/** One row, in the unit of `Gravity.speeds`. */
export const ROW = 65536;

/** How long a piece may rest before it locks, and how often a move may start that time again. */
export interface LockDelayRule {
  readonly frames: number;
  readonly restarts: number;
}

export type PenaltyRule =
  /** Rows that can never be cleared. They enter as soon as they are due. */
  | { readonly kind: 'solid' }
  /** Rows with a hole. They can be cancelled, and enter between pieces, so many at a time. */
  | { readonly kind: 'garbage'; readonly rowsPerPiece: number };

/** Tables go by level, from level 1. */
export type Gravity =
  /** A row on each tick, and a lock on the tick that can't move the piece. */
  | { readonly kind: 'ticks'; readonly framesPerRow: Table<number> }
  /** Any fraction of a row each frame, and a lock after a delay. */
  | { readonly kind: 'flow'; readonly speeds: Table<number>; readonly lockDelay: LockDelayRule };

export type Spin = 'none' | 'mini' | 'full';

/** Tables go by lines cleared, from 0. */
export type BySpin = Readonly<Record<Spin, Table<number>>>;

export interface Bonuses {
  readonly backToBack: { readonly factor: number; readonly rows: number };
  /** Points for each step of a combo, and rows by its length. */
  readonly combo: { readonly points: number; readonly rows: Table<number> };
  /** Points by lines cleared. */
  readonly perfect: { readonly points: Table<number>; readonly rows: number };
}

export interface Scoring {
  readonly points: BySpin;
  readonly rowsSent: BySpin;
  readonly perPiece: number;
  readonly perSoftRow: number;
  readonly perHardRow: number;
  /** Null where T-spins, back-to-back, combos and perfect clears don't count. */
  readonly bonuses: Bonuses | null;
}

/** All that differs between rulesets. The one engine reads it. */
export interface Ruleset extends BoardSize {
  readonly dealing: 'bag' | 'uniform';
  readonly previews: number;
  readonly hold: boolean;
  /** SRS kicks and half turns. Without them a turn that collides is refused. */
  readonly kicks: boolean;
  /** Pieces that only toggle between states 0 and 1. */
  readonly twoStatePieces: readonly PieceType[];
  /** `inside`: top cells on row 0. `above`: lowest cells on row −1, then down a row if free. */
  readonly spawn: 'inside' | 'above';
  readonly gravity: Gravity;
  readonly levels: boolean;
  readonly scoring: Scoring;
  readonly penalty: PenaltyRule;
  /** Frames from the moment the authority sees an attack until its rows are due. */
  readonly warning: number;
}

function anySpin(table: Table<number>): BySpin {
  return { none: table, mini: table, full: table };
}

const classic: Ruleset = {
  width: 10,
  height: 20,
  hidden: 0,
  dealing: 'bag',
  previews: 1,
  hold: false,
  kicks: false,
  twoStatePieces: [],
  spawn: 'inside',
  gravity: { kind: 'ticks', framesPerRow: [48] },
  levels: false,
  scoring: {
    points: anySpin([0, 100, 300, 500, 800]),
    rowsSent: anySpin([0, 0, 1, 2, 3]),
    perPiece: 10,
    perSoftRow: 0,
    perHardRow: 0,
    bonuses: null,
  },
  penalty: { kind: 'solid' },
  warning: 20,
};

const modern: Ruleset = {
  ...classic,
  hidden: 20,
  previews: 5,
  hold: true,
  kicks: true,
  spawn: 'above',
  // Seconds per row = (0.8 − 0.007 × (level − 1))^(level − 1), capped at 20 rows a frame.
  gravity: {
    kind: 'flow',
    speeds: [
      1092, 1377, 1768, 2311, 3075, 4169, 5759, 8107, 11634, 17026, 25416, 38709, 60169, 95483,
      154742, 256187, 433425, 749597, 1310720, 1310720,
    ],
    lockDelay: { frames: 30, restarts: 15 },
  },
  levels: true,
  scoring: {
    points: {
      none: [0, 100, 300, 500, 800],
      mini: [100, 200, 400, 1600],
      full: [400, 800, 1200, 1600],
    },
    rowsSent: { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 6], full: [0, 2, 4, 6] },
    perPiece: 0,
    perSoftRow: 1,
    perHardRow: 2,
    bonuses: {
      backToBack: { factor: 1.5, rows: 1 },
      combo: { points: 50, rows: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] },
      perfect: { points: [0, 800, 1200, 1800, 2000], rows: 10 },
    },
  },
  penalty: { kind: 'garbage', rowsPerPiece: 8 },
  warning: 30,
};

const retro: Ruleset = {
  ...classic,
  dealing: 'uniform',
  twoStatePieces: ['I', 'S', 'Z'],
  gravity: {
    kind: 'ticks',
    framesPerRow: [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2],
  },
  levels: true,
  scoring: { ...classic.scoring, points: anySpin([0, 40, 100, 300, 1200]), perPiece: 0 },
};

const simple: Ruleset = {
  ...classic,
  width: 12,
  height: 24,
  dealing: 'uniform',
  gravity: { kind: 'ticks', framesPerRow: [18] },
  scoring: {
    ...classic.scoring,
    points: anySpin([0, 50, 100, 150, 200]),
    perPiece: 0,
    perSoftRow: 1,
  },
};

export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = { classic, modern, retro, simple };
