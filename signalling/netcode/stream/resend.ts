import { framesToMs } from '../../../rules/frame.ts';

/** New state is acknowledged within this time. */
export const ACKNOWLEDGE_WITHIN_MS = framesToMs(2);

/** A link counts as lossy for this long after a loss. */
export const LOSSY_FOR_MS = 5000;

/** A little under two frames, so that a timer that fires early does not make it three. */
const EAGER_RESEND_MS = framesToMs(1.5);

/** How long to wait for an acknowledgement before sending again. Both ends follow this. */
export function resendAfterMs(roundTripMs: number, isLossy: boolean): number {
  return isLossy ? EAGER_RESEND_MS : roundTripMs * 1.25 + 2 * ACKNOWLEDGE_WITHIN_MS;
}

/** After this wait the data channel may be dead, and packets take both paths. */
export function overdueAfterMs(roundTripMs: number): number {
  return 2 * resendAfterMs(roundTripMs, false);
}
