import type { FieldView } from '../field/field.ts';
import type { EndRule } from './mode.ts';
import type { FinishReason } from './record.ts';

/** All that an end rule reads of a field. */
export type Standing = Pick<FieldView, 'score' | 'ending'>;

export interface Outcome {
  /** By seat, from 1. Equals share theirs. */
  readonly places: readonly number[];
  /** Seats. None in a draw, or in a round played alone. */
  readonly winners: readonly number[];
  readonly reason: FinishReason;
}

/** Whether a seat's field has lived through a frame, or has gone as far as anyone can. */
export type HasPassed = (seat: number, frame: number) => boolean;

/** Applies one end rule to a round's fields, given by seat. */
export interface Referee {
  /** Whether nothing can change the result any more. */
  isDecided(fields: readonly Standing[], hasPassed: HasPassed): boolean;
  outcomeOf(fields: readonly Standing[]): Outcome;
  /** How well a seat is doing now: more is better, and 0 means that it can no longer win. */
  leadOf(field: Standing): number;
  /** Whether a seat that still plays is sure of first place, should it stop now. */
  canRetire(fields: readonly Standing[], seat: number): boolean;
}

const lastStanding: Referee = {
  isDecided(fields, hasPassed) {
    const survivor = fields.findIndex(isAlive);
    if (survivor < 0) return true;
    if (fields.length === 1 || fields.findLastIndex(isAlive) !== survivor) return false;
    // Fields run on timelines of their own. A survivor who lags may yet turn out to have fallen
    // first, so they must live through the frame on which their last rival fell.
    return fields.every(({ ending }) => !ending || hasPassed(survivor, ending.frame));
  },
  outcomeOf: (fields) =>
    rank(
      fields.map(({ ending }) => ending?.frame ?? Infinity),
      lastEndingOf(fields),
    ),
  leadOf: ({ score, ending }) => (ending ? 0 : 1 + score),
  canRetire: () => false,
};

const bestScore: Referee = {
  isDecided: (fields) => !fields.some(isAlive),
  outcomeOf: (fields) =>
    rank(fields.map(scoreLeadOf), fields.length > 1 ? 'score' : lastEndingOf(fields)),
  leadOf: scoreLeadOf,
  canRetire(fields, seat) {
    const score = fields[seat]?.score ?? 0;
    return fields.every((rival, at) => at === seat || (!isAlive(rival) && rival.score < score));
  },
};

export const REFEREES: Readonly<Record<EndRule, Referee>> = {
  survival: lastStanding,
  score: bestScore,
};

/** The seat that is ahead of all its rivals now, if one is. */
export function leaderOf(referee: Referee, fields: readonly Standing[]): number | null {
  return soleBest(fields.map((field) => referee.leadOf(field)));
}

/** A duel goes to the one who stayed, whatever the boards say. */
export function forfeitBy(leaver: number, reason: FinishReason): Outcome {
  return rank(leaver === 0 ? [0, 1] : [1, 0], reason);
}

export function hasDeparted({ ending }: Standing): boolean {
  return ending?.reason === 'left' || ending?.reason === 'timeout';
}

function isAlive({ ending }: Standing): boolean {
  return !ending;
}

function scoreLeadOf(field: Standing): number {
  return hasDeparted(field) ? 0 : 1 + field.score;
}

/** Places seats by their merits, more being better. */
function rank(merits: readonly number[], reason: FinishReason): Outcome {
  const places = merits.map((own) => 1 + merits.filter((other) => other > own).length);
  const winner = soleBest(merits);
  return { places, winners: winner === null ? [] : [winner], reason };
}

function soleBest(merits: readonly number[]): number | null {
  const best = Math.max(...merits);
  const seat = merits.indexOf(best);
  return merits.length > 1 && seat === merits.lastIndexOf(best) ? seat : null;
}

function lastEndingOf(fields: readonly Standing[]): FinishReason {
  const [last] = fields.filter(({ ending }) => ending).sort(byLatestEnding);
  const reason = last?.ending?.reason ?? 'topout';
  return reason === 'resigned' ? 'topout' : reason;
}

function byLatestEnding(a: Standing, b: Standing): number {
  const later = (b.ending?.frame ?? 0) - (a.ending?.frame ?? 0);
  return later || Number(hasDeparted(a)) - Number(hasDeparted(b));
}
