import type { Ball } from '../pong/ball.ts';
import type { BallMark } from '../pong/journal.ts';
import type { BallEvent } from '../pong/rally.ts';
import type { Seed } from '../random.ts';
import type { FinishReason } from '../round/end-rules.ts';
import type { RoundRecord, SeatRecord } from '../round/record.ts';
import type { RoundSettings } from '../round/settings.ts';
import type { TenMove } from '../ten/game.ts';
import { writeJournal } from './journal-text.ts';
import type { Setup } from '../field/setup.ts';

/** `version` is the layout of the file, and `rules` what gives its boards and its result. */
export const REPLAY_HEADER = { format: 'red-tetris-replay', version: 2, rules: 2 } as const;

interface Common {
  readonly format: string;
  readonly version: number;
  readonly rules: number;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  readonly seed: Seed;
}

/** A seat, with the figures that its journal must lead to. */
export interface ReplaySeat extends Omit<SeatRecord, 'journal' | 'field'> {
  readonly setup: Setup;
  readonly frames: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly journal: string;
}

export type BallRow = readonly [
  frame: number,
  event: BallEvent,
  x: number,
  y: number,
  heading: Ball['heading'],
  angle: number,
];

export interface RoundReplay extends Common {
  readonly kind: 'round';
  readonly settings: RoundSettings;
  readonly winner: number | null;
  readonly reason: FinishReason;
  readonly seats: readonly ReplaySeat[];
  readonly ball: readonly BallRow[];
  /** For each goal in turn, the seat that scored it. */
  readonly scorers: readonly number[];
}

export interface TenReplay extends Common {
  readonly kind: 'ten';
  readonly name: string;
  /** What people see, in place of `name`. Older files have none. */
  readonly displayName?: string;
  readonly score: number;
  /** Three digits a move: slot, x, y. */
  readonly moves: string;
}

export type Replay = RoundReplay | TenReplay;

export function roundReplay(record: RoundRecord, date: string): RoundReplay {
  const { settings, seed, winner, reason } = record;
  const seats = record.seats.map(({ journal, field, ...seat }) => {
    const { setup, frame: frames, score, lines, pieces } = field;
    return { ...seat, setup, frames, score, lines, pieces, journal: writeJournal(journal) };
  });
  const ball = record.ball.map(({ frame, event, ball: { x, y, heading, angle } }): BallRow => [
    frame,
    event,
    x,
    y,
    heading,
    angle,
  ]);
  const goals = record.ball.filter(({ event }) => event === 'goal');
  const scorers = goals.map((mark, index) =>
    Number(mark.goals[1] > (goals[index - 1]?.goals[1] ?? 0)),
  );
  return {
    ...REPLAY_HEADER,
    kind: 'round',
    date,
    settings,
    seed,
    winner,
    reason,
    seats,
    ball,
    scorers,
  };
}

const PHASES_AFTER: Partial<Record<BallEvent, Ball['phase']>> = { goal: 'serving', burst: 'burst' };

export function ballMarksOf({ ball, scorers }: RoundReplay): BallMark[] {
  const goals: [number, number] = [0, 0];
  return ball.map(([frame, event, x, y, heading, angle]) => {
    if (event === 'goal') goals[scorers[goals[0] + goals[1]] === 1 ? 1 : 0]++;
    const phase = PHASES_AFTER[event] ?? 'flying';
    return { frame, event, ball: { phase, x, y, heading, angle }, goals: [...goals] };
  });
}

export const DIGITS_PER_TEN_MOVE = 3;

export function writeTenMove({ slot, x, y }: TenMove): string {
  return `${slot}${x}${y}`;
}

export function readTenMoves(moves: string): TenMove[] {
  return (moves.match(/\d{3}/g) ?? []).map(([slot, x, y]) => ({
    slot: Number(slot),
    x: Number(x),
    y: Number(y),
  }));
}
