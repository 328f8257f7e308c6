// What the round's clock means for a seat just now.

import { msg } from '@lit/localize';
import { isShielded, returnFrameOf } from '../../../rules/field/top-out.ts';
import { FRAMES_PER_SECOND, framesToMs } from '../../../rules/frame.ts';
import { clockText } from '../wording.ts';
import type { Seat } from './seat.ts';

/** The time left where there is a limit, and otherwise the time played. */
export function clockOf({ setup, field, frame }: Seat): [label: string, time: string] {
  const limit = setup.goal.frames ?? field.deadline;
  const whole = frame - (frame % FRAMES_PER_SECOND);
  const frames = limit ? Math.max(0, limit - whole) : whole;
  const label = limit
    ? msg('Left', { id: 'time-left', desc: 'Over the time that is left' })
    : msg('Time');
  return [label, clockText(framesToMs(frames))];
}

export function areAttacksDouble({ setup, field, frame }: Seat): boolean {
  return !field.ending && frame >= (setup.attacks?.doubleFrom ?? Infinity);
}

/** The seconds until a fallen player is back, then their shield, and otherwise null. */
export function recoveryOf({ setup, field, frame }: Seat): number | 'shielded' | null {
  const back = returnFrameOf(setup, field);
  if (back !== null) {
    // A seat's frame is coarse, and so may lie before the fall or after the return.
    const frames = Math.min(back - frame, setup.falls?.away ?? 0);
    return Math.max(1, Math.ceil(frames / FRAMES_PER_SECOND));
  }
  return setup.attacks && !field.ending && isShielded(setup, field, frame) ? 'shielded' : null;
}
