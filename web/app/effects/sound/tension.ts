import { hasBlocks, visibleRows } from '../../../../rules/field/board.ts';
import { isInDanger } from '../../../../rules/field/danger.ts';
import { pendingRows } from '../../../../rules/field/penalty.ts';
import { FRAMES_PER_SECOND } from '../../../../rules/frame.ts';
import {
  isPlayedHere,
  type RoundView,
  type SeatView,
} from '../../../../signalling/netcode/round-view.ts';

export type Tension = 'calm' | 'tense' | 'critical';

const SECONDS_LEFT = { tense: 30, critical: 10 };
const LINES_LEFT = { tense: 10, critical: 4 };

/** How close a round is to its end: for those who play here, or once they are out, for the rest. */
export function tensionOf(view: RoundView): Tension {
  const living = view.seats.filter(({ field }) => !field.ending);
  const own = living.filter((seat) => isPlayedHere(view, view.seats.indexOf(seat)));
  const followed = own.length > 0 ? own : living;
  // In a crowd someone is nearly always in trouble.
  const isClose = own.length > 0 || living.length <= 2;
  const isNearEnd = (level: 'tense' | 'critical'): boolean =>
    followed.some(
      (seat) =>
        secondsLeft(seat, view.frame) <= SECONDS_LEFT[level] ||
        linesLeft(seat) <= LINES_LEFT[level],
    );
  const hasDanger = followed.some(({ field }) => isInDanger(field));
  if (isNearEnd('critical') || (hasDanger && isClose)) return 'critical';
  const areLastTwo = living.length === 2 && view.seats.length > 2;
  const isPressed = isClose && followed.some(isOverHalfFull);
  return isNearEnd('tense') || hasDanger || areLastTwo || isPressed ? 'tense' : 'calm';
}

function secondsLeft({ field, setup }: SeatView, frame: number): number {
  const end = Math.min(field.deadline ?? Infinity, setup.goal.frames ?? Infinity);
  return (end - frame) / FRAMES_PER_SECOND;
}

function linesLeft({ field, setup }: SeatView): number {
  return (setup.goal.lines ?? Infinity) - field.lines;
}

/** Counts the rows that are on their way. */
function isOverHalfFull({ field }: SeatView): boolean {
  const rows = visibleRows(field.board);
  return rows.filter(hasBlocks).length + pendingRows(field) > rows.length / 2;
}
