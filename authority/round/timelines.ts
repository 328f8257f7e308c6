import { isPlayedOut } from '../../rules/field/events.ts';
import { framesToMs } from '../../rules/frame.ts';
import {
  counts,
  hasMissedWarning,
  type StampedAction,
} from '../../signalling/netcode/stamped-action.ts';
import type { UpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import {
  FRAMES_BEHIND,
  isInPlay,
  PLAY_ON_FRAMES,
  type Contact,
} from '../../signalling/netcode/time-window.ts';
import { Allowance } from './allowance.ts';
import type { Player } from './player.ts';
import type { Stopwatch } from './stopwatch.ts';

const LATE_AFTER_FRAMES = FRAMES_BEHIND / 2;

/** Lag compensation: keeps each field's own time within reach of the round's clock. */
export class Timelines {
  private readonly timelines: readonly Timeline[];

  constructor(
    private readonly players: readonly Player[],
    private readonly stopwatch: Stopwatch,
  ) {
    this.timelines = players.map((player) => new Timeline(player, stopwatch));
  }

  keepUp(now: number): void {
    for (const timeline of this.timelines) timeline.keepUp(now);
  }

  /** When `keepUp` may next change anything. Pages move their own fields. */
  wakeAt(now: number): number {
    const isSelfDriven = this.players.every(({ driver }) => driver === 'page');
    if (!isSelfDriven || !this.stopwatch.isRunning(now)) return now;
    const frames = this.players.map(({ field }) => (isInPlay(field) ? field.frame : Infinity));
    const lead = Math.min(...frames) - this.stopwatch.frame(now);
    return now + framesToMs(lead + LATE_AFTER_FRAMES - 1);
  }

  playStamped({ seat }: Player, packet: UpPacket, now: number): void {
    this.timelines[seat]?.play(packet, now);
  }

  /** A page's own pause is stamped like an action. Any other stops the round at once. */
  pause({ seat }: Player, stamp: number | undefined, now: number): void {
    const frame = this.timelines[seat]?.clamp(stamp ?? this.stopwatch.frame(now), now);
    if (frame !== undefined) this.stopwatch.stopOn(frame);
  }

  /** Whether a seat has lived through a frame. */
  hasPassed(seat: number, frame: number, now: number): boolean {
    if ((this.players[seat]?.field.frame ?? 0) > frame) return true;
    // No field can go further while the round stands still, and nobody who gives up need wait for it.
    return !this.stopwatch.isRunning(now) && this.players.some((each) => gaveUpOn(each, frame));
  }
}

/** One field's time. A page's field waits for the page, for as long as its allowance lasts. */
class Timeline {
  private readonly allowance = new Allowance();
  /** The round's frame when the page last moved the field. */
  private heardOn = 0;
  private wasDrivenLast = false;

  constructor(
    private readonly player: Player,
    private readonly stopwatch: Stopwatch,
  ) {}

  keepUp(now: number): void {
    const { player, allowance } = this;
    const frame = this.stopwatch.frame(now);
    const [unheard] = player.incoming;
    const isIgnoringPenalty = unheard !== undefined && hasMissedWarning(player.field, unheard);
    allowance.countTo(frame, player.field.frame, isIgnoringPenalty);

    const isPage = player.driver === 'page';
    // A page holds its field before it is this far beyond a snapshot that told it of the penalty.
    const isBeyondDoubt = player.field.frame > (unheard?.due ?? Infinity) + PLAY_ON_FRAMES;
    if (!isPage || allowance.isSpent || isBeyondDoubt) player.queueUnheardPenalties();

    const floor = isPage ? allowance.floor : frame;
    if (player.field.frame < floor) this.wasDrivenLast = true;
    player.advanceTo(floor);
    player.contact = isPage && isInPlay(player.field) ? this.contactOn(frame) : 'live';
  }

  /** Each action is played on the frame that it is stamped with, not on arrival. */
  play({ acknowledged, actions, reached }: UpPacket, now: number): void {
    const { player } = this;
    // Its actions follow some that were never seen here, so their numbers cannot be trusted.
    if (acknowledged > player.lastSequence) return;
    this.keepUp(now);
    const before = player.field.frame;
    // A packet repeats all that its page has no acknowledgement of, so the first may be old.
    for (const stamped of actions.slice(player.lastSequence - acknowledged)) {
      player.advanceTo(this.clamp(stamped.frame, now));
      player.lastSequence++;
      this.playAction(stamped, now);
    }
    player.advanceTo(this.clamp(reached, now));
    if (player.field.frame === before) return;
    this.heardOn = this.stopwatch.frame(now);
    this.wasDrivenLast = false;
    player.contact = 'live';
  }

  /** A stamp that the field cannot be on is moved, not refused: the action is late, but not lost. */
  clamp(stamp: number, now: number): number {
    return Math.max(this.player.field.frame, Math.min(this.stopwatch.ceiling(now), stamp));
  }

  private playAction({ action, piece }: StampedAction, now: number): void {
    const { player } = this;
    if (action === 'hear_penalty') return player.hearPenalty();
    const isHeld = player.field.frame >= this.stopwatch.heldFrom(now);
    if (!isHeld && counts(action, piece, player.field)) player.act(action);
  }

  private contactOn(frame: number): Contact {
    if (this.wasDrivenLast) return 'driven';
    const quiet = frame - Math.max(this.heardOn, this.player.field.frame);
    if (quiet > FRAMES_BEHIND) return 'silent';
    return quiet >= LATE_AFTER_FRAMES ? 'late' : 'live';
  }
}

function gaveUpOn({ field: { ending } }: Player, frame: number): boolean {
  return ending?.frame === frame && !isPlayedOut(ending.reason);
}
