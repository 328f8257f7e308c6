import type { BoardSize } from './board.ts';
import type { PieceType } from './piece.ts';
import type { Ramps } from './ramp.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import type { Table } from '../table.ts';

export const RULESET_NAMES = ['classic', 'modern', 'retro', 'simple', 'league'] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

/** One row, in the unit of `Gravity.speeds`. */
export const ROW = 65536;
export const TOP_SPEED = 20 * ROW;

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
  /** Whether any piece that is turned into a place that it cannot leave makes a mini. */
  readonly allSpins: boolean;
  readonly backToBack: {
    /** What such a clear pays, of its usual points. */
    readonly percent: number;
    readonly rows: number;
    /** From which count a chain that is broken sends that count. */
    readonly surgeFrom: number | null;
  };
  /** Tables go by the combo's step, from 0. */
  readonly combo: {
    /** For each step. */
    readonly points: number;
    /** What each step adds to the clear's own rows, in percent. */
    readonly growth: number;
    /** The least that those rows then come to. */
    readonly leastRows: Table<number>;
    /** Sent on top of them. */
    readonly rows: Table<number>;
  };
  readonly perfect: {
    /** By lines cleared. */
    readonly points: Table<number>;
    readonly rows: number;
    /** Whether it counts for back-to-back, whatever its size. */
    readonly isDifficult: boolean;
  };
  /** Sent on top for a quad or a spin that clears a garbage row. */
  readonly garbageRows: number;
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
  /** `symmetric` ones work the same against the left wall as against the right. */
  readonly iKicks: 'srs' | 'symmetric';
  /** Pieces that only toggle between states 0 and 1. */
  readonly twoStatePieces: readonly PieceType[];
  /** `inside`: top cells on row 0. `above`: lowest cells on row −1, then down a row if free. */
  readonly spawn: 'inside' | 'above';
  readonly gravity: Gravity;
  readonly levels: boolean;
  /** A seat has them only against rivals. */
  readonly ramps: Ramps | null;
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
  iKicks: 'srs',
  twoStatePieces: [],
  spawn: 'inside',
  gravity: { kind: 'ticks', framesPerRow: [48] },
  levels: false,
  ramps: null,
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

const MODERN_LOCK_DELAY: LockDelayRule = { frames: 30, restarts: 15 };

const MODERN_BONUSES: Bonuses = {
  allSpins: false,
  backToBack: { percent: 150, rows: 1, surgeFrom: null },
  combo: { points: 50, growth: 0, leastRows: [0], rows: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] },
  perfect: { points: [0, 800, 1200, 1800, 2000], rows: 10, isDifficult: false },
  garbageRows: 0,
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
    lockDelay: MODERN_LOCK_DELAY,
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
    bonuses: MODERN_BONUSES,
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

const league: Ruleset = {
  ...modern,
  iKicks: 'symmetric',
  // 0.02 rows a frame. The ramp's 17.5 % of that is 0.0035.
  gravity: { kind: 'flow', speeds: [1311], lockDelay: MODERN_LOCK_DELAY },
  levels: false,
  ramps: {
    gravity: { from: 120 * FRAMES_PER_SECOND, perSecond: 175 },
    attack: { from: 180 * FRAMES_PER_SECOND, perSecond: 8 },
  },
  scoring: {
    ...modern.scoring,
    points: { ...modern.scoring.points, mini: [100, 200, 400, 800, 800] },
    rowsSent: { ...modern.scoring.rowsSent, mini: modern.scoring.rowsSent.none },
    bonuses: {
      allSpins: true,
      backToBack: { ...MODERN_BONUSES.backToBack, surgeFrom: 4 },
      combo: {
        ...MODERN_BONUSES.combo,
        growth: 25,
        leastRows: [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3],
        rows: [0],
      },
      perfect: { ...MODERN_BONUSES.perfect, rows: 5, isDifficult: true },
      garbageRows: 1,
    },
  },
  warning: 20,
};

export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = {
  classic,
  modern,
  retro,
  simple,
  league,
};
