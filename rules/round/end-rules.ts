import { isStop } from '../field/events.ts';
import type { FallRule, Setup } from '../field/setup.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import type { EndRule } from './mode.ts';
import {
  hasDeparted,
  hasFinished,
  hasOutlived,
  hasQuit,
  isPlaying,
  lastFrameOf,
  rivalsOf,
  totalOf,
  type Contender,
  type Contest,
  type Merit,
  type Side,
} from './sides.ts';

export const FINISH_REASONS = ['topout', 'score', 'left', 'timeout', 'goal'] as const;
export type FinishReason = (typeof FINISH_REASONS)[number];

/** What an end rule's points count. Null where they are only shown, and decide no place. */
export type Counts = 'score' | 'points' | 'lines' | null;

/** One way of winning a round. */
export interface Referee {
  readonly counts: Counts;
  /** Whether a seat can still win after its game has ended in a top-out. */
  readonly standsAfterTopOut: boolean;
  /** What the rule changes in each seat's own game. */
  adapt(setup: Setup): Setup;
  /** The figure that a seat plays for, as it is shown. */
  pointsOf(contest: Contest, seat: Contender): number;
  /** What a side is placed by. It starts with 0 if the side can no longer win. */
  meritOf(contest: Contest, side: Side): Merit;
  /** Whether nothing can change the result any more. */
  isDecided(contest: Contest): boolean;
  /** Whether a side has first place whatever it does from now on, leaving included. */
  hasWon(contest: Contest, side: Side): boolean;
  reasonFor(contest: Contest): FinishReason;
}

const FALLS: FallRule = {
  away: 3 * FRAMES_PER_SECOND,
  shield: 5 * FRAMES_PER_SECOND,
  credit: 15 * FRAMES_PER_SECOND,
};

const KNOCKOUTS = {
  frames: 120 * FRAMES_PER_SECOND,
  doubleFrom: 90 * FRAMES_PER_SECOND,
  points: 5,
} as const;

export const RACE = {
  lines: 20,
  frames: 180 * FRAMES_PER_SECOND,
  /** What the others have left once the first has finished. */
  framesAfterFirst: 30 * FRAMES_PER_SECOND,
} as const;

const lastStanding: Referee = {
  counts: null,
  standsAfterTopOut: false,
  adapt: (setup) => setup,
  pointsOf: (_, { field }) => field.score,
  meritOf: (_, side) => [Number(side.some(isPlaying)), lastFrameOf(side)],
  isDecided: (contest) => isOver(contest) || hasOneSideLeft(contest, (seat) => !isPlaying(seat)),
  hasWon: () => false,
  reasonFor: lastEndingOf,
};

const bestScore: Referee = {
  counts: 'score',
  standsAfterTopOut: true,
  adapt: (setup) => setup,
  pointsOf: (_, seat) => scoreOf(seat),
  meritOf: (contest, side) =>
    side.every(hasDeparted) && !hasOutscoredAll(contest, side)
      ? [0]
      : [1, totalOf(contest, side, scoreOf)],
  isDecided: isOver,
  hasWon: hasOutscoredAll,
  reasonFor: (contest) => (contest.seats.length > 1 ? 'score' : lastEndingOf(contest)),
};

const knockouts: Referee = {
  counts: 'points',
  standsAfterTopOut: false,
  adapt: (setup) => ({
    ...setup,
    falls: FALLS,
    timeLimit: KNOCKOUTS.frames,
    attacks: setup.attacks && { ...setup.attacks, doubleFrom: KNOCKOUTS.doubleFrom },
  }),
  pointsOf(contest, seat) {
    const { lines, attack } = seat.field;
    return weigh(seat, plainPointsOf({ lines, attack, knockouts: knockoutsBy(contest, seat) }));
  },
  meritOf: (contest, side) =>
    quittersLast(side, [
      totalOf(contest, side, (seat) => knockouts.pointsOf(contest, seat)),
      totalOf(contest, side, ({ field }) => -field.falls.length),
    ]),
  isDecided: (contest) => isOver(contest) || hasOneSideLeft(contest, hasQuit),
  hasWon: () => false,
  reasonFor: (contest) => (isWalkover(contest) ? lastEndingOf(contest) : 'score'),
};

