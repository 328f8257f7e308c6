// When acknowledgements and repeats are sent. Both ends follow this.

import { framesToMs } from '../../../rules/frame.ts';

/**
 * A packet costs far more than its bytes. So on a clean link, what only acknowledges waits this long
 * after the last of its kind for a packet to ride on. It is just over the time between two keys of a
 * quick player, and half a frame short, so that a timer that fires early does not add a frame.
 */
export const PIGGYBACK_MS = framesToMs(8.5);

/** On a lossy link a page acknowledges after this wait, in its next animation frame. */
export const PROMPT_ACK_MS = framesToMs(1);

/** A link counts as lossy for this long after a loss. */
export const LOSSY_FOR_MS = 10_000;

/** On a lossy link, what a rival is waiting to see is sent again after two frames. */
export const EAGER_RESEND_MS = framesToMs(1.5);

/** The time in which a prompt acknowledgement is sure to come. */
function answerMs(roundTripMs: number): number {
  return roundTripMs * 1.25 + 4 * PROMPT_ACK_MS;
}

/** How long to wait for an acknowledgement before sending again. */
export function resendAfterMs(roundTripMs: number, isLossy: boolean): number {
  return answerMs(roundTripMs) + (isLossy ? 0 : PIGGYBACK_MS);
}

/** After this wait the data channel may be dead, and packets take both paths. */
export function overdueAfterMs(roundTripMs: number, isLossy: boolean): number {
  return resendAfterMs(roundTripMs, isLossy) + answerMs(roundTripMs);
}
