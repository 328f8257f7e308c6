import type { Field } from '../../rules/field/field.ts';
import { framesToMs } from '../../rules/frame.ts';
import type { Ack } from './stream/ack.ts';
import {
  EAGER_RESEND_MS,
  LOSSY_FOR_MS,
  overdueAfterMs,
  PIGGYBACK_MS,
  PROMPT_ACK_MS,
  resendAfterMs,
} from './stream/resend.ts';
import { encodeUpPacket, MAX_ACTIONS_PER_PACKET } from './stream/up-packet.ts';
import type { Predictor } from './predictor.ts';
import { PROGRESS_FRAMES } from './time-window.ts';

const PROGRESS_INTERVAL_MS = framesToMs(PROGRESS_FRAMES);

/** All that a round needs of a link. */
export interface PacketLink {
  /** The authority's time, as the page estimates it, in ms. */
  now(): number;
  readonly roundTripMs: number;
  /** An overdue packet takes both paths. */
  sendPacket(packet: Uint8Array, isOverdue: boolean): void;
}

/** Decides when a page sends a packet, and what is in it. */
export class Uplink {
  lastSentAt = -Infinity;
  /** The frame that the authority was last told of. */
  reached = 0;
  /** The own field as it looked then. */
  private sentField: Field | null = null;
  private sentSequence = 0;
  /** When the authority was last told something that it confirms. A bare ack is not. */
  private reportedAt = -Infinity;
  /** Since when an ack has been owed. */
  private owedSince: number | null = null;
  private lossyUntil = -Infinity;
  /** The oldest action that is waiting for its acknowledgement, and since when. */
  private oldest = { acknowledged: -1, since: 0 };

  constructor(
    private readonly stream: number,
    private readonly link: PacketLink,
  ) {}

  owesAck(afterGap: boolean, now: number): void {
    this.owedSince ??= now;
    if (afterGap) this.lossyUntil = now + LOSSY_FOR_MS;
  }

  /** `urgent`: the authority is waiting for this very frame, or no later chance to send is sure. */
  flush(ack: Ack, own: Predictor | null, now: number, urgent: boolean): void {
    const waiting = own?.unacknowledged ?? [];
    const acknowledged = own?.snapshot.lastSequence ?? 0;
    if (!urgent && !this.isDue(own, now)) return;

    if (waiting.length === 0) this.oldest.acknowledged = -1;
    else if (this.oldest.acknowledged !== acknowledged) this.oldest = { acknowledged, since: now };
    const waitedMs = waiting.length > 0 ? now - this.oldest.since : 0;
    const actions = waiting.slice(0, MAX_ACTIONS_PER_PACKET);
    const reached = (waiting[actions.length] ?? own?.field)?.frame ?? 0;
    const packet = encodeUpPacket({ stream: this.stream, ack, reached, acknowledged, actions });
    const patienceMs = overdueAfterMs(this.link.roundTripMs, now < this.lossyUntil);
    this.link.sendPacket(packet, waitedMs > patienceMs);

    if (own && (this.hasNews(own) || this.isProgressDue(own, now))) this.reportedAt = now;
    this.lastSentAt = now;
    this.owedSince = null;
    this.reached = own?.field.frame ?? 0;
    this.sentField = own?.shown ?? null;
    this.sentSequence = acknowledged + actions.length;
  }

  private isDue(own: Predictor | null, now: number): boolean {
    const isLossy = now < this.lossyUntil;
    const quietMs = now - this.lastSentAt;
    const isAckDue = now - (this.owedSince ?? now) >= PROMPT_ACK_MS;
    if (isAckDue && (isLossy || quietMs >= PIGGYBACK_MS)) return true;
    if (!own) return false;
    if (this.hasNews(own)) return true;
    if (own.unacknowledged.length === 0) return this.isProgressDue(own, now);
    return quietMs >= (isLossy ? EAGER_RESEND_MS : resendAfterMs(this.link.roundTripMs, false));
  }

  private hasNews({ unacknowledged, snapshot, shown }: Predictor): boolean {
    const sendable =
      snapshot.lastSequence + Math.min(unacknowledged.length, MAX_ACTIONS_PER_PACKET);
    // Rivals see a piece fall only once the authority has heard that its frame has passed.
    return sendable > this.sentSequence || shown !== this.sentField;
  }

  private isProgressDue({ field, isHeld }: Predictor, now: number): boolean {
    // A held field says so again and again, since only a confirmation lets it go on.
    const hasMoved = field.frame !== this.reached || isHeld;
    return hasMoved && now - this.reportedAt >= PROGRESS_INTERVAL_MS;
  }
}