const race: Referee = {
  counts: 'lines',
  standsAfterTopOut: false,
  adapt: (setup) => ({
    ...setup,
    falls: FALLS,
    timeLimit: RACE.frames,
    attacks: null,
    goal: { ...setup.goal, lines: RACE.lines },
  }),
  pointsOf: (_, seat) => Math.floor(progressOf(seat)),
  meritOf: (contest, side) =>
    quittersLast(side, [
      totalOf(contest, side, progressOf),
      totalOf(contest, side, (seat) => -(hasFinished(seat) ? lastFrameOf([seat]) : RACE.frames)),
    ]),
  isDecided: (contest) => isOver(contest) || hasOneSideLeft(contest, hasQuit),
  hasWon: (contest, side) =>
    side.every(hasFinished) &&
    rivalsOf(contest, side).every(
      (rival) => hasQuit(rival) || hasOutlived(contest, rival, lastFrameOf(side)),
    ),
  reasonFor: (contest) => (contest.seats.some(hasFinished) ? 'goal' : knockouts.reasonFor(contest)),
};

export const REFEREES: Readonly<Record<EndRule, Referee>> = {
  survival: lastStanding,
  score: bestScore,
  knockouts,
  race,
};

export function knockoutsBy({ seats }: Contest, seat: Contender): number {
  const index = seats.indexOf(seat);
  return seats.flatMap(({ field }) => field.falls).filter(({ by }) => by === index).length;
}

/** Points as Knockouts counts them, before any edge. */
export function plainPointsOf(
  deeds: Readonly<Record<'lines' | 'attack' | 'knockouts', number>>,
): number {
  return deeds.lines + deeds.attack + KNOCKOUTS.points * deeds.knockouts;
}

function weigh({ setup }: Contender, points: number): number {
  return Math.floor((points * setup.worth) / 100);
}

function scoreOf(seat: Contender): number {
  return weigh(seat, seat.field.score);
}

/** In lines of a plain race, since an edge changes how many a seat needs. */
function progressOf({ setup, field }: Contender): number {
  const needed = setup.goal.lines ?? RACE.lines;
  return (Math.min(field.lines, needed) * RACE.lines) / needed;
}

/** A side that has quit comes behind all others, and the earlier it did, the further. */
function quittersLast(side: Side, merit: Merit): Merit {
  return side.every(hasQuit) ? [0, lastFrameOf(side)] : [1, ...merit];
}

function isOver({ seats }: Contest): boolean {
  return !seats.some(isPlaying);
}

function isWalkover({ sides }: Contest): boolean {
  return sides.filter((side) => !side.every(hasQuit)).length < 2;
}

function hasOneSideLeft(contest: Contest, isGone: (seat: Contender) => boolean): boolean {
  const [side, another] = contest.sides.filter((each) => !each.every(isGone));
  if (!side || another || contest.sides.length === 1) return false;
  const frame = lastFrameOf(rivalsOf(contest, side));
  return side.some((seat) => hasOutlived(contest, seat, frame));
}

/** Whether a side is, or was, still playing with every rival out and behind. */
function hasOutscoredAll(contest: Contest, side: Side): boolean {
  const others = contest.sides.filter((other) => other !== side);
  const total = totalOf(contest, side, scoreOf);
  return others.every(
    (other) =>
      lastFrameOf(other) < lastFrameOf(side) &&
      (other.every(hasDeparted) || totalOf(contest, other, scoreOf) < total),
  );
}

/** Of two endings on one frame, the one that was played counts, rather than a departure. */
function lastEndingOf({ seats }: Contest): FinishReason {
  const endings = seats.flatMap((seat) => {
    const { ending } = seat.field;
    if (!ending || isStop(ending.reason)) return [];
    return { reason: ending.reason, frame: ending.frame, isDeparture: hasDeparted(seat) };
  });
  const [last] = endings.sort(
    (a, b) => b.frame - a.frame || Number(a.isDeparture) - Number(b.isDeparture),
  );
  return !last || last.reason === 'resigned' ? 'topout' : last.reason;
}
