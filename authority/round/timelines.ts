import { framesToMs } from '../../rules/frame.ts';
import { counts } from '../../signalling/netcode/stamped-action.ts';
import type { UpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { clampToWindow, windowAt } from '../../signalling/netcode/time-window.ts';
import type { Player } from './player.ts';
import type { Stopwatch } from './stopwatch.ts';

/** Lag compensation: keeps each field's own time within reach of the round's clock. */
export class Timelines {
  constructor(
    private readonly players: readonly Player[],
    private readonly stopwatch: Stopwatch,
  ) {}

  /** A page's field is only pushed when it would fall out of the window. */
  keepUp(now: number): void {
    const { floor } = windowAt(this.stopwatch.clock, now);
    const frame = this.stopwatch.frame(now);
    for (const player of this.players) player.advanceTo(player.driver === 'page' ? floor : frame);
  }

  /** When `keepUp` may next move a field. Pages move their own. */
  wakeAt(now: number): number {
    const isSelfDriven = this.players.every(({ driver }) => driver === 'page');
    if (!isSelfDriven || !this.stopwatch.isRunning(now)) return now;
    const slowest = Math.min(
      ...this.players.map(({ field }) => (field.ending ? Infinity : field.frame)),
    );
    return now + framesToMs(slowest - windowAt(this.stopwatch.clock, now).floor - 1);
  }

  /** Each action is played on the frame that it is stamped with, not on arrival. */
  playStamped(player: Player, { acknowledged, actions, reached }: UpPacket, now: number): void {
    // Its actions follow some that were never seen here, so their numbers cannot be trusted.
    if (acknowledged > player.lastSequence) return;
    const window = windowAt(this.stopwatch.clock, now);
    // A packet repeats all that its page has no acknowledgement of, so the first may be old.
    for (const stamped of actions.slice(player.lastSequence - acknowledged)) {
      player.advanceTo(clampToWindow(window, stamped.frame));
      player.lastSequence++;
      if (counts(stamped, player.field, window.heldFrom)) player.act(stamped.action);
    }
    player.advanceTo(clampToWindow(window, reached));
  }

  /** A page's own pause is stamped like an action. Any other stops the round at once. */
  pause(player: Player, stamp: number | undefined, now: number): void {
    const window = windowAt(this.stopwatch.clock, now);
    const frame = clampToWindow(window, stamp ?? this.stopwatch.frame(now));
    this.stopwatch.stopOn(Math.max(player.field.frame, frame));
  }

  /** Whether a seat has lived through a frame. One that a pause holds has gone as far as it can. */
  hasPassed(seat: number, frame: number, now: number): boolean {
    const { heldFrom } = windowAt(this.stopwatch.clock, now);
    return (this.players[seat]?.field.frame ?? 0) >= Math.min(frame + 1, heldFrom);
  }
}
